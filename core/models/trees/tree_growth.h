// Grows one tree with exact thresholds, always making the split that gains most.
#pragma once
#include <queue>

#include "core/models/trees/predictors.h"
#include "core/models/trees/split_search.h"

namespace sx {

// Each training row's place among the distinct values of a number, or its level.
struct RankedColumn : Predictor {
  std::vector<uint32_t> ranks;
  uint32_t highest = 0;
};

class TreeGrowth {
 public:
  TreeGrowth(const Dataset& data, const Settings& settings);

  // False once no leaf can be split. A cancelled call changes nothing.
  bool split_next();
  [[nodiscard]] bool complete() const { return frontier_.empty(); }
  [[nodiscard]] int splits() const { return tree().size() / 2; }
  [[nodiscard]] const Vector& cells() const { return cells_; }
  [[nodiscard]] Tree tree() const { return {cells_, width_}; }

 private:
  struct Leaf {
    Samples samples;
    int depth = 0;
    Totals totals;
    NodeSplit split;
    int node = 0;
    bool operator<(const Leaf& other) const {
      return std::pair(split.gain, other.node) < std::pair(other.split.gain, node);
    }
  };

  [[nodiscard]] Leaf examine(Samples samples, int depth) const;
  [[nodiscard]] NodeSplit best_split_on(const RankedColumn& column, const Leaf& leaf) const;
  [[nodiscard]] NodeSplit best_level_of(const RankedColumn& column, const Leaf& leaf) const;
  void plant(Leaf leaf);

  const Dataset& data_;
  const std::vector<RankedColumn>& columns_;
  int width_, depth_, leaf_size_;
  double slack_;
  bool entropy_;
  std::vector<Sample> samples_, spare_;
  Vector cells_;
  std::priority_queue<Leaf> frontier_;
};

}  // namespace sx
