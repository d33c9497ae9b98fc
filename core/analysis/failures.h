// Where a model fails: each row's error, and the score by the levels or ranges of a column.
#pragma once
#include "core/analysis/assessment.h"

namespace sx {

// A regression's truth less its prediction; for a class, the probability that is not given to the right one.
double error_of(const Judgement& judged, int index);
// The held-out rows' places, the largest errors first. Of classes, only those that are wrong.
std::vector<int> worst_rows(const Judgement& judged, int most);

// The model's table with the columns prediction, probability (for classes), error and part after its own.
Table table_with_predictions(const Assessment& assessment);

struct Subgroup {
  QString name;
  std::vector<int> rows;  // places among the held-out rows
  double value = kNaN;
};
// The commonest levels, or about equally large ranges, and the gaps.
std::vector<Subgroup> subgroups_of(const Assessment& assessment, int column, Metric metric);

}  // namespace sx
