// A binary tree of threshold tests, as one flat array that checkpoints can share.
#pragma once
#include "core/models/trainer.h"

namespace sx {

// Rows whose feature is at most the threshold go left.
struct NodeSplit {
  int feature = -1;  // none where the node is a leaf
  double threshold = 0;
  double gain = 0;  // the fall in the loss
};

// Node 0 is the root. Children are added in pairs, so split s made nodes 2s + 1 and 2s + 2.
class Tree {
 public:
  Tree(const Vector& cells, int width) : cells_(&cells), stride_(kValues + width) {}

  static void add_leaf(Vector& cells, int rows, std::span<const double> values);
  // Makes `node` the parent of the next two leaves to be added.
  static void add_split(Vector& cells, int width, int node, const NodeSplit& split);

  [[nodiscard]] int size() const { return static_cast<int>(cells_->size() / stride_); }
  [[nodiscard]] int width() const { return static_cast<int>(stride_ - kValues); }
  [[nodiscard]] int left(int node) const { return static_cast<int>(at(node)[kLeft]); }  // 0 for a leaf
  [[nodiscard]] int rows(int node) const { return static_cast<int>(at(node)[kRows]); }
  [[nodiscard]] const double* values(int node) const { return at(node) + kValues; }
  [[nodiscard]] NodeSplit split(int node) const {
    return {static_cast<int>(at(node)[kFeature]), at(node)[kThreshold], at(node)[kGain]};
  }

  // The nodes that a point passes through, from the root to its leaf.
  [[nodiscard]] std::vector<int> path(const Vector& features) const;
  // The child of an inner node that a row goes to.
  [[nodiscard]] int child(int node, Block features, int row) const {
    return left(node) + (features(row, split(node).feature) > split(node).threshold ? 1 : 0);
  }
  // Adds the values of each row's leaf to that row of `sums`.
  void add_to(Block features, OutBlock sums) const;
  // The same for the points start + i·step.
  void add_along(const Vector& start, const Vector& step, OutBlock sums) const {
    add_along(start, step, sums, 0, 0, sums.rows);
  }
  // The tree as it was after some splits.
  [[nodiscard]] Vector after(int splits) const;
  // The subtree with the least loss plus `cost` for each leaf, its splits in the same order.
  [[nodiscard]] Vector pruned(double cost) const;
  // Whether an array from a file is a tree over this many features.
  [[nodiscard]] bool sound(int features) const;

 private:
  enum Field : uint8_t { kFeature, kThreshold, kLeft, kRows, kGain, kValues };

  [[nodiscard]] const double* at(int node) const { return cells_->data() + node * stride_; }
  void add_along(const Vector& start, const Vector& step, const OutBlock& sums, int node, int first,
                 int end) const;

  const Vector* cells_;
  size_t stride_;
};

inline constexpr int kMostDepth = 64;
Parameter depth_parameter(int default_value, int most);
Parameter slack_parameter();
Parameter leaf_size_parameter(int default_value, const Dataset& data);

}  // namespace sx
