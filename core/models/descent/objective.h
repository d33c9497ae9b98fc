// What gradient methods descend: J/n = (Σ loss + λ·penalty) / n, with its slopes.
#pragma once
#include "core/models/model.h"
#include "core/models/parameters.h"

namespace sx {

// The smooth part of J/n at some weights.
struct Evaluation {
  Tally tally;
  double value = 0;
  Vector gradient;
};

class Objective {
 public:
  // `penalised` is 0 for each intercept and 1 for every other weight.
  Objective(DatasetPtr data, const Settings& settings, const Vector& penalised);
  virtual ~Objective() = default;

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] int size() const { return length(l2); }
  [[nodiscard]] Evaluation evaluate(const Vector& w, bool with_gradient = true) const;
  // With both penalties, over any rows and on one thread.
  [[nodiscard]] double value_on(const Vector& w, const Rows& rows) const;
  // The gradient as estimated from some of the training rows.
  virtual void estimate(const Vector& w, std::span<const int> rows, Vector& gradient);
  // The forward difference for one weight, over `rows` or, where that is empty, over all.
  [[nodiscard]] double numeric_slope(Vector w, int index, std::span<const int> rows = {},
                                     double step = 0.01) const;
  [[nodiscard]] double l1_penalty(const Vector& w) const;
  // A hint that this row is wanted soon.
  virtual void prefetch(int /*row*/) const {}

  [[nodiscard]] virtual Vector hessian(const Vector& /*w*/) const { return {}; }
  [[nodiscard]] virtual ModelPtr model(const Vector& w) const = 0;
  [[nodiscard]] virtual QString label(int index) const = 0;

  Vector l2, l1;     // λ/n on each weight
  Vector intercept;  // 1 for an intercept

 protected:
  // Tallies some rows and, given a gradient, adds the slopes of their weighted loss to it.
  virtual Tally accumulate(const Vector& w, Block x, const double* y, double* gradient) const = 0;
  void finish_gradient(const Vector& w, int rows, Vector& gradient) const;
  [[nodiscard]] const DatasetPtr& shared_data() const { return data_; }

 private:
  [[nodiscard]] double value_of(const Vector& w, const Tally& tally, int rows) const;
  [[nodiscard]] Matrix gather(std::span<const int> rows) const;

  DatasetPtr data_;
  Vector other_half_;  // of a batch's gradient
};

// Adds (Σ r, Xᵀr) for each column r of the residuals.
void add_slopes(Block x, Block residuals, double* gradient);

// Squared, logistic or softmax loss on a weighted sum of terms.
class LinearObjective final : public Objective {
 public:
  LinearObjective(const DatasetPtr& data, const Settings& settings);

  void estimate(const Vector& w, std::span<const int> rows, Vector& gradient) override;
  void prefetch(int row) const override;
  [[nodiscard]] Vector hessian(const Vector& w) const override;
  [[nodiscard]] ModelPtr model(const Vector& w) const override;
  [[nodiscard]] QString label(int index) const override;

 private:
  Tally accumulate(const Vector& w, Block x, const double* y, double* gradient) const override;

  Link link_;
  int outputs_;
  Block by_row_;
};

std::shared_ptr<Objective> linear_objective(const DatasetPtr& data, const Settings& settings);

// The bound on the curvature of the mean loss of a linear model: over all rows, and for a typical single row.
double curvature_of(const Dataset& data);
double row_curvature(const Dataset& data);

}  // namespace sx
