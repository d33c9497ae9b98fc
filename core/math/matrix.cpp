#include "core/math/matrix.h"

#include <cmath>
#include <cstdlib>
#include <new>

#include "core/math/job.h"

namespace sx {
namespace {

// Zeroed, aligned to a register, and with one register to spare.
std::shared_ptr<double> allocate_cells(size_t count) {
  constexpr size_t kAlignment = kLanes * sizeof(double);
  const size_t bytes = (count + kLanes) * sizeof(double);
  size_t space = bytes + kAlignment;
  void* start = std::calloc(space, 1);  // large blocks arrive zeroed from the system, untouched
  if (start == nullptr) throw std::bad_alloc();
  const std::shared_ptr<void> block(start, std::free);
  use_large_pages(start, space);
  return {block, static_cast<double*>(std::align(kAlignment, bytes, start, space))};
}

}  // namespace

Matrix::Matrix(int row_count, int col_count)
    // An odd number of cache lines, so that neighbouring columns fall in different cache sets.
    : Matrix(row_count, col_count, static_cast<ptrdiff_t>(blocks_of(row_count, kLanes) | 1) * kLanes) {}

Matrix::Matrix(int row_count, int col_count, ptrdiff_t col_stride)
    : OutBlock{nullptr, row_count, col_count, col_stride} {
  const std::shared_ptr<double> cells = allocate_cells(stride * cols);
  data = cells.get();
  storage_ = cells;
}

Matrix Matrix::of_row(std::span<const double> values) {
  Matrix result(1, length(values));
  for (int j = 0; j < result.cols; ++j) result(0, j) = values[j];
  return result;
}

Matrix gather_rows(Block source, std::span<const int> rows) {
  Matrix result(length(rows), source.cols);
  for (int j = 0; j < source.cols; ++j) {
    for (int i = 0; i < result.rows; ++i) result(i, j) = source(rows[i], j);
  }
  return result;
}

std::vector<int> even_sample(int count, int most) {
  std::vector<int> picks(std::min(count, most));
  for (int i = 0; i < length(picks); ++i) picks[i] = static_cast<int>(int64_t{i} * count / length(picks));
  return picks;
}

Vector row_major(Block source) {
  Vector result(static_cast<size_t>(source.rows) * source.cols);
  parallel_blocks(source.rows, 4 * kBlockRows, [&](int first, int count) {
    for (int j = 0; j < source.cols; ++j) {
      for (int i = first; i < first + count; ++i)
        result[static_cast<size_t>(i) * source.cols + j] = source(i, j);
    }
  });
  return result;
}

bool all_finite(std::span<const double> values) {
  return std::ranges::all_of(values, [](double v) { return std::isfinite(v); });
}

}  // namespace sx
