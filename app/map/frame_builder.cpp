#include "app/map/frame_builder.h"

#include <thread>

#include "app/map/colouring.h"
#include "app/map/map_legend.h"
#include "app/map/overlays.h"
#include "app/map/positions.h"
#include "app/map/signposts.h"
#include "app/map/surroundings.h"
#include "core/analysis/bias_variance.h"
#include "core/math/job.h"

namespace sx {
namespace {

constexpr double kQuick = 0.008;   // seconds that a first picture may spend on its map
constexpr double kPatience = 0.3;  // seconds within which the exact map may follow it with no step between
constexpr int kCoarsest = 32;
constexpr int kMostMeasured = 40'000;  // rows, which fix the agreement to a tenth of a point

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
  const Projection& projection = *frame.projection;
  if (projection.is_curve())
    return {curve_segments(curve_of(model, projection, frame.view), frame.view), {1, 1}, stroke};
  if (model.classes() == 0) return {};
  const Viewport grid = frame.view.coarser(static_cast<int>(coarseness * frame.scene.ratio) + 1);
  return {boundary_of(map_of(model, projection, grid)), cell_size(frame.view, grid), stroke};
}

// The second class's probability at the centre of each pixel.
Vector chances_of(const Model& model, const Frame& frame) {
  const Matrix features(frame.view.width, model.data().train.features.cols);
  for (int i = 0; i < features.rows; ++i)
    features.set_row(i, frame.projection->features(frame.view.centre_of(i, 0)));
  const Prediction said = predict_all(model, features);
  return {said.support().col(1), said.support().col(1) + features.rows};
}

void add_tube(Frame& frame, const Vector& curve, double radius) {
  const Scene& scene = frame.scene;
  std::array<Vector, 2> edges{curve, curve};
  for (int side = 0; side < 2; ++side) {
    for (double& value : edges[side]) value += side == 0 ? radius : -radius;
    frame.outlines.push_back(
        {curve_segments(edges[side], frame.view), {1, 1}, {scene.theme.ink.rgb(), scene.ratio, 0.7, true}});
  }
  const auto line = [&](double y) {
    return static_cast<int>(std::fmin(std::fmax(frame.view.to_pixel({0, y}).y + 0.5, 0), frame.view.height));
  };
  const QRgb veil = scene.theme.tint(scene.theme.muted, 0.18).rgb();
  for (int column = 0; column < length(curve); ++column) {
    for (int y = line(edges[0][column]), end = line(edges[1][column]); y < end; ++y)
      reinterpret_cast<QRgb*>(frame.image.scanLine(y))[column] = veil;
  }
}

bool same_places(const Axes& a, const Axes& b) {
  return a.kind == b.kind && a.arrangement == b.arrangement &&
         (a.kind != ProjectionKind::Columns || (a.x == b.x && a.y == b.y));
}

std::shared_ptr<const Points> points_of(const Frame& frame, std::shared_ptr<const Cloud> cloud,
                                        std::shared_ptr<const Colouring> colouring) {
  const Scene& scene = frame.scene;
  Palette inks = scene.theme.palette(frame.projection->data());
  for (int i = 0; colouring && i < length(colouring->markers); ++i)
    inks.colours[i] = colouring->markers[i].colour.rgb();
  if (frame.projection->is_curve()) std::ranges::fill(inks.colours, frame.scene.theme.accent.rgb());
  return std::make_shared<Points>(std::move(cloud), frame.view, scene.theme, inks,
                                  scene.annotations.selection, scene.ratio, scene.with_points,
                                  std::move(colouring));
}

QImage blank_image(const Frame& frame) {
  QImage image(frame.view.width, frame.view.height, QImage::Format_RGB32);
  image.fill(frame.scene.theme.paper);
  image.setDevicePixelRatio(frame.scene.ratio);
  return image;
}

}  // namespace

