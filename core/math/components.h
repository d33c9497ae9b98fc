// Principal components: the directions in which rows spread most.
#pragma once
#include "core/math/matrix.h"

namespace sx {

struct Components {
  Vector centre;
  std::vector<Vector> directions;  // of unit length, the widest first
  Vector shares;                   // of the variance

  // (intercept, weights…) for each direction in turn, which give a row's distance along it.
  [[nodiscard]] Vector weights() const;
};

// Exact for narrow rows. For wide ones, by subspace iteration on an even sample.
Components principal_components(Block rows, int count);

}  // namespace sx
