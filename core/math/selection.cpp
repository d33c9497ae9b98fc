// The kernels that pick out extreme or nearest values.
#include <utility>

#include "core/math/kernels.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/math/selection.cpp"
#include <hwy/foreach_target.h>
#include "core/math/lanes.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace sx::kernel::HWY_NAMESPACE {

// The highest of the values offered, and the first row that had it.
struct Highest {
  V value;
  V row;

  HWY_INLINE void offer(hn::Mask<D> eligible, V values, V rows) {
    const V offered = hn::IfThenElse(eligible, values, all(-kInfinity));
    row = hn::IfThenElse(hn::Gt(offered, value), rows, row);
    value = hn::Max(value, offered);
  }
  [[nodiscard]] HWY_INLINE double top() const { return hn::GetLane(hn::MaxOfLanes(d, value)); }
  [[nodiscard]] HWY_INLINE int index() const {
    const V rows = hn::IfThenElse(hn::Lt(value, all(top())), all(kInfinity), row);
    return static_cast<int>(hn::GetLane(hn::MinOfLanes(d, rows)));
  }
};

// The padding past the last row has β at both its bounds, so it is never eligible.
bool bounds(std::span<const double> values, double& low, double& high) {
  V least = all(kInfinity);
  V most = all(-kInfinity);
  V nothing = all(0);  // until a value is not finite
  const auto take = [&](V v) HWY_ATTR {
    least = hn::Min(least, v);
    most = hn::Max(most, v);
    nothing += v * all(0);
  };
  size_t i = 0;
  for (; i + N <= values.size(); i += N) take(load(&values[i]));
  for (; i < values.size(); ++i) take(all(values[i]));
  low = hn::GetLane(hn::MinOfLanes(d, least));
  high = hn::GetLane(hn::MaxOfLanes(d, most));
  return total(nothing) == 0;
}

template <int R>
HWY_INLINE void follow_forks(std::span<const Fork> forks, std::span<const int> inner, Block features, int row,
                             double* leaves) {
  V nodes[R];
  SX_UNROLLED for (int r = 0; r < R; ++r) nodes[r] = all(0);
  for (const int node : inner) {
    const Fork fork = forks[node];
    const V left = all(fork.left);
    const V right = left + all(1);
    SX_UNROLLED for (int r = 0; r < R; ++r) {
      const auto above = hn::Gt(load(features.col(fork.feature) + row + r * N), all(fork.threshold));
      nodes[r] = hn::IfThenElse(hn::Eq(nodes[r], all(node)), hn::IfThenElse(above, right, left), nodes[r]);
    }
  }
  SX_UNROLLED for (int r = 0; r < R; ++r) store(nodes[r], leaves + row + r * N);
}

bool find_leaves(std::span<const Fork> forks, Block features, double* leaves) {
  if (length(forks) > 40 * N) return false;
  std::array<int, size_t{40} * N> inner;
  size_t count = 0;
  for (int node = 0; node < length(forks); ++node) {
    inner[count] = node;
    count += forks[node].left != node ? 1 : 0;
  }
  int row = 0;
  for (; row + 8 * N <= features.rows; row += 8 * N)
    follow_forks<8>(forks, {inner.data(), count}, features, row, leaves);
  for (; row < features.rows; row += N) follow_forks<1>(forks, {inner.data(), count}, features, row, leaves);
  return true;
}

Violation violation(Block dual) {
  Highest rising{all(-kInfinity), all(0)};
  V lowest = all(kInfinity);
  V rows = hn::Iota(d, 0);
  for (int i = 0; i < dual.rows; i += N, rows += all(N)) {
    const V slope = load(dual.col(Slope) + i);
    const V beta = load(dual.col(Beta) + i);
    rising.offer(hn::Lt(beta, load(dual.col(High) + i)), slope, rows);
    lowest = hn::Min(lowest, hn::IfThenElse(hn::Gt(beta, load(dual.col(Low) + i)), slope, all(kInfinity)));
  }
  return {rising.index(), rising.top(), hn::GetLane(hn::MinOfLanes(d, lowest))};
}

int partner(Block dual, const double* column, int i) {
  const V slope = all(dual(i, Slope));
  const V diagonal = all(dual(i, Diagonal));
  Highest best{all(-kInfinity), all(0)};
  V rows = hn::Iota(d, 0);
  for (int j = 0; j < dual.rows; j += N, rows += all(N)) {
    const V gap = slope - load(dual.col(Slope) + j);
    const V bend = hn::NegMulAdd(all(2), load(column + j), diagonal + load(dual.col(Diagonal) + j));
    best.offer(hn::Gt(load(dual.col(Beta) + j), load(dual.col(Low) + j)),
               gap * hn::Abs(gap) / hn::Max(bend, all(kLeastBend)), rows);
  }
  return best.index();
}

