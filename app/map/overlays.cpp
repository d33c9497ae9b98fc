#include "app/map/overlays.h"

#include <QPainterPath>

#include "app/drawing/shapes.h"
#include "app/map/signposts.h"
#include "core/math/solve.h"

namespace sx {
namespace {

constexpr int kMostResiduals = 1500;
constexpr int kMostSingledOut = 200;

double inner(const Vector& a, const double* b) { return std::inner_product(a.begin(), a.end(), b, 0.0); }

// Of a row that need not be in the table. One that was clicked stays where it was clicked.
Point place_of_point(const Frame& frame, const Vector& features) {
  const Projection& projection = *frame.projection;
  const Model& model = *frame.scene.snapshot->model;
  const std::optional<Probe>& probe = frame.scene.annotations.probe;
  const bool clicked = probe && probe->clicked && probe->clicked->first == projection.axes &&
                       projection.data().encoding.encode(probe->coordinates) == features;
  Point place = clicked ? probe->clicked->second : projection.place(features, model);
  if (projection.is_curve()) place.y = *predict_one(model, features).value();
  return place;
}

class OverlayPainter {
 public:
  OverlayPainter(QPainter& painter, const Frame& frame)
      : painter_(&painter),
        frame_(&frame),
        projection_(frame.projection.get()),
        theme_(&frame.scene.theme),
        slopes_(frame.overlays.empty() ? std::nullopt : projection_->slopes()) {}

  void operator()(const Margin& /*margin*/) const {}  // an outline of the map
  void operator()(const Tube& /*tube*/) const {}      // likewise

  void operator()(const Centre& centre) const {
    if (is_atlas(projection_->axes.kind)) return;
    QPolygonF trail;
    for (const Vector& past : centre.trail) trail << logical(past);
    trail << logical(centre.at);
    painter_->setPen(QPen(theme_->ink, 1.5));
    painter_->drawPolyline(trail);
    painter_->setBrush(theme_->paper);
    for (const QPointF at : trail) painter_->drawEllipse(at, 2.2, 2.2);
  }

  // As the plane shows it: rows that it hides behind or before the ball are not within it.
  void operator()(const Ball& ball) const {
    const std::optional<QPointF> at = place_of(ball.row);
    const auto pixels = [&](int side, Range range, int size) {
      return ball.radius / projection_->axis[side].stretch() / range.size() * size / frame_->scene.ratio;
    };
    const QPointF radii(pixels(0, frame_->view.x, frame_->view.width),
                        pixels(1, frame_->view.y, frame_->view.height));
    if (!at || !(radii.manhattanLength() < 1e5)) return;
    painter_->setPen(QPen(theme_->ink, 1.4, Qt::DashLine));
    painter_->setBrush(faded(theme_->ink, 0.06));
    painter_->drawEllipse(*at, radii.x(), radii.y());
    draw_rings(*painter_, {*at}, frame_->points->radius + 1, QPen(theme_->ink, 3));
  }

  void operator()(const PrincipalAxis& axis) const {
    if (is_atlas(projection_->axes.kind)) return;
    const auto along = [&](double distance) {
      Vector point = axis.centre;
      kernel::add_scaled(distance, axis.direction.data(), length(point), point.data());
      return logical(point);
    };
    const QPointF origin = along(0);
    const QPointF tip = along(2 * axis.deviation);
    if (QLineF(origin, tip).length() < 4) return;  // it points out of the picture
    const QPointF unit = (tip - origin) / (2 * axis.deviation);
    if (axis.dropped) {
      const QPointF far = (tip - origin) * 3000 / QLineF(origin, tip).length();
      painter_->setPen(QPen(faded(theme_->ink, 0.5), 1));
      painter_->drawLine(origin - far, origin + far);
      const Block rows = projection_->data().train.features;
      for (const int row : even_sample(frame_->scene.with_points ? rows.rows : 0, kMostResiduals / 3)) {
        const QPointF foot =
            origin + unit * (dot(rows.row(row), axis.direction) - dot(axis.centre, axis.direction));
        painter_->setPen(QPen(faded(theme_->ink, 0.22), 1));
        painter_->drawLine(place_of(projection_->data().train.ids[row]).value_or(foot), foot);
        painter_->setPen(QPen(faded(theme_->ink, 0.7), 3.5, Qt::SolidLine, Qt::RoundCap));
        painter_->drawPoint(foot);
      }
    }
    draw_arrow(*painter_, {origin, tip}, theme_->paper, 5);
    draw_arrow(*painter_, {origin, tip}, theme_->ink, 2.6);
    paint_tags(*painter_,
               {{tip, Tr::tr("axis %1").arg(axis.number), theme_->ink,
                 (tip - origin) / QLineF(origin, tip).length(), 13}},
               QRectF({}, frame_->points->image.deviceIndependentSize()), *theme_);
  }

