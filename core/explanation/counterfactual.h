// The smallest realistic change to a row that gets it another class.
#pragma once
#include "core/models/model.h"

namespace sx {

// Coordinates on every input, or none where none of a sample of the training rows gets another class. Each
// value that changes moves part of the way to one real row's, so it stays among values that occur together.
std::optional<Vector> counterfactual_of(const Model& model, const Vector& coordinates);

}  // namespace sx
