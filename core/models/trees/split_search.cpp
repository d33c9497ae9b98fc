#include "core/models/trees/split_search.h"

#include "core/math/job.h"

namespace sx {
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

double SplitScan::by_entropy(const double* left, double weight) const {
  const int sums = length(node_.sums);
  return entropy_score(sums, weight, [&](int k) { return left[k]; }) +
         entropy_score(sums, node_.weight - weight, [&](int k) { return node_.sums[k] - left[k]; });
}

double SplitScan::gain() const {
  if (entropy_)
    return std::max(
        0.0, best_ - entropy_score(length(node_.sums), node_.weight, [&](int k) { return node_.sums[k]; }));
  const double squares = std::inner_product(node_.sums.begin(), node_.sums.end(), node_.sums.begin(), 0.0);
  return std::max(0.0, best_ - squares / node_.weight);
}

double between(double low, double high, double slack) {
  const double middle = std::midpoint(low, high) + (slack * high - slack * low);
  return middle < high ? middle : low;
}

}  // namespace sx
