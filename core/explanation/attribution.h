// Why this row: each column's Shapley value, which with the base add up to the model's output.
#pragma once
#include "core/models/model.h"

namespace sx {

struct Attribution {
  enum class Unit : uint8_t { Target, Probability, LogOdds, Score };

  Matrix values;  // a row for each, with a column for each feature column and a last for the base
  Unit unit = Unit::Target;
  bool exact = false;

  [[nodiscard]] double base(int row) const { return values(row, values.cols - 1); }
  [[nodiscard]] double output(int row) const;
};

// Towards the class `label`, which of two must be the second. Exact where the model has a closed form, and
// else from as many orders of the columns as about `effort` operations allow.
Attribution attribution_of(const ModelPtr& model, Block features, int label, double effort);
// Each order is tried both ways round, from each `background` row in turn.
Matrix sampled_contributions(const Model& model, Block features, int label, Block background, int orders);
// Such as "log-odds of yes".
QString unit_text(const Attribution& attribution, const Dataset& data, int label);

}  // namespace sx
