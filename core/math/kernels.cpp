#include "core/math/kernels.h"

#include <array>
#include <cmath>
#include <utility>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/math/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <hwy/contrib/math/math-inl.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace sx::kernel::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using D = hn::CappedTag<double, kLanes>;
using V = hn::Vec<D>;
constexpr D d;
constexpr int N = static_cast<int>(hn::MaxLanes(d));

HWY_INLINE V load(const double* p) { return hn::LoadU(d, p); }
HWY_INLINE void store(V v, double* p) { hn::StoreU(v, d, p); }
HWY_INLINE V all(double value) { return hn::Set(d, value); }
HWY_INLINE double total(V v) { return hn::GetLane(hn::SumOfLanes(d, v)); }
HWY_INLINE auto first(int count) { return hn::FirstN(d, std::min(count, N)); }
// exp of a value that is at most 0, clamped above the slow subnormal range.
HWY_INLINE V decay(V v) { return hn::Exp(d, hn::Max(v, all(-300))); }
HWY_INLINE V sigmoid(V z, V e) { return hn::IfThenElse(hn::Ge(z, all(0)), all(1), e) / (all(1) + e); }
HWY_INLINE V sigmoid(V z) { return sigmoid(z, decay(hn::Neg(hn::Abs(z)))); }

// R registers of rows by K outputs.
template <int R, int K>
HWY_INLINE void affine_tile(Block x, const double* w, OutBlock z, int i) {
  V acc[R][K];
  const ptrdiff_t width = x.cols + 1;
  for (int k = 0; k < K; ++k) {
    for (int r = 0; r < R; ++r) acc[r][k] = all(w[k * width]);
  }
  for (int j = 0; j < x.cols; ++j) {
    V column[R];
    for (int r = 0; r < R; ++r) column[r] = load(x.col(j) + i + r * N);
    for (int k = 0; k < K; ++k) {
      const V weight = all(w[k * width + j + 1]);
      for (int r = 0; r < R; ++r) acc[r][k] = hn::MulAdd(column[r], weight, acc[r][k]);
    }
  }
  for (int k = 0; k < K; ++k) {
    for (int r = 0; r < R; ++r) store(acc[r][k], z.col(k) + i + r * N);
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
  for (; k + 4 <= z.cols; k += 4) affine_strip<2, 4>(x, w + k * width, z.columns(k, 4));
  for (; k < z.cols; ++k) affine_strip<8, 1>(x, w + k * width, z.columns(k, 1));
}

template <int I, int J>
HWY_INLINE void cross_tile(Block a, Block b, double* out, ptrdiff_t stride) {
  V acc[I][J];
  for (auto& row : acc) {
    for (V& v : row) v = all(0);
  }
  int r = 0;
  for (; r + N <= a.rows; r += N) {
    V right[J];
    for (int j = 0; j < J; ++j) right[j] = load(b.col(j) + r);
    for (int i = 0; i < I; ++i) {
      const V left = load(a.col(i) + r);
      for (int j = 0; j < J; ++j) acc[i][j] = hn::MulAdd(left, right[j], acc[i][j]);
    }
  }
  for (int j = 0; j < J; ++j) {
    for (int i = 0; i < I; ++i) {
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
  for (; j + 3 <= b.cols; j += 3) cross_strip<3>(left(j + 3), b.columns(j, 3), out + j * stride, stride);
  for (; j < b.cols; ++j) cross_strip<1>(left(j + 1), b.columns(j, 1), out + j * stride, stride);
}

double sum(const double* values, int count) {
  V acc = all(0);
  for (int i = 0; i < count; i += N) acc += hn::IfThenElseZero(first(count - i), load(values + i));
  return total(acc);
}

Tally squared_link(OutBlock z, const double* y) {
  V loss = all(0);
  for (int i = 0; i < z.rows; i += N) {
    const V error = hn::IfThenElseZero(first(z.rows - i), load(z.data + i) - load(y + i));
    loss = hn::MulAdd(error, error, loss);
    store(error + error, z.data + i);
  }
  return {total(loss), total(loss), 0};
}

// −log p = max(−margin, 0) + log(1 + e^−|z|). The logarithms of a block are taken once, of their product.
Tally logistic_link(OutBlock z, const double* y, const double* weights) {
  Tally tally;
  for (int start = 0; start < z.rows; start += kBlockRows) {
    V product[2] = {all(1), all(1)};
    V hinge[2] = {all(0), all(0)};
    V correct = all(0);
    for (int i = start; i < std::min(z.rows, start + kBlockRows); i += N) {
      const V score = load(z.data + i);
      const V label = load(y + i);
      const V e = decay(hn::Neg(hn::Abs(score)));
      const auto live = first(z.rows - i);
      const auto positive = hn::And(live, hn::Eq(label, all(1)));
      const auto negative = hn::And(live, hn::Eq(label, all(0)));
      const auto above = hn::Ge(score, all(0));
      product[0] = hn::MulAdd(product[0], hn::IfThenElseZero(negative, e), product[0]);
      product[1] = hn::MulAdd(product[1], hn::IfThenElseZero(positive, e), product[1]);
      hinge[0] += hn::IfThenElseZero(hn::And(above, negative), score);
      hinge[1] -= hn::IfThenElseZero(hn::AndNot(above, positive), score);
      correct += hn::IfThenElseZero(hn::Or(hn::And(above, positive), hn::AndNot(above, negative)), all(1));
      store((sigmoid(score, e) - label) * hn::IfThenElse(positive, all(weights[1]), all(weights[0])),
            z.data + i);
    }
    for (int c = 0; c < 2; ++c) {
      const double loss = total(hinge[c] + hn::Log(d, product[c]));
      tally += {loss, loss * weights[c], 0};
    }
    tally.correct += total(correct);
  }
  return tally;
}

struct Peak {
  V top;
  V label;
  V second;
};

HWY_INLINE Peak peak(Block z, int i) {
  Peak best{load(z.data + i), all(0), all(-kInfinity)};
  for (int k = 1; k < z.cols; ++k) {
    const V v = load(z.col(k) + i);
    best.label = hn::IfThenElse(hn::Gt(v, best.top), all(k), best.label);
    best.second = hn::Max(best.second, hn::Min(v, best.top));
    best.top = hn::Max(best.top, v);
  }
  return best;
}

// Replaces z by e^(z − top) and returns the sum of those.
HWY_INLINE V exponentiate(OutBlock z, int i, V top) {
  V mass = all(0);
  for (int k = 0; k < z.cols; ++k) {
    const V e = decay(load(z.col(k) + i) - top);
    store(e, z.col(k) + i);
    mass += e;
  }
  return mass;
}

Tally softmax_link(OutBlock z, const double* y, const double* weights) {
  V loss = all(0);
  V weighted = all(0);
  V correct = all(0);
  for (int i = 0; i < z.rows; i += N) {
    const V label = load(y + i);
    const auto live = hn::And(first(z.rows - i), hn::Lt(label, all(z.cols)));
    const Peak best = peak(z, i);
    V own = all(0);
    V weight = all(0);
    for (int k = 0; k < z.cols; ++k) {
      own = hn::IfThenElse(hn::Eq(label, all(k)), load(z.col(k) + i), own);
      weight = hn::IfThenElse(hn::Eq(label, all(k)), all(weights[k]), weight);
    }
    const V mass = exponentiate(z, i, best.top);
    const V row_loss = hn::IfThenElseZero(live, best.top - own + hn::Log(d, mass));
    loss += row_loss;
    weighted = hn::MulAdd(weight, row_loss, weighted);
    correct += hn::IfThenElseZero(hn::And(live, hn::Eq(label, best.label)), all(1));
    const V share = weight / mass;
    for (int k = 0; k < z.cols; ++k) {
      store(load(z.col(k) + i) * share - hn::IfThenElseZero(hn::Eq(label, all(k)), weight), z.col(k) + i);
    }
  }
  return {total(loss), total(weighted), total(correct)};
}

Tally link(Link kind, OutBlock z, const double* y, const double* weights) {
  if (kind == Link::Squared) return squared_link(z, y);
  return kind == Link::Logistic ? logistic_link(z, y, weights) : softmax_link(z, y, weights);
}

void probabilities(Link kind, OutBlock z) {
  for (int i = 0; i < z.rows; i += N) {
    if (kind == Link::Logistic) {
      const V score = load(z.data + i);
      const V e = decay(hn::Neg(hn::Abs(score)));
      store(sigmoid(hn::Neg(score), e), z.col(0) + i);
      store(sigmoid(score, e), z.col(1) + i);
    } else {
      const V share = all(1) / exponentiate(z, i, peak(z, i).top);
      for (int k = 0; k < z.cols; ++k) store(load(z.col(k) + i) * share, z.col(k) + i);
    }
  }
}

void leader(Block support, double* label, double* lead) {
  for (int i = 0; i < support.rows; i += N) {
    const Peak best = peak(support, i);
    store(best.label, label + i);
    store(best.top - best.second, lead + i);
  }
}

void sign_and_lead(const double* z, int count, double* label, double* lead) {
  for (int i = 0; i < count; i += N) {
    const V score = load(z + i);
    const V e = decay(hn::Neg(hn::Abs(score)));
    store(hn::IfThenElseZero(hn::Ge(score, all(0)), all(1)), label + i);
    store((all(1) - e) / (all(1) + e), lead + i);
  }
}

void activate(Activation kind, OutBlock z) {
  for (int k = 0; k < z.cols; ++k) {
    for (double* p = z.col(k); p < z.col(k) + z.rows; p += N) {
      const V v = load(p);
      if (kind == Activation::Relu) {
        store(hn::Max(v, all(0)), p);
      } else {
        store(kind == Activation::Sigmoid ? sigmoid(v) : hn::MulSub(all(2), sigmoid(v + v), all(1)), p);
      }
    }
  }
}

void backpropagate(Activation kind, OutBlock a, Block error) {
  for (int k = 0; k < a.cols; ++k) {
    for (int i = 0; i < a.rows; i += N) {
      const V v = load(a.col(k) + i);
      const V slope = kind == Activation::Relu ? hn::IfThenElseZero(hn::Gt(v, all(0)), all(1))
                                               : hn::NegMulAdd(v, v, kind == Activation::Tanh ? all(1) : v);
      store(load(error.col(k) + i) * slope, a.col(k) + i);
    }
  }
}

void polynomial(std::span<const double> c, double start, int count, double* out) {
  const V lanes = hn::Iota(d, 0);
  for (int i = 0; i < count; i += N) {
    const V t = lanes + all(start + i);
    V value = all(c.back());
    for (int p = length(c) - 2; p >= 0; --p) value = hn::MulAdd(value, t, all(c[p]));
    store(value, out + i);
  }
}

void gaussian(Block x, const double* centre, double gamma, double* out) {
  for (int i = 0; i < x.rows; i += N) {
    V distance = all(0);
    for (int j = 0; j < x.cols; ++j) {
      const V difference = load(x.col(j) + i) - all(centre[j]);
      distance = hn::MulAdd(difference, difference, distance);
    }
    store(distance * all(-gamma), out + i);
  }
  for (int i = 0; i < x.rows; i += N) store(decay(load(out + i)), out + i);
}

void add_scaled(double factor, const double* values, int count, double* out) {
  for (int i = 0; i < count; i += N) store(hn::MulAdd(all(factor), load(values + i), load(out + i)), out + i);
}

void raise(double* values, int count, int power) {
  for (int i = 0; i < count; i += N) {
    const V base = load(values + i);
    V result = base;
    for (int p = 1; p < power; ++p) result *= base;
    store(result, values + i);
  }
}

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

}  // namespace sx::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sx::kernel {

#define SX_DISPATCH(Result, name, parameters, arguments) \
  HWY_EXPORT(name);                                      \
  Result name parameters { return HWY_DYNAMIC_DISPATCH(name) arguments; }

SX_DISPATCH(void, affine, (Block x, const double* weights, OutBlock z), (x, weights, z))
SX_DISPATCH(void, cross, (Block a, Block b, double* out, ptrdiff_t stride, bool upper),
            (a, b, out, stride, upper))
SX_DISPATCH(double, kth_smallest, (double* values, int count, int k), (values, count, k))
SX_DISPATCH(double, sum, (const double* values, int count), (values, count))
SX_DISPATCH(Tally, link, (Link kind, OutBlock z, const double* y, const double* class_weights),
            (kind, z, y, class_weights))
SX_DISPATCH(void, probabilities, (Link kind, OutBlock z), (kind, z))
SX_DISPATCH(void, leader, (Block support, double* label, double* lead), (support, label, lead))
SX_DISPATCH(void, sign_and_lead, (const double* z, int count, double* label, double* lead),
            (z, count, label, lead))
SX_DISPATCH(void, activate, (Activation kind, OutBlock z), (kind, z))
SX_DISPATCH(void, backpropagate, (Activation kind, OutBlock a, Block error), (kind, a, error))
SX_DISPATCH(void, raise, (double* values, int count, int power), (values, count, power))
SX_DISPATCH(Violation, violation, (Block dual), (dual))
SX_DISPATCH(int, partner, (Block dual, const double* column, int i), (dual, column, i))
SX_DISPATCH(void, polynomial, (std::span<const double> coefficients, double start, int count, double* out),
            (coefficients, start, count, out))
SX_DISPATCH(void, gaussian, (Block x, const double* centre, double gamma, double* out),
            (x, centre, gamma, out))
SX_DISPATCH(void, add_scaled, (double factor, const double* values, int count, double* out),
            (factor, values, count, out))

}  // namespace sx::kernel
#endif
