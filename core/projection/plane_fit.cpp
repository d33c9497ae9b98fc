// What a Plane learns from the training rows: its axes, how the features follow them, and its arrows.
#include <numbers>

#include "core/math/components.h"
#include "core/math/solve.h"
#include "core/projection/plane.h"

namespace sx {
namespace {

constexpr int kSampleRows = 4000;
constexpr int kMostFittedLevels = 60;
constexpr int kMostSpreadSteps = 200;
constexpr int kMostCells = 20;
constexpr int kMostArrows = 6;

// The span of a column of whole numbers that repeat, or else infinity.
double whole_span(const Column& column) {
  const Vector values = distinct_values(column.values, kMostSpreadSteps + 1);
  const bool whole =
      std::ranges::all_of(values, [](double v) { return v == std::floor(v) && std::abs(v) < 1e9; });
  return whole && length(values) > 1 && 3 * values.size() <= column.values.size() ? values.back() - values[0]
                                                                                  : kInfinity;
}

Matrix scaled_by(Block x, const Vector& units) {
  const Matrix scaled(x.rows, x.cols);
  for (int j = 0; j < x.cols; ++j)
    std::transform(x.col(j), x.col(j) + x.rows, scaled.col(j),
                   [unit = units[j]](double v) { return v / unit; });
  return scaled;
}

Vector deviations_of(Block x) {
  Vector deviations;
  for (const Summary& summary : summarize_columns(x))
    deviations.push_back(summary.deviation > 0 ? summary.deviation : 1);
  return deviations;
}

// Of y on x, where x counts in `units` and any direction of it with less variance than `least` is ignored.
Regression regress_in(Block x, const Vector& units, Block y, double least) {
  Regression fit = regress(scaled_by(x, units), y, least);
  for (int j = 0; j < x.cols; ++j) {
    for (double& slope : fit.slopes[j]) slope /= units[j];
  }
  return fit;
}

}  // namespace

Plane::Plane(DatasetPtr prepared, Axes chosen)
    : Projection(std::move(prepared), std::move(chosen)), held_(data().encoding.typical()) {
  const Encoding& encoding = data().encoding;
  for (const auto& [input, coordinate] : axes.slice) held_[input] = coordinate;
  for (int input = 0; input < length(held_); ++input) {
    if (encoding.inputs[input].categorical) categories_.push_back(input);
  }
  if (mixes()) describe_mixtures();
  for (int side = 0; side < 2; ++side) {
    if (!mixes()) describe_column(side);
    effects_[side].resize(std::max(1, length(axis[side].levels)));
  }
  base_ = encoding.encode(held_);
  follows_ = mixes() || (!axes.held && hides_inputs(axes, data()) && data().train.size() > 0);
  if (follows_) follow_the_data();
  // A column's own feature is exactly its regressor.
  for (int side = 0; side < 2; ++side) {
    if (axis[side].input < 0 || !axis[side].levels.empty()) continue;
    const int own = encoding.inputs[axis[side].input].first_feature;
    for (Vector& other : effects_[1 - side]) {
      if (!other.empty()) other[own] = 0;
    }
    effects_[side][0].resize(base_.size());
    effects_[side][0][own] = 1;
    base_[own] = 0;
  }
}

void Plane::describe_column(int side) {
  Axis& a = axis[side];
  a.input = side == 0 ? axes.x : axes.y;
  a.ticked = a.input != kNoAxis || shows_chance(axes, data());
  if (a.input == kNoAxis && a.ticked) a.title = Tr::tr("chance of “%1”").arg(data().labels[1].name);
  if (a.input == kTargetAxis) a.title = data().target_name();
  if (a.input < 0) return;
  const Input& input = data().encoding.inputs[a.input];
  a.title = input.name;
  for (int level = 0; level < length(input.levels); ++level) a.levels << input.label(level);
  const double span = input.categorical              ? 0
                      : input.part != DatePart::None ? kInfinity
                                                     : whole_span(data().table->columns[input.column]);
  a.spread = span <= kMostSpreadSteps;
  a.stepped =
      input.categorical || (span <= kMostCells && !is_curve() && input.typical == std::floor(input.typical));
  if (input.categorical) return;
  if (!axes.scaled) a.part = input.part;
  const Scale& scale = data().encoding.features[input.first_feature].scale;
  if (axes.scaled) a.unit = scale;
  if (axes.scaled) a.title = Tr::tr("%1, scaled").arg(input.name);
  a.direction[input.first_feature] = a.unit.scale / scale.scale;
}

void Plane::describe_mixtures() {
  if (axes.kind == ProjectionKind::Components) {
    const Components& components = principal_plane(data());
    const Vector weights = components.weights();
    for (int side = 0; side < 2; ++side) {
      const std::span own = std::span(weights).subspan(side * weights.size() / 2, weights.size() / 2);
      mixtures_[side].assign(own.begin(), own.end());
      axis[side].title =
          Tr::tr("component %1 (%2 of the variance)").arg(side + 1).arg(percent(components.shares[side]));
      axis[side].ticked = true;
    }
  } else {
    for (int side = 0; side < 2; ++side)
      mixtures_[side] = in_feature_terms(data().encoding, axes.arrangement->directions[side]);
    axis[0].title = Tr::tr("the direction that the model uses most");
    axis[1].title = axes.arrangement->aimed > 1 ? Tr::tr("its second direction")
                                                : Tr::tr("the widest spread that is left");
  }
  for (int side = 0; side < 2; ++side) {
    Vector& direction = axis[side].direction;
    direction.assign(mixtures_[side].begin() + 1, mixtures_[side].end());
    const double norm = axis[side].stretch();
    for (double& entry : direction) entry = norm > 0 ? entry / norm / norm : 0;
  }
}

void Plane::follow_the_data() {
  const Rows& train = data().train;
  const std::vector<int> picks = even_sample(train.size(), kSampleRows);
  Rows sample{.features = gather_rows(train.features, picks)};
  for (const int pick : picks) sample.ids.push_back(train.ids[pick]);

  // A column for each number, and for each of a category's commoner levels.
  std::vector<Vector> columns;
  std::vector<Vector*> effects;
  for (int side = 0; side < 2; ++side) {
    const Axis& a = axis[side];
    if (!mixes() && a.input < 0) continue;
    Vector values(picks.size());
    locate(sample, side, values.data());
    if (a.levels.empty()) {
      if (!mixes())
        std::copy_n(sample.features.col(data().encoding.inputs[a.input].first_feature), sample.size(),
                    values.begin());
      columns.push_back(values);
      effects.push_back(effects_[side].data());
      continue;
    }
    std::vector<int> counts(a.levels.size());
    for (const double level : values) ++counts[static_cast<size_t>(level)];
    std::vector<int> order = indices(length(counts));
    std::ranges::stable_sort(order, std::greater{}, [&](int level) { return counts[level]; });
    for (const int level : std::span(order).first(std::min(length(order), kMostFittedLevels))) {
      std::ranges::transform(values, std::back_inserter(columns.emplace_back()),
                             [&](double v) { return v == level ? 1 : 0; });
      effects.push_back(&effects_[side][level]);
    }
  }
  const Matrix along(sample.size(), length(columns));
  for (int j = 0; j < along.cols; ++j) std::ranges::copy(columns[j], along.col(j));
  const Regression fit = regress_in(along, deviations_of(along), sample.features, 1e-9);
  base_ = fit.intercepts;
  for (int j = 0; j < along.cols; ++j) *effects[j] = fit.slopes[j];
  if (!mixes()) return;
  choose_arrows(sample.features, along);
  if (!categories_.empty()) restore_coordinates(sample.features, along);
}

// Rounding the categories to real levels moves a row off its point. The least change in the numbers brings it
// back, which keeps a linear model's plane exact, unless the numbers have next to no say in a direction.
void Plane::restore_coordinates(Block sample, Block along) {
  const std::vector<Feature>& features = data().encoding.features;
  const auto numbers_of = [&](Vector values) {
    for (int f = 0; f < length(values); ++f) values[f] = features[f].level < 0 ? values[f] : 0;
    return values;
  };
  std::vector<Vector> weights;
  for (const Vector& mixture : mixtures_) weights.push_back(numbers_of({mixture.begin() + 1, mixture.end()}));
  const Regression fit = regress_in(times(sample, weights), deviations_of(along), sample, 0.02);
  for (int side = 0; side < 2; ++side) repairs_[side] = numbers_of(fit.slopes[side]);
  const auto repair = [&](Vector& part, const Regressors& wanted) {
    const Regressors missing{wanted[0] - dot(weights[0], part), wanted[1] - dot(weights[1], part)};
    for (int side = 0; side < 2; ++side)
      kernel::add_scaled(missing[side], repairs_[side].data(), length(part), part.data());
  };
  repair(base_, {-mixtures_[0][0], -mixtures_[1][0]});
  repair(effects_[0][0], {1, 0});
  repair(effects_[1][0], {0, 1});
}

// The features with the largest shares in the axes, but no two that point the same way.
void Plane::choose_arrows(Block sample, Block along) {
  const Vector spreads = deviations_of(along);
  const Vector deviations = deviations_of(sample);
  const auto pull = [&](int side, int f) { return effects_[side][0][f] * spreads[side] / deviations[f]; };
  const auto importance = [&](int f) {
    const bool aimed = axes.kind == ProjectionKind::Components || axes.arrangement->aimed > 1;
    return mixtures_[0][f + 1] * effects_[0][0][f] +
           (aimed ? 1 : 0.3) * mixtures_[1][f + 1] * effects_[1][0][f];
  };
  std::vector<int> order = indices(sample.cols);
  std::ranges::stable_sort(order, std::greater{}, importance);
  Vector angles;
  for (const int f : std::span(order).first(std::min(length(order), 4 * kMostArrows))) {
    const double angle = std::atan2(pull(1, f), pull(0, f));
    const double strength = std::min(1.0, std::hypot(pull(0, f), pull(1, f)));
    const auto alike = [&](double other) {
      return std::abs(std::remainder(angle - other, 2 * std::numbers::pi)) <
             (sample.cols <= kMostArrows ? 0.1 : 0.3);
    };
    if (!(strength > 0.25) || length(arrows_) == kMostArrows || std::ranges::any_of(angles, alike)) continue;
    angles.push_back(angle);
    arrows_.push_back(
        {data().encoding.features[f].name, {pull(0, f) / spreads[0], pull(1, f) / spreads[1]}, strength});
  }
}

Vector in_file_terms(const Encoding& encoding, const Vector& mixture) {
  Vector direction{mixture[0]};
  for (const Input& input : encoding.inputs) {
    const size_t first = direction.size();
    direction.resize(first + (input.categorical ? input.levels.size() : 1));
    for (int f = input.first_feature; f < input.first_feature + input.feature_count; ++f) {
      const Feature& feature = encoding.features[f];
      direction[first + std::max(0, feature.level)] = mixture[f + 1] / feature.scale.scale;
      direction[0] -= mixture[f + 1] * (feature.scale.offset / feature.scale.scale);
    }
  }
  return direction;
}

Vector in_feature_terms(const Encoding& encoding, const Vector& direction) {
  Vector mixture{direction[0]};
  const double* own = direction.data() + 1;
  for (const Input& input : encoding.inputs) {
    // Of a level that has no indicator.
    const double base = input.feature_count < length(input.levels) ? own[static_cast<int>(input.typical)] : 0;
    mixture[0] += base;
    for (const Feature& feature :
         std::span(encoding.features).subspan(input.first_feature, input.feature_count)) {
      const double weight = own[std::max(0, feature.level)] - base;
      mixture.push_back(weight * feature.scale.scale);
      mixture[0] += weight * feature.scale.offset;
    }
    own += input.categorical ? input.levels.size() : 1;
  }
  return mixture;
}

const Components& principal_plane(const Dataset& data) {
  return data.cached([&] { return principal_components(data.train.features, 2); });
}

}  // namespace sx
