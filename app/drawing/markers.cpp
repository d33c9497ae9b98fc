#include "app/drawing/markers.h"

#include <QPaintEngine>

#include "core/math/job.h"

namespace sx {
namespace {

// A small picture, drawn once at a few offsets within a pixel and then copied.
class Stamp {
 public:
  Stamp(double reach, double ratio, std::function<void(QPainter&)> draw)
      : ratio_(ratio), half_(static_cast<int>(reach * ratio) + 2), draw_(std::move(draw)) {}

  void press(QPainter& painter, QPointF at) {
    const QPoint fine = (at * ratio_ * kOffsets).toPoint() + QPoint(kOffsets, kOffsets) * kMargin;
    const QPoint offset(fine.x() % kOffsets, fine.y() % kOffsets);
    if (fine.x() < 0 || fine.y() < 0) return;
    QImage& image = images_[offset.y() * kOffsets + offset.x()];
    if (image.isNull()) {
      image = QImage(2 * half_, 2 * half_, QImage::Format_ARGB32_Premultiplied);
      image.setDevicePixelRatio(ratio_);
      image.fill(0);
      QPainter inner(&image);
      inner.setRenderHint(QPainter::Antialiasing);
      inner.translate((QPointF(half_, half_) + QPointF(offset) / kOffsets) / ratio_);
      draw_(inner);
    }
    const QPoint corner = (fine - offset) / kOffsets - QPoint(half_ + kMargin, half_ + kMargin);
    painter.drawImage(QPointF(corner) / ratio_, image);
  }

