// Rows as pictures, for tables of pixels.
#pragma once
#include "app/drawing/gallery.h"
#include "core/features/pixel_grid.h"
#include "core/models/description.h"

namespace sx {

QImage image_with(int side, const std::function<Colour(int pixel)>& colour);
// The rest need a dataset that has a pixel grid.
QImage image_of(const Dataset& data, const Vector& coordinates, const Theme& theme);
// Framed in the colour of its own class, which is the caption.
Picture picture_of_row(const Dataset& data, int row, const Theme& theme);
// The rows that an explanation links to, after the one that it is about if that is a row.
Pictures linked_pictures(const Dataset& data, const Overlays& overlays, const Theme& theme);
}  // namespace sx
