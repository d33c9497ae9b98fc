// Paints the parts of a Drawing that are no line charts.
#pragma once

#include "app/drawing/drawing.h"

namespace sx {

void paint_field(QPainter& painter, const Drawing& drawing, const Canvas& canvas);  // under the series
void paint_shapes(QPainter& painter, const Drawing& drawing, const Canvas& canvas);
void draw_image(QPainter& painter, const QRectF& box, const QImage& image, const QColor& frame,
                bool smooth = false);
// Whose places are in pixels. Each is kept within `room`.
void paint_tags(QPainter& painter, const std::vector<Tag>& tags, const QRectF& room, const Theme& theme);
// Outlines the cells that hold a row, and rings it in the scatter.
void paint_pointed_row(QPainter& painter, const Drawing& drawing, const Canvas& canvas, int row);
void draw_pointed_ring(QPainter& painter, QPointF at, const Theme& theme);

}  // namespace sx
