// Column-major matrices, padded so that a vector kernel may touch one register past a column's end.
#pragma once
#include <algorithm>
#include <cstddef>
#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "core/system/system.h"

namespace sx {

using Vector = std::vector<double>;
inline constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr int kLanes = 8;        // doubles in the widest register used
inline constexpr int kBlockRows = 256;  // rows that stay in cache through a fused pass

constexpr int length(const auto& items) { return static_cast<int>(items.size()); }

// Where `item` is in a short list, to which it is added if it is new.
inline int index_in(std::vector<int>& items, int item) {
  const auto index = static_cast<int>(std::ranges::find(items, item) - items.begin());
  if (index == length(items)) items.push_back(item);
  return index;
}

// Part of a Matrix. Blocks that are written to start at a multiple of kLanes rows.
template <class T>
struct BasicBlock {
  T* data = nullptr;
  int rows = 0;
  int cols = 0;
  ptrdiff_t stride = 0;

  [[nodiscard]] T* col(int j) const { return data + j * stride; }
  T& operator()(int i, int j) const { return col(j)[i]; }
  [[nodiscard]] BasicBlock slice(int first, int count) const { return {data + first, count, cols, stride}; }
  [[nodiscard]] BasicBlock columns(int first, int count) const { return {col(first), rows, count, stride}; }
  [[nodiscard]] Vector row(int i) const {
    Vector values(cols);
    for (int j = 0; j < cols; ++j) values[j] = col(j)[i];
    return values;
  }
  void set_row(int i, const Vector& values) const {
    for (int j = 0; j < cols; ++j) col(j)[i] = values[j];
  }
  operator BasicBlock<const T>() const
    requires(!std::is_const_v<T>)
  {
    return {data, rows, cols, stride};
  }
};
using Block = BasicBlock<const double>;
using OutBlock = BasicBlock<double>;

// Zeroed at first. Copies share their storage; it is written only while being built.
class Matrix : public OutBlock {
 public:
  Matrix() = default;
  Matrix(int row_count, int col_count);
  Matrix(int row_count, int col_count, ptrdiff_t col_stride);  // for kernels only if the stride pads it
  static Matrix of_row(std::span<const double> values);
  [[nodiscard]] OutBlock top(int count) const { return slice(0, count); }

 private:
  std::shared_ptr<void> storage_;
};

Matrix gather_rows(Block source, std::span<const int> rows);
// At most `most` of the numbers below `count`, evenly spaced.
std::vector<int> even_sample(int count, int most);
Vector row_major(Block source);
bool all_finite(std::span<const double> values);
}  // namespace sx
