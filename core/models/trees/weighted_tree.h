// A shallow tree of classes, with exact thresholds, for rows whose weights change from one tree to the next.
#pragma once

#include "core/features/dataset.h"
#include "core/models/trees/tree.h"

namespace sx {

// Each node's values are its shares of the classes' weight, as for any tree of classes. The rows are sorted
// only once.
Vector weighted_tree(const Dataset& data, const Vector& weights, int depth, double slack);

}  // namespace sx
