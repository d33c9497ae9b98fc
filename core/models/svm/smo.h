// Sequential minimal optimisation of one SVM, in the signed multipliers β = α·y.
// With g = y − K·β, a step raises β of the row with the highest g that can rise, and lowers by as much that
// of the partner which promises most (the second-order choice of Fan, Chen and Lin).
// In regression each row has two multipliers, which pull the curve up towards y − ε and down towards y + ε.
#pragma once
#include "core/models/svm/svm_model.h"
#include "core/models/trainer.h"

namespace sx {

class Smo {
 public:
  // `columns` are over the training rows of the duel's two classes. Up to `cache_bytes` hold columns of K.
  Smo(const Dataset& data, const Settings& settings, Duel duel, KernelColumns columns, double cache_bytes);

  struct Move {
    double rising = -1, falling = -1;  // multipliers
    double amount = 0;
  };

  void step();
  void exchange(Archive& archive);

  // By how much the worst pair breaks the optimality conditions.
  [[nodiscard]] double violation() const { return std::max(0.0, worst_.highest - worst_.lowest); }
  [[nodiscard]] bool converged() const { return !(violation() > tolerance_); }
  [[nodiscard]] Duel duel() const;
  [[nodiscard]] int size() const { return dual_.rows; }
  // The training row of a multiplier.
  [[nodiscard]] int row(int i) const { return columns_.rows()[i % columns_.rows().size()]; }
  [[nodiscard]] double beta(int i) const { return dual_(i, kernel::Beta); }
  [[nodiscard]] const Move& last_move() const { return move_; }
  // Of its own rows, whose decision values the gradient already holds.
  [[nodiscard]] Tally tally() const;

 private:
  [[nodiscard]] double sign(int i) const { return dual_(i, kernel::High) > 0 ? 1 : -1; }
  // Valid until the second call after this one.
  const double* column(int i);

  double tolerance_;
  double epsilon_;  // NaN for classes
  Duel duel_;
  KernelColumns columns_;
  Matrix dual_;
  kernel::Violation worst_;
  Move move_;

  Matrix cache_;
  std::vector<int> slot_of_, owner_;
  std::vector<bool> reused_;
  int hand_ = 0;
  int latest_ = -1;  // the slot last handed out
};

}  // namespace sx