 private:
  static constexpr int kOffsets = 3;
  static constexpr int kMargin = 64;  // keeps the arithmetic positive just outside the view
  double ratio_;
  int half_;
  std::function<void(QPainter&)> draw_;
  std::array<QImage, size_t{kOffsets} * kOffsets> images_;
};

}  // namespace

void draw_marker(QPainter& painter, QPointF at, const Marker& marker, const Theme& theme) {
  struct Shape {
    int corners;
    double turn, size, notch;  // sizes give each about the same area
  };
  constexpr std::array<Shape, 7> kShapes{{{0, 0, 1, 1},
                                          {3, 0, 1.35, 1},
                                          {4, 0.5, 1.25, 1},
                                          {4, 0, 1.25, 1},
                                          {3, 0.5, 1.35, 1},
                                          {10, 0, 1.5, 0.5},
                                          {8, 0.5, 1.45, 0.45}}};
  const Shape& shape = kShapes[marker.shape % length(kShapes)];
  const double radius = (marker.radius - (marker.hollow ? 0.7 : 0)) * shape.size;
  painter.setPen(marker.hollow ? QPen(marker.colour, marker.radius > 3 ? 1.5 : 1.1) : QPen(theme.paper, 0.6));
  painter.setBrush(marker.hollow ? theme.paper : marker.colour);
  if (shape.corners == 0) return painter.drawEllipse(at, radius, radius);
  QPolygonF outline;
  for (int i = 0; i < shape.corners; ++i) {
    const double angle = 2 * std::numbers::pi * (i + (shape.notch < 1 ? 2 : 1) * shape.turn) / shape.corners;
    outline << at + radius * (i % 2 == 1 ? shape.notch : 1) * QPointF(std::sin(angle), -std::cos(angle));
  }
  painter.drawPolygon(outline);
}

Points::Points(std::shared_ptr<const Cloud> rows, const Viewport& shown, const Theme& colours,
               const Palette& inks, const Selection& selection, double pixel_ratio, bool drawn,
               std::shared_ptr<const Colouring> own)
    : cloud(std::move(rows)),
      colouring(std::move(own)),
      theme(colours),
      palette(inks),
      ratio(pixel_ratio),
      view(shown),
      layer(drawn ? layer_of(*cloud, view, palette, selection, ratio, point_colours()) : PointLayer{}) {
  const double room = std::sqrt(view.width * view.height / (length(layer.marks) + 1.0)) /
                      ratio;  // the side of a point's share
  radius = layer.density.empty() ? std::clamp(1.4 + room / 12, 2.0, 5.5) : 2.4;
  paint_image();
}

Points::Points(const Points& like, PointLayer recoloured, std::shared_ptr<const Colouring> own)
    : cloud(like.cloud),
      colouring(std::move(own)),
      theme(like.theme),
      palette(like.palette),
      ratio(like.ratio),
      view(like.view),
      layer(std::move(recoloured)),
      radius(like.radius) {
  paint_image();
}

void Points::paint_image() {
  image = QImage(view.width, view.height, QImage::Format_ARGB32_Premultiplied);
  image.setDevicePixelRatio(ratio);
  if (layer.density.empty()) image.fill(0);
  std::ranges::copy(layer.density, reinterpret_cast<Colour*>(image.bits()));
  QPainter painter(&image);
  std::map<std::pair<int, bool>, Stamp> stamps;
  for (const Mark& mark : layer.marks) {
    const Marker marker = marker_of(mark);
    const auto draw = [this, marker](QPainter& p) { draw_marker(p, {}, marker, theme); };
    painter.setOpacity(mark.opacity);
    stamps.try_emplace({point_colours()[mark.index], marker.hollow}, 1.5 * radius + 1, ratio, draw)
        .first->second.press(painter, centre(mark));
  }
  painter.setOpacity(1);
  painter.setRenderHint(QPainter::Antialiasing);
  paint_pointers(painter);
}

void Points::paint_pointers(QPainter& painter) const {
  for (const Mark& mark : layer.marks) {
    if (!mark.beyond) continue;
    const Point own = view.to_pixel({cloud->x[mark.index], cloud->y[mark.index]});
    const auto side = [](double at, int size) { return at < 0 ? -1.0 : (at >= size ? 1.0 : 0.0); };
    draw_pointer(painter, centre(mark), {side(own.x, view.width), side(own.y, view.height)}, theme);
  }
}

void draw_pointer(QPainter& painter, QPointF at, QPointF way, const Theme& theme) {
  way /= std::max(1.0, std::hypot(way.x(), way.y()));
  const QPointF across(-way.y(), way.x());
  painter.setPen(QPen(theme.ink, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.drawPolyline(QPolygonF({at + 6 * way + 4 * across, at + 10 * way, at + 6 * way - 4 * across}));
}

Marker Points::marker_of(const Mark& mark) const {
  const Dataset& data = *cloud->data;
  const int colour = point_colours()[mark.index];
  if (colouring) {
    Marker marker = colouring->markers[colour];
    marker.radius *= radius;
    return marker;
  }
  return {data.classifies() ? data.labels[colour].style : 0, palette.colours[colour],
          mark.index >= cloud->size() - data.test.size(), radius};
}

QImage Points::density_image() const {
  return {reinterpret_cast<const uchar*>(layer.density.data()), image.width(), image.height(),
          QImage::Format_ARGB32_Premultiplied};
}

void Points::paint_shapes(QPainter& painter) const {
  if (!layer.density.empty())
    painter.drawImage(QRectF({}, image.deviceIndependentSize()), density_image().copy());
  for (const Mark& mark : layer.marks) {
    painter.setOpacity(mark.opacity);
    draw_marker(painter, centre(mark), marker_of(mark), theme);
  }
  painter.setOpacity(1);
  paint_pointers(painter);
}

void draw_rings(QPainter& painter, const std::vector<QPointF>& centres, double radius, const QPen& pen) {
  const auto draw = [&](QPainter& p, QPointF at) {
    p.setPen(pen);
    p.setBrush(Qt::NoBrush);
    p.drawEllipse(at, radius, radius);
  };
  Stamp stamp(radius + pen.widthF(), painter.device()->devicePixelRatio(), [&](QPainter& p) { draw(p, {}); });
  const bool stamped = painter.paintEngine()->type() == QPaintEngine::Raster && length(centres) > 40;
  for (const QPointF at : centres) stamped ? stamp.press(painter, at) : draw(painter, at);
}

}  // namespace sx
