// What matters: the loss of score when a column is shuffled among the held-out rows.
#pragma once
#include "core/models/metric.h"

namespace sx {

struct Importance {
  std::vector<int> columns;  // places among the feature columns; several where they were shuffled together
  double mean = 0, deviation = 0;
};

struct Importances {
  Metric metric = Metric::Accuracy;
  int rows = 0;
  std::vector<Importance> columns;  // each alone, in order
  std::vector<Importance> groups;   // of near-duplicates, which would each stand in for the others

  // The most important first, with each group in place of its members.
  [[nodiscard]] std::vector<Importance> ranked() const;
};

// On as many rows as about `effort` operations allow.
Importances importances_of(const Model& model, Metric metric, double effort);
QString name_of(const Importance& importance, const Dataset& data);

}  // namespace sx
