#include "core/models/svm/smo.h"

namespace sx {

using kernel::Beta, kernel::Diagonal, kernel::High, kernel::Low, kernel::Slope;

Smo::Smo(const Dataset& data, const Settings& settings, Duel duel, KernelColumns columns, double cache_bytes)
    : tolerance_(settings.number("tolerance")),
      epsilon_(data.classifies() ? kNaN : settings.number("epsilon")),
      duel_(duel),
      columns_(std::move(columns)),
      dual_(length(columns_.rows()) * (data.classifies() ? 1 : 2), kernel::DualColumns),
      cache_(dual_.rows,
             static_cast<int>(std::clamp(cache_bytes / 8 / (dual_.rows + 1), 2.0, dual_.rows + 2.0))),
      slot_of_(dual_.rows, -1),
      owner_(cache_.cols, -1),
      reused_(cache_.cols) {
  const double cost = settings.number("c");
  for (int i = 0; i < dual_.rows; ++i) {
    const double y = data.train.y()[row(i)];
    const double way = (data.classifies() ? y == duel.positive : 2 * i < dual_.rows) ? 1 : -1;
    dual_(i, Slope) = data.classifies() ? way : y - way * epsilon_;
    dual_(i, way > 0 ? High : Low) =
        way * cost * (data.classifies() ? data.class_weights[static_cast<int>(y)] : 1);
    dual_(i, Diagonal) = columns_.diagonal(i % length(columns_.rows()));
  }
  worst_ = kernel::violation(dual_);
}

// A clock: the hand evicts the first column that has not been wanted again since it last passed.
const double* Smo::column(int i) {
  if (slot_of_[i] >= 0) {
    reused_[slot_of_[i]] = true;
  } else {
    for (; reused_[hand_] || hand_ == latest_; hand_ = (hand_ + 1) % cache_.cols) reused_[hand_] = false;
    if (owner_[hand_] >= 0) slot_of_[std::exchange(owner_[hand_], -1)] = -1;
    const int rows = length(columns_.rows());
    columns_.write(i % rows, cache_.col(hand_));  // which may be cancelled
    std::copy_n(cache_.col(hand_), dual_.rows - rows, cache_.col(hand_) + rows);
    owner_[hand_] = i;
    slot_of_[i] = hand_;
    hand_ = (hand_ + 1) % cache_.cols;
  }
  return cache_.col(latest_ = slot_of_[i]);
}

void Smo::step() {
  move_ = {};
  if (converged()) return;
  const int i = worst_.index;
  const double* rising = column(i);
  const int j = kernel::partner(dual_, rising, i);
  const double* falling = column(j);
  const double curvature =
      std::max(dual_(i, Diagonal) + dual_(j, Diagonal) - 2 * rising[j], kernel::kLeastBend);
  const double room_up = dual_(i, High) - beta(i);
  const double room_down = beta(j) - dual_(j, Low);
  const double amount = std::min({(dual_(i, Slope) - dual_(j, Slope)) / curvature, room_up, room_down});
  dual_(i, Beta) = amount == room_up ? dual_(i, High) : beta(i) + amount;
  dual_(j, Beta) = amount == room_down ? dual_(j, Low) : beta(j) - amount;
  kernel::add_scaled(-amount, rising, dual_.rows, dual_.col(Slope));
  kernel::add_scaled(amount, falling, dual_.rows, dual_.col(Slope));
  worst_ = kernel::violation(dual_);
  move_ = {static_cast<double>(i), static_cast<double>(j), amount};
}

void Smo::exchange(Archive& archive) {
  for (const int field : {Slope, Beta}) {
    Vector values(dual_.col(field), dual_.col(field) + dual_.rows);
    archive.fixed(field == Slope ? "slopes" : "betas", values);
    Archive::require(!archive.restoring() || all_finite(values));
    std::ranges::copy(values, dual_.col(field));
  }
  archive.numbers({{"rising", &move_.rising}, {"falling", &move_.falling}, {"amount", &move_.amount}});
  Archive::require(move_.amount == 0 || (move_.rising >= 0 && move_.rising < dual_.rows &&
                                         move_.falling >= 0 && move_.falling < dual_.rows));
  worst_ = kernel::violation(dual_);
}

// At the optimum every row strictly between its bounds lies on a margin, where g = b.
Duel Smo::duel() const {
  double sum = 0;
  int free = 0;
  for (int i = 0; i < dual_.rows; ++i) {
    if (beta(i) == dual_(i, Low) || beta(i) == dual_(i, High)) continue;
    sum += dual_(i, Slope);
    ++free;
  }
  // A resample may lack one class or both, which leaves a side without a bound.
  const double high = std::isfinite(worst_.highest) ? worst_.highest : -1;
  const double low = std::isfinite(worst_.lowest) ? worst_.lowest : 1;
  return {duel_.negative, duel_.positive, free > 0 ? sum / free : (high + low) / 2};
}

Tally Smo::tally() const {
  const double bias = duel().bias;
  Tally tally;
  if (!std::isnan(epsilon_)) {
    for (int i = 0; 2 * i < dual_.rows; ++i) tally.loss += std::pow(dual_(i, Slope) + epsilon_ - bias, 2);
    return tally;
  }
  for (int i = 0; i < dual_.rows; ++i) {
    const double f = sign(i) - dual_(i, Slope) + bias;
    tally += {std::max(0.0, 1 - sign(i) * f), 0, (f > 0) == (sign(i) > 0) ? 1.0 : 0.0};
  }
  return tally;
}

}  // namespace sx
