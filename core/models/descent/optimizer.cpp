#include "core/models/descent/optimizer.h"

#include "core/math/solve.h"

namespace sx {

QStringList method_names() {
  return {"momentum", "batch", "sgd", "minibatch", "adam", "adagrad", "rmsprop", "newton", "lbfgs"};
}

Method method_of(const Settings& settings) {
  return static_cast<Method>(method_names().indexOf(settings.choice("optimizer")));
}

Optimizer::Optimizer(const Objective& objective, const Settings& settings, const Vector& start)
    : objective_(&objective),
      method_(method_of(settings)),
      sparse_(std::ranges::max(objective.l1) > 0),
      first_(method_ == Method::Momentum ? start : Vector(method_ == Method::Adam ? start.size() : 0)),
      second_(is_adaptive(method_) ? start.size() : 0) {
  adjust(settings);
}

QString Optimizer::rule() const {
  if (method_ == Method::Momentum) return "w ← w − η·g + β·Δw";
  if (method_ == Method::Adam) return "w ← w − η·m̂ / (√v̂ + ε)";
  if (method_ == Method::AdaGrad) return "v ← v + g²,  w ← w − η·g / (√v + ε)";
  if (method_ == Method::RmsProp) return "v ← 0.9·v + 0.1·g²,  w ← w − η·g / (√v + ε)";
  return searches() ? "w ← w − η·H⁻¹g" : "w ← w − η·g";
}

void Optimizer::adjust(const Settings& settings) {
  const double rate = settings.number("learning-rate");
  double intercept_rate = rate;  // a network's biases have no settings of their own
  if (settings.find("intercept") != nullptr)
    intercept_rate = settings.is_on("intercept") ? settings.number("intercept-rate") : 0;
  if (method_ == Method::Momentum) fixed_beta_ = settings.number("beta");
  rates_.clear();
  for (const double intercept : objective_->intercept)
    rates_.push_back(intercept == 1 ? intercept_rate : rate);
}

void Optimizer::exchange(Archive& archive) {
  archive.fixed("first_moment", first_);
  archive.fixed("second_moment", second_);
  archive.numbers({{"optimizer_steps", &count_}});
  if (method_ != Method::Lbfgs) return;
  archive.shared("moves", moves_);
  archive.shared("slope_changes", changes_);
  const auto fits = [this](const Array& array) { return array->size() == rates_.size(); };
  Archive::require(moves_.size() == changes_.size() && std::ranges::all_of(moves_, fits) &&
                   std::ranges::all_of(changes_, fits));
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
  if (is_adaptive(method_)) all << "ε = 1e−8";
  return all;
}

std::vector<StepColumn> Optimizer::working(const Vector& before, const Vector& gradient,
                                           const Vector& after) const {
  const auto column = [&](const QString& heading, const std::function<double(int)>& cell) {
    StepColumn result{heading, Vector(std::min(length(before), kExplainedRows))};
    for (int i = 0; i < length(result.cells); ++i) result.cells[i] = cell(i) + 0.0;
    return result;
  };
  if (searches()) return {column("−η·H⁻¹g", [&](int i) { return after[i] - before[i]; })};
  const bool adam = method_ == Method::Adam;
  const auto mean = [&](int i) { return adam ? first_[i] / (1 - std::pow(0.9, count_)) : gradient[i]; };
  const auto root = [&](int i) { return std::sqrt(second_[i] / (adam ? 1 - std::pow(0.999, count_) : 1)); };
  const auto rate = [&](int i) { return is_adaptive(method_) ? rates_[i] / (root(i) + 1e-8) : rates_[i]; };
  const auto stepped = [&](int i) { return before[i] - rate(i) * mean(i); };
  const auto landed = [&](int i) { return soft_threshold(stepped(i), rate(i) * objective_->l1[i]); };
  std::vector<StepColumn> columns;
  if (adam) columns = {column("m̂", mean), column("√v̂", root)};
  if (is_adaptive(method_) && !adam) columns = {column("√v", root)};
  for (StepColumn& moment : columns) moment.change = false;
  columns.push_back(column(adam ? "−η·m̂/√v̂" : (is_adaptive(method_) ? "−η·g/√v" : "−η·g"),
                           [&](int i) { return -rate(i) * mean(i); }));
  if (sparse_) columns.push_back(column(Tr::tr("L1 pull"), [&](int i) { return landed(i) - stepped(i); }));
  if (method_ == Method::Momentum)
    columns.push_back(column("β·Δw", [&](int i) { return beta() > 0 ? after[i] - landed(i) : 0; }));
  return columns;
}

WeightUpdate Optimizer::update(const Vector& before, const Vector& gradient, const Vector& after) const {
  WeightUpdate parts{before, gradient};
  // An adaptive step has no part that is −η·g, so the way downhill is given the step's own length.
  double moved = 0;
  double sloped = 0;
  for (int i = 0; i < length(before); ++i) {
    moved += std::pow(after[i] - before[i], 2);
    sloped += std::pow(rates_[i] * gradient[i], 2);
  }
  const double scale = is_adaptive(method_) && sloped > 0 ? std::sqrt(moved / sloped) : 1;
  for (int i = 0; i < length(before); ++i) {
    parts.downhill[i] *= -scale * rates_[i];
    if (method_ == Method::Momentum)
      parts.carried.push_back(after[i] -
                              soft_threshold(before[i] + parts.downhill[i], rates_[i] * objective_->l1[i]));
  }
  return parts;
}

void Optimizer::step(Vector& w, const Vector& gradient) {
  if (method_ == Method::Momentum)
    return fixed_beta_ < 1 ? heavy_ball_step(w, gradient) : momentum_step(w, gradient);
  if (method_ == Method::Adam) return adam_step(w, gradient);
  if (is_adaptive(method_)) return scaled_step(w, gradient);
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

// A weight that the L1 pull has brought to zero stays there.
void Optimizer::heavy_ball_step(Vector& w, const Vector& gradient) {
  for (size_t i = 0; i < w.size(); ++i) {
    const double pull = rates_[i] * objective_->l1[i];
    const double landed = soft_threshold(w[i] - rates_[i] * gradient[i], pull);
    const double moved = w[i] - std::exchange(first_[i], w[i]);
    w[i] = landed == 0 && pull > 0 ? 0 : landed + fixed_beta_ * moved;
  }
}

void Optimizer::scaled_step(Vector& w, const Vector& gradient) {
  const auto [kept, added] = method_ == Method::AdaGrad ? std::pair(1.0, 1.0) : std::pair(0.9, 0.1);
  for (size_t i = 0; i < w.size(); ++i) {
    second_[i] = kept * second_[i] + added * gradient[i] * gradient[i];
    const double rate = rates_[i] / (std::sqrt(second_[i]) + 1e-8);
    w[i] = soft_threshold(w[i] - rate * gradient[i], rate * objective_->l1[i]);
  }
}

void Optimizer::adam_step(Vector& w, const Vector& gradient) {
  ++count_;
  kernel::adam({length(w), gradient.data(), rates_.data(), objective_->l1.data(), first_.data(),
                second_.data(), w.data(), 1 / (1 - std::pow(0.9, count_)),
                1 / (1 - std::pow(0.999, count_))});
}

Vector Optimizer::newton_direction(const Vector& w, const Vector& slopes) const {
  const ptrdiff_t size = length(w);
  Vector hessian = objective_->hessian(w);

  for (ptrdiff_t i = 0; i < size; ++i) {
    if (!frozen(static_cast<int>(i))) continue;
    for (ptrdiff_t j = 0; j < size; ++j) hessian[i * size + j] = hessian[j * size + i] = i == j ? 1 : 0;
  }
  return solve_symmetric(hessian, slopes);
}

// Nocedal's two loops. The first step is one of plain descent, at a rate that cannot overshoot.
Vector Optimizer::lbfgs_direction(Vector slopes) const {
  const int size = length(slopes);
  const auto product = [size](const Vector& a, const Vector& b) {
    return kernel::dot(a.data(), b.data(), size);
  };
  Vector shares(moves_.size());
  for (int m = length(moves_) - 1; m >= 0; --m) {
    shares[m] = product(*moves_[m], slopes) / product(*moves_[m], *changes_[m]);
    kernel::add_scaled(-shares[m], changes_[m]->data(), size, slopes.data());
  }
  const double flatness =
      moves_.empty()
          ? 1 / (row_curvature(objective_->data()) + 2 * std::ranges::max(objective_->l2))
          : product(*moves_.back(), *changes_.back()) / product(*changes_.back(), *changes_.back());
  for (double& slope : slopes) slope *= flatness;
  for (int m = 0; m < length(moves_); ++m)
    kernel::add_scaled(shares[m] - product(*changes_[m], slopes) / product(*moves_[m], *changes_[m]),
                       moves_[m]->data(), size, slopes.data());
  return slopes;
}

void Optimizer::remember(const Vector& before, const Vector& after, const Evaluation& here,
                         const Evaluation& there) {
  constexpr size_t kRemembered = 20;
  Vector move(before.size());
  Vector change(before.size());
  for (int i = 0; i < length(move); ++i) {
    move[i] = after[i] - before[i];
    change[i] = frozen(i) ? 0 : there.gradient[i] - here.gradient[i];
  }
  if (!(std::isnormal(dot(change, change)) && dot(move, change) > 1e-300)) return;
  for (auto [list, last] : {std::pair(&moves_, &move), std::pair(&changes_, &change)}) {
    if (list->size() >= kRemembered) list->erase(list->begin());
    list->push_back(std::make_shared<const Vector>(std::move(*last)));
  }
}

Evaluation Optimizer::search_step(Vector& w, const Evaluation& here) {
  const int size = length(w);
  Vector slopes = here.gradient;
  for (int i = 0; i < size; ++i) slopes[i] = frozen(i) ? 0 : slopes[i];
  Vector direction = method_ == Method::Newton ? newton_direction(w, slopes) : lbfgs_direction(slopes);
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
      if (method_ == Method::Lbfgs) remember(w, trial, here, there);
      w = std::move(trial);
      return there;
    }
  }
  moves_.clear();
  changes_.clear();
  return here;
}

}  // namespace sx