FrameBuilder::Map FrameBuilder::draw_map(const Frame& frame, const Model& model, int coarseness) {
  const Scene& scene = frame.scene;
  const Theme& theme = scene.theme;
  const bool whole = &model == scene.snapshot->model.get();
  const Viewport grid = frame.view.coarser(coarseness);
  const ColourScale scale = whole && model.classes() == 0 ? colour_scale(model.data()) : kResponseScale;
  const auto shared =
      std::make_shared<const DecisionMap>(map_of(model, *frame.projection, grid, scale, coarseness >= 16));
  const DecisionMap& map = *shared;
  QImage image(grid.width, grid.height, QImage::Format_RGB32);
  const double strength = !whole ? 0.4
                                 : (model.data().classes > 6 ? 0.42 : (model.classes() > 0 ? 0.27 : 0.42)) *
                                       (theme.dark ? 0.8 : 1);
  shade(map,
        whole ? (model.classes() > 0 ? theme.palette(model.labels()) : theme.palette(model.data()))
              : theme.signed_palette(),
        strength, reinterpret_cast<Colour*>(image.bits()));
  std::vector<Outline> lines;
  const Point cell = cell_size(frame.view, grid);
  for (const Overlay& overlay : frame.overlays) {
    if (const auto* margin = std::get_if<Margin>(&overlay); margin != nullptr && whole) {
      lines.push_back(
          {level_lines(map.level, map.width, margin->lead), cell, {theme.ink.rgb(), scene.ratio, 0.7, true}});
      shade_margin(map, margin->lead, theme.muted.rgb(), reinterpret_cast<Colour*>(image.bits()));
    }
  }
  if (whole && model.probabilistic() && shows_chance(frame.projection->axes, model.data()))
    lines.push_back({curve_segments(chances_of(model, frame), frame.view),
                     {1, 1},
                     {theme.spare_pen(0, model.data()).color().rgb(), 2.6 * scene.ratio}});
  lines.push_back({boundary_of(map), cell, {theme.ink.rgb(), 1.6 * scene.ratio, 0.9}});
  return {
      image.scaled(frame.view.width, frame.view.height, Qt::IgnoreAspectRatio,
                   coarseness > 2 ? Qt::SmoothTransformation : Qt::FastTransformation),
      std::move(lines),
      whole && coarseness == 1 ? [shared](Point pixel) { return shared->at(pixel); } : decltype(Map::at)()};
}

void FrameBuilder::take_up(const Scene& scene) {
  ProjectionPtr projection = project(scene.plan.data, scene.view.axes);
  auto cloud = std::make_shared<const Cloud>(*projection);
  const bool moves = points_ && (glide_ || !same_places(projection_->axes, scene.view.axes));
  if (moves && source_ == scene.source) {
    const auto from = glide_ ? glide_->at(glide_->progress(), view_) : cloud_;
    glide_ = Glide(*from, view_, cloud);
  } else {
    glide_.reset();
  }
  cloud_ = std::move(cloud);
  projection_ = std::move(projection);
  data_ = scene.plan.data;
  source_ = scene.source;
  points_.reset();
  regions_true_ = {};
  agreement_ = {};
}

// Clusters show in the rows' own colours, so their regions are drawn only where the picture leaves them true.
bool FrameBuilder::shades(const Scene& scene) {
  const ModelPtr model = scene.model();
  if (!model || data_->has_target()) return model != nullptr;
  if (!as_unsupervised(*model)->has_regions() || is_atlas(scene.view.axes.kind)) return false;
  if (!hides_inputs(scene.view.axes, *data_) || scene.view.axes.held) return true;
  if (!regions_true_.first || (regions_true_.first != model && !scene.playing))  // or it would flicker
    regions_true_ = {model, expected_agreement(*model, *projection_, *cloud_, 2000) >= kWantedAgreement};
  return regions_true_.second;
}

