#include "app/plots/overlays.h"

#include <QPainterPath>

namespace sx {
namespace {

constexpr int kMostResiduals = 1500;
constexpr int kMostSingledOut = 200;

QColor faded(QColor colour, double opacity) {
  colour.setAlphaF(static_cast<float>(opacity));
  return colour;
}

double inner(const Vector& a, const double* b) { return std::inner_product(a.begin(), a.end(), b, 0.0); }

class OverlayPainter {
 public:
  OverlayPainter(QPainter& painter, const Frame& frame)
      : painter_(&painter), frame_(&frame), plane_(frame.plane.get()), theme_(&frame.scene.theme) {}

  void operator()(const Margin& /*margin*/) const {}  // an outline of the map

  void operator()(const MarkedRows& marked) const {
    std::vector<QPointF> centres;
    if (length(marked.rows) <= kMostSingledOut) {
      for (const int row : marked.rows) {
        if (const auto at = place_of(row); at && visible(*at)) centres.push_back(*at);
      }
    } else {  // only those that have a marker, or the rings would make a blot
      std::vector<int> rows = marked.rows;
      std::ranges::sort(rows);
      for (const Mark& mark : frame_->points->layer.marks) {
        if (std::ranges::binary_search(rows, frame_->cloud().row[mark.index]))
          centres.push_back(frame_->points->centre(mark));
      }
    }
    const bool few = length(centres) <= 8;
    draw_rings(*painter_, centres, frame_->points->radius + (marked.current && few ? 6 : 2.5),
               marked.current ? QPen(theme_->ink, few ? 2 : 1.2) : QPen(faded(theme_->ink, 0.75), 1));
  }

  void operator()(const Links& links) const {
    Point from = plane_->project(links.from);
    if (plane_->is_curve()) from.y = *predict_one(*frame_->scene.snapshot->model, links.from).value();
    painter_->setPen(QPen(faded(theme_->ink, 0.7), 1));
    for (const int row : std::span(links.rows).first(std::min(length(links.rows), kMostMarks))) {
      if (const auto at = place_of(row)) painter_->drawLine(frame_->to_logical(from), *at);
    }
    (*this)(MarkedRows{links.rows, false});
  }

  // From the point of the boundary nearest the origin, with the weights' part that lies in the plane.
  void operator()(const NormalArrow& arrow) const {
    const Point now = in_plane(arrow.weights);
    const Point before = arrow.before.empty() ? Point{} : in_plane(arrow.before);
    const Point stretch{plane_->axis[0].stretch(), plane_->axis[1].stretch()};
    const double size = std::hypot(now.x, now.y);
    if (!(size > 0 && stretch.x > 0 && stretch.y > 0)) return;
    const Viewport& view = frame_->view;
    Point foot = plane_->project(Vector(arrow.weights.size() - 1));
    if (!visible(frame_->to_logical(foot))) foot = {view.x.at(0.5), view.y.at(0.5)};
    const double distance = (arrow.weights[0] + inner(plane_->features(foot), &arrow.weights[1])) / size;
    foot = {foot.x - distance * now.x / size / stretch.x, foot.y - distance * now.y / size / stretch.y};
    const double reach = 0.28 * std::min(view.x.size() * stretch.x, view.y.size() * stretch.y) /
                         std::max(size, std::hypot(before.x, before.y));
    const auto tip = [&](Point w) {
      return frame_->to_logical({foot.x + reach * w.x / stretch.x, foot.y + reach * w.y / stretch.y});
    };
    if (!arrow.before.empty()) {
      draw_arrow({frame_->to_logical(foot), tip(before)}, faded(theme_->ink, 0.35), 2);
      draw_arrow({tip(before), tip(now)}, theme_->alarm, 1.5);
    }
    draw_arrow({frame_->to_logical(foot), tip(now)}, theme_->ink, 2.2);
  }

