#include "core/projection/aiming.h"

#include "core/math/components.h"
#include "core/math/solve.h"
#include "core/projection/plane.h"

namespace sx {
namespace {

constexpr int kSampleRows = 4000;

void standardise(OutBlock x, const std::vector<Summary>& summaries) {
  for (int j = 0; j < x.cols; ++j) {
    const Scale scale = Scale::fit(summaries[j], Scaling::Standard);
    for (double& v : std::span(x.col(j), x.rows)) v = scale.apply(v);
  }
}

// Ridge regression of each column of y on x, both centred, by conjugate gradients.
std::vector<Vector> ridge_slopes(Block x, Block y, double lambda) {
  std::vector<Vector> slopes(y.cols, Vector(x.cols));
  std::vector<Vector> residuals = cross_products(x, y);
  std::vector<Vector> directions = residuals;
  for (int step = 0; step < 25; ++step) {
    std::vector<Vector> bent = cross_products(x, times(x, directions));
    for (int k = 0; k < y.cols; ++k) {
      const auto add = [&](double factor, const Vector& from, Vector& to) {
        kernel::add_scaled(factor, from.data(), x.cols, to.data());
      };
      const double before = dot(residuals[k], residuals[k]);
      if (!(before > 1e-20)) continue;
      add(lambda, directions[k], bent[k]);
      const double stride = before / dot(directions[k], bent[k]);
      add(stride, directions[k], slopes[k]);
      add(-stride, bent[k], residuals[k]);
      const Vector last = std::exchange(directions[k], residuals[k]);
      add(dot(residuals[k], residuals[k]) / before, last, directions[k]);
    }
  }
  return slopes;
}

// On the standardised features `x` of some rows: a direction for each of the guide's outputs.
std::vector<Vector> directions_of(const Guide& guide, const Dataset& data, const std::vector<int>& rows,
                                  Block x, const std::vector<Summary>& summaries) {
  std::vector<Vector> directions;
  if (const FirstLayer layer = guide.model->first_layer(); layer.scores && all_finite(layer.weights)) {
    const size_t width = guide.data->encoding.features.size() + 1;
    for (const double* own = layer.weights.data(); own < layer.weights.data() + layer.weights.size();
         own += width) {
      const Vector mixture =
          in_feature_terms(data.encoding, in_file_terms(guide.data->encoding, {own, own + width}));
      Vector& direction = directions.emplace_back(mixture.begin() + 1, mixture.end());
      for (int f = 0; f < x.cols; ++f) direction[f] *= summaries[f].deviation;
    }
  } else {
    const Prediction said = guide.predict(rows);
    const OutBlock outputs =
        guide.model->classes() > 0 ? said.support() : OutBlock{said.value(), x.rows, 1, 0};
    // The chosen class counts too, since a boundary is what the plane must get right.
    for (int k = 0; k < guide.model->classes(); ++k) {
      for (int i = 0; i < x.rows; ++i) outputs(i, k) += said.value()[i] == k ? 0.2 : 0;
    }
    standardise(outputs, summarize_columns(outputs));
    directions = ridge_slopes(x, outputs, 1e-3 * x.rows);
  }
  // Only the differences between the classes' scores matter.
  for (int f = 0; length(directions) > 1 && f < x.cols; ++f) {
    double mean = 0;
    for (const Vector& direction : directions) mean += direction[f] / length(directions);
    for (Vector& direction : directions) direction[f] -= mean;
  }
  if (length(directions) == 2) directions.erase(directions.begin());
  double size = 0;
  for (const Summary& summary : summarize_columns(times(x, directions)))
    size = std::hypot(size, summary.deviation);
  for (Vector& direction : directions) {
    for (double& entry : direction) entry = std::isnormal(size) && std::isfinite(entry) ? entry / size : 0;
  }
  return directions;
}

// The principal component of what is left of x once the first coordinate is known.
Vector widest_remaining(Block x, const Vector& first) {
  const Matrix along = times(x, {first});
  const Vector follow = regress(along, x, 1e-12).slopes[0];
  const Matrix rest(x.rows, x.cols);
  for (int f = 0; f < x.cols; ++f) {
    std::copy_n(x.col(f), x.rows, rest.col(f));
    kernel::add_scaled(-follow[f], along.data, x.rows, rest.col(f));
  }
  Vector direction = principal_components(rest, 1).directions[0];
  kernel::add_scaled(-dot(direction, follow), first.data(), x.cols, direction.data());
  return direction;
}

}  // namespace

Arrangement aim_plane(const Guides& guides) {
  const Dataset& data = *guides[0].data;
  std::vector<int> rows = even_sample(data.train.size(), kSampleRows);
  for (int& row : rows) row = data.train.ids[row];
  const Matrix x = data.features_of(rows);
  const std::vector<Summary> summaries = summarize_columns(x);
  standardise(x, summaries);

  std::vector<Vector> used;
  for (const Guide& guide : guides)
    std::ranges::move(directions_of(guide, data, rows, x, summaries), std::back_inserter(used));
  const Components leading = principal_components(times(x, used), 2);
  std::vector<Vector> chosen;
  for (int c = 0; c < length(leading.directions) && leading.shares[c] > 1e-6; ++c) {
    Vector& direction = chosen.emplace_back(x.cols);
    for (int u = 0; u < length(used); ++u)
      kernel::add_scaled(leading.directions[c][u], used[u].data(), x.cols, direction.data());
  }
  Arrangement plane{.inputs = data.input_names(), .aimed = length(chosen)};
  if (chosen.empty()) chosen.push_back(principal_components(x, 1).directions[0]);
  if (length(chosen) == 1) chosen.push_back(widest_remaining(x, chosen[0]));

  const std::vector<Summary> spreads = summarize_columns(times(x, chosen));
  for (int side = 0; side < 2; ++side) {
    Vector mixture{0};
    for (int f = 0; f < x.cols; ++f) {
      const bool varies = summaries[f].deviation > 0 && spreads[side].deviation > 1e-9;
      mixture.push_back(varies ? chosen[side][f] / spreads[side].deviation / summaries[f].deviation : 0);
      mixture[0] -= mixture.back() * summaries[f].mean;
    }
    plane.directions[side] = in_file_terms(data.encoding, mixture);
  }
  return plane;
}

}  // namespace sx