Frame FrameBuilder::begin(const Scene& scene) {
  const DatasetPtr& data = scene.plan.data;
  if (data_ != data || projection_->axes != scene.view.axes) take_up(scene);
  Frame frame{scene, projection_};
  frame.shaded = shades(scene);
  if (const ModelPtr model = scene.model(); model && model == scene.snapshot->model) {
    frame.equations = equations_that_fit(scene);
    frame.overlays = model->overlays();
    if (scene.annotations.probe)
      std::ranges::move(model->explain(data->encoding.encode(scene.annotations.probe->coordinates)).overlays,
                        std::back_inserter(frame.overlays));
    if (scene.annotations.flips && data->classifies() && !scene.playing) {
      const auto [row, from] = explained_row(scene.annotations, *data);
      if (const auto to = flip_of(*model, from))
        frame.overlays.emplace_back(Flip{data->encoding.encode(from), data->encoding.encode(*to), row});
    }
    for (const Overlay& overlay : scene.snapshot->step.overlays) {
      if (!scene.snapshot->finished() && !(scene.skipping && std::holds_alternative<MarkedRows>(overlay)))
        frame.overlays.push_back(overlay);
    }
  }
  for (const Overlay& overlay : frame.overlays) {
    if (const auto* centre = std::get_if<Centre>(&overlay))
      frame.centres.push_back(projection_->place(centre->at, *scene.model()));
  }
  frame.margins = margins_of(scene, *projection_, *cloud_);
  const QSize area = scene.size.shrunkBy(frame.margins).expandedTo({8, 8});
  const auto [x, y] = ranges_of(scene, *projection_, *cloud_, area);
  frame.view = {x, y, qRound(area.width() * scene.ratio), qRound(area.height() * scene.ratio)};

  const bool same_place = points_ && points_->cloud == cloud_ && view_ == frame.view &&
                          points_->theme == scene.theme && points_->ratio == scene.ratio;
  const ModelPtr colours_by = data->has_target() ? nullptr : scene.model();
  const bool moved = !same_place || selection_ != scene.annotations.selection;
  const bool hasty = scene.playing && !moved && !frame.centres.empty() && !points_->layer.density.empty() &&
                     coloured_ && coloured_->classes() == colours_by->classes();
  if (moved || (coloured_ != colours_by && !hasty)) {
    recolouring_.reset();
    frame.points = points_of(
        frame, cloud_, data->has_target() ? nullptr : colouring_of(*data, colours_by.get(), scene.theme));
    if (moved)
      thumbnails_ = scene.with_points && !scene.annotations.selection ? thumbnails_for(frame)
                                                                      : std::vector<Thumbnail>{};
    coloured_ = colours_by;
    points_ = frame.points;
    marked_ = {};
    view_ = frame.view;
    selection_ = scene.annotations.selection;
    judged_.reset();
  }
  if (!same_place) {
    mapped_.reset();
    fits_.clear();
    truth_.reset();
  }
  if (hasty && !recolouring_) recolouring_.emplace(points_);
  frame.points = hasty ? recolouring_->by(*colours_by) : points_;
  frame.thumbnails = thumbnails_;
  if (scene.playing || !frame.shaded) agreement_ = {};
  frame.agreement = agreement_;
  return frame;
}

void FrameBuilder::glide(const Frame& goal, const std::function<void(const FramePtr&)>& deliver) {
  const Scene& scene = goal.scene;
  while (glide_ && glide_->progress() < 1) {
    check_cancelled();
    const auto next = std::chrono::steady_clock::now() + std::chrono::milliseconds(12);
    Frame frame{scene, projection_, goal.margins, goal.view};
    frame.points = points_of(frame, glide_->at(glide_->progress(), goal.view), goal.points->colouring);
    frame.equations = goal.equations;
    frame.gliding = true;
    frame.image = blank_image(frame);
    QPainter(&frame.image).drawImage(0, 0, frame.points->image);
    deliver(std::make_shared<Frame>(std::move(frame)));
    std::this_thread::sleep_until(next);
  }
  glide_.reset();
}

// Only where the picture hides something, and not while it is about to change anyway.
bool FrameBuilder::measures(const Frame& frame) const {
  const Scene& scene = frame.scene;
  return frame.shaded && scene.model() == scene.snapshot->model && !scene.playing && !scene.view.pending &&
         hides_inputs(scene.view.axes, *data_);
}

void FrameBuilder::measure(Frame& frame) {
  const Positions rows = positions_on(frame, kMostMeasured);
  frame.agreement = agreement_ = agreement_of(rows.own, rows.mapped, frame.scene.model()->classes());
}

