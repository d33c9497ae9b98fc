// How a Plane places rows and lifts points. What it learns from the training rows is in plane_fit.cpp.
#include "core/projection/plane.h"

#include "core/math/solve.h"

namespace sx {
namespace {

double mixed(const Vector& mixture, const Vector& features) {
  return std::inner_product(features.begin(), features.end(), mixture.begin() + 1, mixture[0]);
}

}  // namespace

Plane::Regressors Plane::regressors(Point p) const {
  Regressors at{p.x, p.y};
  for (int side = 0; side < 2 && !mixes(); ++side) {
    const Axis& a = axis[side];
    at[side] = a.input < 0 ? 0 : a.coordinate(at[side]);
    if (a.input >= 0 && a.levels.empty())
      at[side] = data().encoding.features[data().encoding.inputs[a.input].first_feature].of(at[side]);
  }
  return at;
}

double Plane::effect(int side, double regressor, int feature) const {
  const bool levelled = !axis[side].levels.empty();
  const Vector& on = effects_[side][levelled ? static_cast<size_t>(regressor) : 0];
  return on.empty() ? 0 : on[feature] * (levelled ? 1 : regressor);
}

bool Plane::follows_date(int input) const {
  const std::vector<Input>& inputs = data().encoding.inputs;
  return follows_ && is_curve() && is_cycle(inputs[input].part) && !inputs[axes.x].categorical &&
         inputs[axes.x].column == inputs[input].column;
}

double Plane::level_at(int input, const Regressors& at) const {
  for (int side = 0; side < 2; ++side) {
    if (axis[side].input == input) return at[side];
  }
  if (!follows_) return held_[input];
  const Input& own = data().encoding.inputs[input];
  if (follows_date(input)) {
    const double days =
        data().encoding.features[data().encoding.inputs[axes.x].first_feature].scale.invert(at[0]);
    return static_cast<double>(own.levels.indexOf(cycle_levels(own.part)[level_in(own.part, days)]));
  }
  std::pair best(-kInfinity, own.typical);
  double rest = 1;  // the share of a level that has no indicator
  for (int f = own.first_feature; f < own.first_feature + own.feature_count; ++f) {
    const Feature& feature = data().encoding.features[f];
    const double share = feature.scale.invert(base_[f] + effect(0, at[0], f) + effect(1, at[1], f));
    if (share > best.first) best = {share, feature.level};
    rest -= share;
  }
  return own.feature_count < length(own.levels) && rest > best.first ? own.typical : best.second;
}

Plane::Cell Plane::cell_at(const Regressors& at) const {
  Cell cell{axis[0].stepped ? at[0] : 0, axis[1].stepped ? at[1] : 0};
  for (const int input : categories_) cell.push_back(level_at(input, at));
  return cell;
}

Vector Plane::linear_part(const Regressors& at) const {
  Vector part(base_.size());
  for (int f = 0; f < length(part); ++f) {
    if (data().encoding.features[f].level >= 0) continue;
    part[f] =
        base_[f] + (axis[0].stepped ? 0 : effect(0, at[0], f)) + (axis[1].stepped ? 0 : effect(1, at[1], f));
  }
  return part;
}

Vector Plane::cell_part(const Cell& cell) const {
  const Encoding& encoding = data().encoding;
  Vector part(base_.size());
  for (int c = 0; c < length(categories_); ++c) {
    const Input& input = encoding.inputs[categories_[c]];
    for (int f = input.first_feature; f < input.first_feature + input.feature_count; ++f)
      part[f] = encoding.features[f].of(cell[c + 2]);
  }
  const Vector indicators = part;
  for (int side = 0; side < 2; ++side) {
    if (!repairs_[side].empty())
      kernel::add_scaled(mixtures_[side][0] - mixed(mixtures_[side], indicators), repairs_[side].data(),
                         length(part), part.data());
    for (int f = 0; axis[side].stepped && f < length(part); ++f)
      part[f] += encoding.features[f].level < 0 ? effect(side, cell[side], f) : 0;
  }
  return part;
}

Vector Plane::features(Point p) const {
  const Regressors at = regressors(p);
  Vector row = linear_part(at);
  std::ranges::transform(row, cell_part(cell_at(at)), row.begin(), std::plus{});
  return row;
}

Vector Plane::coordinates(Point p) const {
  Vector result = follows_ ? Projection::coordinates(p) : held_;
  for (const auto& [a, value] : {std::pair(axis.data(), p.x), std::pair(&axis[1], p.y)}) {
    if (a->input >= 0) result[a->input] = a->coordinate(value);
  }
  return result;
}

std::optional<std::array<Vector, 2>> Plane::slopes() const {
  const auto hidden = [&](int input) { return input != axis[0].input && input != axis[1].input; };
  if (follows_ && std::ranges::any_of(categories_, hidden)) return {};
  std::array<Vector, 2> result{Vector(base_.size()), Vector(base_.size())};
  for (int side = 0; side < 2; ++side) {
    if (!axis[side].levels.empty()) continue;
    const double per_unit = mixes() ? 1 : axis[side].stretch();
    for (int f = 0; f < length(base_); ++f)
      result[side][f] = data().encoding.features[f].level < 0 ? effect(side, per_unit, f) : 0;
  }
  return result;
}

// Each pixel is a blend of three corners of the view, plus its cell's part.
LiftedPixels Plane::lift(const Viewport& view, const PixelBox& box) const {
  const Regressors low = regressors({view.x.low, view.y.low});
  const Regressors high = regressors({view.x.high, view.y.high});
  std::vector<Vector> rows{linear_part(low), linear_part({high[0], low[1]}), linear_part({low[0], high[1]})};
  const auto share = [&](int side, double at) {
    return axis[side].stepped || high[side] == low[side] ? 0 : (at - low[side]) / (high[side] - low[side]);
  };
  std::map<Cell, int> cells;
  LiftedPixels lifted;
  constexpr int kSide = 16;
  for (int top = box.top; top < box.top + box.height; top += kSide) {
    for (int left = box.left; left < box.left + box.width; left += kSide) {
      const PixelBox& own =
          lifted.boxes.emplace_back(PixelBox{left, top, std::min(kSide, box.left + box.width - left),
                                             std::min(kSide, box.top + box.height - top)});
      std::array<Regressors, kSide> diagonal{};
      for (int i = 0; i < kSide; ++i) diagonal[i] = regressors(view.centre_of(left + i, top + i));
      const auto at = [&](int i) {
        return Regressors{diagonal[i % own.width][0], diagonal[i / own.width][1]};
      };
      // A level's region is convex, so what the corners share holds for the whole tile.
      Cell cell = cell_at(at(0));
      std::vector<int> varying = indices(length(cell));
      const std::array corners{cell_at(at(own.width - 1)), cell_at(at(own.area() - own.width)),
                               cell_at(at(own.area() - 1))};
      std::erase_if(varying, [&](int c) {
        if (c >= 2 && follows_date(categories_[c - 2])) return false;
        return std::ranges::all_of(corners, [&](const Cell& corner) { return corner[c] == cell[c]; });
      });
      Patch::Tile tile{{}, {0, 1, 2}, 3};
      std::vector<int> part_of(own.area());
      for (int i = 0; i < own.area(); ++i) {
        bool moved = i == 0;
        for (const int c : varying) {
          const double now = c < 2 ? at(i)[c] : level_at(categories_[c - 2], at(i));
          moved = moved || cell[c] != now;
          cell[c] = now;
        }
        if (!moved) {
          part_of[i] = part_of[i - 1];
          continue;
        }
        const auto [known, fresh] = cells.try_emplace(cell, length(rows));
        if (fresh) rows.push_back(cell_part(cell));
        part_of[i] = index_in(tile.parts, known->second);
      }
      tile.weights = Matrix(own.area(), length(tile.parts));
      for (int i = 0; i < own.area(); ++i) {
        tile.weights(i, 0) =
            1 - (tile.weights(i, 1) = share(0, at(i)[0])) - (tile.weights(i, 2) = share(1, at(i)[1]));
        tile.weights(i, part_of[i]) = 1;
      }
      lifted.patch.tiles.push_back(std::move(tile));
    }
  }
  lifted.patch.rows = Matrix(length(base_), length(rows));
  lifted.patch.used = indices(length(rows));
  for (const int r : lifted.patch.used) std::ranges::copy(rows[r], lifted.patch.rows.col(r));
  return lifted;
}

Point Plane::place(const Vector& features, const Model& /*model*/) const {
  if (mixes()) return {mixed(mixtures_[0], features), mixed(mixtures_[1], features)};
  const Vector at = data().encoding.decode(features);
  const auto along = [&](const Axis& a) { return a.input < 0 ? 0 : a.unit.apply(at[a.input]); };
  return {along(axis[0]), along(axis[1])};
}

void Plane::locate(const Rows& rows, int side, double* out) const {
  const Axis& a = axis[side];
  if (mixes()) {
    std::copy_n(affine_of(rows.features, mixtures_[side]).data, rows.size(), out);
  } else if (a.input == kTargetAxis) {
    std::copy_n(rows.y(), rows.size(), out);
  } else if (a.input == kNoAxis) {
    for (int i = 0; i < rows.size(); ++i) {
      const double spread = uniform_of(2 * uint64_t{1} * rows.ids[i] + 1) - 0.5;
      out[i] = shows_chance(axes, data()) ? rows.y()[i] + 0.08 * spread : spread;
    }
  } else {
    const CoordinateReader coordinate = data().reader(a.input);
    std::ranges::transform(rows.ids, out, [&](int row) { return a.unit.apply(coordinate(row)); });
  }
}

QString Plane::caption() const {
  if (axes.kind == ProjectionKind::Components)
    return Tr::tr("The plane of the first two principal components.");
  if (axes.kind == ProjectionKind::Plane) return Tr::tr("A plane aimed by the model.");
  if (!hides_inputs(axes, data())) return {};
  if (length(data().roles.features) == 1 && follows_date(length(data().encoding.inputs) - 1))
    return Tr::tr("The model also knows each date's place in the calendar.");
  if (follows_) return Tr::tr("Other features follow the data.");
  return axes.slice.empty() ? Tr::tr("Other features are held at their medians.")
                            : Tr::tr("Other features are held at the chosen slice.");
}

}  // namespace sx
