#include "core/models/descent/descent.h"

#include "core/math/job.h"
#include "core/models/linear/linear_model.h"
#include "core/notes/training.h"

namespace sx {
namespace {

constexpr int kMostNewtonWeights = 3000;

class DescentTrainer final : public Trainer {
 public:
  DescentTrainer(std::shared_ptr<Objective> objective, const Settings& settings, Vector start)
      : objective_(std::move(objective)),
        optimizer_(*objective_, settings, start),
        order_(rows(), settings),
        batch_(optimizer_.method() == Method::Sgd
                   ? 1
                   : (optimizer_.stochastic() ? std::min(rows(), settings.whole("batch-size")) : rows())),
        numeric_(settings.find("gradient") != nullptr && settings.choice("gradient") == "numeric"),
        tolerance_(settings.number("tolerance")),
        patience_(settings.find(Role::Patience) != nullptr ? settings.whole("patience") : 0),
        unpenalised_(settings.penalty() == 0),
        w_(std::move(start)),
        before_(w_),
        gradient_(w_.size()) {
    adjust(settings);
    adopt(evaluate_epoch());
    ceiling_ = 1e10 * std::max(here_.value, 1e-100);
  }

  [[nodiscard]] int steps_per_epoch() const override { return blocks_of(rows(), batch_); }
  [[nodiscard]] int64_t epoch_limit() const override { return epochs_; }

  void adjust(const Settings& settings) override {
    optimizer_.adjust(settings);
    rate_ = settings.number("learning-rate");
    epochs_ = settings.whole("epochs");
  }

  void advance(const Steps& steps) override {
    if (optimizer_.stochastic()) {
      visit_rows(steps);
      if (steps.first + steps.count < steps_per_epoch()) return;
      adopt(evaluate_epoch());
    } else {
      before_ = w_;
      gradient_ = here_.gradient;
      used_rate_ = rate_;
      if (!optimizer_.searches()) optimizer_.step(w_, gradient_);
      adopt(optimizer_.searches() ? optimizer_.search_step(w_, here_) : objective_->evaluate(w_));
    }
    stalled_ = here_.value < best_ - tolerance_ ? 0 : stalled_ + 1;
    best_ = std::min(best_, here_.value);
  }

  void exchange(Archive& archive) override {
    archive.fixed("weights", w_);
    archive.fixed("before", before_);
    archive.fixed("used_gradient", gradient_);
    archive.fixed("gradient", here_.gradient);
    archive.resizable("visited", visited_);
    Archive::require(std::ranges::all_of(visited_, [&](double row) { return row >= 0 && row < rows(); }));
    archive.numbers({{"objective", &here_.value},
                     {"loss", &here_.tally.loss},
                     {"weighted_loss", &here_.tally.weighted},
                     {"correct", &here_.tally.correct},
                     {"rate", &used_rate_},
                     {"best", &best_},
                     {"stalled", &stalled_}});
    optimizer_.exchange(archive);
  }

  [[nodiscard]] bool converged() const override {
    if (tolerance_ == 0 || separable()) return false;
    if (patience_ > 0) return stalled_ >= patience_;
    for (int i = 0; i < length(w_); ++i) {
      const double l1 = objective_->l1[i];
      const double slope =
          w_[i] == 0 ? soft_threshold(here_.gradient[i], l1) : here_.gradient[i] + std::copysign(l1, w_[i]);
      if (!optimizer_.frozen(i) && !(std::abs(slope) < tolerance_)) return false;
    }
    return true;
  }

  [[nodiscard]] bool diverged() const override {
    return !std::ranges::all_of(w_, [](double v) { return std::abs(v) < 1e150; }) ||
           !(here_.value <= ceiling_);
  }
  // A constant answer is always within reach, so no minimum is clearly worse than one.
  [[nodiscard]] bool stalled() const override {
    if (patience_ == 0) return false;
    double constant = data().train.target_variance;
    for (int row = 0; data().classifies() && row < rows(); ++row)
      constant -= std::log(class_priors(data())[static_cast<int>(data().train.y()[row])]) / rows();
    return constant > 0 && score(data().train).loss > 1.05 * constant;
  }
  [[nodiscard]] ModelPtr model() const override { return objective_->model(w_); }

