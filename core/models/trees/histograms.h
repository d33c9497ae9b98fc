// Sums of the slopes and curvatures of a loss over the rows in each bin of each column.
#pragma once

#include "core/models/trees/predictors.h"
#include "span"
#include "vector"

namespace sx {

// In fixed point, so that sums are exact in any order and one addition serves all three: the first lane is
// the slope, and the second the curvature above a count of rows.
using PackedSums = int64_t __attribute__((vector_size(16)));
using Histogram = std::vector<PackedSums>;

class FixedPoint {
 public:
  // For sums over `rows` rows, whose slopes and curvatures are at most this large.
  FixedPoint(int rows, double slope, double curvature);

  // The curvature is rounded up, since too little of it would make a leaf overshoot.
  [[nodiscard]] PackedSums of_row(double slope, double curvature) const {
    return PackedSums{static_cast<int64_t>(slope * per_slope_),
                      static_cast<int64_t>(curvature * per_curvature_ + 0.999) << row_bits_ | 1};
  }
  [[nodiscard]] double slope(PackedSums sums) const { return static_cast<double>(sums[0]) * slope_unit_; }
  [[nodiscard]] double curvature(PackedSums sums) const {
    return static_cast<double>(sums[1] >> row_bits_) * curvature_unit_;
  }
  [[nodiscard]] int rows(PackedSums sums) const {
    return static_cast<int>(sums[1] & ((int64_t{1} << row_bits_) - 1));
  }

 private:
  int row_bits_;
  double slope_unit_, curvature_unit_, per_slope_, per_curvature_;
};

// The bins that each training row is in, row by row.
class RowBins {
 public:
  explicit RowBins(const std::vector<BinnedColumn>& columns);

  // `total` is the sum over `rows`.
  [[nodiscard]] Histogram count(std::span<const int> rows, const PackedSums* slopes, PackedSums total,
                                bool parallel) const;
  // Where a column begins in a histogram.
  [[nodiscard]] int first_bin(int column) const { return first_bins_[column]; }
  [[nodiscard]] int size() const { return first_bins_.back(); }

 private:
  // Neighbouring columns whose bins fit the first-level cache together.
  struct Group {
    int first = 0;
    int end = 0;
    std::vector<uint32_t> starts;  // of each row's bins; empty where every row has one for each column
    std::vector<uint16_t> bins;
  };

  void fill(Group& group, const std::vector<BinnedColumn>& columns);
  static void add(const Group& group, std::span<const int> rows, const PackedSums* slopes,
                  PackedSums* counted);

  std::vector<int> first_bins_;
  std::vector<int> skipped_;  // of each column, a bin that is not counted but is what the others leave; or −1
  std::vector<Group> groups_;
};

}  // namespace sx
