// The update rules, each written once for every model. S is the soft threshold that an L1 penalty needs.
//   batch, sgd, minibatch   w ← S(w − η·g)
//   momentum                x′ = S(w − η·g);  w ← x′ + β·(x′ − x), Nesterov's β, reset on overshoot
//   adam                    w ← S(w − η·m̂ / (√v̂ + ε))
//   newton                  w ← w − η·H⁻¹g, the step halved until J falls
//   lbfgs                   the same, with H⁻¹ estimated from the last few steps and changes of g
#pragma once
#include "core/models/descent/objective.h"
#include "core/models/trainer.h"

namespace sx {

enum class Method : uint8_t { Momentum, Batch, Sgd, Minibatch, Adam, Newton, Lbfgs };
QStringList method_names();  // in the order of Method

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
  [[nodiscard]] bool stochastic() const { return method_ >= Method::Sgd && method_ <= Method::Adam; }
  [[nodiscard]] bool searches() const { return method_ >= Method::Newton; }
  [[nodiscard]] bool frozen(int index) const { return rates_[index] == 0; }
  [[nodiscard]] QString rule() const;
  // Of the last step: the values in its rule, and the changes that lead from `before` to `after`.
  [[nodiscard]] QStringList constants() const;
  [[nodiscard]] std::vector<StepColumn> working(const Vector& before, const Vector& gradient,
                                                const Vector& after) const;
  void adjust(const Settings& settings);
  void exchange(Archive& archive);

  void step(Vector& w, const Vector& gradient);
  // Returns the evaluation at the new weights, which the search has made anyway.
  Evaluation search_step(Vector& w, const Evaluation& here);

 private:
  [[nodiscard]] double beta() const { return (count_ - 1) / (count_ + 2); }
  [[nodiscard]] Vector newton_direction(const Vector& w, const Vector& slopes) const;
  [[nodiscard]] Vector lbfgs_direction(Vector slopes) const;
  void remember(const Vector& before, const Vector& after, const Evaluation& here, const Evaluation& there);
  void momentum_step(Vector& w, const Vector& gradient);
  void adam_step(Vector& w, const Vector& gradient);

  const Objective* objective_;
  Method method_;
  bool sparse_;
  Vector rates_;
  Vector first_, second_;               // momentum's x, or Adam's moments
  std::vector<Array> moves_, changes_;  // of the weights and the slopes in L-BFGS's last steps
  double count_ = 0;                    // steps, since the last restart for momentum
};

}  // namespace sx
