#include "app/map/signposts.h"

#include <QPainterPath>

#include "app/drawing/names.h"
#include "app/drawing/shapes.h"

namespace sx {
namespace {

void paint_arrows(QPainter& painter, const Frame& frame) {
  const Theme& theme = frame.scene.theme;
  const QRectF area({}, frame.points->image.deviceIndependentSize());
  const QPointF origin = frame.to_logical({0, 0});
  if (!area.contains(origin)) return;
  painter.setFont(plot_font(11));
  std::vector<QRectF> taken;
  for (const FeatureArrow& arrow : frame.projection->arrows()) {
    // On the screen, the way in which the lifted value grows fastest.
    QPointF way(arrow.slope.x * frame.view.x.size() / area.width(),
                -arrow.slope.y * frame.view.y.size() / area.height());
    way /= std::hypot(way.x(), way.y());
    if (!std::isfinite(way.x() + way.y())) continue;
    QPointF tip = origin + way * arrow.strength * 0.42 * std::min(area.width(), area.height());
    while (!area.adjusted(8, 18, -8, -18).contains(tip) && QLineF(origin, tip).length() > 20) tip -= 4 * way;
    const ShortNames& names = feature_names(frame.projection->data());
    const int known = static_cast<int>(names.names().indexOf(arrow.name));
    const QString name = known < 0 ? arrow.name : fitted_name(names, known, painter.font(), 150);
    const QSizeF size(std::min(150.0, QFontMetricsF(painter.font()).horizontalAdvance(name.left(60))) + 8,
                      15);
    QRectF label({}, size);
    label.moveCenter(tip + QPointF(way.x() * (size.width() / 2 + 2), way.y() * 12));
    label.moveLeft(std::max(2.0, std::min(label.left(), area.right() - size.width() - 2)));
    if (label.contains(tip)) label.translate(0, way.y() < 0 ? -12 : 12);
    if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(label); })) continue;
    taken.push_back(label);
    draw_arrow(painter, {origin, tip}, faded(theme.ink, 0.62), 1.4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme.paper, 0.85));
    painter.drawRoundedRect(label, 4, 4);
    draw_text(painter, label, name, theme.ink, Qt::AlignHCenter);
  }
}

}  // namespace

std::vector<Thumbnail> thumbnails_for(const Frame& frame) {
  const Cloud& cloud = frame.cloud();
  if (!is_atlas(frame.projection->axes.kind) || !pixel_grid(*cloud.data)) return {};
  const QRectF area({}, QSizeF(frame.view.width, frame.view.height) / frame.scene.ratio);
  const double side = std::min(area.width(), area.height()) < 380 ? 16 : 24;
  // The most crowded places first, so that each cluster's own picture lands on it rather than at its edge.
  std::map<std::pair<int, int>, std::vector<int>> cells;
  for (const int point : even_sample(cloud.size(), 3000)) {
    const QPointF at = frame.to_logical({cloud.x[point], cloud.y[point]});
    if (area.adjusted(side, side, -side, -side).contains(at))
      cells[{static_cast<int>(at.x() / side), static_cast<int>(at.y() / side)}].push_back(point);
  }
  std::vector<std::vector<int>> crowds;
  for (const auto& [cell, points] : cells) crowds.push_back(points);
  std::ranges::stable_sort(crowds, std::greater{}, [](const auto& points) { return points.size(); });
  std::vector<Thumbnail> chosen;
  for (const std::vector<int>& crowd : crowds) {
    QRectF box(0, 0, side, side);
    box.moveCenter(frame.to_logical({cloud.x[crowd[0]], cloud.y[crowd[0]]}).toPoint());
    const auto close = [&](const Thumbnail& other) {
      return QLineF(other.box.center(), box.center()).length() < 2.7 * side;
    };
    if (std::ranges::none_of(chosen, close))
      chosen.push_back({box, picture_of_row(*cloud.data, cloud.row[crowd[0]], frame.scene.theme)});
  }
  return chosen;
}

void paint_signposts(QPainter& painter, const Frame& frame) {
  for (const Thumbnail& thumbnail : frame.thumbnails)
    draw_image(painter, thumbnail.box, thumbnail.picture.image, thumbnail.picture.frame);
  paint_arrows(painter, frame);
}

}  // namespace sx
