// The kernels that measure many distances in single precision.
#include <array>

#include "core/math/kernels.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/math/distances.cpp"
#include <hwy/foreach_target.h>
#include "core/math/lanes.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace sx::kernel::HWY_NAMESPACE {

using Singles = hn::CappedTag<float, kBucket>;
using S = hn::Vec<Singles>;
constexpr Singles singles;
constexpr int M = static_cast<int>(hn::MaxLanes(singles));
constexpr int kScanRegisters = M == 16 ? 4 : 2;

// Q queries against some registers of a panel's rows.
template <int Q, bool kEuclidean>
HWY_INLINE void scan_tile(const PanelScan& job, int query, int row) {
  constexpr int R = kScanRegisters;
  S sums[Q][R];
  const float* line = job.panel + row;
  const float* asked = job.queries + static_cast<ptrdiff_t>(query) * job.width;
  SX_UNROLLED for (int q = 0; q < Q; ++q) {
    SX_UNROLLED for (int r = 0; r < R; ++r) sums[q][r] = hn::LoadU(singles, line + r * M);
  }
  for (int f = 0; f < job.width; ++f) {
    line += kPanelRows;
    S rows[R];
    SX_UNROLLED for (int r = 0; r < R; ++r) rows[r] = hn::LoadU(singles, line + r * M);
    SX_UNROLLED for (int q = 0; q < Q; ++q) {
      const S value = hn::Set(singles, asked[q * job.width + f]);
      SX_UNROLLED for (int r = 0; r < R; ++r) {
        sums[q][r] =
            kEuclidean ? hn::MulAdd(rows[r], value, sums[q][r]) : sums[q][r] + hn::Abs(rows[r] - value);
      }
    }
  }
  std::array<std::array<float, size_t{R} * M>, Q> kept;
  unsigned near = 0;
  SX_UNROLLED for (int q = 0; q < Q; ++q) {
    const S bound = hn::Set(singles, job.bounds[query + q]);
    auto beyond = hn::Gt(sums[q][0], bound);
    SX_UNROLLED for (int r = 1; r < R; ++r) beyond = hn::And(beyond, hn::Gt(sums[q][r], bound));
    if (hn::AllTrue(singles, beyond)) continue;
    near |= 1U << q;
    SX_UNROLLED for (int r = 0; r < R; ++r) hn::StoreU(sums[q][r], singles, &kept[q][r * M]);
  }
  for (int q = 0; near != 0; ++q, near >>= 1) {
    for (int i = 0; (near & 1) != 0 && i < R * M; ++i) {
      if (!(kept[q][i] > job.bounds[query + q])) job.found(query + q, job.first_row + row + i, kept[q][i]);
    }
  }
}

template <bool kEuclidean>
void scan_with(const PanelScan& job) {
  constexpr int kAbreast = 5;
  for (int row = 0; row < kPanelRows; row += kScanRegisters * M) {
    int query = 0;
    for (; query + kAbreast <= length(job.bounds); query += kAbreast)
      scan_tile<kAbreast, kEuclidean>(job, query, row);
    for (; query < length(job.bounds); ++query) scan_tile<1, kEuclidean>(job, query, row);
  }
}

void scan(const PanelScan& job) { job.euclidean ? scan_with<true>(job) : scan_with<false>(job); }

void repel(std::span<const Charge> charges, Bucket& bucket) {
  const S one = hn::Set(singles, 1);
  for (int i = 0; i < kBucket; i += M) {
    const S x = hn::LoadU(singles, &bucket.x[i]);
    const S y = hn::LoadU(singles, &bucket.y[i]);
    S push_x = hn::Zero(singles);
    S push_y = push_x;
    S total = push_x;
    for (const Charge& charge : charges) {
      const S dx = x - hn::Set(singles, charge.x);
      const S dy = y - hn::Set(singles, charge.y);
      const S likeness = one / hn::MulAdd(dx, dx, hn::MulAdd(dy, dy, one));
      const S weighted = likeness * hn::Set(singles, charge.count);
      total += weighted;
      push_x = hn::MulAdd(weighted * likeness, dx, push_x);
      push_y = hn::MulAdd(weighted * likeness, dy, push_y);
    }
    hn::StoreU(push_x, singles, &bucket.push_x[i]);
    hn::StoreU(push_y, singles, &bucket.push_y[i]);
    hn::StoreU(total, singles, &bucket.likeness[i]);
  }
}

}  // namespace sx::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sx::kernel {

SX_DISPATCH(void, scan, (const PanelScan& job), (job))
SX_DISPATCH(void, repel, (std::span<const Charge> charges, Bucket& bucket), (charges, bucket))

}  // namespace sx::kernel
#endif
