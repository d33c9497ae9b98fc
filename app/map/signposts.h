// What helps to read a projection whose axes are not columns: arrows for features, and sample pictures.
// The painter counts logical pixels from the corner of the frame's view.
#pragma once
#include "app/map/scene.h"

namespace sx {

// Rows spread evenly over an atlas of pictures; none for any other projection or table.
std::vector<Thumbnail> thumbnails_for(const Frame& frame);
void paint_signposts(QPainter& painter, const Frame& frame);

}  // namespace sx
