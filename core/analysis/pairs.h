// Which two inputs say most about the target, judged on training rows alone.
#pragma once
#include "core/features/dataset.h"

namespace sx {

struct AxisPair {
  int x = 0;
  int y = 1;
  double explained = 0;  // the share of the target's variation that a coarse grid over the two accounts for
};

// Best first, among the inputs that do best alone. Empty with fewer than two inputs.
const std::vector<AxisPair>& ranked_pairs(const Dataset& data);

}  // namespace sx
