// Predictions from the leaves of some trees: one tree, a forest's average or boosting's sum.
#pragma once
#include "core/models/trees/tree.h"

namespace sx {

// How the leaves that a point reaches become its prediction. Leaves hold standardised targets.
enum class Blend : uint8_t {
  Average,  // of the class shares or the values; each tree has every output
  Sum,      // of scores; the trees take the outputs in turn
  Vote,     // a sum of scores too, but each tree has every output
};

class TreeModel : public Model {
 public:
  TreeModel(const DatasetPtr& data, Blend blend, std::vector<Array> trees);

  void predict(Block features, const Prediction& out) const override;
  // Each tree is fetched once for a block, so large trees want many rows and small ones rows that stay in
  // cache.
  [[nodiscard]] int block_rows() const override {
    return !trees_.empty() && tree(0).size() > 1000 ? 256 * kBlockRows : 4 * kBlockRows;
  }
  void predict_band(const Sheet& sheet, const Band& band) const override;
  [[nodiscard]] bool shares_work_on(const Sheet& /*sheet*/) const override { return true; }
  // A tree too large for the cache waits for memory at every split.
  [[nodiscard]] double cost() const override {
    return trees_.empty() ? 1 : size() * std::min(2e4, 20.0 * tree(0).size());
  }
  [[nodiscard]] bool has_importances() const override { return true; }
  [[nodiscard]] Vector importances() const override;
  [[nodiscard]] Matrix contributions(Block features, int output, const std::vector<int>& player_of,
                                     int players) const override;
  [[nodiscard]] Explanation explain(const Vector& features) const override;

  [[nodiscard]] int size() const { return length(trees_); }
  [[nodiscard]] Tree tree(int index) const { return {*trees_[index], blend_ == Blend::Sum ? 1 : outputs_}; }
  // Sums of leaves have a column for each output. They start blank, take in trees and are finished.
  void blank(OutBlock sums) const;
  void add_trees(int first, Block features, OutBlock sums) const;
  [[nodiscard]] Prediction finished(Block sums) const;

 protected:
  [[nodiscard]] const std::vector<Array>& trees() const { return trees_; }

 private:
  [[nodiscard]] OutBlock columns_of(int tree, OutBlock sums) const {
    return blend_ == Blend::Sum ? sums.columns(tree % outputs_, 1) : sums;
  }
  [[nodiscard]] OutBlock sums_in(const Prediction& out, int rows) const;
  void finish(const Prediction& out, int rows) const;

  Blend blend_;
  int outputs_;
  std::vector<Array> trees_;
  Scale target_;
  Vector base_;  // what is predicted without a tree
};

// "≤ 2.45" and "petal length ≤ 2.45", in the file's units; for a category, "≠ female" and "sex ≠ female".
QString test_text(const Dataset& data, const NodeSplit& split, bool left = true);
QString split_text(const Dataset& data, const NodeSplit& split, bool left = true);

}  // namespace sx
