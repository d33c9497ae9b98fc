// The kernels that multiply and add up matrices.
#include "core/math/kernels.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/math/products.cpp"
#include <hwy/foreach_target.h>
#include "core/math/lanes.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace sx::kernel::HWY_NAMESPACE {

// Tiles are sized so that their sums stay in registers, of which the widest instruction sets have 32.
constexpr int kTileRegisters = N == 8 ? 4 : 2;
constexpr int kTileColumns = N == 8 ? 4 : 3;

// R registers of rows by K outputs.
template <int R, int K>
HWY_INLINE void affine_tile(Block x, const double* w, OutBlock z, int i) {
  V acc[R][K];
  const ptrdiff_t width = x.cols + 1;
  SX_UNROLLED for (int k = 0; k < K; ++k) {
    SX_UNROLLED for (int r = 0; r < R; ++r) acc[r][k] = all(w[k * width]);
  }
  for (int j = 0; j < x.cols; ++j) {
    V column[R];
    SX_UNROLLED for (int r = 0; r < R; ++r) column[r] = load(x.col(j) + i + r * N);
    SX_UNROLLED for (int k = 0; k < K; ++k) {
      const V weight = all(w[k * width + j + 1]);
      SX_UNROLLED for (int r = 0; r < R; ++r) acc[r][k] = hn::MulAdd(column[r], weight, acc[r][k]);
    }
  }
  SX_UNROLLED for (int k = 0; k < K; ++k) {
    SX_UNROLLED for (int r = 0; r < R; ++r) store(acc[r][k], z.col(k) + i + r * N);
  }
}

template <int R, int K>
void affine_strip(Block x, const double* w, OutBlock z) {
  int i = 0;
  for (; i + R * N <= x.rows; i += R * N) affine_tile<R, K>(x, w, z, i);
  for (; i < x.rows; i += N) affine_tile<1, K>(x, w, z, i);
}

void affine(Block x, const double* w, OutBlock z) {
  const ptrdiff_t width = x.cols + 1;
  int k = 0;
  for (; k + 4 <= z.cols; k += 4) affine_strip<kTileRegisters, 4>(x, w + k * width, z.columns(k, 4));
  for (; k < z.cols; ++k) affine_strip<8, 1>(x, w + k * width, z.columns(k, 1));
}

template <int I, int J>
HWY_INLINE void cross_tile(Block a, Block b, double* out, ptrdiff_t stride) {
  V acc[I][J];
  SX_UNROLLED for (int i = 0; i < I; ++i) { SX_UNROLLED for (int j = 0; j < J; ++j) acc[i][j] = all(0); }
  int r = 0;
  for (; r + N <= a.rows; r += N) {
    V right[J];
    SX_UNROLLED for (int j = 0; j < J; ++j) right[j] = load(b.col(j) + r);
    SX_UNROLLED for (int i = 0; i < I; ++i) {
      const V left = load(a.col(i) + r);
      SX_UNROLLED for (int j = 0; j < J; ++j) acc[i][j] = hn::MulAdd(left, right[j], acc[i][j]);
    }
  }
  SX_UNROLLED for (int j = 0; j < J; ++j) {
    SX_UNROLLED for (int i = 0; i < I; ++i) {
      if (r < a.rows)
        acc[i][j] += hn::IfThenElseZero(first(a.rows - r), load(a.col(i) + r) * load(b.col(j) + r));
      out[j * stride + i] += total(acc[i][j]);
    }
  }
}

template <int J>
void cross_strip(Block a, Block b, double* out, ptrdiff_t stride) {
  int i = 0;
  for (; i + 4 <= a.cols; i += 4) cross_tile<4, J>(a.columns(i, 4), b, out + i, stride);
  for (; i + 2 <= a.cols; i += 2) cross_tile<2, J>(a.columns(i, 2), b, out + i, stride);
  for (; i < a.cols; ++i) cross_tile<1, J>(a.columns(i, 1), b, out + i, stride);
}

void cross(Block a, Block b, double* out, ptrdiff_t stride, bool upper) {
  const auto left = [&](int end) { return upper ? a.columns(0, std::min(end, a.cols)) : a; };
  int j = 0;
  for (; j + kTileColumns <= b.cols; j += kTileColumns)
    cross_strip<kTileColumns>(left(j + kTileColumns), b.columns(j, kTileColumns), out + j * stride, stride);
  for (; j < b.cols; ++j) cross_strip<1>(left(j + 1), b.columns(j, 1), out + j * stride, stride);
}

double dot(const double* a, const double* b, int count) {
  V sums[2] = {all(0), all(0)};
  int i = 0;
  for (; i + 2 * N <= count; i += 2 * N) {
    SX_UNROLLED for (int r = 0; r < 2; ++r) sums[r] =
        hn::MulAdd(load(a + i + r * N), load(b + i + r * N), sums[r]);
  }
  double rest = 0;
  for (; i < count; ++i) rest += a[i] * b[i];
  return total(sums[0] + sums[1]) + rest;
}

double sum(const double* values, int count) {
  V acc = all(0);
  int i = 0;
  for (; i + 2 * N <= count; i += 2 * N) acc += load(values + i) + load(values + i + N);
  for (; i < count; i += N) acc += hn::IfThenElseZero(first(count - i), load(values + i));
  return total(acc);
}

}  // namespace sx::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sx::kernel {

SX_DISPATCH(void, affine, (Block x, const double* weights, OutBlock z), (x, weights, z))
SX_DISPATCH(void, cross, (Block a, Block b, double* out, ptrdiff_t stride, bool upper),
            (a, b, out, stride, upper))
SX_DISPATCH(double, dot, (const double* a, const double* b, int count), (a, b, count))
SX_DISPATCH(double, sum, (const double* values, int count), (values, count))

}  // namespace sx::kernel
#endif
