// Cross-validation of one parameter on the training rows alone, the preparation refitted in every fold.
#pragma once
#include "core/analysis/folds.h"

namespace sx {

struct SweepPoint {
  double value = 0;
  double mean = kNaN;
  double deviation = kNaN;
  double loss = kNaN;
  double train = kNaN;  // on a sample of each fold's own training rows, where that is asked for
};

struct Sweep {
  QString parameter;
  int folds = 0;
  std::vector<SweepPoint> points;
  int best = 0;
  Metric metric = Metric::Accuracy;  // the plan's, but the squared error in place of R²
};

inline constexpr const char* kDegree = "degree";  // the preparation's, which is swept like a parameter

// The plan's numeric parameters, and the degree where it has terms.
std::vector<Parameter> sweepable(const Plan& plan);
// Those that decide how closely the model fits come first, led by its main one; `flexible_only` stops there.
std::vector<Parameter> tunable(const Plan& plan, bool flexible_only);
// The one that a lecturer would drag: the algorithm's main parameter, or the degree where that is moot.
std::optional<Parameter> main_parameter(const Plan& plan);
// About `count` values over the parameter's slider, ascending.
Vector values_across(const Parameter& parameter, int count);
// "k=1..50" or "lambda=0.1,1,10". Throws UsageError.
std::pair<QString, Vector> parse_sweep(const Plan& plan, const QString& text);
// The plan with one sweepable value changed, on the given rows or else on its own.
Plan vary(const Plan& plan, const QString& parameter, double value, const Partition* rows = nullptr);

// `wanted` ascend. At most `most_rows` training rows, picked at random, take part. Counts
// beyond the rows of a fold are left out.
Sweep sweep(const Plan& plan, const QString& parameter, const Vector& wanted, int folds,
            int most_rows = kMostRows, bool with_train = false);
// For each of the second parameter's values, the sweep of the first. `found` is given them as they come.
std::vector<Sweep> sweep_pair(const Plan& plan, const std::pair<QString, Vector>& first,
                              const std::pair<QString, Vector>& second, int folds, int most_rows,
                              const std::function<void(const std::vector<Sweep>&)>& found = {});
// The index of the sweep that holds the best point.
int best_of(const std::vector<Sweep>& sweeps);

// The score against the number of training rows, which is each point's value.
Sweep learning_curve(const Plan& plan, int folds, int most_rows);
// Whether its last doubling of the rows still gained more than the folds' noise.
bool still_learning(const Sweep& curve);

}  // namespace sx
