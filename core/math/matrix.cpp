#include "core/math/matrix.h"

#include <cmath>
#include <cstdlib>
#include <new>

#include "core/math/job.h"

#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace sx {

Matrix::Matrix(int row_count, int col_count) {
  constexpr size_t kAlignment = kLanes * sizeof(double);
  rows = row_count;
  cols = col_count;
  // An odd number of cache lines, so that neighbouring columns fall in different cache sets.
  stride = static_cast<ptrdiff_t>(blocks_of(row_count, kLanes) | 1) * kLanes;
  const size_t bytes = (stride * cols + kLanes) * sizeof(double);
  size_t space = bytes + kAlignment;
  void* start = std::calloc(space, 1);  // large blocks arrive zeroed from the system, untouched
  if (start == nullptr) throw std::bad_alloc();
  storage_.reset(start, std::free);
  data = static_cast<double*>(std::align(kAlignment, bytes, start, space));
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

bool fits_in_memory(double bytes) {
  double memory = 8e9;
#if __has_include(<sys/resource.h>)
  memory = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0)
    memory = std::min(memory, static_cast<double>(limit.rlim_cur));
#endif
  return bytes < memory / 2;
}

}  // namespace sx
