// Nearest rows by measuring every distance, for rows too wide for a tree to prune.
#pragma once
#include <cstdint>
#include <functional>

#include "core/math/matrix.h"

namespace sx {

enum class Metric : uint8_t { Euclidean, Manhattan };

struct Neighbour {
  double gap = 0;  // the distance, squared if Euclidean
  int index = 0;   // of a row, or of a site
  bool operator<(const Neighbour& other) const {
    return gap < other.gap || (gap == other.gap && index < other.index);
  }
  auto operator<=>(const Neighbour&) const = default;
};

// Puts `found` in its place among the `most` nearest so far, and returns the gap that a further one must not
// exceed.
inline double keep_nearest(std::vector<Neighbour>& best, int most, Neighbour found) {
  if (length(best) < most || found < best.back()) {
    if (length(best) < most) best.emplace_back();
    size_t at = best.size() - 1;
    for (; at > 0 && found < best[at - 1]; --at) best[at] = best[at - 1];
    best[at] = found;
  }
  return length(best) < most ? kInfinity : best.back().gap;
}

// It works in single precision, with every gap lowered by more than rounding can have raised it. So no row
// within a bound is missed, and a caller that needs exact gaps measures only the few that are offered.
class FlatIndex {
 public:
  // Is told of a row whose gap is at least `least`, and returns the query's new bound.
  using Offer = std::function<double(int query, int row, double least)>;

  FlatIndex(Block points, Metric metric);
  void search(Block queries, const Offer& offer) const;
  // For each query in turn its k nearest rows, to within rounding. On all cores; k is at most the rows.
  [[nodiscard]] std::vector<Neighbour> nearest(Block queries, int k) const;

 private:
  // Writes a point in the index's own units, and returns its part in every gap.
  float convert(Block points, int row, float factor, float* out, ptrdiff_t stride) const;

  Metric metric_;
  int rows_;
  Vector centre_;
  double unit_ = 1;
  std::vector<float> panels_;
};

}  // namespace sx
