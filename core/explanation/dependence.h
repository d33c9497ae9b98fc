// How an input acts: the prediction as it is set to each of some values, in many rows.
#pragma once
#include "core/models/model.h"

namespace sx {

// A regression's value, or the probability of one class.
Vector outputs_of(const Model& model, Block features, int label);

struct Dependence {
  Vector grid;  // coordinates: over the middle 96% of a number, or a category's commonest levels
  Vector mean;
  std::vector<Vector> curves;  // of the first few rows
};
Dependence dependence_of(const Model& model, int input, int label, double effort);
Dependence dependence_of(const Model& model, int input, int label, const Vector& grid, Block rows);

}  // namespace sx
