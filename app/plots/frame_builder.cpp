#include "app/plots/frame_builder.h"

#include "app/plots/legend.h"
#include "app/plots/overlays.h"
#include "core/analysis/bias_variance.h"
#include "core/math/job.h"

namespace sx {
namespace {

constexpr double kQuick = 0.008;   // seconds that a first picture may spend on its map
constexpr double kPatience = 0.3;  // seconds within which the exact map may follow it with no step between
constexpr int kCoarsest = 32;

double seconds_since(const QElapsedTimer& timer) { return static_cast<double>(timer.nsecsElapsed()) / 1e9; }

Point cell_size(const Viewport& view, const Viewport& grid) {
  return {static_cast<double>(view.width) / grid.width, static_cast<double>(view.height) / grid.height};
}

// Cut off just outside the view, and broken where the curve has no value.
Segments curve_segments(const Vector& curve, const Viewport& grid) {
  Segments segments;
  const auto height = [&](int i) {
    return static_cast<float>(std::clamp(grid.to_pixel({0, curve[i]}).y, -8.0, grid.height + 8.0));
  };
  for (int i = 1; i < length(curve); ++i) {
    const Segment s{static_cast<float>(i) - 0.5F, height(i - 1), static_cast<float>(i) + 0.5F, height(i)};
    if (std::max(s.y1, s.y2) >= 0 && std::min(s.y1, s.y2) <= static_cast<float>(grid.height) &&
        std::isfinite(s.y1 + s.y2))
      segments.push_back(s);
  }
  return segments;
}

// A model's curve or boundary alone. A surface has neither.
Outline outline_of(const Model& model, const Frame& frame, int coarseness, const Stroke& stroke) {
  const Plane& plane = *frame.plane;
  if (plane.is_curve())
    return {curve_segments(curve_of(model, plane, frame.view), frame.view), {1, 1}, stroke};
  if (model.classes() == 0) return {};
  const Viewport grid = frame.view.coarser(static_cast<int>(coarseness * frame.scene.ratio) + 1);
  return {boundary_of(map_of(model, plane, grid, {})), cell_size(frame.view, grid), stroke};
}

std::pair<QImage, std::vector<Outline>> draw_map(const Frame& frame, const Model& model, int coarseness) {
  const Scene& scene = frame.scene;
  const Theme& theme = scene.theme;
  const bool whole = &model == scene.snapshot->model.get();
  const Viewport grid = frame.view.coarser(coarseness);
  const DecisionMap map =
      map_of(model, *frame.plane, grid, whole ? target_range(model.data()) : Range{-1, 1}, coarseness >= 16);
  QImage image(grid.width, grid.height, QImage::Format_RGB32);
  const double strength =
      !whole ? 0.4
             : (model.classes() > 6 ? 0.42 : (model.classes() > 0 ? 0.27 : 0.32)) * (theme.dark ? 0.8 : 1);
  shade(map, whole ? theme.palette(model.data()) : theme.signed_palette(), strength,
        reinterpret_cast<Colour*>(image.bits()));
  std::vector<Outline> lines;
  const Point cell = cell_size(frame.view, grid);
  for (const Overlay& overlay : frame.overlays) {
    if (const auto* margin = std::get_if<Margin>(&overlay); margin != nullptr && whole)
      lines.push_back(
          {level_lines(map.level, map.width, margin->lead), cell, {theme.ink.rgb(), scene.ratio, 0.7, true}});
  }
  lines.push_back({boundary_of(map), cell, {theme.ink.rgb(), 1.6 * scene.ratio, 0.9}});
  return {image.scaled(frame.view.width, frame.view.height, Qt::IgnoreAspectRatio,
                       coarseness > 2 ? Qt::SmoothTransformation : Qt::FastTransformation),
          std::move(lines)};
}

}  // namespace

Frame FrameBuilder::begin(const Scene& scene) {
  const DatasetPtr& data = scene.plan.data;
  if (data_ != data || plane_->axes != scene.view.axes) {
    auto plane = std::make_shared<Plane>(data, scene.view.axes);
    cloud_ = std::make_shared<Cloud>(*plane);
    plane_ = std::move(plane);
    data_ = data;
    agreement_ = kNaN;
  }
  Frame frame{scene, plane_};
  if (const ModelPtr model = scene.model(); model && model == scene.snapshot->model) {
    frame.equations = equations_that_fit(scene);
    frame.overlays = model->overlays();
    if (scene.annotations.probe)
      std::ranges::move(model->explain(data->encoding.encode(*scene.annotations.probe)).overlays,
                        std::back_inserter(frame.overlays));
    for (const Overlay& overlay : scene.snapshot->step.overlays) {
      if (!scene.snapshot->finished() && !(scene.skipping && std::holds_alternative<MarkedRows>(overlay)))
        frame.overlays.push_back(overlay);
    }
  }
  frame.margins = margins_of(scene, *plane_, *cloud_);
  const QSize area = scene.size.shrunkBy(frame.margins).expandedTo({8, 8});
  const auto [x, y] = ranges_of(scene, *plane_, *cloud_, area);
  frame.view = {x, y, qRound(area.width() * scene.ratio), qRound(area.height() * scene.ratio)};

  const bool same_place = points_ && points_->cloud == cloud_ && view_ == frame.view &&
                          points_->theme == scene.theme && points_->ratio == scene.ratio;
  if (!same_place || selection_ != scene.annotations.selection) {
    Palette inks = scene.theme.palette(*data);
    if (plane_->is_curve()) std::ranges::fill(inks.colours, scene.theme.accent.rgb());
    points_ = std::make_shared<Points>(cloud_, frame.view, scene.theme, inks, scene.annotations.selection,
                                       scene.ratio);
    view_ = frame.view;
    selection_ = scene.annotations.selection;
    judged_.reset();
  }
  if (!same_place) {
    mapped_.reset();
    fits_.clear();
    truth_.reset();
  }
  frame.points = points_;
  frame.agreement = agreement_;
  return frame;
}

// What the full model says of the rows that have a marker, and how far the picture agrees with it.
void FrameBuilder::judge(Frame& frame) {
  const ModelPtr model = frame.scene.model();
  if (!model || model != frame.scene.snapshot->model) return;
  if (judged_ != model) {
    QElapsedTimer timer;
    timer.start();
    judged_.reset();
    const Matrix features(length(points_->layer.marks), data_->train.features.cols);
    for (int i = 0; i < features.rows; ++i) {
      const auto [rows, at] = cloud_->source(points_->layer.marks[i].index);
      for (int f = 0; f < features.cols; ++f) features(i, f) = rows->features(at, f);
    }
    said_ = predict_all(*model, features);
    judging_cost_ = seconds_since(timer);
    judged_ = model;
  }
  frame.said = said_;
}

void FrameBuilder::add_fits(Frame& frame) {
  const Scene& scene = frame.scene;
  const std::vector<ModelPtr>& ensemble = scene.annotations.ensemble;
  std::erase_if(fits_, [&](const auto& fit) { return std::ranges::count(ensemble, fit.first) == 0; });
  for (const ModelPtr& fit : ensemble) {
    if (!fits_.contains(fit))
      fits_[fit] = outline_of(*fit, frame, 3, {scene.theme.muted.rgb(), scene.ratio, 0.3});
    frame.outlines.push_back(fits_[fit]);
  }
  if (!ensemble.empty())
    frame.outlines.push_back(
        outline_of(*mean_of(ensemble), frame, 5, {scene.theme.alarm.rgb(), 2.2 * scene.ratio}));
  if (!shows_truth(scene, *plane_)) return;
  if (!truth_)
    truth_ =
        outline_of(*scene.truth, frame, 5, {scene.theme.class_colour(2).rgb(), 1.8 * scene.ratio, 1, true});
  frame.outlines.push_back(*truth_);
}

void FrameBuilder::add_map(Frame& frame, const ModelPtr& model, int coarseness) {
  if (mapped_ != model) {
    QElapsedTimer timer;
    timer.start();
    mapped_.reset();
    std::tie(map_, map_lines_) = draw_map(frame, *model, coarseness);
    const double cost = seconds_since(timer);
    if (coarseness == 1) exact_cost_ = cost;
    if (coarseness == first_coarseness_ || cost < kQuick / 5) {
      // Twice as coarse is at best four times as quick.
      const double wanted = coarseness * std::sqrt(cost / kQuick);
      if (cost > 1.5 * kQuick || cost < kQuick / 5)
        first_coarseness_ = static_cast<int>(std::bit_ceil(static_cast<unsigned>(
            std::clamp(wanted + 0.9, std::max(1, coarseness / 2) + 0.0, kCoarsest + 0.0))));
    }
    if (coarseness == 1 && cost < kQuick) first_coarseness_ = 1;
    if (coarseness == 1) mapped_ = model;
  }
  frame.image = map_;
  frame.outlines.insert(frame.outlines.end(), map_lines_.begin(), map_lines_.end());
}

FramePtr FrameBuilder::finish(Frame frame, int coarseness) {
  const Scene& scene = frame.scene;
  const ModelPtr model = scene.model();
  if (model && !plane_->is_curve()) {
    add_map(frame, model, coarseness);
  } else {
    frame.image = QImage(frame.view.width, frame.view.height, QImage::Format_RGB32);
    frame.image.fill(scene.theme.paper);
    if (model)
      frame.outlines.push_back(outline_of(*model, frame, 1, {scene.theme.ink.rgb(), 2.2 * scene.ratio}));
  }
  frame.image.setDevicePixelRatio(scene.ratio);
  if (!frame.vector) {
    QImage image = std::move(frame.image);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paint_residuals(painter, frame);
    painter.drawImage(0, 0, points_->image);
    for (const Outline& line : frame.outlines)
      draw_segments(line.segments, line.scale, line.stroke,
                    reinterpret_cast<Colour*>(const_cast<uchar*>(image.constBits())), image.width(),
                    image.height());
    paint_overlays(painter, frame);
    painter.end();
    frame.image = std::move(image);
  }
  return std::make_shared<Frame>(std::move(frame));
}

void FrameBuilder::refine(const Scene& scene, const std::function<void(const FramePtr&)>& deliver) {
  Frame frame = begin(scene);
  if (const std::pair kind(scene.plan.algorithm.name,
                           std::bit_width(data_->train.ids.size() * data_->encoding.features.size()));
      std::exchange(timed_for_, kind) != kind) {
    first_coarseness_ = data_->train.size() > 20'000 ? kCoarsest : 8;
    exact_cost_ = kPatience;
    judging_cost_ = 0;
  }
  const bool mapped = scene.model() && scene.model() != mapped_ && !plane_->is_curve();

  const bool quick_judge =
      judging_cost_ < 2 * kQuick && (judged_ || data_->train.size() < 20'000 || judging_cost_ > 0);
  if (quick_judge) judge(frame);
  add_fits(frame);
  for (int coarseness = mapped ? first_coarseness_ : 1; coarseness > 1;
       coarseness = exact_cost_ < kPatience ? 1 : coarseness / 4)
    deliver(finish(frame, coarseness));

  const bool sliced = scene.model() && plane_->is_slice() && !plane_->is_curve();
  frame.exact = quick_judge && !sliced;
  const FramePtr full = finish(frame, 1);
  deliver(full);
  if (frame.exact) return;
  judge(frame);
  if (sliced) frame.agreement = agreement_ = agreement(*scene.snapshot->model, *plane_, *cloud_);
  frame.exact = true;
  if (!quick_judge) return deliver(finish(frame, 1));
  auto captioned = std::make_shared<Frame>(*full);
  captioned->agreement = agreement_;
  captioned->exact = true;
  deliver(captioned);
}

FramePtr FrameBuilder::exact(const Scene& scene, bool vector) {
  Frame frame = begin(scene);
  judge(frame);
  add_fits(frame);
  if (scene.model() && plane_->is_slice() && !plane_->is_curve())
    frame.agreement = agreement(*scene.snapshot->model, *plane_, *cloud_);
  frame.exact = true;
  frame.vector = vector;
  return finish(std::move(frame), 1);
}

}  // namespace sx
