#include "core/models/trees/split_search.h"

#include "core/math/job.h"

namespace sx {
namespace {

// The highest value of each bin but the last, judged from a sample of the rows; the rest are infinite.
Vector bin_edges(const double* values, int rows) {
  constexpr int kSampled = 32 * Bins::kMost;
  Vector sorted(std::min(rows, kSampled));
  Random random(0);
  for (int i = 0; i < length(sorted); ++i) sorted[i] = values[rows > kSampled ? random.below(rows) : i];
  sorted.push_back(*std::min_element(values, values + rows));  // a rare low value still gets its own bin
  std::ranges::sort(sorted);
  Vector edges;
  std::ranges::unique_copy(sorted, std::back_inserter(edges));
  if (length(edges) >= Bins::kMost) {
    edges.clear();
    for (size_t b = 1; b < Bins::kMost; ++b) edges.push_back(sorted[b * sorted.size() / Bins::kMost]);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
  }
  edges.resize(Bins::kMost, kInfinity);
  return edges;
}

}  // namespace

Totals Totals::of(Samples samples, int width) {
  Totals totals{Vector(width), 0, length(samples)};
  double only = 0;
  double weight = 0;
  for (const Sample& sample : samples) {
    (width == 1 ? only : totals.sums[sample.slot]) += sample.amount;
    weight += sample.weight;
  }
  totals.sums[0] += only;
  totals.weight = weight;
  return totals;
}

void Totals::add_leaf_to(Vector& cells) const {
  Tree::add_leaf(cells, rows, sums);
  for (double& value : std::span(cells).last(sums.size())) value /= weight;
}

bool pure(const Dataset& data, Samples samples) {
  const double* y = data.train.y();
  return std::ranges::all_of(samples, [&](const Sample& s) { return y[s.row] == y[samples[0].row]; });
}

double SplitScan::gain() const {
  const double squares = std::inner_product(node_.sums.begin(), node_.sums.end(), node_.sums.begin(), 0.0);
  return std::max(0.0, best_ - squares / node_.weight);
}

double between(double low, double high, double slack) {
  const double middle = std::midpoint(low, high) + (slack * high - slack * low);
  return middle < high ? middle : low;
}

const Bins& bins_of(const Dataset& data) {
  return data.cached([&] {
    const Block x = data.train.features;
    Bins bins{x.rows, std::vector<uint8_t>(static_cast<size_t>(x.rows) * x.cols), {}};
    bins.ranges.assign(x.cols, std::vector<Range>(Bins::kMost, {kInfinity, -kInfinity}));
    parallel_for(x.cols, [&](int f) {
      const Vector edges = bin_edges(x.col(f), x.rows);
      uint8_t* codes = bins.codes.data() + static_cast<size_t>(f) * x.rows;
      std::vector<Range>& ranges = bins.ranges[f];
      for (int i = 0; i < x.rows; ++i) {
        const double value = x(i, f);
        int bin = 0;
#pragma GCC unroll 8
        for (int half = Bins::kMost / 2; half > 0; half /= 2)
          bin += half * (edges[bin + half - 1] < value ? 1 : 0);
        codes[i] = static_cast<uint8_t>(bin);
        ranges[bin] = {std::min(ranges[bin].low, value), std::max(ranges[bin].high, value)};
      }
      while (ranges.back().low == kInfinity) ranges.pop_back();
    });
    return bins;
  });
}

}  // namespace sx
