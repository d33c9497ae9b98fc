// What the probabilities of one class show as the threshold moves: ROC, precision, calibration and costs.
#pragma once
#include "core/training/history.h"
#include "core/training/setup.h"

namespace sx {

// With the threshold at each point, from the highest down.
struct ThresholdCurve : Trace {
  Vector thresholds;
};
ThresholdCurve roc_curve(const Ranking& ranking);
ThresholdCurve precision_curve(const Ranking& ranking);  // against recall

struct CalibrationBin {
  double predicted = 0, observed = 0;
  int rows = 0;
};
// Of about equally many rows each; equal probabilities stay together.
std::vector<CalibrationBin> calibration_bins(const Ranking& ranking, int most);

// Of the second of two classes, for training rows that were each held out of a fit.
Ranking cross_validated_ranking(const Plan& plan);
// The one with the least cost, where a miss of the `sought` class costs as much as `miss_cost` false alarms.
double cheapest_threshold(const Ranking& ranking, double miss_cost, int sought);

}  // namespace sx