// What the full model says of the rows that have a marker.
void FrameBuilder::judge(Frame& frame) {
  const ModelPtr model = frame.scene.model();
  if (!model || model != frame.scene.snapshot->model || !data_->has_target()) return;
  if (judged_ != model) {
    QElapsedTimer timer;
    timer.start();
    judged_.reset();
    if (marked_.data == nullptr) {
      std::vector<int> points;
      for (const Mark& mark : points_->layer.marks) points.push_back(mark.index);
      marked_ = cloud_->features_of(points);
    }
    said_ = predict_all(*model, marked_);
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
    frame.outlines.push_back(outline_of(*mean_of(ensemble), frame, 5,
                                        {scene.theme.spare_pen(0, *data_).color().rgb(), 2.2 * scene.ratio}));
  if (!shows_truth(scene, *projection_)) return;
  if (!truth_)
    truth_ = outline_of(*scene.truth, frame, 5,
                        {scene.theme.spare_pen(2, *data_).color().rgb(), 1.8 * scene.ratio, 1, true});
  frame.outlines.push_back(*truth_);
}

void FrameBuilder::add_map(Frame& frame, const ModelPtr& model, int coarseness) {
  if (mapped_ != model) {
    QElapsedTimer timer;
    timer.start();
    mapped_.reset();
    map_ = draw_map(frame, *model, coarseness);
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
  frame.image = map_.image;
  frame.map_at = map_.at;
  frame.outlines.insert(frame.outlines.end(), map_.lines.begin(), map_.lines.end());
}

Frame FrameBuilder::finish(Frame frame, int coarseness) {
  const Scene& scene = frame.scene;
  const ModelPtr model = scene.model();
  if (frame.shaded && !projection_->is_curve()) {
    add_map(frame, model, coarseness);
  } else {
    frame.image = blank_image(frame);
  }
  if (model && projection_->is_curve()) {
    const Vector curve = curve_of(*model, *projection_, frame.view);
    for (const Overlay& overlay : frame.overlays) {
      if (const auto* tube = std::get_if<Tube>(&overlay)) add_tube(frame, curve, tube->radius);
    }
    frame.outlines.push_back(
        {curve_segments(curve, frame.view), {1, 1}, {scene.theme.ink.rgb(), 2.2 * scene.ratio}});
    if (model == scene.snapshot->model)
      frame.map_at = [curve](Point pixel) { return curve[static_cast<size_t>(pixel.x)]; };
  }
  frame.image.setDevicePixelRatio(scene.ratio);
  if (!frame.vector) {
    QImage image = std::move(frame.image);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paint_residuals(painter, frame);
    painter.drawImage(0, 0, frame.points->image);
    for (const Outline& line : frame.outlines)
      draw_segments(line.segments, line.scale, line.stroke,
                    reinterpret_cast<Colour*>(const_cast<uchar*>(image.constBits())), image.width(),
                    image.height());
    paint_overlays(painter, frame);
    painter.end();
    frame.image = std::move(image);
  }
  return frame;
}

void FrameBuilder::refine(const Scene& scene, const std::function<void(const FramePtr&)>& deliver) {
  Frame frame = begin(scene);
  glide(frame, deliver);
  const auto show = [&](Frame shown) { deliver(std::make_shared<Frame>(std::move(shown))); };
  const std::pair kind(scene.plan.algorithm.name + projection_names()[static_cast<int>(scene.view.axes.kind)],
                       std::bit_width(data_->train.ids.size() * data_->encoding.features.size()));
  if (timed_for_ != kind) {
    timed_for_ = kind;
    first_coarseness_ = data_->train.size() > 20'000 || data_->terms.size() > 100 ? kCoarsest : 8;
    exact_cost_ = kPatience;
    judging_cost_ = 0;
  }
  const bool mapped = frame.shaded && scene.model() != mapped_ && !projection_->is_curve();

  const bool quick_judge = judging_cost_ < (scene.at_full_pace ? kQuick / 4 : 2 * kQuick) &&
                           (judged_ || judging_cost_ > 0 || !scene.snapshot || !data_->has_target() ||
                            (data_->train.size() < 20'000 && scene.snapshot->model->cost() < 1e6));
  if (quick_judge) judge(frame);
  add_fits(frame);
  // Where the exact map is slow, it comes by steps, unless the last was so slow that the next would be no
  // quicker.
  for (int coarseness = mapped ? first_coarseness_ : 1; coarseness > 1;) {
    QElapsedTimer timer;
    timer.start();
    show(finish(frame, coarseness));
    if (scene.at_full_pace || (scene.view.pending && exact_cost_ >= kPatience))
      return;  // the cores are better spent on what replaces it
    coarseness =
        exact_cost_ < kPatience || (coarseness <= 8 && seconds_since(timer) > 0.05) ? 1 : coarseness / 4;
  }

  frame.exact = quick_judge && !measures(frame);
  Frame full = finish(frame, 1);
  show(full);
  if (frame.exact || scene.at_full_pace) return;
  if (!quick_judge) {
    judge(frame);
    full = finish(frame, 1);
  }
  if (measures(frame)) measure(full);
  full.exact = true;
  show(std::move(full));
}

FramePtr FrameBuilder::exact(const Scene& scene, bool vector) {
  Frame frame = begin(scene);
  judge(frame);
  add_fits(frame);
  frame.exact = true;
  frame.vector = vector;
  frame = finish(std::move(frame), 1);
  if (measures(frame)) measure(frame);
  return std::make_shared<Frame>(std::move(frame));
}

}  // namespace sx
