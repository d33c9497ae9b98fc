// The lasso by cyclic coordinate descent on the cross-products: w_j ← S(ρ_j, λ/2) / Σx_j².
#include <bit>

#include "core/math/job.h"
#include "core/math/solve.h"
#include "core/models/descent/descent.h"
#include "core/models/descent/objective.h"
#include "core/models/descent/optimizer.h"
#include "core/models/linear/linear_model.h"
#include "core/models/sklearn/estimator.h"

namespace sx {
namespace {

// The sums of squares and products, about the means or, without an intercept, about zero.
const Scatter& products_of(const Dataset& data, bool intercept) {
  if (intercept) return data.scatter();
  return data.cached([&] {
    Scatter raw = data.scatter();
    for (size_t i = 0; i < raw.products.size(); ++i)
      raw.products[i] += data.train.size() * raw.means[i % raw.size] * raw.means[i / raw.size];
    std::ranges::fill(raw.means, 0);
    return raw;
  });
}

class LassoTrainer final : public Trainer {
 public:
  LassoTrainer(DatasetPtr data, const Settings& settings)
      : data_(std::move(data)),
        products_(&products_of(*data_, settings.is_on("intercept"))),
        lambda_(settings.number("lambda")),
        tolerance_(settings.number("tolerance")),
        epochs_(settings.whole("epochs")),
        w_(data_->terms.size()),
        pull_(w_.size()) {
    for (int j = 0; j < length(w_); ++j) pull_[j] = (*products_)(j, length(w_));
  }

  [[nodiscard]] int steps_per_epoch() const override { return length(w_); }
  [[nodiscard]] int64_t epoch_limit() const override { return epochs_; }
  void adjust(const Settings& settings) override { epochs_ = settings.whole("epochs"); }

  void advance(const Steps& steps) override {
    for (int j = steps.first; j < steps.first + steps.count; ++j) {
      const double squares = (*products_)(j, j);
      last_ = j;
      before_ = w_[j];
      rho_ = pull_[j] + squares * w_[j];
      w_[j] = squares > 0 ? soft_threshold(rho_, lambda_ / 2) / squares : 0;
      update_pulls(j, w_[j] - before_);
    }
  }

  void exchange(Archive& archive) override {
    archive.fixed("weights", w_);
    archive.fixed("pulls", pull_);
    archive.numbers({{"term", &last_}, {"before", &before_}, {"rho", &rho_}});
    Archive::require(last_ >= -1 && last_ < length(w_));
  }

  [[nodiscard]] bool converged() const override {
    for (int j = 0; j < length(w_); ++j) {
      const double slope =
          w_[j] == 0 ? soft_threshold(2 * pull_[j], lambda_) : 2 * pull_[j] - std::copysign(lambda_, w_[j]);
      if (!(std::abs(slope) < tolerance_ * data_->train.size())) return false;
    }
    return true;
  }

  [[nodiscard]] bool instant() const override { return true; }
  [[nodiscard]] ModelPtr model() const override {
    return std::make_shared<LinearModel>(data_, Loss::Squared, weights());
  }

  [[nodiscard]] StepRecord last_step() const override {
    Explanation result{{Tr::tr("One weight at a time: w ← S(ρ, λ/2) / Σx², where ρ is the term's product "
                               "with the residuals of the other terms.")},
                       {},
                       {}};
    if (const int j = static_cast<int>(last_); j >= 0) {
      result.lines << (w_[j] == 0 ? Tr::tr("|ρ| is within the threshold, so the weight is exactly 0.")
                                  : Tr::tr("|ρ| exceeds the threshold, and shrinks by that much."));
      result.grids.push_back({{weight_heading(*data_), Tr::tr("before"), "ρ", "λ/2", "Σx²", Tr::tr("after")},
                              {{data_->term_label(j), brief(before_), brief(rho_), brief(lambda_ / 2),
                                brief((*products_)(j, j)), brief(w_[j])}}});
    }
    const auto kept = std::ranges::count_if(w_, [](double v) { return v != 0; });
    return {Tr::tr("terms kept: %1 of %2").arg(kept).arg(w_.size()), {}, [result] { return result; }};
  }