  // The class's spread within the plane, at one and two deviations.
  void operator()(const Ellipse& ellipse) const {
    const int d = length(ellipse.mean);
    const auto covariance = [&](int a, int b) {
      double sum = 0;
      for (int f = 0; f < d; ++f)
        sum += plane_->axis[a].direction[f] *
               inner(plane_->axis[b].direction, &ellipse.covariance[static_cast<size_t>(f) * d]);
      return sum / std::pow(plane_->axis[a].stretch() * plane_->axis[b].stretch(), 2);
    };
    const double xx = std::sqrt(covariance(0, 0));
    const double yx = covariance(0, 1) / xx;
    const double yy = std::sqrt(std::max(0.0, covariance(1, 1) - yx * yx));
    if (!std::isfinite(xx + yx + yy)) return;
    const Point centre = plane_->project(ellipse.mean);
    painter_->setBrush(Qt::NoBrush);
    for (const double radius : {1, 2}) {
      QPolygonF outline;
      for (int i = 0; i < 72; ++i) {
        const double u = radius * std::cos(i * std::numbers::pi / 36);
        const double v = radius * std::sin(i * std::numbers::pi / 36);
        outline << frame_->to_logical({centre.x + xx * u, centre.y + yx * u + yy * v});
      }
      painter_->setPen(QPen(theme_->class_colour(plane_->data().labels[ellipse.label].style), 3 - radius));
      painter_->drawPolygon(outline);
    }
  }

  // Shown where it cuts across one axis and its box meets the slice.
  void operator()(const Cut& cut) const {
    const Viewport& view = frame_->view;
    const Vector lowest = plane_->features({view.x.low, view.y.low});
    const Vector highest = plane_->features({view.x.high, view.y.high});
    Vector from = lowest;
    Vector to = highest;
    for (int f = 0; f < length(from); ++f) {
      from[f] = std::max(from[f], f == cut.feature ? cut.threshold : cut.low[f]);
      to[f] = std::min(to[f], f == cut.feature ? cut.threshold : cut.high[f]);
      if (from[f] > to[f] || plane_->axes.principal) return;
    }
    QLineF line(frame_->to_logical(plane_->project(from)), frame_->to_logical(plane_->project(to)));
    if (plane_->axes.y < 0) line = {line.x1(), 0, line.x2(), view.height / frame_->scene.ratio};
    painter_->setPen(QPen(faded(theme_->ink, plane_->is_curve() ? 0.2 : 0.45), 1));
    painter_->drawLine(line);
  }

 private:
  [[nodiscard]] bool visible(QPointF at) const {
    return QRectF({}, frame_->points->image.deviceIndependentSize()).contains(at);
  }

  [[nodiscard]] std::optional<QPointF> place_of(int row) const {
    const Cloud& cloud = frame_->cloud();
    const int index = cloud.index_of(row);
    return index < 0 ? std::nullopt : std::optional(frame_->to_logical({cloud.x[index], cloud.y[index]}));
  }

  [[nodiscard]] Point in_plane(const Vector& weights) const {
    const auto along = [&](const Axis& axis) { return inner(axis.direction, &weights[1]) / axis.stretch(); };
    return {along(plane_->axis[0]), along(plane_->axis[1])};
  }

  void draw_arrow(const QLineF& line, const QColor& colour, double width) const {
    if (line.length() < 2) return;
    const QPointF along = (line.p2() - line.p1()) / line.length() * std::min(line.length(), 5 * width);
    const QPointF across(-0.4 * along.y(), 0.4 * along.x());
    painter_->setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    painter_->drawLine(line.p1(), line.p2() - along);
    painter_->setPen(Qt::NoPen);
    painter_->setBrush(colour);
    painter_->drawPolygon(QPolygonF({line.p2(), line.p2() - along + across, line.p2() - along - across}));
  }

