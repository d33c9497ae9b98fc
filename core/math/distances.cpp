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

constexpr int R = M == 16 ? 4 : 2;  // registers of rows in a tile

HWY_INLINE void report(const PanelScan& job, int query, int row, const S (&found)[R], float* sums,
                       uint64_t* near) {
  if (job.bounds != nullptr) {
    const S bound = hn::Set(singles, job.bounds[query]);
    auto beyond = hn::Gt(found[0], bound);
    SX_UNROLLED for (int r = 1; r < R; ++r) beyond = hn::And(beyond, hn::Gt(found[r], bound));
    if (hn::AllTrue(singles, beyond)) return;
    SX_UNROLLED for (int r = 0; r < R; ++r) {
      std::array<uint8_t, 8> bits{};
      hn::StoreMaskBits(singles, hn::Not(hn::Gt(found[r], bound)), bits.data());
      near[query] |= static_cast<uint64_t>(bits[0] | bits[1] << 8) << (row + r * M);
    }
  }
  SX_UNROLLED for (int r = 0; r < R; ++r)
      hn::StoreU(found[r], singles, sums + query * kPanelRows + row + r * M);
}

// Q queries against some registers of a panel's rows.
template <int Q, bool kEuclidean>
HWY_INLINE void scan_tile(const PanelScan& job, int query, int row, float* out, uint64_t* near) {
  S sums[Q][R];
  const float* line = job.panel + row;
  const float* asked = job.dense + static_cast<ptrdiff_t>(query) * job.width;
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
  SX_UNROLLED for (int q = 0; q < Q; ++q) report(job, query + q, row, sums[q], out, near);
}

template <bool kEuclidean>
void scan_dense(const PanelScan& job, int row, float* sums, uint64_t* near) {
  constexpr int kAbreast = 5;
  int query = 0;
  for (; query + kAbreast <= job.count; query += kAbreast)
    scan_tile<kAbreast, kEuclidean>(job, query, row, sums, near);
  for (; query < job.count; ++query) scan_tile<1, kEuclidean>(job, query, row, sums, near);
}

// Each query has an even number of entries, so that two chains of sums are under way at once.
void scan_sparse(const PanelScan& job, int row, float* out, uint64_t* near) {
  const float* line = job.panel + row;
  for (int query = 0; query < job.count; ++query) {
    S sums[2][R];
    SX_UNROLLED for (int r = 0; r < R; ++r) {
      sums[0][r] = hn::LoadU(singles, line + r * M);
      sums[1][r] = hn::Zero(singles);
    }
    for (const SparseCell* entry = job.entries + job.starts[query];
         entry < job.entries + job.starts[query + 1]; entry += 2) {
      SX_UNROLLED for (int e = 0; e < 2; ++e) {
        const S value = hn::Set(singles, entry[e].value);
        SX_UNROLLED for (int r = 0; r < R; ++r) sums[e][r] =
            hn::MulAdd(hn::LoadU(singles, line + entry[e].place + r * M), value, sums[e][r]);
      }
    }
    SX_UNROLLED for (int r = 0; r < R; ++r) sums[0][r] += sums[1][r];
    report(job, query, row, sums[0], out, near);
  }
}

void scan(const PanelScan& given, float* sums, uint64_t* near) {
  const PanelScan job = given;  // which no store can then change
  for (int row = 0; row < kPanelRows; row += R * M) {
    if (job.dense == nullptr) {
      scan_sparse(job, row, sums, near);
    } else {
      job.euclidean ? scan_dense<true>(job, row, sums, near) : scan_dense<false>(job, row, sums, near);
    }
  }
}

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

SX_DISPATCH(void, scan, (const PanelScan& job, float* sums, uint64_t* near), (job, sums, near))
SX_DISPATCH(void, repel, (std::span<const Charge> charges, Bucket& bucket), (charges, bucket))

}  // namespace sx::kernel
#endif