double kth_smallest(double* values, int count, int k) {
  // Long lists are cut down by partitions without branches, short ones ranked by counting.
  while (count > 24) {
    const double a = values[0];
    const double b = values[count / 2];
    const double pivot = std::max(std::min(a, b), std::min(std::max(a, b), values[count - 1]));
    int below = 0;
    for (int i = 0; i < count; ++i) {
      const double v = std::exchange(values[i], values[below]);
      values[below] = v;
      below += v < pivot ? 1 : 0;
    }
    if (below == 0) {
      std::nth_element(values, values + k - 1, values + count);
      return values[k - 1];
    }
    if (k > below) values += below;
    count = k > below ? count - below : below;
    if (k > below) k -= below;
  }
  V best = all(-kInfinity);
  for (int i = 0; i < count; i += N) {
    const V own = load(values + i);
    V rank = all(0);
    for (int j = 0; j < count; ++j) rank += hn::IfThenElseZero(hn::Lt(all(values[j]), own), all(1));
    best = hn::Max(best, hn::IfThenElse(hn::And(first(count - i), hn::Lt(rank, all(k))), own, best));
  }
  return hn::GetLane(hn::MaxOfLanes(d, best));
}

int at_most(const double* values, int count, double bound, int* positions) {
  int found = 0;
  for (int i = 0; i < count; i += N) {
    if (hn::AllFalse(d, hn::Le(load(values + i), all(bound)))) continue;
    for (int j = i; j < std::min(count, i + N); ++j) {
      positions[found] = j;
      found += values[j] <= bound ? 1 : 0;
    }
  }
  return found;
}

void add_least(Block x, std::span<const int> columns, const double* offsets, double factor, double* out) {
  for (int i = 0; i < x.rows; i += N) {
    V least = all(kInfinity);
    for (const int j : columns) least = hn::Min(least, load(x.col(j) + i) - all(offsets[j]));
    store(hn::MulAdd(all(factor), least, load(out + i)), out + i);
  }
}

// How many of the gaps are at most `limit`, lane by lane.
HWY_INLINE V count_within(const double* gaps, int count, V limit) {
  V within = all(0);
  for (int c = 0; c < count; ++c) within += hn::IfThenElseZero(hn::Le(load(gaps + c * N), limit), all(1));
  return within;
}

// Each lane is a pixel, and bisects for a gap that exactly `needed` voters are within.
void poll_nearest(const Poll& poll, OutBlock pixels, OutBlock votes) {
  thread_local Vector gap_room;
  thread_local std::vector<const Voter*> voter_room;
  if (voter_room.size() < poll.voters.size()) {
    voter_room.resize(2 * poll.voters.size());
    gap_room.resize(voter_room.size() * N);
  }
  double* gaps = gap_room.data();
  const Voter** voters = voter_room.data();
  const V needed = all(poll.needed);
  const V bound = all(poll.bound);
  const V rounding = all(poll.rounding);
  for (int i = 0; i < pixels.rows; i += N) {
    const V u = load(pixels.col(0) + i);
    const V v = load(pixels.col(1) + i);
    V low = all(kInfinity);
    V high = all(0);
    int count = 0;
    for (const Voter& voter : poll.voters) {
      const V du = u - all(voter.u);
      const V dv = v - all(voter.v);
      const V gap = hn::MulAdd(du, du, hn::MulAdd(dv, dv, all(voter.height)));
      low = hn::Min(low, gap);
      high = hn::Max(high, gap);
      store(gap, gaps + count * N);
      voters[count] = &voter;
      count += hn::AllFalse(d, hn::Le(gap, bound)) ? 0 : 1;
    }
    high = hn::Min(high + all(4) * rounding, bound - rounding);
    low = hn::IfThenElse(hn::And(first(pixels.rows - i), hn::Gt(count_within(gaps, count, high), needed)),
                         low, high);
    for (int pass = 0; pass < 24 && !hn::AllTrue(d, hn::Eq(low, high)); ++pass) {
      const V middle = (low + high) * all(0.5);
      const V within = count_within(gaps, count, middle);
      low = hn::IfThenElse(hn::Le(within, needed), middle, low);
      high = hn::IfThenElse(hn::Ge(within, needed), middle, high);
    }
    const auto clear = hn::And(hn::Eq(count_within(gaps, count, high - rounding), needed),
                               hn::Eq(count_within(gaps, count, high + rounding), needed));
    store(hn::IfThenElseZero(clear, all(1)), pixels.col(2) + i);
    for (int k = 0; k < votes.cols; ++k) store(all(0), votes.col(k) + i);
    for (int c = 0; c < count; ++c) {
      double* cell = votes.col(voters[c]->slot) + i;
      store(load(cell) + hn::IfThenElseZero(hn::Le(load(gaps + c * N), high), all(voters[c]->amount)), cell);
    }
  }
}

}  // namespace sx::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sx::kernel {

SX_DISPATCH(bool, bounds, (std::span<const double> values, double& low, double& high), (values, low, high))
SX_DISPATCH(bool, find_leaves, (std::span<const Fork> forks, Block features, double* leaves),
            (forks, features, leaves))
SX_DISPATCH(Violation, violation, (Block dual), (dual))
SX_DISPATCH(int, partner, (Block dual, const double* column, int i), (dual, column, i))
SX_DISPATCH(double, kth_smallest, (double* values, int count, int k), (values, count, k))
SX_DISPATCH(int, at_most, (const double* values, int count, double bound, int* positions),
            (values, count, bound, positions))
SX_DISPATCH(void, add_least,
            (Block x, std::span<const int> columns, const double* offsets, double factor, double* out),
            (x, columns, offsets, factor, out))
SX_DISPATCH(void, poll_nearest, (const Poll& poll, OutBlock pixels, OutBlock votes), (poll, pixels, votes))

}  // namespace sx::kernel
#endif
