// Linear and ridge regression: solved exactly, or by any gradient method.
#include "core/math/solve.h"
#include "core/models/descent/descent.h"
#include "core/models/descent/objective.h"
#include "core/models/descent/optimizer.h"
#include "core/models/linear/linear_model.h"
#include "core/models/sklearn/estimator.h"
#include "core/notes/training.h"

namespace sx {
namespace {

const LeastSquares& decomposition_of(const Dataset& data, const Settings& settings) {
  const bool intercept = settings.is_on("intercept");
  return data.cached(
      [&] {
        return least_squares(data.train.terms, data.train.y(), intercept,
                             [&]() -> const Scatter& { return data.scatter(); });
      },
      intercept ? 1 : 0);
}

struct Solution {
  Vector weights;
  int rank = 0;
};

Solution solution_at(const Dataset& data, const Settings& settings, double lambda) {
  const Block x = data.train.terms;
  if (settings.is_on("intercept") && std::min(x.rows, x.cols) > 128) {
    const NormalEquations& equations = data.cached([&] {
      return NormalEquations(x, data.train.y(), [&]() -> const Scatter& { return data.scatter(); });
    });
    if (auto weights = equations.solve(lambda)) return {std::move(*weights), equations.rank()};
  }
  const LeastSquares& problem = decomposition_of(data, settings);
  return {problem.solve(lambda), problem.rank()};
}

// Descent preconditioned by the inverse Hessian. On a quadratic, w ← w − η·H⁻¹∇J closes the same share of
// the gap to the solution at every step, whatever the degree; the last step, with η = 1, lands on it.
class ExactTrainer final : public Trainer {
 public:
  ExactTrainer(const DatasetPtr& data, const Settings& settings)
      : objective_(std::make_shared<LinearObjective>(data, settings)),
        settings_(settings),
        solution_(objective_->size()) {}

  [[nodiscard]] int64_t epoch_limit() const override { return kEpochs; }
  void advance(const Steps& /*steps*/) override {
    solve();
    ++epoch_;
  }
  void exchange(Archive& archive) override {
    if (!archive.restoring()) solve();
    archive.fixed("solution", solution_);
    archive.numbers({{"step", &epoch_}, {"rank", &rank_}});
    Archive::require(rank_ >= 0 && rank_ <= length(solution_));
  }
  [[nodiscard]] bool converged() const override { return epoch_ >= kEpochs; }
  [[nodiscard]] bool closed_form() const override { return true; }
  [[nodiscard]] ModelPtr model() const override { return objective_->model(weights_at(epoch_)); }
  [[nodiscard]] Notes notes() const override {
    const int terms = objective_->data().terms.size();
    if (settings_.penalty() > 0 || rank_ < 0 || rank_ >= terms) return {};
    return {Note(say::kNotUnique, static_cast<int>(rank_), terms)};
  }

  [[nodiscard]] StepRecord last_step() const override {
    return {{},
            {},
            [objective = objective_, before = weights_at(epoch_ - 1), after = weights_at(epoch_),
             rate = converged() ? 1 : kRate, begun = epoch_ > 0] {
              Explanation result{
                  {"w ← w − η·H⁻¹g,  η = " + brief(rate),
                   Tr::tr("Dividing by the curvature H aims straight at the exact solution. One step with η "
                          "= 1 would reach it; playing takes smaller ones, to show the way.")},
                  {},
                  {}};
              if (!begun) return result;
              StepColumn change{"−η·H⁻¹g", after};
              for (int i = 0; i < length(after); ++i) change.cells[i] -= before[i];
              result.grids.push_back(
                  step_grid(*objective, before, objective->evaluate(before).gradient, after, {change}));
              return result;
            }};
  }

 private:
  static constexpr int kEpochs = 30;
  static constexpr double kRate = 0.2;

  // Not before it is needed, since a saved run brings its solution.
  void solve() {
    if (rank_ >= 0) return;
    Solution solution = solution_at(objective_->data(), settings_, settings_.penalty());
    solution_ = std::move(solution.weights);
    rank_ = solution.rank;
  }

  [[nodiscard]] Vector weights_at(double epoch) const {
    Vector w = solution_;
    for (double& value : w) value *= epoch >= kEpochs ? 1 : 1 - std::pow(1 - kRate, epoch);
    return w;
  }

  std::shared_ptr<Objective> objective_;
  Settings settings_;
  Vector solution_;
  double rank_ = -1;  // until it is solved
  double epoch_ = 0;
};

std::unique_ptr<Trainer> start_least_squares(const DatasetPtr& data, const Settings& settings) {
  if (settings.choice("optimizer") == "exact") return std::make_unique<ExactTrainer>(data, settings);
  return start_linear_descent(data, settings);
}

void declare_linear(Settings& settings, const Dataset& data) {
  add_optimizer(settings, QStringList{"exact"} + method_names());
  add_linear_descent(settings, data);
}

void declare_ridge(Settings& settings, const Dataset& data) {
  settings.add(lambda_parameter(1, {1e-6, 1e3 * data.train.size()}));
  declare_linear(settings, data);
}

std::vector<Weights> ridge_path(const DatasetPtr& data, const Settings& settings, const Vector& lambdas) {
  std::vector<Weights> path;
  for (const double lambda : lambdas) path.push_back({1, solution_at(*data, settings, lambda).weights});
  return path;
}

}  // namespace

Algorithm linear_algorithm() {
  return {.name = "linear",
          .title = Tr::tr("Least squares"),
          .help = Tr::tr("Finds the weights with the smallest sum of squared residuals. A higher degree lets "
                         "the curve follow the points more closely, and in the end their noise too."),
          .only = Task::Regress,
          .linear = true,
          .main_parameter = "learning-rate",
          .epoch_name = Tr::tr("epoch"),
          .declare = declare_linear,
          .start = start_least_squares,
          .estimator = least_squares_estimator,
          .objective = linear_objective,
          .stops_early = [](const Options& given) {
            return given.contains("optimizer") && given.at("optimizer") != "exact";
          }};
}

Algorithm ridge_algorithm() {
  Algorithm ridge = linear_algorithm();
  ridge.name = "ridge";
  ridge.title = Tr::tr("Ridge regression");
  ridge.help = Tr::tr(
      "Least squares plus λ times the sum of the squared weights. Every weight shrinks towards zero, but "
      "none reaches it, so the curve steadies while all terms stay in.");
  ridge.main_parameter = "lambda";
  ridge.declare = declare_ridge;
  ridge.path = ridge_path;
  return ridge;
}

}  // namespace sx
