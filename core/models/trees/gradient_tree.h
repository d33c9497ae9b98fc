// One tree of gradient boosting. From the slopes g and curvatures h of its rows, a leaf adds −η·Σg / (Σh +
// λ).
#pragma once

#include "core/models/trees/histograms.h"

namespace sx {

class GradientTree {
 public:
  // Unless it is `parallel`, it leaves the other cores to other trees.
  GradientTree(const Dataset& data, const Settings& settings, bool parallel);

  // Has −g and h of each row, to be filled before each tree.
  PackedSums* slopes() { return slopes_.data(); }
  // Also adds each row's leaf to its score. `total` is the sum of the slopes.
  Vector grow(const FixedPoint& units, PackedSums total, double rate, double* scores);

 private:
  struct Branch {
    std::span<int> rows;
    PackedSums total{};
    NodeSplit split;
    std::vector<Branch> children;
  };
  struct Choice {
    BinCut cut;
    PackedSums left{};
    double score = 0;
  };

  [[nodiscard]] double value(const Branch& branch) const;
  [[nodiscard]] bool can_split(const Branch& branch, int depth) const;
  void search(int column, PackedSums total, const PackedSums* bins, Choice& best) const;
  [[nodiscard]] Choice choose(PackedSums total, const Histogram& histogram) const;
  void grow_branch(Branch& branch, Histogram histogram, int depth);

  const Dataset& data_;
  const std::vector<BinnedColumn>& columns_;
  const RowBins& row_bins_;
  bool parallel_;
  int depth_, leaf_size_;
  double lambda_, slack_;
  std::vector<PackedSums> slopes_;
  std::vector<int> rows_, spare_;
  // Of the tree that is growing.
  FixedPoint units_{1, 1, 1};
  double rate_ = 0;
  double* scores_ = nullptr;
};

}  // namespace sx
