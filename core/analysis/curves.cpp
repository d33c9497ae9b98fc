#include "core/analysis/curves.h"

#include "core/analysis/folds.h"
#include "core/math/job.h"
#include "core/models/decision.h"
#include "core/training/run.h"

namespace sx {
namespace {

// Leaves out points that lie too near the last to be seen.
ThresholdCurve curve_of(const Ranking& ranking,
                        const std::function<std::pair<double, double>(double, double)>& point) {
  ThresholdCurve curve;
  if (ranking.positives.empty() || ranking.negatives.empty()) return curve;
  const int rows = length(ranking.positives) + length(ranking.negatives);
  ranking.for_each_threshold([&](double threshold, int hits, int alarms) {
    const auto [x, y] = point(hits, alarms);
    if (!curve.x.empty() && hits + alarms < rows &&
        std::abs(x - curve.x.back()) + std::abs(y - curve.y.back()) < 0.002)
      return;
    curve.x.push_back(x);
    curve.y.push_back(y);
    curve.thresholds.push_back(threshold);
  });
  return curve;
}

}  // namespace

ThresholdCurve roc_curve(const Ranking& ranking) {
  ThresholdCurve curve = curve_of(ranking, [&](double hits, double alarms) {
    return std::pair(alarms / length(ranking.negatives), hits / length(ranking.positives));
  });
  curve.x.insert(curve.x.begin(), 0);
  curve.y.insert(curve.y.begin(), 0);
  curve.thresholds.insert(curve.thresholds.begin(), 1);
  return curve;
}

ThresholdCurve precision_curve(const Ranking& ranking) {
  return curve_of(ranking, [&](double hits, double alarms) {
    return std::pair(hits / length(ranking.positives), hits / (hits + alarms));
  });
}

// A bin also ends where it has grown wide, so that the few high probabilities of a rare class are not lumped
// together.
std::vector<CalibrationBin> calibration_bins(const Ranking& ranking, int most) {
  const int rows = length(ranking.positives) + length(ranking.negatives);
  std::vector<CalibrationBin> bins;
  int counted = 0, found = 0;
  double top = 1;
  ranking.for_each_threshold([&](double probability, int hits, int alarms) {
    const int held = bins.empty() ? rows : bins.back().rows;
    if (held >= 15 && (held * most >= rows || top - probability > 1.5 / most) &&
        (bins.empty() || rows - counted >= 8)) {
      top = probability;
      bins.emplace_back();
    }
    if (bins.empty()) bins.emplace_back();
    bins.back().predicted += probability * (hits + alarms - counted);
    bins.back().observed += hits - std::exchange(found, hits);
    bins.back().rows += hits + alarms - std::exchange(counted, hits + alarms);
  });
  for (CalibrationBin& bin : bins) bin = {bin.predicted / bin.rows, bin.observed / bin.rows, bin.rows};
  std::ranges::reverse(bins);
  return bins;
}

Ranking cross_validated_ranking(const Plan& plan) {
  const std::vector<Partition> folds = make_folds(plan, std::min(kFolds, plan.data->train.size()),
                                                  std::min(50'000, 4 * plan.algorithm.preview_rows));
  std::vector<Vector> probabilities(folds.size()), y(folds.size());
  parallel_for_with_progress(length(folds), [&](int f) {
    const QuietScope quiet;
    const ModelPtr model = fit(on_rows(plan, folds[f]));
    const Rows& rows = model->data().test;
    const Prediction said = predict_probabilities(*model, rows.features);
    probabilities[f].assign(said.support().col(1), said.support().col(1) + rows.size());
    y[f].assign(rows.targets().begin(), rows.targets().end());
  });
  for (int f = 1; f < length(folds); ++f) {
    probabilities[0].insert(probabilities[0].end(), probabilities[f].begin(), probabilities[f].end());
    y[0].insert(y[0].end(), y[f].begin(), y[f].end());
  }
  return {probabilities[0].data(), y[0], 1};
}

// Among the round thresholds that a person would set. Of equally cheap ones, the nearest to what true
// probabilities would call for.
double cheapest_threshold(const Ranking& ranking, double miss_cost, int sought) {
  if (sought == 0) miss_cost = 1 / miss_cost;
  Vector candidates;
  for (int step = 1; step < 100; ++step) candidates.push_back(step / 100.0);
  for (int step = 1; step < 10; ++step)
    candidates.insert(candidates.end(), {step / 1000.0, (1000 - step) / 1000.0});
  return std::ranges::min(candidates, {}, [&](double threshold) {
    return std::pair(
        miss_cost * (length(ranking.positives) - ranking.hits(threshold)) + ranking.false_alarms(threshold),
        std::abs(threshold - 1 / (1 + miss_cost)));
  });
}

}  // namespace sx