  // Goes on from the present weights, which is quick from a nearby λ.
  Vector solve_at(double lambda) {
    lambda_ = lambda;
    for (int epoch = 0; epoch < std::max(epochs_, 1000) && !converged(); ++epoch) {
      check_cancelled();
      advance({epoch, 0, length(w_)});
      if (std::has_single_bit(epoch + 1U) || epoch % 64 == 0) leap();
    }
    return weights();
  }

 private:
  void update_pulls(int j, double change) {
    const double* column = &products_->products[static_cast<size_t>(j) * products_->size];
    if (change != 0) kernel::add_scaled(-change, column, length(pull_), pull_.data());
  }

  // While no weight changes its sign the objective is a quadratic. This goes straight for its minimum, which
  // correlated terms would take many epochs to reach, and stops where a weight reaches zero.
  void leap() {
    constexpr int kMostKept = 300;
    std::vector<int> kept = indices(length(w_));
    std::erase_if(kept, [&](int j) { return w_[j] == 0; });
    if (kept.empty() || length(kept) > kMostKept) return;
    Vector products;
    Vector slopes;
    for (const int j : kept) {
      for (const int i : kept) products.push_back((*products_)(i, j));
      slopes.push_back(pull_[j] - std::copysign(lambda_ / 2, w_[j]));
    }
    const Vector direction = solve_symmetric(products, slopes);
    if (!all_finite(direction) || dot(direction, slopes) <= 0) return;
    const auto room = [&](int a) {
      return direction[a] * w_[kept[a]] < 0 ? -w_[kept[a]] / direction[a] : kInfinity;
    };
    const double share = std::min(1.0, room(std::ranges::min(indices(length(kept)), {}, room)));
    for (int a = 0; a < length(kept); ++a) {
      const double change = room(a) == share ? -w_[kept[a]] : share * direction[a];
      w_[kept[a]] += change;
      update_pulls(kept[a], change);
    }
  }

  [[nodiscard]] Vector weights() const {
    Vector all{products_->means.back() -
               std::inner_product(w_.begin(), w_.end(), products_->means.begin(), 0.0)};
    all.insert(all.end(), w_.begin(), w_.end());
    return all;
  }

  DatasetPtr data_;
  const Scatter* products_;
  double lambda_;
  double tolerance_;
  int epochs_;

  Vector w_;
  Vector pull_;  // each term's product with the residuals
  double last_ = -1;
  double before_ = 0;
  double rho_ = 0;
};

void declare_lasso(Settings& settings, const Dataset& data) {
  add_optimizer(settings, {"coordinate"});
  settings.add_choice({.name = "penalty", .role = Role::Norm, .choices = {"l1"}, .shown = false});
  add_intercept(settings);
  const Scatter& products = products_of(data, settings.is_on("intercept"));
  double zeroing = 0;  // the least λ at which every weight is zero
  for (int j = 0; j < data.terms.size(); ++j)
    zeroing = std::max(zeroing, 2 * std::abs(products(j, data.terms.size())));
  if (zeroing == 0) zeroing = 1;
  Parameter lambda = lambda_parameter(zeroing / 100, {zeroing / 1e4, zeroing * 1.5});
  lambda.mark = zeroing;
  lambda.help += ' ' + Tr::tr("Past the mark, every weight is zero.");
  settings.add(lambda);
  settings.add(epochs_parameter(100'000));
  settings.add(tolerance_parameter(
      data.train.target_variance > 0 ? 1e-8 * std::sqrt(data.train.target_variance) : 1e-8));
}

std::vector<Weights> lasso_path(const DatasetPtr& data, const Settings& settings, const Vector& lambdas) {
  LassoTrainer trainer(data, settings);
  std::vector<Weights> path;
  for (const double lambda : lambdas) path.push_back({1, trainer.solve_at(lambda)});
  return path;
}

}  // namespace

Algorithm lasso_algorithm() {
  return {.name = "lasso",
          .title = Tr::tr("Lasso"),
          .help = Tr::tr(
              "Least squares plus λ times the sum of the weights' sizes. A term whose pull on the residuals "
              "is weaker than the penalty gets a weight of exactly zero, so the lasso selects features."),
          .only = Task::Regress,
          .linear = true,
          .main_parameter = "lambda",
          .epoch_name = Tr::tr("epoch"),
          .declare = declare_lasso,
          .start = start_trainer<LassoTrainer>,
          .estimator = lasso_estimator,
          .objective = linear_objective,
          .path = lasso_path,
          .stops_early = [](const Options&) { return false; }};
}

}  // namespace sx
