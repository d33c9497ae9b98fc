// Pictures of a linear model's weights: their paths as λ moves, and the loss over two of them.
#pragma once
#include "app/plots/drawing.h"
#include "core/analysis/weight_space.h"

namespace sx {

// The name of an entry of Weights::values.
QString weight_name(const Dataset& data, int index);
Drawing path_drawing(const Dataset& data, const CoefficientPath& path, const Theme& theme);
// `size` is that of the figure, whose two axes get equal units.
Drawing space_drawing(const Snapshot& snapshot, int first, int second, QSize size, const Theme& theme);

}  // namespace sx
