#include "core/models/descent/optimizer.h"

#include "core/math/solve.h"

namespace sx {

QStringList method_names() { return {"momentum", "batch", "sgd", "minibatch", "adam", "newton"}; }

Optimizer::Optimizer(const Objective& objective, const Settings& settings, const Vector& start)
    : objective_(&objective),
      method_(static_cast<Method>(method_names().indexOf(settings.choice("optimizer")))),
      sparse_(std::ranges::max(objective.l1) > 0),
      first_(method_ == Method::Momentum ? start : Vector(method_ == Method::Adam ? start.size() : 0)),
      second_(method_ == Method::Adam ? start.size() : 0) {
  adjust(settings);
}

QString Optimizer::rule() const {
  if (method_ == Method::Momentum) return "w ← w − η·g + β·Δw";
  if (method_ == Method::Adam) return "w ← w − η·m̂ / (√v̂ + ε)";
  return method_ == Method::Newton ? "w ← w − η·H⁻¹g" : "w ← w − η·g";
}

void Optimizer::adjust(const Settings& settings) {
  const double rate = settings.number("learning-rate");
  double intercept_rate = rate;  // a network's biases have no settings of their own
  if (settings.find("intercept") != nullptr)
    intercept_rate = settings.is_on("intercept") ? settings.number("intercept-rate") : 0;
  rates_.clear();
  for (const double intercept : objective_->intercept)
    rates_.push_back(intercept == 1 ? intercept_rate : rate);
}

void Optimizer::exchange(Archive& archive) {
  archive.fixed("first_moment", first_);
  archive.fixed("second_moment", second_);
  archive.numbers({{"optimizer_steps", &count_}});
}

QStringList Optimizer::constants() const {
  QStringList all;
  const auto first_rate = [this](double intercept) {
    const auto found = std::ranges::find(objective_->intercept, intercept);
    return rates_[found == objective_->intercept.end() ? 0 : found - objective_->intercept.begin()];
  };
  all << "η = " + brief(first_rate(0));
  if (first_rate(1) != first_rate(0)) all << Tr::tr("for the intercept %1").arg(brief(first_rate(1)));
  if (method_ == Method::Momentum) all << "β = " + brief(beta());
  if (method_ == Method::Adam) all << "ε = 1e−8";
  return all;
}

std::vector<StepColumn> Optimizer::working(const Vector& before, const Vector& gradient,
                                           const Vector& after) const {
  const auto column = [&](const QString& heading, const std::function<double(int)>& cell) {
    StepColumn result{heading, Vector(std::min(length(before), kExplainedRows))};
    for (int i = 0; i < length(result.cells); ++i) result.cells[i] = cell(i) + 0.0;
    return result;
  };
  if (method_ == Method::Newton) return {column("−η·H⁻¹g", [&](int i) { return after[i] - before[i]; })};
  const bool adam = method_ == Method::Adam;
  const auto mean = [&](int i) { return adam ? first_[i] / (1 - std::pow(0.9, count_)) : gradient[i]; };
  const auto root = [&](int i) { return std::sqrt(second_[i] / (1 - std::pow(0.999, count_))); };
  const auto rate = [&](int i) { return adam ? rates_[i] / (root(i) + 1e-8) : rates_[i]; };
  const auto stepped = [&](int i) { return before[i] - rate(i) * mean(i); };
  const auto landed = [&](int i) { return soft_threshold(stepped(i), rate(i) * objective_->l1[i]); };
  std::vector<StepColumn> columns;
  if (adam) columns = {column("m̂", mean), column("√v̂", root)};
  for (StepColumn& moment : columns) moment.change = false;
  columns.push_back(column(adam ? "−η·m̂/√v̂" : "−η·g", [&](int i) { return -rate(i) * mean(i); }));
  if (sparse_) columns.push_back(column(Tr::tr("L1 pull"), [&](int i) { return landed(i) - stepped(i); }));
  if (method_ == Method::Momentum)
    columns.push_back(column("β·Δw", [&](int i) { return beta() > 0 ? after[i] - first_[i] : 0; }));
  return columns;
}

void Optimizer::step(Vector& w, const Vector& gradient) {
  if (method_ == Method::Momentum) return momentum_step(w, gradient);
  if (method_ == Method::Adam) return adam_step(w, gradient);
  for (size_t i = 0; i < w.size(); ++i) w[i] -= rates_[i] * gradient[i];
  for (size_t i = 0; sparse_ && i < w.size(); ++i) w[i] = soft_threshold(w[i], rates_[i] * objective_->l1[i]);
}

void Optimizer::momentum_step(Vector& w, const Vector& gradient) {
  double overshoot = 0;
  for (size_t i = 0; i < w.size(); ++i) {
    const double landed = soft_threshold(w[i] - rates_[i] * gradient[i], rates_[i] * objective_->l1[i]);
    overshoot += (w[i] - landed) * (landed - first_[i]);
    w[i] = landed;
  }
  count_ = overshoot > 0 ? 1 : count_ + 1;
  const double carried = beta();
  for (size_t i = 0; i < w.size(); ++i) w[i] += carried * (w[i] - std::exchange(first_[i], w[i]));
}

void Optimizer::adam_step(Vector& w, const Vector& gradient) {
  ++count_;
  const double first_bias = 1 / (1 - std::pow(0.9, count_));
  const double second_bias = 1 / (1 - std::pow(0.999, count_));
  const double* l1 = objective_->l1.data();
  for (size_t i = 0; i < w.size(); ++i) {
    // The tiny constant keeps the moments of dead units out of the slow subnormal range.
    const double g = gradient[i] + 1e-100;
    first_[i] = 0.9 * first_[i] + 0.1 * g;
    second_[i] = 0.999 * second_[i] + 0.001 * g * g;
    const double rate = rates_[i] / (std::sqrt(second_[i] * second_bias) + 1e-8);
    const double moved = w[i] - rate * first_[i] * first_bias;
    w[i] = sparse_ ? soft_threshold(moved, rate * l1[i]) : (std::abs(moved) < 1e-50 ? 0 : moved);
  }
}

Evaluation Optimizer::newton_step(Vector& w, const Evaluation& here, const Vector& gradient) const {
  const ptrdiff_t size = length(w);
  Vector hessian = objective_->hessian(w);
  Vector slopes = gradient;
  for (ptrdiff_t i = 0; i < size; ++i) {
    if (!frozen(static_cast<int>(i))) continue;
    for (ptrdiff_t j = 0; j < size; ++j) hessian[i * size + j] = hessian[j * size + i] = i == j ? 1 : 0;
    slopes[i] = 0;
  }
  Vector direction = solve_symmetric(hessian, slopes);
  // Where every probability is 0 or 1 the Hessian vanishes, and the step would be astronomical.
  if (objective_->data().classifies()) {
    const double gain = std::inner_product(direction.begin(), direction.end(), slopes.begin(), 0.0);
    if (gain > 100 * here.value)
      std::ranges::transform(direction, direction.begin(), [&](double v) { return v * here.value / gain; });
  }
  for (int halvings = 0; halvings < 40; ++halvings) {
    Vector trial = w;
    for (ptrdiff_t i = 0; i < size; ++i) trial[i] -= std::ldexp(rates_[i], -halvings) * direction[i];
    Evaluation there = objective_->evaluate(trial);
    if (all_finite(trial) && there.value <= here.value * (1 + 1e-14)) {
      w = std::move(trial);
      return there;
    }
  }
  return here;
}

}  // namespace sx
