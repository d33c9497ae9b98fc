// Exact nearest-neighbour search. Equal distances go to the earlier row.
#pragma once
#include <optional>

#include "core/math/flat_index.h"

namespace sx {

// Rows at one place share a site, since many equal points would slow the tree down.
class NeighbourIndex {
 public:
  NeighbourIndex(Block points, Norm metric);
  NeighbourIndex(const NeighbourIndex&) = delete;
  NeighbourIndex& operator=(const NeighbourIndex&) = delete;
  ~NeighbourIndex();

  [[nodiscard]] Norm metric() const { return metric_; }
  [[nodiscard]] double distance(double gap) const;
  // The k nearest rows, nearest first.
  void nearest(const double* query, int k, std::vector<Neighbour>& out) const;
  // The same for many queries, which is much faster where the rows are wide.
  [[nodiscard]] std::vector<std::vector<Neighbour>> nearest(Block queries, int k) const;
  // Whether the rows are few enough features wide for a tree. Only then can sites_within be asked.
  [[nodiscard]] bool narrow() const { return width_ <= 12; }
  [[nodiscard]] double gap(const double* a, const double* b) const;
  // The sites within a distance, in no order.
  void sites_within(const double* query, double radius, std::vector<Neighbour>& out) const;
  // Each pair of sites within a Euclidean distance, where one of some sites is the later of the two.
  [[nodiscard]] std::vector<std::pair<int, int>> pairs_within(int first, int count, double radius) const;
  [[nodiscard]] const double* site(int index) const {
    return coordinates_.data() + static_cast<ptrdiff_t>(index) * width_;
  }
  [[nodiscard]] const double* row(int index) const { return site(site_of_[index]); }
  [[nodiscard]] std::span<const int> rows_at(int index) const {
    return {rows_.data() + starts_[index], rows_.data() + starts_[index + 1]};
  }
  [[nodiscard]] int site_count() const { return length(starts_) - 1; }

 private:
  struct Tree;
  void group_rows(Block points);
  void build_tree();

  Norm metric_;
  int width_;
  Vector coordinates_;
  std::vector<int> starts_, rows_, site_of_;
  std::unique_ptr<Tree> tree_;
  std::optional<FlatIndex> flat_;  // of the sites, where it beats the tree
};

}  // namespace sx
