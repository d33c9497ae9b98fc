// The kernels that work element by element: losses, probabilities and activations.
#include "core/math/kernels.h"

#include <array>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/math/kernels.cpp"
#include <hwy/foreach_target.h>
#include "core/math/lanes.h"
#include <hwy/contrib/math/math-inl.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace sx::kernel::HWY_NAMESPACE {

// exp of a value that is at most 0, clamped above the slow subnormal range.
HWY_INLINE V decay(V v) { return hn::Exp(d, hn::Max(v, all(-300))); }
HWY_INLINE V sigmoid(V z, V e) { return hn::IfThenElse(hn::Ge(z, all(0)), all(1), e) / (all(1) + e); }
HWY_INLINE V sigmoid(V z) { return sigmoid(z, decay(hn::Neg(hn::Abs(z)))); }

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
    const int end = std::min(z.rows, start + kBlockRows);
    // In a loop of their own, several exponentials are under way at once.
    std::array<double, kBlockRows> decays;
    for (int i = start; i < end; i += N) store(decay(hn::Neg(hn::Abs(load(z.data + i)))), &decays[i - start]);
    for (int i = start; i < end; i += N) {
      const V score = load(z.data + i);
      const V label = load(y + i);
      const V e = load(&decays[i - start]);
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
    SX_UNROLLED for (int c = 0; c < 2; ++c) {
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

void exponential(double* values, int count) {
  for (int i = 0; i < count; i += N) store(decay(load(values + i)), values + i);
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
  exponential(out, x.rows);
}

void add_scaled(double factor, const double* values, int count, double* out) {
  int i = 0;
  for (; i + N <= count; i += N) store(hn::MulAdd(all(factor), load(values + i), load(out + i)), out + i);
  for (; i < count; ++i) out[i] += factor * values[i];
}

void add_squares(const double* values, double centre, double factor, int count, double* out) {
  int i = 0;
  for (; i + N <= count; i += N) {
    const V difference = load(values + i) - all(centre);
    store(hn::MulAdd(difference * all(factor), difference, load(out + i)), out + i);
  }
  for (; i < count; ++i) out[i] += (values[i] - centre) * factor * (values[i] - centre);
}

template <class Tag>
HWY_INLINE void adam_lanes(Tag tag, const Adam& step, int i) {
  const auto get = [&](const double* values) HWY_ATTR { return hn::LoadU(tag, values + i); };
  const auto of = [&](double value) HWY_ATTR { return hn::Set(tag, value); };
  // The tiny constant keeps the moments of dead units out of the slow subnormal range.
  const auto g = get(step.gradient) + of(1e-100);
  const auto mean = of(0.9) * get(step.first) + of(0.1) * g;
  const auto square = of(0.999) * get(step.second) + of(0.001) * g * g;
  const auto rate = get(step.rates) / (hn::Sqrt(square * of(step.second_bias)) + of(1e-8));
  const auto moved = get(step.weights) - rate * mean * of(step.first_bias);
  const auto pull = rate * get(step.l1);
  hn::StoreU(mean, tag, step.first + i);
  hn::StoreU(square, tag, step.second + i);
  hn::StoreU(hn::IfThenZeroElse(hn::Lt(hn::Abs(moved), of(1e-50)),
                                moved - hn::Min(pull, hn::Max(hn::Neg(pull), moved))),
             tag, step.weights + i);
}

void adam(const Adam& given) {
  const Adam step = given;
  int i = 0;
  for (; i + N <= step.count; i += N) adam_lanes(d, step, i);
  for (; i < step.count; ++i) adam_lanes(hn::CappedTag<double, 1>(), step, i);
}

void raise(double* values, int count, int power) {
  for (int i = 0; i < count; i += N) {
    const V base = load(values + i);
    V result = base;
    for (int p = 1; p < power; ++p) result *= base;
    store(result, values + i);
  }
}

}  // namespace sx::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sx::kernel {

SX_DISPATCH(Tally, link, (Link kind, OutBlock z, const double* y, const double* class_weights),
            (kind, z, y, class_weights))
SX_DISPATCH(void, probabilities, (Link kind, OutBlock z), (kind, z))
SX_DISPATCH(void, leader, (Block support, double* label, double* lead), (support, label, lead))
SX_DISPATCH(void, sign_and_lead, (const double* z, int count, double* label, double* lead),
            (z, count, label, lead))
SX_DISPATCH(void, activate, (Activation kind, OutBlock z), (kind, z))
SX_DISPATCH(void, backpropagate, (Activation kind, OutBlock a, Block error), (kind, a, error))
SX_DISPATCH(void, exponential, (double* values, int count), (values, count))
SX_DISPATCH(void, add_squares, (const double* values, double centre, double factor, int count, double* out),
            (values, centre, factor, count, out))
SX_DISPATCH(void, adam, (const Adam& step), (step))
SX_DISPATCH(void, raise, (double* values, int count, int power), (values, count, power))
SX_DISPATCH(void, polynomial, (std::span<const double> coefficients, double start, int count, double* out),
            (coefficients, start, count, out))
SX_DISPATCH(void, gaussian, (Block x, const double* centre, double gamma, double* out),
            (x, centre, gamma, out))
SX_DISPATCH(void, add_scaled, (double factor, const double* values, int count, double* out),
            (factor, values, count, out))

}  // namespace sx::kernel
#endif
