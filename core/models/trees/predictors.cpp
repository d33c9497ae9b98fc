#include "core/models/trees/predictors.h"

#include "core/math/job.h"
#include "core/math/random.h"
#include "core/models/trees/predictors.h"
#include "core/models/trees/split_search.h"

namespace sx {
namespace {

// The highest value of each bin but the last, judged from a sample of the rows; the rest are infinite.
Vector bin_edges(const double* values, int rows, int most) {
  const int sampled = 32 * most;
  Vector sorted(std::min(rows, sampled));
  Random random(0);
  for (int i = 0; i < length(sorted); ++i) sorted[i] = values[rows > sampled ? random.below(rows) : i];
  sorted.push_back(*std::min_element(values, values + rows));  // a rare low value still gets its own bin
  std::ranges::sort(sorted);
  Vector edges;
  std::ranges::unique_copy(sorted, std::back_inserter(edges));
  if (length(edges) >= most) {
    edges.clear();
    for (int b = 1; b < most; ++b) edges.push_back(sorted[b * sorted.size() / most]);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
  }
  edges.resize(kMostBins, kInfinity);
  return edges;
}

void fill_bins(BinnedColumn& column, const double* values, int rows, int most) {
  const Vector edges = bin_edges(values, rows, most);
  column.codes.resize(rows);
  column.ranges.assign(kMostBins, {kInfinity, -kInfinity});
  uint8_t* codes = column.codes.data();
  Range* ranges = column.ranges.data();
  const double* edge = edges.data();
  for (int i = 0; i < rows; ++i) {
    const double value = values[i];
    int bin = 0;
#pragma GCC unroll 8
    for (int half = kMostBins / 2; half > 0; half /= 2) bin += half * (edge[bin + half - 1] < value ? 1 : 0);
    codes[i] = static_cast<uint8_t>(bin);
    if (value < ranges[bin].low) ranges[bin].low = value;
    if (value > ranges[bin].high) ranges[bin].high = value;
  }
  while (column.ranges.back().low == kInfinity) column.ranges.pop_back();
}

}  // namespace

std::vector<Predictor> predictors_of(const Dataset& data, const Settings& settings) {
  std::vector<Predictor> predictors;
  for (const Input& input : data.encoding.inputs) {
    const bool coded = input.categorical && counts_levels(settings);
    for (int f = 0; f < input.feature_count; f += coded ? kMostBins - 1 : 1)
      predictors.push_back(
          {input.first_feature + f, coded ? std::min(kMostBins - 1, input.feature_count - f) : 0});
  }
  return predictors;
}

std::vector<uint8_t> level_codes(const Dataset& data, Predictor category) {
  const Block x = data.train.features;
  std::vector<uint8_t> codes(x.rows, category.levels);
  for (int level = 0; level < category.levels; ++level) {
    const double* values = x.col(category.feature + level);
    const double half = data.encoding.features[category.feature + level].scale.apply(0.5);
    std::transform(codes.begin(), codes.end(), values, codes.begin(), [=](int code, double value) {
      return code - (value > half ? category.levels - level : 0);
    });
  }
  return codes;
}

NodeSplit level_split(const Dataset& data, int indicator, double slack, double gain) {
  const Scale& scale = data.encoding.features[indicator].scale;
  return {indicator, between(scale.apply(0), scale.apply(1), slack), gain};
}

const std::vector<BinnedColumn>& bins_of(const Dataset& data, const Settings& settings, int most) {
  return data.cached(
      [&] {
        std::vector<BinnedColumn> columns;
        for (const Predictor predictor : predictors_of(data, settings)) columns.push_back({predictor});
        parallel_for(length(columns), [&](int c) {
          BinnedColumn& column = columns[c];
          if (column.levels > 0) column.codes = level_codes(data, column);
          if (column.levels == 0)
            fill_bins(column, data.train.features.col(column.feature), data.train.size(), most);
        });
        return columns;
      },
      counts_levels(settings) ? most : -most);
}

NodeSplit BinCut::split(const Dataset& data, double slack, double gain) const {
  if (column->levels > 0) return level_split(data, column->feature + right, slack, gain);
  return {column->feature, between(column->ranges[left].high, column->ranges[right].low, slack), gain};
}

}  // namespace sx