  // A disc whose area is the weight, around each row that counts for more than the mean.
  void operator()(const RowWeights& weighed) const {
    const QColor colour = theme_->spare_pen(0, projection_->data()).color();
    painter_->setPen(QPen(faded(colour, 0.6), 1));
    painter_->setBrush(faded(colour, 0.16));
    for (int i = 0; i < length(weighed.rows) && frame_->scene.with_points; ++i) {
      const double radius = std::min(40.0, 1.3 * frame_->points->radius * std::sqrt(weighed.weights[i]));
      if (const auto at = weighed.weights[i] > 1 ? place_of(weighed.rows[i]) : std::nullopt;
          at && visible(*at))
        painter_->drawEllipse(*at, radius, radius);
    }
  }

  void operator()(const MarkedRows& marked) const {
    if (!frame_->scene.with_points) return;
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
    const std::optional<QPointF> own =
        links.from_row < 0 || projection_->is_curve() ? std::nullopt : place_of(links.from_row);
    const QPointF from = own ? *own : frame_->to_logical(place_of_point(*frame_, links.from));
    painter_->setPen(QPen(faded(theme_->ink, 0.7), 1));
    for (const int row : std::span(links.rows).first(std::min(length(links.rows), kMostMarks))) {
      if (const auto at = place_of(row)) painter_->drawLine(from, *at);
    }
    (*this)(MarkedRows{links.rows, false});
  }

  void operator()(const Flip& flip) const {
    const std::optional<QPointF> own = flip.from_row < 0 ? std::nullopt : place_of(flip.from_row);
    const QLineF line(own ? *own : frame_->to_logical(place_of_point(*frame_, flip.from)),
                      frame_->to_logical(place_of_point(*frame_, flip.to)));
    draw_rings(*painter_, {line.p1()}, frame_->points->radius + 5, QPen(theme_->ink, 2));
    if (line.length() < 3) return;  // the change is in columns that the axes do not show
    draw_arrow(*painter_, line, theme_->paper, 4.5);
    draw_arrow(*painter_, line, theme_->ink, 2.2);
  }

