#include "core/analysis/pairs.h"

#include <unordered_map>

#include "core/math/job.h"

namespace sx {
namespace {

constexpr int kSampleRows = 4000;
constexpr int kCandidates = 12;

struct Binned {
  std::vector<int> bins;
  std::vector<int> wide_bins;  // which judge a noisy target better
  double spread = 1;           // less where it has so few values that its points pile up
};

Binned bin_input(const Dataset& data, int input, const std::vector<int>& picks) {
  const CoordinateReader coordinate = data.reader(input);
  Vector values;
  for (const int pick : picks) values.push_back(coordinate(data.train.ids[pick]));
  Vector sorted = values;
  std::ranges::sort(sorted);
  const int count = std::clamp(static_cast<int>(std::sqrt(length(picks) / 5.0)), 2, 10);
  Vector edges = distinct_values(values, count);
  const bool categorical = data.encoding.inputs[input].categorical;
  if (length(edges) > count) {
    edges.clear();
    for (int b = 1; b < count; ++b) edges.push_back(sorted[b * length(sorted) / count]);
  }
  const bool few = length(distinct_values(values, 7)) <= 7;
  Binned binned{.spread = categorical ? 0.85 : (few ? 0.7 : 1)};  // a category's points are jittered
  for (const double v : values) {
    const int bin = binned.bins.emplace_back(categorical ? static_cast<int>(v) : rank_among(edges, v));
    binned.wide_bins.push_back(categorical || few ? bin : bin / 2);
  }
  return binned;
}

// Each row is predicted from the others in its cell, drawn a little towards the overall mean.
double explained_by(const std::vector<int>& a, const std::vector<int>& b, const Vector& y, int classes) {
  std::unordered_map<int, int> numbering;
  std::vector<int> cell;
  for (int i = 0; i < length(y); ++i)
    cell.push_back(numbering.try_emplace(a[i] * (kMostTerms + 2) + b[i], length(numbering)).first->second);
  double error = 0;
  double total = 0;
  for (int c = 0; c < std::max(1, classes); ++c) {
    const auto value = [&](int i) { return classes > 0 ? static_cast<double>(y[i] == c) : y[i]; };
    Vector sums(numbering.size());
    Vector counts(numbering.size());
    double mean = 0;
    for (int i = 0; i < length(y); ++i) {
      sums[cell[i]] += value(i);
      ++counts[cell[i]];
      mean += value(i);
    }
    mean /= length(y);
    for (double& count : counts) count = 1 / (count - 0.7);
    for (int i = 0; i < length(y); ++i) {
      const double guess = (sums[cell[i]] - value(i) + 0.3 * mean) * counts[cell[i]];
      error += (value(i) - guess) * (value(i) - guess);
      total += (value(i) - mean) * (value(i) - mean);
    }
  }
  return total > 0 ? 1 - error / total : 0;
}

std::vector<AxisPair> rank_pairs(const Dataset& data) {
  const int inputs = length(data.encoding.inputs);
  const int count = std::min(data.train.size(), kSampleRows);
  if (inputs < 2) return {};
  if (count == 0) return {{}};
  Random random(0);
  std::vector<int> picks = indices(count);
  Vector y;
  for (int& pick : picks) {
    if (count < data.train.size()) pick = random.below(data.train.size());
    y.push_back(data.train.y()[pick]);
  }
  std::vector<Binned> binned(inputs);
  Vector alone(inputs);
  parallel_for(inputs, [&](int j) {
    binned[j] = bin_input(data, j, picks);
    if (inputs > kCandidates) alone[j] = explained_by(binned[j].bins, binned[j].bins, y, data.classes);
  });
  std::vector<int> best = indices(inputs);
  std::ranges::stable_sort(best, std::greater{}, [&](int j) { return alone[j]; });
  best.resize(std::min(inputs, kCandidates));
  std::vector<AxisPair> pairs;
  for (const int a : best) {
    for (const int b : best) {
      if (a >= b) continue;
      pairs.push_back({a, b,
                       std::max({0.0, explained_by(binned[a].bins, binned[b].bins, y, data.classes),
                                 explained_by(binned[a].wide_bins, binned[b].wide_bins, y, data.classes)})});
    }
  }
  // Between near equals, a pair that spreads its points out makes the better picture.
  std::ranges::stable_sort(pairs, std::greater{}, [&](const AxisPair& p) {
    return p.explained * binned[p.x].spread * binned[p.y].spread;
  });
  return pairs;
}

}  // namespace

const std::vector<AxisPair>& ranked_pairs(const Dataset& data) {
  return data.cached([&] { return rank_pairs(data); });
}

}  // namespace sx
