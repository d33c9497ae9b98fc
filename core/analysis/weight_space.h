// A linear model seen from its weights: the path of the solution as λ moves, and the loss over two weights.
#pragma once
#include "core/training/run.h"

namespace sx {

struct CoefficientPath {
  Vector lambdas;  // descending
  std::vector<Weights> weights;
};
// Empty for a model without λ.
CoefficientPath coefficient_path(const Plan& plan, int count = 100);

// The mean training loss over two entries of Weights::values, the others staying as they are.
struct WeightSpace {
  Range x, y;
  int side = 0;
  std::vector<float> excess;  // of the loss over the grid's least, as a share of the most; line 0 is the top
  double level_here = 0;      // in the same units, at the present weights
  Trace path;                 // of the optimizer, up to the present weights
  Trace ball;                 // where the penalty equals its present value; empty without one
};
WeightSpace weight_space(const Snapshot& snapshot, int first, int second, double aspect);

}  // namespace sx
