// Exact nearest-neighbour search. Equal distances go to the earlier row.
#pragma once
#include <cstdint>

#include "core/math/matrix.h"

namespace sx {

enum class Metric : uint8_t { Euclidean, Manhattan };

struct Neighbour {
  double gap = 0;  // the distance, squared if Euclidean
  int index = 0;   // of a row, or of a site
  auto operator<=>(const Neighbour&) const = default;
};

// Rows at one place share a site, since many equal points would slow the tree down.
class NeighbourIndex {
 public:
  NeighbourIndex(Block points, Metric metric);
  NeighbourIndex(const NeighbourIndex&) = delete;
  NeighbourIndex& operator=(const NeighbourIndex&) = delete;
  ~NeighbourIndex();

  [[nodiscard]] Metric metric() const { return metric_; }
  [[nodiscard]] double distance(double gap) const;
  // The k nearest rows, nearest first.
  void nearest(const double* query, int k, std::vector<Neighbour>& out) const;
  // The sites within a distance, in no order.
  void sites_within(const double* query, double radius, std::vector<Neighbour>& out) const;
  [[nodiscard]] const double* site(int index) const {
    return coordinates_.data() + static_cast<ptrdiff_t>(index) * width_;
  }
  [[nodiscard]] std::span<const int> rows_at(int index) const {
    return {rows_.data() + starts_[index], rows_.data() + starts_[index + 1]};
  }
  [[nodiscard]] int site_count() const { return length(starts_) - 1; }

 private:
  struct Tree;
  void group_rows(Block points);

  Metric metric_;
  int width_;
  Vector coordinates_;
  std::vector<int> starts_, rows_;
  std::unique_ptr<Tree> tree_;
};

}  // namespace sx