  [[nodiscard]] Score score(const Rows& part) const override {
    return &part == &data().train ? score_of(here_.tally, part, data().classifies()) : Trainer::score(part);
  }

  [[nodiscard]] Notes notes() const override { return separable() ? Notes{Note(say::kSeparable)} : Notes{}; }

  [[nodiscard]] StepRecord last_step() const override {
    const std::vector<int> visited(visited_.begin(), visited_.end());
    MarkedRows marked;
    for (const int row : visited) marked.rows.push_back(data().train.ids[row]);
    const auto explain = [objective = objective_, numeric = numeric_, visited, before = before_,
                          gradient = gradient_, after = w_, rate = used_rate_, rule = optimizer_.rule(),
                          constants = optimizer_.constants(), method = optimizer_.method(),
                          heavy = optimizer_.has_fixed_beta(),
                          working = optimizer_.working(before_, gradient_, w_)] {
      if (rate == 0)
        return Explanation{
            {Tr::tr("Each step moves the weights against the slope of the objective J:"), rule}, {}, {}};
      const Dataset& data = objective->data();
      Explanation result{{rule + ",  " + constants.join(", ")},
                         {step_grid(*objective, before, gradient, after, working, visited, numeric)},
                         {}};
      result.lines << Tr::tr("Rows in this step: %1. g is their mean gradient.")
                          .arg(grouped(visited.empty() ? data.train.size() : length(visited)));
      if (method == Method::Momentum)
        result.lines << (heavy ? Tr::tr("Δw is the step before this one.")
                               : Tr::tr("Δw is how far w − η·g has moved since the last step."));
      if (std::ranges::max(objective->l1) > 0)
        result.lines << Tr::tr("The L1 pull then moves each weight towards zero by η·λ/n, and no further.");
      if (method == Method::Lbfgs)
        result.lines << Tr::tr("H⁻¹ is estimated from how the slopes changed over the last steps.");
      if (method >= Method::Newton) result.lines << Tr::tr("η is halved until the objective falls.");
      result.grids.insert(
          length(visited) == 1 ? result.grids.begin() : result.grids.end(),
          error_grid(*objective->model(before),
                     visited.empty() ? indices(std::min(data.train.size(), kExplainedRows)) : visited));
      return result;
    };
    return {{},
            {marked},
            explain,
            used_rate_ == 0 || optimizer_.searches() ? WeightUpdate{}
                                                     : optimizer_.update(before_, gradient_, w_)};
  }

 private:
  [[nodiscard]] const Dataset& data() const { return objective_->data(); }
  [[nodiscard]] int rows() const { return data().train.size(); }
  [[nodiscard]] bool separable() const {
    return unpenalised_ && patience_ == 0 && data().classifies() && here_.tally.correct == rows();
  }

  static Grid error_grid(const Model& model, std::vector<int> visited) {
    const Dataset& data = model.data();
    visited.resize(std::min(length(visited), kExplainedRows));
    const Prediction predicted = predict_all(model, gather_rows(data.train.features, visited));
    // With two classes the error is that of the second's probability, so that its mean is the intercept's
    // slope.
    const bool binary = data.classes == 2;
    const QString chance = binary ? "p(" + data.labels[1].name + ')' : Tr::tr("p(actual)");
    Grid grid{
        {Tr::tr("row"), Tr::tr("actual"), data.classifies() ? chance : Tr::tr("prediction"), Tr::tr("error")},
        {}};
    for (int i = 0; i < length(visited); ++i) {
      const double y = data.train.y()[visited[i]];
      const double said =
          data.classifies() ? predicted.support()(i, binary ? 1 : static_cast<int>(y)) : predicted.value()[i];
      grid.rows.push_back({QString::number(data.train.ids[visited[i]] + 1), data.target_label(y), brief(said),
                           brief(said - (data.classes > 2 ? 1 : y))});
    }
    return grid;
  }

  // Steps on few rows need the slope over all of them only to judge convergence by.
  [[nodiscard]] Evaluation evaluate_epoch() const {
    Evaluation here =
        objective_->evaluate(w_, !optimizer_.stochastic() || (patience_ == 0 && tolerance_ > 0));
    here.gradient.resize(w_.size());
    return here;
  }

