#include "core/explanation/counterfactual.h"

#include "core/math/job.h"

namespace sx {
namespace {

constexpr int kTriedRows = 12;

class FlipSearch {
 public:
  FlipSearch(const Model& model, const Vector& from)
      : model_(model),
        data_(model.data()),
        from_(from),
        label_(*predict_one(model, data_.encoding.encode(from)).value()) {}

  // The nearest training rows that get another class.
  [[nodiscard]] std::vector<Vector> examples() const {
    const auto each = static_cast<int>(std::clamp(2e9 / model_.cost(), 200.0, 4000.0)) / data_.classes + 1;
    std::vector<int> places;  // as many of a rare class as of a common one
    for (const std::vector<int>& own : rows_by_class(data_))
      for (const int i : even_sample(length(own), each)) places.push_back(own[i]);
    const Matrix rows = gather_rows(data_.train.features, places);
    const Prediction said = predict_all(model_, rows);
    std::vector<Vector> found;
    for (int i = 0; i < rows.rows; ++i)
      if (said.value()[i] != label_) found.push_back(data_.encoding.decode(rows.row(i)));
    std::vector<std::pair<double, int>> nearest;
    for (const Vector& row : found) nearest.emplace_back(cost_of(row), length(nearest));
    std::ranges::sort(nearest);
    std::vector<Vector> best;
    for (int i = 0; i < std::min(length(nearest), length(from_) > 100 ? 2 : kTriedRows); ++i)
      best.push_back(found[nearest[i].second]);
    return best;
  }

  // A changed input costs a half, and a number one more for each deviation that it moves.
  [[nodiscard]] double cost_of(const Vector& to) const {
    double cost = 0;
    for (int i = 0; i < length(to); ++i) {
      if (std::abs(to[i] - from_[i]) <= 1e-9 * std::abs(from_[i])) continue;
      const Input& input = data_.encoding.inputs[i];
      const double deviation = feature_summaries(data_)[input.first_feature].deviation *
                               data_.encoding.features[input.first_feature].scale.scale;
      cost += 0.5 + (input.categorical || !(deviation > 0) ? 1 : std::abs(to[i] - from_[i]) / deviation);
    }
    return cost;
  }

  // Takes the example's values, the most telling first, until the class changes. Then gives back what it can.
  [[nodiscard]] std::optional<Vector> towards(const Vector& example) const {
    std::vector<int> order = indices(length(from_));
    std::vector<Vector> trials;
    for (const int i : order) (trials.emplace_back(from_))[i] = example[i];
    const Vector holds = holds_of(trials);
    std::ranges::stable_sort(order, {}, [&](int i) { return holds[i]; });
    Vector to = from_;
    for (int step = 0; step < length(order); ++step) {
      to[order[step]] = example[order[step]];
      trials[step] = to;
    }
    const Vector along = holds_of(trials);
    const auto enough = std::ranges::find_if(along, [](double hold) { return hold < 0; }) - along.begin();
    if (enough == std::ssize(along)) return {};
    to = trials[enough];
    for (auto step = std::min<ptrdiff_t>(enough, 30); step >= 0; --step) give_back(to, order[step]);
    return to;
  }

 private:
  // How firmly each point keeps the row's class; below 0 where it has another.
  [[nodiscard]] Vector holds_of(const std::vector<Vector>& points) const {
    const Matrix features(length(points), length(data_.encoding.features));
    for (int i = 0; i < features.rows; ++i) features.set_row(i, data_.encoding.encode(points[i]));
    const QuietScope quiet;
    const Prediction said = predict_all(model_, features);
    Vector holds(points.size());
    for (int i = 0; i < features.rows; ++i)
      holds[i] = said.value()[i] == label_ ? said.lead()[i] : -1 - said.lead()[i];
    return holds;
  }

  void give_back(Vector& to, int input) const {
    const Input& own = data_.encoding.inputs[input];
    const double start = from_[input], end = to[input];
    const bool whole = start == std::round(start) && std::abs(end - std::round(end)) < 1e-6;
    const int steps = own.categorical ? 1 : 48;
    std::vector<Vector> trials(steps + 1, to);
    for (int step = 0; step <= steps; ++step) {
      const double value = std::lerp(start, end, 1.0 * step / steps);
      trials[step][input] = whole ? std::round(value) : value;
    }
    const Vector holds = holds_of(trials);
    if (const auto first = std::ranges::find_if(holds, [](double hold) { return hold < 0; });
        first != holds.end())
      to = trials[first - holds.begin()];
  }

  const Model& model_;
  const Dataset& data_;
  const Vector& from_;
  double label_;
};

}  // namespace

std::optional<Vector> counterfactual_of(const Model& model, const Vector& coordinates) {
  const FlipSearch search(model, coordinates);
  std::optional<Vector> best;
  for (const Vector& example : search.examples()) {
    const std::optional<Vector> found = search.towards(example);
    if (found && (!best || search.cost_of(*found) < search.cost_of(*best))) best = found;
  }
  return best;
}

}  // namespace sx
