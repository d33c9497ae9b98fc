#include "app/stage/map_view.h"

#include <QWheelEvent>

#include "app/drawing/shapes.h"
#include "app/figures/poster.h"
#include "app/map/overlays.h"
#include "app/map/positions.h"
#include "app/map/readout.h"
#include "app/map/surroundings.h"
#include "core/models/unsupervised/starts.h"

namespace sx {
namespace {
constexpr double kBrushRadius = 22;
}  // namespace

MapView::MapView(Workbench& bench, int index) : Figure(Tr::tr("Main plot"), bench), index_(index) {
  setAccessibleDescription(Tr::tr("Arrow keys move the pointer, Enter clicks, Shift with an arrow pans."));
  bench.track(painter_, QT_TRANSLATE_NOOP("sx::Tr", "Drawing every pixel…"));
  bench.track(selector_, QT_TRANSLATE_NOOP("sx::Tr", "Scoring every row…"));
  connect(document_, &Document::setup_changed, &selector_, &Worker::cancel);
  connect(document_, &Document::setup_changed, this, &MapView::refresh);
  connect(document_, &Document::playback_changed, this, [this] {
    if (const auto& runs = document_->playback().snapshots;
        index_ < length(runs) &&
        (runs[index_] != drawn_ || skipping_ || playing_ != document_->playback().playing ||
         at_full_pace_ != document_->playback().at_full_pace))
      refresh();
  });
  connect(document_, &Document::annotations_changed, this, &MapView::refresh);
  connect(document_, &Document::view_changed, this, &MapView::refresh);
  connect(document_, &Document::view_changed, this, &MapView::show_frame);
  connect(this, &Figure::resized, this, &MapView::refresh);
  connect(&bench, &Workbench::brush_changed, this,
          [this] { setCursor(bench_->brush().tool == Tool::None ? Qt::ArrowCursor : Qt::CrossCursor); });
}

std::optional<Scene> MapView::scene() const {
  const Playback& playback = document_->playback();
  if (index_ >= length(playback.snapshots)) return {};
  Scene scene =
      Scene::of(*playback.setup, index_, playback.snapshots[index_], document_->view(), Theme::current());
  scene.annotations = document_->annotations();
  if (index_ > 0) scene.annotations = {scene.annotations.selection};
  scene.size = room();
  scene.ratio = ratio();
  return scene;
}

Poster MapView::poster() const {
  Poster result{bench_->view_input(), {kMapView}};
  result.input.size = (parentWidget()->size() / magnification()).expandedTo({300, 300});
  return result;
}

void MapView::refresh() {
  if (!isVisible()) return;
  std::optional<Scene> wanted = scene();
  if (!wanted) return;
  skipping_ = document_->playback().playing && drawn_ && wanted->snapshot &&
              (skipping_ || wanted->snapshot->timeline.position > drawn_->timeline.position + 1);
  wanted->skipping = skipping_;
  wanted->playing = playing_ = document_->playback().playing;
  wanted->at_full_pace = at_full_pace_ = document_->playback().at_full_pace;
  drawn_ = wanted->snapshot;
  painter_.run(
      [this, scene = *wanted, builder = builder_](const Worker::Post& post) {
        builder->refine(scene, [&](const FramePtr& frame) {
          post([this, frame] {
            frame_ = frame;
            show_frame();
            Q_EMIT frame_shown();
          });
          painter_.give_way();
        });
      },
      [this](const Note& cause) { say(cause.text()); });
}

bool MapView::current() const {
  return frame_ && !frame_->gliding && frame_->projection->axes == document_->view().axes &&
         frame_->projection->data().roles == document_->setup()->data().roles &&
         frame_->scene.source == document_->setup()->source;
}

bool MapView::can_disagree() const {
  return current() && frame_->map_at && hides_inputs(frame_->projection->axes, frame_->projection->data());
}

void MapView::select_disagreeing() {
  if (!can_disagree()) return;
  selector_.run([this, frame = frame_](const Worker::Post& post) {
    post([this, rows = disagreeing_rows(*frame)] {
      document_->select(rows);
      Q_EMIT announced(Tr::tr("Rows whose pixel disagrees with the model: %1").arg(grouped(length(rows))));
    });
  });
}

void MapView::show_frame() {
  if (!frame_) return;
  std::optional<std::array<Range, 2>> ranges;
  if (const Viewpoint& view = document_->view();
      view.range && view.range != frame_->scene.view.range && current()) {
    Scene moved = frame_->scene;
    moved.view.range = view.range;
    ranges = ranges_of(moved, *frame_->projection, frame_->cloud(), canvas().area.size());
  }
  set_drawing(drawing_of(frame_, ranges));
}

std::function<Readout()> MapView::reader_at(QPointF pixel) const {
  if (!frame_ || (gesture() != 0 && drag_ != Drag::Click) || bench_->brush().tool != Tool::None) return {};
  return [frame = frame_, at = canvas().from_pixel(pixel)] { return readout_at(*frame, at); };
}

std::vector<int> MapView::rows_near(QPointF pixel, double radius, int most) const {
  std::vector<int> rows =
      points_near(frame_->cloud(), frame_->view, frame_->view.to_pixel(canvas().from_pixel(pixel)),
                  radius * frame_->scene.ratio, most);
  for (int& index : rows) index = frame_->cloud().row[index];
  return rows;
}

void MapView::set_ranges(const std::array<Range, 2>& ranges) {
  for (const Range& r : ranges) {
    if (!(r.size() > 1e-11 * std::max(std::abs(r.low), 1e-280) && r.size() < 1e305)) return;
  }
  Viewpoint view = document_->view();
  view.range = ranges;
  document_->set_view(view);
}

void MapView::zoom(double factor, std::optional<QPointF> around) {
  if (!current()) return;
  const Canvas now = canvas();
  const Point centre = now.from_pixel(around.value_or(now.area.center()));
  const auto about = [factor](Range r, double c) {
    return Range{c + (r.low - c) / factor, c + (r.high - c) / factor};
  };
  set_ranges({about(now.x.range, centre.x), about(now.y.range, centre.y)});
}

void MapView::pan(const Canvas& from, QPointF shift) {
  const Point low = from.from_pixel(from.area.bottomLeft() - shift);
  const Point high = from.from_pixel(from.area.topRight() - shift);
  set_ranges({Range{low.x, high.x}, Range{low.y, high.y}});
}

void MapView::apply_brush(QPointF pixel, bool first) {
  const Brush brush = bench_->brush();
  const Projection& projection = *frame_->projection;
  if (projection.axes.kind != ProjectionKind::Columns && brush.tool != Tool::Relabel &&
      brush.tool != Tool::Erase)
    return;
  const Canvas where = canvas();
  const Table& source = *document_->setup()->source;
  if (first) set_ranges({where.x.range, where.y.range});  // or the axes would run from under the pointer
  if (first && brush.tool == Tool::Move) {
    const std::vector<int> nearest = rows_near(pixel, 2 * kReach, 1);
    held_row_ = nearest.empty() ? -1 : nearest[0];
    return;
  }
  document_->edit_rows(
      [&](Edits& edits) {
        Random random(document_->experiment().seed, Stream::Generator, edits.size() + 1);
        if (brush.tool == Tool::Add && first)
          add_row(edits, source, projection, where.from_pixel(pixel), brush.target);
        for (int i = 0; brush.tool == Tool::Spray && i < (first ? 6 : 1); ++i) {
          const double dx = random.normal();
          add_row(edits, source, projection,
                  where.from_pixel(pixel + QPointF(dx, random.normal()) * kBrushRadius / 1.6), brush.target);
        }
        if (brush.tool == Tool::Move && held_row_ >= 0)
          move_row(edits, held_row_, projection, where.from_pixel(pixel));
        if (brush.tool != Tool::Relabel && brush.tool != Tool::Erase) return;
        for (const int row : rows_near(pixel, kBrushRadius, kMostRows)) {
          if (brush.tool == Tool::Erase) edits[row].erased = true;
          if (brush.tool == Tool::Relabel) relabel_row(edits, row, projection.data(), brush.target);
        }
      },
      gesture());
}

int MapView::centre_near(QPointF pixel) const {
  for (int c = current() && index_ == 0 ? length(frame_->centres) - 1 : -1; c >= 0; --c) {
    if (QLineF(canvas().to_pixel(frame_->centres[c]), pixel).length() <= kCentreRadius + 2) return c;
  }
  return -1;
}

std::vector<Vector> MapView::shown_centres() const {
  std::vector<Vector> centres;
  for (const Overlay& overlay : frame_->overlays) {
    if (const auto* centre = std::get_if<Centre>(&overlay)) centres.push_back(centre->at);
  }
  return centres;
}

void MapView::place_centre(int index, QPointF pixel) {
  const Parameter* count = frame_->scene.plan.settings.find(Role::Clusters);
  const QRectF area = canvas().area;
  held_centres_.resize(std::max(length(held_centres_), index + 1));
  held_centres_[index] = frame_->projection->features(canvas().from_pixel(
      {std::clamp(pixel.x(), area.left(), area.right()), std::clamp(pixel.y(), area.top(), area.bottom())}));
  document_->set({{"init", {}},
                  {count->name, QString::number(held_centres_.size())},
                  {kCentres, centres_text(frame_->projection->data(), held_centres_)}},
                 gesture());
}

void MapView::press(QPointF pixel, Qt::KeyboardModifiers modifiers) {
  pressed_at_ = pixel;
  pressed_on_ = canvas();
  const bool painting = bench_->brush().tool != Tool::None && !modifiers.testFlag(Qt::ControlModifier);
  drag_ = modifiers.testFlag(Qt::ShiftModifier) ? Drag::Select : (painting ? Drag::Paint : Drag::Click);
  if (drag_ == Drag::Paint && current()) apply_brush(pixel, true);
  held_centre_ = drag_ == Drag::Click ? centre_near(pixel) : -1;
  if (held_centre_ >= 0) held_centres_ = shown_centres();
}

void MapView::drag(QPointF pixel) {
  if (!current()) return;
  if (drag_ == Drag::Click && (pixel - pressed_at_).manhattanLength() > 4)
    drag_ = held_centre_ >= 0 ? Drag::Centre : Drag::Pan;
  if (drag_ == Drag::Centre) place_centre(held_centre_, pixel);
  if (drag_ == Drag::Pan) pan(pressed_on_, pixel - pressed_at_);
  if (drag_ == Drag::Paint) apply_brush(pixel, false);
}

void MapView::release(QPointF pixel) {
  if (!current()) return;
  if (drag_ == Drag::Select)
    document_->select(rows_within(*frame_->points, canvas(), QRectF(pressed_at_, pixel).normalized()));
  if (drag_ == Drag::Click) {
    const std::vector<int> rows = rows_near(pixel, kReach, 1);
    const Projection& projection = *frame_->projection;
    const Cloud& cloud = frame_->cloud();
    const Point at = rows.empty()
                         ? canvas().from_pixel(pixel)
                         : frame_->view.from_pixel(cloud.pixel_of(cloud.index_of(rows[0]), frame_->view));
    Q_EMIT asked({rows.empty() ? projection.coordinates(at) : projection.data().coordinates(rows[0]),
                  std::pair(projection.axes, at)},
                 !rows.empty());
  }
  update();
}

void MapView::fill_menu(QMenu& menu, QPointF pixel) {
  if (!current()) return;
  const Axes& axes = frame_->projection->axes;
  if (const Parameter* count = frame_->scene.plan.settings.find(Role::Clusters);
      index_ == 0 && !frame_->centres.empty() && count->value < count->slider.high) {
    menu.addAction(Tr::tr("Put another centre here"), this, [this, pixel, centres = shown_centres()] {
      held_centres_ = centres;
      if (current() && !frame_->centres.empty()) place_centre(length(centres), pixel);
    });
  }
  if (can_disagree())
    menu.addAction(Tr::tr("Select rows that the map misstates"), this, &MapView::select_disagreeing);
  if (const std::vector<int> rows = rows_near(pixel, kReach, 1);
      !rows.empty() && axes.kind == ProjectionKind::Columns &&
      hides_inputs(axes, frame_->projection->data())) {
    menu.addAction(Tr::tr("Slice through row %1").arg(rows[0] + 1), this,
                   [this, at = frame_->projection->data().coordinates(rows[0])] { Q_EMIT slice_wanted(at); });
  }
}

void MapView::paint_over(QPainter& painter) {
  const int row = document_->pointed_row();
  if (const int point = row >= 0 && current() ? frame_->cloud().index_of(row) : -1; point >= 0) {
    const Point own = frame_->view.from_pixel(frame_->cloud().pixel_of(point, frame_->view));
    if (canvas().area.contains(canvas().to_pixel(own)))
      draw_pointed_ring(painter, canvas().to_pixel(own), drawing().theme);
  }
  const std::optional<QPointF>& at = pointer();
  if (!at) return;
  const Tool tool = bench_->brush().tool;
  painter.setPen(QPen(drawing().theme.muted, 1, Qt::DashLine));
  painter.setBrush(Qt::NoBrush);
  if (gesture() != 0 && drag_ == Drag::Select) {
    painter.drawRect(QRectF(pressed_at_, *at));
  } else if (tool == Tool::Spray || tool == Tool::Relabel || tool == Tool::Erase) {
    painter.drawEllipse(*at, kBrushRadius, kBrushRadius);
  }
}

void MapView::wheelEvent(QWheelEvent* event) {
  zoom(std::pow(1.2, event->angleDelta().y() / 120.0), place_of(event->position()));
}

void MapView::keyPressEvent(QKeyEvent* event) {
  const QPointF step = arrow_step(event->key());
  if (step.isNull() || !event->modifiers().testFlag(Qt::ShiftModifier)) return Figure::keyPressEvent(event);
  if (current()) pan(canvas(), -30 * step);
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
  if (bench_->brush().tool != Tool::None) return mousePressEvent(event);
  Viewpoint view = document_->view();
  view.range.reset();
  document_->set_view(view);
}

bool MapView::event(QEvent* event) {
  // Moved to a screen with another pixel ratio.
  if (event->type() == QEvent::Paint && frame_ && frame_->scene.ratio != ratio() && !painter_.busy())
    refresh();
  if (event->type() == QEvent::Show) refresh();
  return Figure::event(event);
}

}  // namespace sx