  void adopt(Evaluation evaluation) {
    here_ = std::move(evaluation);
    for (int i = 0; numeric_ && i < length(w_); ++i) here_.gradient[i] = objective_->numeric_slope(w_, i);
  }

  void visit_rows(const Steps& steps) {
    constexpr int kLookAhead = 24;
    const std::span<const int> order = order_.of(steps.epoch);
    const int last = steps.first + steps.count - 1;
    for (int step = steps.first; step <= last; ++step) {
      const int first = step * batch_;
      const std::span batch = order.subspan(first, std::min(batch_, length(order) - first));
      if (step % 256 == 0) check_cancelled();
      if (batch_ == 1 && first + kLookAhead < length(order)) objective_->prefetch(order[first + kLookAhead]);
      objective_->estimate(w_, batch, gradient_);
      for (int i = 0; numeric_ && i < length(w_); ++i) gradient_[i] = objective_->numeric_slope(w_, i, batch);
      if (step == last) {
        before_ = w_;
        visited_.assign(batch.begin(), batch.end());
      }
      optimizer_.step(w_, gradient_);
    }
    used_rate_ = rate_;
  }

  std::shared_ptr<Objective> objective_;
  Optimizer optimizer_;
  RowOrder order_;
  int batch_;
  bool numeric_;
  double tolerance_;
  int patience_;  // if positive, converged means that many epochs without the objective falling
  bool unpenalised_;
  int epochs_ = 0;
  double rate_ = 0;
  double ceiling_ = 0;  // an objective above this has run away

