// The update rules, each written once for every model. S is the soft threshold that an L1 penalty needs.
//   batch, sgd, minibatch   w ← S(w − η·g)
//   momentum                x′ = S(w − η·g);  w ← x′ + β·(x′ − x), Nesterov's β, reset on overshoot
//   momentum with β < 1     w′ ← S(w − η·g) + β·(w − the w before), Polyak's heavy ball
//   adam                    w ← S(w − η·m̂ / (√v̂ + ε))
//   adagrad, rmsprop        w ← S(w − η·g / (√v + ε)), v being the sum of g², or its running mean
//   newton                  w ← w − η·H⁻¹g, the step halved until J falls
//   lbfgs                   the same, with H⁻¹ estimated from the last few steps and changes of g
#pragma once
#include "core/models/descent/objective.h"
#include "core/models/trainer.h"

namespace sx {

enum class Method : uint8_t { Momentum, Batch, Sgd, Minibatch, Adam, AdaGrad, RmsProp, Newton, Lbfgs };
QStringList method_names();  // in the order of Method
Method method_of(const Settings& settings);
inline bool is_stochastic(Method method) { return method >= Method::Sgd && method <= Method::RmsProp; }
// Whether it divides each weight's step by the size of its past slopes.
inline bool is_adaptive(Method method) { return method >= Method::Adam && method <= Method::RmsProp; }

inline double soft_threshold(double value, double threshold) {
  return value - std::clamp(value, -threshold, threshold);
}

// One of the quantities from which a step is worked out, for the first weights.
struct StepColumn {
  QString heading;
  Vector cells;
  bool change = true;  // is added to the weight, rather than used on the way
};

class Optimizer {
 public:
  Optimizer(const Objective& objective, const Settings& settings, const Vector& start);

  [[nodiscard]] Method method() const { return method_; }
  [[nodiscard]] bool stochastic() const { return is_stochastic(method_); }
  [[nodiscard]] bool searches() const { return method_ >= Method::Newton; }
  [[nodiscard]] bool has_fixed_beta() const { return fixed_beta_ < 1; }
  [[nodiscard]] bool frozen(int index) const { return rates_[index] == 0; }
  [[nodiscard]] QString rule() const;
  // Of the last step: the values in its rule, and the changes that lead from `before` to `after`.
  [[nodiscard]] QStringList constants() const;
  [[nodiscard]] std::vector<StepColumn> working(const Vector& before, const Vector& gradient,
                                                const Vector& after) const;
  [[nodiscard]] WeightUpdate update(const Vector& before, const Vector& gradient, const Vector& after) const;

  void adjust(const Settings& settings);
  void exchange(Archive& archive);

  void step(Vector& w, const Vector& gradient);
  // Returns the evaluation at the new weights, which the search has made anyway.
  Evaluation search_step(Vector& w, const Evaluation& here);

 private:
  [[nodiscard]] double beta() const { return fixed_beta_ < 1 ? fixed_beta_ : (count_ - 1) / (count_ + 2); }
  [[nodiscard]] Vector newton_direction(const Vector& w, const Vector& slopes) const;
  [[nodiscard]] Vector lbfgs_direction(Vector slopes) const;
  void remember(const Vector& before, const Vector& after, const Evaluation& here, const Evaluation& there);
  void momentum_step(Vector& w, const Vector& gradient);
  void adam_step(Vector& w, const Vector& gradient);
  void heavy_ball_step(Vector& w, const Vector& gradient);
  void scaled_step(Vector& w, const Vector& gradient);

  const Objective* objective_;
  Method method_;
  bool sparse_;
  double fixed_beta_ = 1;
  Vector rates_;
  Vector first_, second_;               // momentum's x, or the moments of the slopes
  std::vector<Array> moves_, changes_;  // of the weights and the slopes in L-BFGS's last steps
  double count_ = 0;                    // steps, since the last restart for momentum
};

}  // namespace sx
