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

void paint_field(QPainter& painter, const Drawing& drawing, const Canvas& canvas) {
  for (const Contour& contour : drawing.contours) {
    QList<QLineF> lines;
    for (const QLineF& line : contour.lines)
      lines << QLineF(canvas.to_pixel({line.x1(), line.y1()}), canvas.to_pixel({line.x2(), line.y2()}));
    painter.setPen(contour.pen);
    painter.drawLines(lines);
  }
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
  for (const Dot& dot : drawing.dots)
    draw_marker(painter, canvas.to_pixel(dot.at), dot.marker, drawing.theme);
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
