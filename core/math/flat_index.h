// Nearest rows by measuring every distance, for rows too wide for a tree to prune.
#pragma once
#include <cstdint>
#include <functional>

#include "core/math/matrix.h"
#include "core/math/panels.h"

namespace sx {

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

// It works in single precision, and knows how far rounding can have moved a gap. So a caller that needs exact
// gaps measures only the few rows of a shortlist.
class FlatIndex {
 public:
  FlatIndex(Block points, Norm metric) : units_(points, metric, true), panels_(points, units_) {}

  // For each query, every row that may be among its k nearest.
  [[nodiscard]] std::vector<std::vector<Neighbour>> shortlists(Block queries, int k) const {
    return search(queries, k, true);
  }
  // For each query in turn its k nearest rows, to within rounding. On all cores; k is at most the rows.
  [[nodiscard]] std::vector<Neighbour> nearest(Block queries, int k) const;
  // Calls `use` with each query and each of the first `rows` rows that may be within `gap` of it, and with
  // whether that is certain.
  void within(Block points, double gap, int rows,
              const std::function<void(int query, int row, bool certain)>& use) const;

 private:
  [[nodiscard]] std::vector<std::vector<Neighbour>> search(Block points, int k, bool with_doubtful) const;

  PanelUnits units_;
  Panels panels_;
};

}  // namespace sx
