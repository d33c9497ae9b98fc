// The search for a node's best split, which all three tree learners share.
// A node with sums S and weight W scores ΣS² / (W + λ), and a split gains its children's scores less its own.
// With classes for sums that is the fall in Gini impurity, with targets the fall in squared error, and with
// gradients over curvatures Newton's estimate of the fall in any loss.
#pragma once
#include "core/models/trees/tree.h"

namespace sx {

// A training row as a tree sees it: it adds `amount` to one of the sums.
struct Sample {
  double amount;
  double weight;
  int row;
  int slot;

  // To a histogram's cell: the weight, the rows, then the sums.
  void add_to(double* cell) const {
    cell[0] += weight;
    cell[1] += 1;
    cell[2 + slot] += amount;
  }
};
using Samples = std::span<Sample>;

// The row's class or standardised target, counted `times` times.
inline Sample sample_of(const Dataset& data, const Scale& target, int row, double times = 1) {
  const double y = data.train.y()[row];
  const double weight = times * (data.classifies() ? data.class_weights[static_cast<int>(y)] : 1);
  if (data.classes > 2) return {weight, weight, row, static_cast<int>(y)};
  return {weight * ((y - target.offset) / target.scale), weight, row, 0};
}

// The impurity of one unit of gain. With two classes the sums hold one of them, and so half the impurity.
inline double impurity_unit(const Dataset& data, bool entropy = false) {
  if (entropy) return 1;
  return data.classes == 2 ? 2 : std::pow(target_scale(data).scale, 2);
}

struct Totals {
  Vector sums;
  double weight = 0;
  int rows = 0;

  static Totals of(Samples samples, int width);
  void add_leaf_to(Vector& cells) const;
};

// Whether every sample has the same target.
bool pure(const Dataset& data, Samples samples);

inline int row_of(const Sample& sample) { return sample.row; }
inline int row_of(int row) { return row; }

// Moves the samples whose row is `right` to the end, keeping their order. Returns how many stay.
template <class Item>
int divide(std::span<Item> samples, Item* spare, const auto& right) {
  size_t stay = 0;
  size_t moved = 0;
  for (const Item sample : samples) {
    const size_t goes = right(row_of(sample)) ? 1 : 0;
    samples[stay] = spare[moved] = sample;
    stay += 1 - goes;
    moved += goes;
  }
  std::copy_n(spare, moved, samples.begin() + stay);
  return static_cast<int>(stay);
}

// The score of the two sides of a split, from the squares of their sums.
inline double split_score(double left_squares, double left_weight, double right_squares,
                          double right_weight) {
  return (left_squares * right_weight + right_squares * left_weight) / (left_weight * right_weight);
}

// −W·H in bits, for a weight W of which each class has the sum that `sum_of` gives. A single sum is the
// second of two.
double entropy_score(int sums, double weight, const auto& sum_of) {
  const auto term = [weight](double part) { return part > 0 ? part * std::log2(part / weight) : 0; };
  double score = sums == 1 ? term(weight - sum_of(0)) : 0;
  for (int k = 0; k < sums; ++k) score += term(sum_of(k));
  return score;
}

inline bool by_entropy(const Settings& settings) {
  return settings.find("criterion") != nullptr && settings.choice("criterion") == "entropy";
}

// Passes over a node's rows in the order of one feature, and remembers the best place to cut.
class SplitScan {
 public:
  SplitScan(const Totals& node, int leaf_size, bool entropy = false)
      : node_(node), leaf_size_(leaf_size), entropy_(entropy) {}

  // `left` has the sums of the rows on one side. True if this is the best cut yet.
  bool improves(const double* left, double weight, int rows) {
    if (rows < leaf_size_ || node_.rows - rows < leaf_size_) return false;
    double left_squares = 0;
    double right_squares = 0;
    for (size_t k = 0; k < node_.sums.size(); ++k) {
      left_squares += left[k] * left[k];
      right_squares += (node_.sums[k] - left[k]) * (node_.sums[k] - left[k]);
    }
    const double score = entropy_ ? by_entropy(left, weight)
                                  : split_score(left_squares, weight, right_squares, node_.weight - weight);
    if (!(score > best_)) return false;
    best_ = score;
    return true;
  }
  [[nodiscard]] double gain() const;

 private:
  [[nodiscard]] double by_entropy(const double* left, double weight) const;

  const Totals& node_;
  int leaf_size_;
  bool entropy_;
  double best_ = -kInfinity;
};

// A threshold that parts two neighbouring values: halfway, and then `slack` of the way further.
double between(double low, double high, double slack);

}  // namespace sx
