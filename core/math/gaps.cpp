// The kernels of clustering: exact distances to a few points, and the least of them.
#include "core/math/kernels.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/math/gaps.cpp"
#include <hwy/foreach_target.h>
#include "core/math/lanes.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace sx::kernel::HWY_NAMESPACE {

// Of kRuns registers of rows from `row` on, to kPoints points from `point` on.
template <int kRuns, int kPoints>
HWY_INLINE void gap_tile(Block x, const double* points, OutBlock out, int row, int point) {
  V sums[kPoints][kRuns];
  SX_UNROLLED for (int p = 0; p < kPoints; ++p) {
    SX_UNROLLED for (int r = 0; r < kRuns; ++r) sums[p][r] = all(0);
  }
  const double* values = x.data + row;
  const double* own = points + static_cast<ptrdiff_t>(point) * x.cols;
  for (int j = 0; j < x.cols; ++j, values += x.stride, ++own) {
    SX_UNROLLED for (ptrdiff_t p = 0; p < kPoints; ++p) {
      const V coordinate = all(own[p * x.cols]);
      SX_UNROLLED for (ptrdiff_t r = 0; r < kRuns; ++r) {
        const V difference = load(values + r * N) - coordinate;
        sums[p][r] = hn::MulAdd(difference, difference, sums[p][r]);
      }
    }
  }
  SX_UNROLLED for (int p = 0; p < kPoints; ++p) {
    SX_UNROLLED for (ptrdiff_t r = 0; r < kRuns; ++r) store(sums[p][r], out.col(point + p) + row + r * N);
  }
}

template <int kRuns>
HWY_INLINE void gap_rows(Block x, const double* points, OutBlock out, int row) {
  int point = 0;
  for (; point + 4 <= out.cols; point += 4) gap_tile<kRuns, 4>(x, points, out, row, point);
  if (out.cols - point == 3) gap_tile<kRuns, 3>(x, points, out, row, point);
  if (out.cols - point == 2) gap_tile<kRuns, 2>(x, points, out, row, point);
  if (out.cols - point == 1) gap_tile<kRuns, 1>(x, points, out, row, point);
}

void squared_gaps(Block x, const double* points, OutBlock out) {
  int row = 0;
  for (; row + N < x.rows; row += 2 * N) gap_rows<2>(x, points, out, row);
  if (row < x.rows) gap_rows<1>(x, points, out, row);
}

void nearest_two(Block gaps, double* column, double* least, double* next) {
  const V most = all(1e300);
  for (int i = 0; i < gaps.rows; i += N) {
    V best = most;
    V second = most;
    V index = all(0);
    for (int c = 0; c < gaps.cols; ++c) {
      const V gap = load(gaps.col(c) + i);
      index = hn::IfThenElse(hn::Lt(gap, best), all(c), index);
      second = hn::Min(second, hn::Max(gap, best));
      best = hn::Min(best, gap);
    }
    store(index, column + i);
    store(hn::Sqrt(best), least + i);
    store(hn::Sqrt(second), next + i);
  }
}

double lower_to(double* values, const double* ceilings, int count) {
  V sum = all(0);
  for (int i = 0; i < count; i += N) {
    const V lowered = hn::Min(load(values + i), load(ceilings + i));
    store(lowered, values + i);
    sum += hn::IfThenElseZero(first(count - i), lowered);
  }
  return total(sum);
}

int position_of_least(const double* values, int count) {
  // Most stretches hold nothing less than what is known, which one comparison shows.
  constexpr int kStretch = 4 * N;
  int best = 0;
  for (int i = 0; i < count; i += kStretch) {
    if (const double* v = values + i; i + kStretch <= count) {
      const V least =
          hn::Min(hn::Min(load(v), load(v + N)), hn::Min(load(v + kStretch / 2), load(v + kStretch - N)));
      if (hn::AllFalse(d, hn::Lt(least, all(values[best])))) continue;
    }
    for (int j = i; j < std::min(count, i + kStretch); ++j) best = values[j] < values[best] ? j : best;
  }
  return best;
}

void weigh_gaps(double* gaps, const double* sizes, double size, int count) {
  for (int i = 0; i < count; i += N) {
    const V other = load(sizes + i);
    store(load(gaps + i) * (all(2 * size) * other / (all(size) + other)), gaps + i);
  }
}

double roots(double* values, int count) {
  V sums = all(0);
  int i = 0;
  for (; i + N <= count; i += N) {
    const V root = hn::Sqrt(load(values + i));
    store(root, values + i);
    sums += root;
  }
  double sum = total(sums);
  for (; i < count; ++i) sum += values[i] = std::sqrt(values[i]);
  return sum;
}

}  // namespace sx::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sx::kernel {

SX_DISPATCH(void, squared_gaps, (Block x, const double* points, OutBlock out), (x, points, out))
SX_DISPATCH(void, nearest_two, (Block gaps, double* column, double* least, double* next),
            (gaps, column, least, next))
SX_DISPATCH(double, lower_to, (double* values, const double* ceilings, int count), (values, ceilings, count))
SX_DISPATCH(int, position_of_least, (const double* values, int count), (values, count))
SX_DISPATCH(void, weigh_gaps, (double* gaps, const double* sizes, double size, int count),
            (gaps, sizes, size, count))
SX_DISPATCH(double, roots, (double* values, int count), (values, count))

}  // namespace sx::kernel
#endif