  // From the point of the boundary nearest the origin, with the weights' part that lies in the plane.
  void operator()(const NormalArrow& arrow) const {
    if (!slopes_) return;
    const Point now = in_plane(arrow.weights);
    const Point before = arrow.before.empty() ? Point{} : in_plane(arrow.before);
    const Point stretch{projection_->axis[0].stretch(), projection_->axis[1].stretch()};
    const double size = std::hypot(now.x, now.y);
    if (!(size > 0 && stretch.x > 0 && stretch.y > 0)) return;
    const Viewport& view = frame_->view;
    Point foot = place_of_point(*frame_, Vector(arrow.weights.size() - 1));
    if (!visible(frame_->to_logical(foot))) foot = {view.x.at(0.5), view.y.at(0.5)};
    const double distance = (arrow.weights[0] + inner(projection_->features(foot), &arrow.weights[1])) / size;
    foot = {foot.x - distance * now.x / size / stretch.x, foot.y - distance * now.y / size / stretch.y};
    const double reach = 0.36 * std::min(view.x.size() * stretch.x, view.y.size() * stretch.y) /
                         std::max(size, std::hypot(before.x, before.y));
    const auto tip = [&](Point w) {
      return frame_->to_logical({foot.x + reach * w.x / stretch.x, foot.y + reach * w.y / stretch.y});
    };
    if (!arrow.before.empty()) {
      draw_arrow(*painter_, {frame_->to_logical(foot), tip(before)}, faded(theme_->ink, 0.35), 2);
      draw_arrow(*painter_, {tip(before), tip(now)}, theme_->alarm, 1.5);
    }
    draw_arrow(*painter_, {frame_->to_logical(foot), tip(now)}, theme_->ink, 2.2);

    // Each name stands outside the triangle that the arrows make.
    const QPointF start = frame_->to_logical(foot);
    const QPointF middle = (start + tip(now) + tip(before)) / 3;
    std::vector<Tag> tags;
    const auto name = [&](const QString& text, QPointF at, const QColor& colour) {
      const QLineF out(middle, at);
      tags.push_back({at, text, colour, out.length() > 1 ? (at - middle) / out.length() : QPointF(1, 0), 13});
    };
    name("w", arrow.before.empty() ? tip(now) : (start + 3 * tip(now)) / 4, theme_->ink);
    if (!arrow.before.empty()) name("η·y·x", (tip(before) + tip(now)) / 2, theme_->alarm);
    if (QLineF(start, tip(before)).length() > 50)
      name(Tr::tr("w before"), (start + tip(before)) / 2, theme_->muted);
    paint_tags(*painter_, tags, QRectF({}, frame_->points->image.deviceIndependentSize()), *theme_);
  }

  // The class's spread within the plane, at one and two deviations.
  void operator()(const Ellipse& ellipse) const {
    const int d = length(ellipse.mean);
    const auto covariance = [&](int a, int b) {
      double sum = 0;
      for (int f = 0; f < d; ++f)
        sum += projection_->axis[a].direction[f] *
               inner(projection_->axis[b].direction, &ellipse.covariance[static_cast<size_t>(f) * d]);
      return sum / std::pow(projection_->axis[a].stretch() * projection_->axis[b].stretch(), 2);
    };
    const double xx = std::sqrt(covariance(0, 0));
    const double yx = covariance(0, 1) / xx;
    const double yy = std::sqrt(std::max(0.0, covariance(1, 1) - yx * yx));
    if (!std::isfinite(xx + yx + yy)) return;
    const Point centre = place_of_point(*frame_, ellipse.mean);
    painter_->setBrush(Qt::NoBrush);
    for (const double radius : {1, 2}) {
      QPolygonF outline;
      for (int i = 0; i < 72; ++i) {
        const double u = radius * std::cos(i * std::numbers::pi / 36);
        const double v = radius * std::sin(i * std::numbers::pi / 36);
        outline << frame_->to_logical({centre.x + xx * u, centre.y + yx * u + yy * v});
      }
      painter_->setPen(QPen(
          theme_->class_colour(frame_->scene.snapshot->model->labels()[ellipse.label].style), 3 - radius));
      painter_->drawPolygon(outline);
    }
  }

