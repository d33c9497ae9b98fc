// Distances between many points at once, in single precision.
#pragma once

#include "core/math/kernels.h"
#include "core/math/matrix.h"
#include "vector"

namespace sx {

enum class Norm : uint8_t { Euclidean, Manhattan };

// The units in which points are stored. A gap is a distance, squared if Euclidean.
struct PanelUnits {
  // Centred on a typical point, so that indicators and blank pixels are mostly 0. With `lowered`, every gap
  // is lowered by more than rounding can have raised it.
  PanelUnits(Block points, Norm kind, bool lowered);

  [[nodiscard]] double gap_unit() const { return metric == Norm::Euclidean ? unit * unit : unit; }

  Norm metric;
  Vector centre;
  double unit = 1;
  double rounding;  // as a share of the two points' gaps from the centre
};

// The points from which gaps are measured. Where most of their features are at the centre, those are skipped.
class Queries {
 public:
  Queries(Block points, const PanelUnits& units);

  [[nodiscard]] kernel::PanelScan job(const float* panel, int first, int count) const;

  std::vector<float> own;  // each one's part in all its gaps; −∞ where it is too far out to be measured

 private:
  int width_;
  bool euclidean_;
  std::vector<float> dense_;
  std::vector<kernel::SparseCell> entries_;
  std::vector<int> starts_;
};

// The points to which gaps are measured.
class Panels {
 public:
  Panels(Block points, const PanelUnits& units);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] const float* panel(int first_row) const {
    return cells_ + static_cast<size_t>(first_row) * (width_ + 1);
  }
  // Writes `factor` times each row's gap to the queries from `first` on, a column for each.
  template <class T>
  void measure(const Queries& queries, int first, double factor, BasicBlock<T> out) const;

 private:
  int rows_, width_;
  double gap_unit_;
  Matrix storage_;  // for its alignment
  float* cells_;
};

}  // namespace sx
