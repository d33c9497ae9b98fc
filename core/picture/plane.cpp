#include "core/picture/plane.h"

#include "core/math/job.h"
#include "core/math/solve.h"

namespace sx {
namespace {

double dot_of(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

struct Components {
  Vector centre;
  std::array<Vector, 2> directions;
  std::array<double, 2> shares{};
};

const Components& components_of(const Dataset& data) {
  return data.cached("components", [&] {
    const Scatter scatter = scatter_of(data.train.features);
    const Spectrum spectrum = spectrum_of(scatter.products, scatter.size);
    const double total = std::accumulate(spectrum.values.begin(), spectrum.values.end(), 0.0);
    Components result{scatter.means};
    for (int side = 0; side < 2; ++side) {
      Vector v = spectrum.vectors[side];
      if (std::ranges::max(v, {}, [](double e) { return std::abs(e); }) < 0)
        std::ranges::transform(v, v.begin(), std::negate{});
      result.directions[side] = v;
      result.shares[side] = total > 0 ? std::max(0.0, spectrum.values[side] / total) : 0;
    }
    return result;
  });
}

double jitter(int row, int side) {
  return static_cast<double>(scramble(2 * static_cast<uint64_t>(row) + side + 1) >> 11) * 0x1p-53 - 0.5;
}

}  // namespace

Axes default_axes(const Dataset& data) {
  return {.y = length(data.encoding.inputs) > 1 ? 1 : (data.classifies() ? kNoAxis : kTargetAxis)};
}

bool axes_fit(const Axes& axes, const Dataset& data) {
  const int inputs = length(data.encoding.inputs);
  const bool y_fits = axes.y >= 0 ? axes.y < inputs && axes.y != axes.x
                                  : axes.y == (data.classifies() ? kNoAxis : kTargetAxis);
  return axes.x >= 0 && axes.x < inputs && y_fits &&
         (!axes.principal || (inputs > 2 && data.train.size() > 0)) &&
         std::ranges::all_of(
             axes.slice,
             [&](const auto& held) {
               return held.first >= 0 && held.first < inputs && std::isfinite(held.second);
             });
}

double Axis::stretch() const {
  return std::accumulate(direction.begin(), direction.end(), 0.0,
                         [](double norm, double e) { return std::hypot(norm, e); });
}

Plane::Plane(DatasetPtr data, Axes chosen)
    : axes(std::move(chosen)), data_(std::move(data)), held_(data_->encoding.typical()) {
  const Encoding& encoding = data_->encoding;
  for (const auto& [input, coordinate] : axes.slice) held_[input] = coordinate;
  for (int side = 0; side < 2; ++side) {
    Axis& a = axis[side];
    a.direction.assign(encoding.features.size(), 0);
    if (axes.principal) {
      const Components& components = components_of(*data_);
      centre_ = components.centre;
      a.direction = components.directions[side];
      a.title =
          Tr::tr("component %1 (%2 of the variance)").arg(side + 1).arg(percent(components.shares[side]));
      continue;
    }
    a.input = side == 0 ? axes.x : axes.y;
    if (a.input == kTargetAxis) a.title = data_->target_name();
    if (a.input < 0) continue;
    const Input& input = encoding.inputs[a.input];
    a.title = input.name;
    for (int level = 0; level < length(input.levels); ++level) a.levels << input.label(level);
    if (input.categorical) continue;
    const Scale& scale = encoding.features[input.first_feature].scale;
    if (axes.scaled) a.unit = scale;
    if (axes.scaled) a.title = Tr::tr("%1, scaled").arg(input.name);
    a.direction[input.first_feature] = a.unit.scale / scale.scale;
  }
}

bool Plane::is_slice() const { return length(held_) > (axes.y >= 0 ? 2 : 1); }

Vector Plane::coordinates(Point p) const {
  Vector result = held_;
  if (axes.principal) {
    const Vector scaled = features(p);
    for (int f = 0; f < length(scaled); ++f) {
      const Feature& feature = data_->encoding.features[f];
      if (feature.level < 0) result[feature.input] = feature.scale.invert(scaled[f]);
    }
  }
  for (const auto& [a, value] : {std::pair(axis.data(), p.x), std::pair(&axis[1], p.y)}) {
    if (a->input >= 0)
      result[a->input] = a->levels.empty() ? a->unit.invert(value)
                                           : std::clamp(std::round(value), 0.0, length(a->levels) - 1.0);
  }
  return result;
}

Vector Plane::features(Point p) const {
  if (!axes.principal) return data_->encoding.encode(coordinates(p));
  Vector result = centre_;
  for (int f = 0; f < length(result); ++f)
    result[f] += p.x * axis[0].direction[f] + p.y * axis[1].direction[f];
  return result;
}

Point Plane::project(const Vector& features) const {
  const auto along = [&](const Axis& a) {
    if (axes.principal) return dot_of(features, a.direction) - dot_of(centre_, a.direction);
    if (a.input < 0) return 0.0;
    const Input& input = data_->encoding.inputs[a.input];
    for (int f = input.first_feature; f < input.first_feature + input.feature_count; ++f) {
      const Feature& feature = data_->encoding.features[f];
      if (feature.level < 0) return a.unit.apply(feature.scale.invert(features[f]));
      if (feature.scale.invert(features[f]) > 0.5) return static_cast<double>(feature.level);
    }
    return input.typical;
  };
  return {along(axis[0]), along(axis[1])};
}

void Plane::locate(const Rows& rows, int side, double* out) const {
  const Axis& a = axis[side];
  if (axes.principal) {
    Vector weights{-dot_of(centre_, a.direction)};
    weights.insert(weights.end(), a.direction.begin(), a.direction.end());
    const Matrix along(rows.size(), 1);
    kernel::affine(rows.features, weights.data(), along);
    std::copy_n(along.data, rows.size(), out);
  } else if (a.input == kTargetAxis) {
    std::copy_n(rows.y(), rows.size(), out);
  } else if (a.input == kNoAxis) {
    std::ranges::transform(rows.ids, out, [](int row) { return jitter(row, 1); });
  } else {
    const CoordinateReader coordinate = data_->reader(a.input);
    std::ranges::transform(rows.ids, out, [&](int row) {
      return a.levels.empty() ? a.unit.apply(coordinate(row)) : coordinate(row) + 0.6 * jitter(row, side);
    });
  }
}

QString Plane::caption() const {
  if (axes.principal) return Tr::tr("The plane of the first two principal components.");
  if (!is_slice()) return {};
  return axes.slice.empty() ? Tr::tr("Other features are held at their medians.")
                            : Tr::tr("Other features are held at the chosen slice.");
}

const std::vector<Summary>& feature_summaries(const Dataset& data) {
  return data.cached("feature summaries", [&] {
    std::vector<Summary> summaries(data.train.features.cols);
    parallel_for(length(summaries), [&](int f) {
      summaries[f] = summarize({data.train.features.col(f), data.train.ids.size()});
    });
    return summaries;
  });
}

}  // namespace sx