  // Where the lift is linear: the line on which the feature equals the threshold, as far as it is in the box.
  void operator()(const Cut& cut) const {
    const std::array<Axis, 2>& axis = projection_->axis;
    if (!slopes_ || !axis[0].levels.empty() || !axis[1].levels.empty()) return;
    // In shares of the view, from a point near its middle that no stepped axis rounds.
    const Viewport& view = frame_->view;
    const Point middle{axis[0].unit.apply(axis[0].coordinate(view.x.at(0.5))),
                       axis[1].unit.apply(axis[1].coordinate(view.y.at(0.5)))};
    const Vector there = projection_->features(middle);
    const auto gradient = [&](int f) {
      return QPointF((*slopes_)[0][f] * view.x.size(), (*slopes_)[1][f] * view.y.size());
    };
    const double steepness = std::hypot(gradient(cut.feature).x(), gradient(cut.feature).y());
    if (!std::isnormal(steepness)) return;
    const QPointF normal = gradient(cut.feature) / steepness;
    const QPointF foot = normal * (cut.threshold - there[cut.feature]) / steepness;
    const QPointF along(-normal.y(), normal.x());
    Range run{-2, 2};
    for (int f = 0; f < length(there); ++f) {
      if (f == cut.feature) continue;
      const double start = there[f] + QPointF::dotProduct(gradient(f), foot);
      const double rise = QPointF::dotProduct(gradient(f), along);
      if (rise == 0 && (start < cut.low[f] || start > cut.high[f])) return;
      if (rise == 0) continue;
      const auto [from, to] = std::minmax({(cut.low[f] - start) / rise, (cut.high[f] - start) / rise});
      run = {std::max(run.low, from), std::min(run.high, to)};
    }
    if (!(run.size() > 0)) return;
    const auto end = [&](double t) {
      const QPointF at = foot + t * along;
      return frame_->to_logical({middle.x + at.x() * view.x.size(), middle.y + at.y() * view.y.size()});
    };
    painter_->setPen(cut_pen(cut, *frame_));
    painter_->drawLine(end(run.low), end(run.high));
  }

 private:
  [[nodiscard]] QPointF logical(const Vector& features) const {
    return frame_->to_logical(place_of_point(*frame_, features));
  }
  [[nodiscard]] bool visible(QPointF at) const {
    return QRectF({}, frame_->points->image.deviceIndependentSize()).contains(at);
  }

  [[nodiscard]] std::optional<QPointF> place_of(int row) const {
    const Cloud& cloud = frame_->cloud();
    const int index = cloud.index_of(row);
    if (index < 0) return {};
    return frame_->to_logical(frame_->view.from_pixel(cloud.pixel_of(index, frame_->view)));
  }

  [[nodiscard]] Point in_plane(const Vector& weights) const {
    const auto along = [&](int side) {
      return inner((*slopes_)[side], &weights[1]) / projection_->axis[side].stretch();
    };
    return {along(0), along(1)};
  }

  QPainter* painter_;
  const Frame* frame_;
  const Projection* projection_;
  const Theme* theme_;
  std::optional<std::array<Vector, 2>> slopes_;
};

// Over all else, each with its number.
void paint_centres(QPainter& painter, const Frame& frame) {
  const Theme& theme = frame.scene.theme;
  painter.setFont(plot_font(11, true));
  for (int c = 0; c < length(frame.centres); ++c) {
    const QPointF at = frame.to_logical(frame.centres[c]);
    painter.setPen(QPen(theme.ink, 2));
    painter.setBrush(theme.tint(theme.class_colour(c), 0.45));
    painter.drawEllipse(at, kCentreRadius, kCentreRadius);
    draw_text(painter, QRectF(at - QPointF(15, 10), QSizeF(30, 20)), QString::number(c + 1), theme.ink,
              Qt::AlignHCenter);
  }
}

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
  if (!frame.projection->is_curve() || frame.said.value() == nullptr || !points.layer.density.empty() ||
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

QPen cut_pen(const Cut& cut, const Frame& frame) {
  const Theme& theme = frame.scene.theme;
  return cut.newest ? theme.spare_pen(0, frame.projection->data(), 3.5)
                    : QPen(faded(theme.ink, frame.projection->is_curve() ? 0.15 : 0.4), 1);
}

void paint_overlays(QPainter& painter, const Frame& frame) {
  if (frame.projection->data().classifies() && frame.said.value() != nullptr) ring_the_wrong(painter, frame);
  paint_signposts(painter, frame);
  const OverlayPainter overlays(painter, frame);
  for (const Overlay& overlay : frame.overlays) std::visit(overlays, overlay);
  paint_centres(painter, frame);
  const std::optional<Probe>& probe = frame.scene.annotations.probe;
  if (!probe || !frame.scene.snapshot) return;
  const QPointF at =
      frame.to_logical(place_of_point(frame, frame.projection->data().encoding.encode(probe->coordinates)));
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
