#include "core/models/trees/candidate_cuts.h"

#include "core/math/job.h"
#include "core/models/trees/split_search.h"
#include "core/models/trees/tree_model.h"

namespace sx {
namespace {

QString fall_name(const Dataset& data, bool entropy) {
  if (data.classifies())
    return entropy ? Tr::tr("information gain, in bits") : Tr::tr("fall in Gini impurity");
  return data.preparation.log_target ? Tr::tr("fall in the logarithm's squared error")
                                     : Tr::tr("fall in mean squared error");
}

CutCurve curve_on(const Dataset& data, int feature, std::vector<Sample> samples, int leaf_size,
                  bool entropy) {
  const double* x = data.train.features.col(feature);
  std::ranges::sort(samples, {}, [x](const Sample& sample) { return x[sample.row]; });
  const Totals totals = Totals::of(samples, outputs_for(data));
  CutCurve curve{feature};
  Vector left(totals.sums.size());
  double weight = 0;
  double threshold = 0;
  for (int passed = 1; passed < length(samples); ++passed) {
    const Sample& last = samples[passed - 1];
    left[last.slot] += last.amount;
    weight += last.weight;
    SplitScan scan(totals, leaf_size, entropy);
    if (x[last.row] == x[samples[passed].row] || !scan.improves(left.data(), weight, passed)) continue;
    curve.left.push_back(1.0 * passed / length(samples));
    curve.gain.push_back(scan.gain() * impurity_unit(data, entropy) / totals.weight);
    if (length(curve.gain) > 1 && curve.gain.back() <= curve.gain[curve.best]) continue;
    curve.best = length(curve.gain) - 1;
    threshold = std::midpoint(x[last.row], x[samples[passed].row]);
  }
  curve.question = split_text(data, {feature, threshold});
  return curve;
}

}  // namespace

CandidateCuts candidate_cuts(const Dataset& data, const Tree& tree, int node, int leaf_size, bool entropy) {
  const Block x = data.train.features;
  std::vector<int> rows;
  for (int row = 0; row < x.rows; ++row) {
    int at = 0;
    while (at < node && tree.left(at) != 0) at = tree.child(at, x, row);
    if (at == node) rows.push_back(row);
  }
  const Scale target = target_scale(data);
  std::vector<Sample> samples;
  for (const int pick : even_sample(length(rows), std::max(2000, 2'000'000 / std::max(1, x.cols))))
    samples.push_back(sample_of(data, target, rows[pick]));
  CandidateCuts cuts{std::vector<CutCurve>(x.cols), length(rows), length(samples), fall_name(data, entropy)};
  const int least = std::max(1, static_cast<int>(1.0 * leaf_size * cuts.measured / std::max(1, cuts.rows)));
  parallel_for(x.cols,
               [&](int feature) { cuts.curves[feature] = curve_on(data, feature, samples, least, entropy); });
  std::erase_if(cuts.curves, [](const CutCurve& curve) { return curve.gain.empty(); });
  // Of equals, the one that the tree took comes first.
  std::ranges::stable_sort(cuts.curves, std::greater{}, [&](const CutCurve& curve) {
    return curve.gain[curve.best] * (curve.feature == tree.split(node).feature ? 1 + 1e-9 : 1);
  });
  // The two levels of a category make the same cut.
  const auto same = std::ranges::unique(cuts.curves, [&](const CutCurve& a, const CutCurve& b) {
    return data.encoding.features[a.feature].input == data.encoding.features[b.feature].input &&
           std::abs(a.left[0] + b.left[0] - 1) < 1e-12 && std::abs(a.gain[0] - b.gain[0]) <= 1e-9 * a.gain[0];
  });
  cuts.curves.erase(same.begin(), same.end());
  return cuts;
}

}  // namespace sx
