// The path of a linear model's solution as λ moves.
#pragma once
#include "core/training/run.h"

namespace sx {

struct CoefficientPath {
  Vector lambdas;  // descending
  std::vector<Weights> weights;
};
// Empty for a model without λ.
CoefficientPath coefficient_path(const Plan& plan, int count = 100);

}  // namespace sx
