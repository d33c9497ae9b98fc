// Summaries of a column of numbers, and the cross-products of many.
#pragma once
#include "core/math/matrix.h"

namespace sx {

struct Range {
  double low = 0;
  double high = 1;

  [[nodiscard]] double size() const { return high - low; }
  [[nodiscard]] double at(double share) const { return low + share * size(); }
  [[nodiscard]] double share(double value) const { return (value - low) / size(); }
  // Wider by `margin` of its size on each side; a single value gets room around it.
  [[nodiscard]] Range padded(double margin) const;
  bool operator==(const Range&) const = default;
};

// The most, as a share of their size, by which arithmetic and a file's digits part values that are equal.
inline constexpr double kRounding = 1e-14;
// Whole numbers are exact, however long.
inline bool within_rounding(Range range, double rounding = kRounding) {
  return range.size() <= rounding * std::abs(range.low) && range.size() < 1;
}

// Of the finite values alone. The deviation is the population's, and safe near 1e±300.
struct Summary {
  int count = 0;
  double mean = 0;
  double deviation = 0;
  Range range{0, 0};
};
Summary summarize(std::span<const double> values);
std::vector<Summary> summarize_columns(Block x);
double median(std::span<const double> values);  // of the finite values; 0 if there are none
// Of an even sample of the finite values, at each of some shares; 0 if there are none.
Vector quantiles(std::span<const double> values, const Vector& shares, int sample = 20'000);
// The distinct finite values in order, giving up once there are more than `most`.
Vector distinct_values(std::span<const double> values, int most);

// How many of a few values are less than `value`. Counted: labels in random order defeat a binary search.
inline int rank_among(const Vector& values, double value) {
  int below = 0;
  for (const double known : values) below += known < value ? 1 : 0;
  return below;
}

// A Vector that parallel_sum can add up.
struct Sums : Vector {
  using Vector::Vector;
  Sums& operator+=(const Sums& other);
};

// Copies the upper triangle of a square column-major matrix to the lower.
void mirror_upper(Vector& square, int size);

// Adds xᵀx to the upper triangle of a square matrix, on all cores.
void add_gram(Block x, double* out);

// Σ (a − ā)(b − b̄) for each pair of columns of x, with y (if given) as one more column at the end.
struct Scatter {
  int size = 0;
  Vector means;
  Vector products;
  double operator()(int i, int j) const { return products[static_cast<size_t>(j) * size + i]; }
};
Scatter scatter_of(Block x, const double* y = nullptr);

Vector squared_rows(Block x);  // the squared length of each
// On all cores. A column b + x·w for each (b, w…) in turn; a column x·v for each v; xᵀy for each column y.
Matrix affine_of(Block x, const Vector& weights);
Matrix times(Block x, const std::vector<Vector>& vectors);
std::vector<Vector> cross_products(Block x, Block y);

// Rows to a task, such that the partial sums of `width` doubles stay small beside the work.
int task_rows(int rows, double width);

}  // namespace sx