  Vector w_;
  Evaluation here_;  // as of the last whole epoch
  double best_ = kInfinity;
  double stalled_ = 0;
  Vector before_, gradient_, visited_;  // of the last step
  double used_rate_ = 0;
};

}  // namespace

std::unique_ptr<Trainer> start_descent(std::shared_ptr<Objective> objective, const Settings& settings,
                                       Vector start) {
  return std::make_unique<DescentTrainer>(std::move(objective), settings, std::move(start));
}

std::unique_ptr<Trainer> start_linear_descent(const DatasetPtr& data, const Settings& settings) {
  return start_descent(linear_objective(data, settings), settings, first_weights(*data, settings));
}

QString add_optimizer(Settings& settings, const QStringList& choices, const QString& preferred) {
  return settings.add_choice({.name = "optimizer",
                              .label = Tr::tr("Optimizer"),
                              .help = Tr::tr("The rule that updates the weights."),
                              .role = Role::Method,
                              .choices = choices,
                              .default_value = std::max(0.0, static_cast<double>(choices.indexOf(preferred))),
                              .shown = choices.size() > 1});
}

void add_batch_size(Settings& settings, const Dataset& data, int default_value) {
  const QString method = settings.choice("optimizer");
  settings.add({.name = "batch-size",
                .label = Tr::tr("Batch size"),
                .help = Tr::tr("The rows in each step."),
                .default_value = static_cast<double>(std::min(default_value, data.train.size())),
                .valid = {1, kMostRows},
                .slider = {1, 1024},
                .whole = true,
                .logarithmic = true,
                .rare = true,
                .shown = method != "sgd" && method != "exact" && is_stochastic(method_of(settings))});
}

void add_beta(Settings& settings) {
  settings.add(
      {.name = "beta",
       .label = Tr::tr("Momentum β"),
       .help = Tr::tr("The share of each step that carries on into the next. At 1 it chooses its own, "
                      "which grows until a step overshoots."),
       .default_value = 1,
       .valid = {0, 1},
       .slider = {0, 1},
       .live = true,
       .rare = true,
       .shown = settings.choice("optimizer") == "momentum"});
}

void add_linear_descent(Settings& settings, const Dataset& data) {
  const QString method = settings.choice("optimizer");
  const int weights = (data.terms.size() + 1) * outputs_for(data);
  const bool l1 = settings.sparse();
  settings.scale_free = method == "newton" || method == "exact";
  const bool searches = method == "newton" || method == "lbfgs";
  if (searches && l1 && settings.penalty() > 0) throw UsageError(say::kNewtonWithL1);
  if (method == "newton" && weights > kMostNewtonWeights)
    throw Error(say::kNewtonTooLarge, kMostNewtonWeights, weights);

  const bool stochastic = method != "exact" && is_stochastic(method_of(settings));
  const bool adaptive = stochastic && is_adaptive(method_of(settings));
  const double unit =
      data.classifies() || data.train.target_variance == 0 ? 1 : std::sqrt(data.train.target_variance);
  Parameter rate =
      rate_parameter(adaptive ? (method == "adagrad" ? 0.3 : (method == "adam" ? 0.02 : 0.01)) * unit : 1);
  if (searches) rate.slider = {0.01, 2};
  if (!adaptive && !searches && method != "exact") {
    const double curvature = curvature_of(data);
    const double penalty = l1 ? 0 : 2 * settings.penalty() / data.train.size();
    // Steps on few rows are noisy, and the more of them an epoch has, the smaller each can be.
    const double caution = std::max(10.0, std::sqrt(data.train.size()) / 2);
    const double noise = method == "sgd"
                             ? caution * row_curvature(data)
                             : (stochastic ? caution * row_curvature(data) / 32 + curvature : curvature);
    rate = rate_parameter(1 / (noise + penalty));
    rate.mark = 2 / (curvature + penalty);
    rate.help += ' ' + Tr::tr("Past the mark, plain descent can diverge.");
  }
  const int first = length(settings.table);
  rate.default_value = settings.add(rate);
  rate.name = "intercept-rate";
  rate.label = Tr::tr("Intercept rate");
  rate.help = Tr::tr("A separate learning rate for the intercept.");
  rate.rare = true;
  settings.add(rate);
  add_beta(settings);
  add_batch_size(settings, data, 32);
  settings.add(epochs_parameter(stochastic || method == "newton" ? 200 : 10'000));
  settings.add(tolerance_parameter(data.classifies() ? (method == "newton" ? 1e-8 : 1e-4) : 1e-7 * unit));
  add_init(settings);
  add_start(settings, weights);
  add_shuffle(settings, stochastic);
  settings.add_choice(
      {.name = "gradient",
       .label = Tr::tr("Gradient"),
       .help = Tr::tr("By calculus, or by nudging each weight 0.01 and measuring the change."),
       .choices = {"analytic", "numeric"},
       .rare = true});
  for (int i = first; method == "exact" && i < length(settings.table); ++i) settings.table[i].shown = false;
  add_intercept(settings);
}

Grid step_grid(const Objective& objective, const Vector& before, const Vector& gradient, const Vector& after,
               const std::vector<StepColumn>& working, std::span<const int> rows, bool numeric) {
  const bool beside = numeric && rows.empty();
  Grid grid{{weight_heading(objective.data()), Tr::tr("before")}, {}};
  // First the sum, which fits a narrow pane, then what its terms are made of.
  std::vector<StepColumn> columns = working;
  const auto inputs = std::ranges::stable_partition(columns, &StepColumn::change).begin();
  columns.insert(inputs, {{Tr::tr("after"), after}, {"g", gradient}});
  for (const StepColumn& column : columns) grid.header << column.heading;
  grid.header << (beside ? Tr::tr("g by calculus") : Tr::tr("g by nudging"));
  // A run on numeric slopes is checked by calculus. Otherwise a fine central difference, four passes over the
  // rows, checks the calculus.
  const double pass =
      static_cast<double>(objective.size()) * (rows.empty() ? objective.data().train.size() : length(rows));
  const Vector analytic = beside ? objective.evaluate(before).gradient : gradient;
  for (int i = 0; i < std::min(objective.size(), kExplainedRows); ++i) {
    const double step = 1e-5 * std::max(1.0, std::abs(before[i]));
    double slope = beside ? analytic[i] : kNaN;
    if (!beside && i * pass < 4e7)
      slope =
          (objective.numeric_slope(before, i, rows, step) + objective.numeric_slope(before, i, rows, -step)) /
          2;
    QStringList cells{objective.label(i), brief(before[i])};
    for (const StepColumn& column : columns) cells << brief(column.cells[i]);
    grid.rows.push_back(cells << brief(slope));
  }
  return grid;
}

}  // namespace sx
