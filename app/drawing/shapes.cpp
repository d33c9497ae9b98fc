#include "app/drawing/shapes.h"

#include "app/drawing/pointing.h"

namespace sx {
namespace {

// The part of the drawing that reaches the device.
QRectF visible_part(const QPainter& painter) {
  if (painter.hasClipping()) return painter.clipBoundingRect();
  const QPaintDevice& device = *painter.device();
  return painter.worldTransform().inverted().mapRect(QRectF(0, 0, device.width(), device.height()));
}

void paint_shape(QPainter& painter, const Shape& shape, const Canvas& canvas) {
  QPolygonF points;
  for (const QPointF& at : shape.points) {
    const QPointF pixel = canvas.to_pixel({at.x(), at.y()});
    // Drawn in along its own direction, since painters overflow on points that lie very far outside.
    if (std::isfinite(pixel.x() + pixel.y())) points << pixel / std::max(1.0, pixel.manhattanLength() / 2e4);
  }
  if (points.size() < 2) return;
  if (shape.arrow)
    return draw_arrow(painter, {points.front(), points.back()}, shape.pen.color(), shape.pen.widthF());
  painter.setPen(shape.pen);
  painter.setBrush(shape.fill.isValid() ? QBrush(shape.fill) : QBrush());
  if (shape.fill.isValid()) return painter.drawPolygon(points);
  if (shape.pen.style() != Qt::SolidLine) return painter.drawPolyline(points);
  // Piece by piece, since a line that crosses itself is very slow to outline.
  QList<QLineF> pieces;
  for (QPointF from = points.front(); const QPointF& to : points) {
    if ((to - from).manhattanLength() >= 1.5 || &to == &points.constLast())
      pieces << QLineF(std::exchange(from, to), to);
  }
  painter.drawLines(pieces);
  painter.setPen(QPen(shape.pen.color(), 2.6 * shape.pen.widthF(), Qt::SolidLine, Qt::RoundCap));
  painter.drawPoints(points.mid(0, shape.dotted));
}

void paint_cell(QPainter& painter, const Cell& cell) {
  painter.setOpacity(cell.faint ? 0.3 : 1);
  if (!cell.image.isNull()) return draw_image(painter, cell.box, cell.image, cell.outline, cell.smooth);
  if (cell.corner == 0 && !cell.outline.isValid()) {
    if (cell.fill.isValid()) painter.fillRect(cell.box, cell.fill);
    return;
  }
  painter.setPen(cell.outline.isValid() ? QPen(cell.outline, 1) : QPen(Qt::NoPen));
  painter.setBrush(cell.fill.isValid() ? QBrush(cell.fill) : QBrush());
  painter.drawRoundedRect(cell.box, cell.corner, cell.corner);
}

}  // namespace

void draw_image(QPainter& painter, const QRectF& box, const QImage& image, const QColor& frame, bool smooth) {
  painter.save();
  // Enlarged beforehand, since a viewer of a vector file would blur the pixels.
  const int side = smooth ? 0 : qRound(box.width() * std::max(2.0, painter.deviceTransform().m11()));
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.drawImage(box, side > image.width() ? image.scaled(side, side) : image);
  painter.setPen(QPen(frame, 1.4));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(box);
  painter.restore();
}

void paint_tags(QPainter& painter, const std::vector<Tag>& tags, const QRectF& room, const Theme& theme) {
  std::vector<QRectF> taken;
  for (const Tag& tag : tags) {
    painter.setFont(plot_font(tag.size, tag.size > 12));
    QRectF box(0, 0,
               std::min(room.width(), QFontMetricsF(painter.font()).horizontalAdvance(tag.text.left(80)) + 5),
               tag.size + 3);
    box.moveCenter(tag.at +
                   QPointF(tag.side.x() * (box.width() / 2 + 6), tag.side.y() * (box.height() / 2 + 6)));
    box.moveTo(std::fmax(room.left(), std::fmin(box.left(), room.right() - box.width())),
               std::fmax(room.top(), std::fmin(box.top(), room.bottom() - box.height())));
    if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); })) continue;
    taken.push_back(box);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme.paper, 0.72));
    painter.drawRoundedRect(box, 3, 3);
    draw_text(painter, box, tag.text, tag.colour, Qt::AlignHCenter);
  }
}

