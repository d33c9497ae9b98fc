// What is painted among the points: residuals, rings on the wrong ones, and the model's own overlays.
// The painter counts logical pixels from the corner of the frame's view.
#pragma once
#include "app/map/scene.h"

namespace sx {

void paint_residuals(QPainter& painter, const Frame& frame);
void paint_overlays(QPainter& painter, const Frame& frame);
// Everything inside the axes, as shapes where it can be.
void paint_shapes(QPainter& painter, const Frame& frame);

QPen cut_pen(const Cut& cut, const Frame& frame);

inline constexpr double kCentreRadius = 10;

}  // namespace sx