  QPainter* painter_;
  const Frame* frame_;
  const Plane* plane_;
  const Theme* theme_;
};

void ring_the_wrong(QPainter& painter, const Frame& frame) {
  const Points& points = *frame.points;
  std::array<std::vector<QPointF>, 2> wrong;  // among the rows that a selection leaves faint, and the rest
  for (int i = 0; i < length(points.layer.marks); ++i) {
    const Mark& mark = points.layer.marks[i];
    if (frame.said.value()[i] != points.cloud->colour[mark.index])
      wrong[mark.opacity > 0.2F ? 1 : 0].push_back(points.centre(mark));
  }
  const bool crowded = length(wrong[1]) > 100 || points.radius < 3;  // bold rings would hide the points
  for (const int strong : {0, 1})
    draw_rings(
        painter, wrong[strong], points.radius * 1.35 + 2,
        QPen(faded(points.theme.alarm, strong == 0 ? 0.15 : (crowded ? 0.55 : 0.9)), crowded ? 0.8 : 1.3));
}

}  // namespace

void paint_residuals(QPainter& painter, const Frame& frame) {
  const Points& points = *frame.points;
  if (!frame.plane->is_curve() || frame.said.value() == nullptr || !points.layer.density.empty() ||
      length(points.layer.marks) > kMostResiduals)
    return;
  const QColor colour = faded(points.theme.alarm, length(points.layer.marks) > 300 ? 0.2 : 0.45);
  const double height = points.image.deviceIndependentSize().height();
  for (int i = 0; i < length(points.layer.marks); ++i) {
    const QPointF at = points.centre(points.layer.marks[i]);
    const double end = std::clamp(frame.to_logical({0, frame.said.value()[i]}).y(), 0.0, height);
    painter.fillRect(QRectF(at.x() - 0.5, std::min(at.y(), end), 1, std::abs(end - at.y())), colour);
  }
}

void paint_overlays(QPainter& painter, const Frame& frame) {
  if (frame.plane->data().classifies() && frame.said.value() != nullptr) ring_the_wrong(painter, frame);
  for (const Overlay& overlay : frame.overlays) std::visit(OverlayPainter(painter, frame), overlay);
  const std::optional<Vector>& probe = frame.scene.annotations.probe;
  if (!probe || !frame.scene.snapshot) return;
  const Vector features = frame.plane->data().encoding.encode(*probe);
  Point place = frame.plane->project(features);
  if (frame.plane->is_curve()) place.y = *predict_one(*frame.scene.snapshot->model, features).value();
  const QPointF at = frame.to_logical(place);
  for (const QPen& pen : {QPen(frame.scene.theme.paper, 5), QPen(frame.scene.theme.ink, 2)}) {
    painter.setPen(pen);
    painter.drawLine(at + QPointF(-6, -6), at + QPointF(6, 6));
    painter.drawLine(at + QPointF(-6, 6), at + QPointF(6, -6));
  }
}

void paint_shapes(QPainter& painter, const Frame& frame) {
  painter.drawImage(QRectF({}, frame.image.deviceIndependentSize()), frame.image);
  paint_residuals(painter, frame);
  frame.points->paint_shapes(painter);
  const double ratio = frame.scene.ratio;
  const QSizeF size = frame.image.deviceIndependentSize();
  for (const Outline& line : frame.outlines) {
    const auto place = [&](float x, float y) {
      return QPointF(x * line.scale.x / ratio, std::clamp(y * line.scale.y / ratio, 0.0, size.height()));
    };
    QPainterPath path;
    for (const Segment& s : line.segments) {
      if (line.stroke.dashed && !on_dash(s, line.scale)) continue;
      if (path.currentPosition() != place(s.x1, s.y1)) path.moveTo(place(s.x1, s.y1));
      path.lineTo(place(s.x2, s.y2));
    }
    painter.strokePath(path, QPen(faded(QColor(line.stroke.colour), line.stroke.opacity),
                                  line.stroke.width / ratio, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  }
  paint_overlays(painter, frame);
}

}  // namespace sx