void paint_field(QPainter& painter, const Drawing& drawing, const Canvas& canvas) {
  painter.setRenderHint(QPainter::SmoothPixmapTransform,
                        !drawing.turns);  // a solid has the device's own pixels
  if (!drawing.field.isNull()) painter.drawImage(canvas.area, drawing.field);
  painter.setRenderHint(QPainter::SmoothPixmapTransform, false);

  for (const Contour& contour : drawing.contours) {
    QList<QLineF> lines;
    for (const QLineF& line : contour.lines)
      lines << QLineF(canvas.to_pixel({line.x1(), line.y1()}), canvas.to_pixel({line.x2(), line.y2()}));
    painter.setPen(contour.pen);
    painter.drawLines(lines);
  }
  for (const Shape& shape : drawing.shapes) paint_shape(painter, shape, canvas);
  if (!drawing.scatter) return;
  if (painter.paintEngine()->type() == QPaintEngine::Raster)
    return painter.drawImage(canvas.area, drawing.scatter->image);
  const QSizeF own = drawing.scatter->image.deviceIndependentSize();
  painter.translate(canvas.area.topLeft());
  painter.scale(canvas.area.width() / own.width(), canvas.area.height() / own.height());
  drawing.scatter->paint_shapes(painter);
}

void paint_shapes(QPainter& painter, const Drawing& drawing, const Canvas& canvas) {
  const QRectF visible = visible_part(painter);
  for (const Connector& connector : drawing.connectors) {
    painter.setPen(connector.pen);
    painter.drawLine(connector.line);
  }
  for (const Cell& cell : drawing.cells) {
    if (cell.box.intersects(visible)) paint_cell(painter, cell);
  }
  painter.setOpacity(1);
  std::vector<Tag> tags = drawing.tags;
  for (Tag& tag : tags) tag.at = canvas.to_pixel({tag.at.x(), tag.at.y()});
  paint_tags(painter, tags, canvas.area, drawing.theme);
  for (const Dot& dot : drawing.dots) {
    const QPointF at = canvas.to_pixel(dot.at);
    if (canvas.area.adjusted(-1, -1, 1, 1).contains(at)) draw_marker(painter, at, dot.marker, drawing.theme);
  }
  for (const Symbol& symbol : drawing.symbols) draw_marker(painter, symbol.at, symbol.marker, drawing.theme);
  std::pair<int, bool> font;
  for (const Text& text : drawing.texts) {
    if (!text.box.intersects(visible)) continue;
    if (font != std::pair(text.size, text.strong)) painter.setFont(plot_font(text.size, text.strong));
    font = {text.size, text.strong};
    painter.setPen(text.colour);
    text.wrapped ? painter.drawText(text.box, Qt::TextWordWrap | Qt::TextDontClip, text.text)
                 : draw_text(painter, text.box, text.text, text.colour, text.align);
  }
}

void draw_pointed_ring(QPainter& painter, QPointF at, const Theme& theme) {
  for (const QPen& pen : {QPen(theme.paper, 5), QPen(theme.ink, 2.2)}) draw_rings(painter, {at}, 11, pen);
}

void paint_pointed_row(QPainter& painter, const Drawing& drawing, const Canvas& canvas, int row) {
  if (!drawing.data) return;
  const auto [rows, index] = drawing.data->locate(row);
  if (rows == nullptr) return;
  painter.setPen(QPen(drawing.theme.ink, 2.5));
  painter.setBrush(Qt::NoBrush);
  for (const Cell& cell : drawing.cells) {
    if (stands_for(cell, *rows, index)) painter.drawRoundedRect(cell.box, cell.corner, cell.corner);
  }
  if (!drawing.scatter) return;
  const Cloud& cloud = *drawing.scatter->cloud;
  const Point at{cloud.x[cloud.index_of(row)], cloud.y[cloud.index_of(row)]};
  if (std::isfinite(at.x + at.y)) draw_pointed_ring(painter, canvas.to_pixel(at), drawing.theme);
}

}  // namespace sx
