#include "core/analysis/weight_space.h"

#include "core/analysis/sweep.h"
#include "core/math/job.h"
#include "core/models/linear/linear_model.h"

namespace sx {
namespace {

using Surface = std::function<double(double, double)>;

// Squared loss is an exact quadratic in the two shifts, however many rows there are. Also gives its lowest
// point.
Surface quadratic_surface(const Dataset& data, const Vector& w, int first, int second, Vector& xs,
                          Vector& ys) {
  const Scatter& s = data.scatter();
  const int d = data.terms.size();
  const auto product = [&](int i, int j) {  // the mean product of columns of (1, X, y)
    const auto mean = [&](int k) { return k == 0 ? 1 : s.means[k - 1]; };
    return mean(i) * mean(j) + (i > 0 && j > 0 ? s(i - 1, j - 1) / data.train.size() : 0);
  };
  const auto slope = [&](int i) {
    double sum = -product(i, d + 1);
    for (int j = 0; j <= d; ++j) sum += product(i, j) * w[j];
    return sum;
  };
  const double aa = product(first, first), ab = product(first, second), bb = product(second, second);
  const double ga = slope(first), gb = slope(second);
  if (const double det = aa * bb - ab * ab; det > 1e-9 * aa * bb) {
    xs.push_back(w[first] - (bb * ga - ab * gb) / det);
    ys.push_back(w[second] - (aa * gb - ab * ga) / det);
  }
  return [=, x0 = w[first], y0 = w[second]](double x, double y) {
    const double a = x - x0, b = y - y0;
    return aa * a * a + 2 * ab * a * b + bb * b * b + 2 * (ga * a + gb * b);
  };
}

// Over evenly spaced rows where there are many, since every point of the grid is a pass over them.
Surface sampled_surface(const Model& model, int first, int second) {
  const Dataset& data = model.data();
  const int count =
      std::min(data.train.size(), std::clamp(200'000 / length(model.weights()->values), 200, 4000));
  std::vector<int> picks(count);
  for (int i = 0; i < count; ++i)
    picks[i] = static_cast<int>(static_cast<int64_t>(i) * data.train.size() / count);
  const Rows rows{picks, {}, gather_rows(data.train.terms, picks), gather_rows(data.train.target, picks)};
  return [&model, rows, first, second](double x, double y) {
    Vector w = model.weights()->values;
    w[first] = x;
    w[second] = y;
    return LinearModel(model.shared_data(), model.loss(), std::move(w)).tally(rows).loss;
  };
}

}  // namespace

CoefficientPath coefficient_path(const Plan& plan, int count) {
  const Parameter* lambda = plan.settings.find(Role::Penalty);
  if (lambda == nullptr || !plan.algorithm.linear) return {};
  CoefficientPath path{values_across(*lambda, plan.algorithm.path != nullptr ? count : count / 4), {}};
  std::ranges::reverse(path.lambdas);
  if (plan.algorithm.path != nullptr)
    return {path.lambdas, plan.algorithm.path(plan.data, plan.settings, path.lambdas)};
  // The path is of solutions, so it is found with the default optimizer.
  Options options;
  for (const Parameter& kept : plan.settings.table) {
    if (kept.role == Role::Norm || kept.role == Role::Constraint) options[kept.name] = kept.text();
  }
  const Plan plain = replan(plan, plan.data, options);
  path.weights.resize(path.lambdas.size());
  parallel_for_with_progress(length(path.lambdas), [&](int i) {
    const QuietScope quiet;
    path.weights[i] = *fit(vary(plain, lambda->name, path.lambdas[i]))->weights();
  });
  return path;
}

WeightSpace weight_space(const Snapshot& snapshot, int first, int second, double aspect) {
  const Model& model = *snapshot.model;
  const Vector& w = model.weights()->values;
  WeightSpace space;
  Vector xs{0, w[first]};
  Vector ys{0, w[second]};
  for (const auto& checkpoint : snapshot.timeline.checkpoints) {
    if (checkpoint->weights.size() != w.size()) continue;
    xs.push_back(checkpoint->weights[first]);
    ys.push_back(checkpoint->weights[second]);
    if (checkpoint->step >= snapshot.timeline.position) continue;
    space.path.x.push_back(xs.back());
    space.path.y.push_back(ys.back());
  }
  space.path.x.push_back(w[first]);
  space.path.y.push_back(w[second]);

  const int width = model.weights()->width();
  if (snapshot.plan.settings.penalty() > 0 && first % width != 0 && second % width != 0) {
    const bool l1 = snapshot.plan.settings.sparse();
    const double radius = l1 ? std::abs(w[first]) + std::abs(w[second]) : std::hypot(w[first], w[second]);
    const int corners = l1 ? 4 : 96;
    for (int i = 0; i <= corners; ++i) {
      xs.push_back(space.ball.x.emplace_back(radius * std::cos(2 * std::numbers::pi * i / corners)));
      ys.push_back(space.ball.y.emplace_back(radius * std::sin(2 * std::numbers::pi * i / corners)));
    }
  }

  const bool quadratic = model.loss() == Loss::Squared;
  const Surface loss = quadratic ? quadratic_surface(model.data(), w, first, second, xs, ys)
                                 : sampled_surface(model, first, second);
  const Range x = summarize(xs).range.padded(0.15);
  const Range y = summarize(ys).range.padded(0.15);
  const double half = std::max(x.size() / aspect, y.size()) / 2;  // equal units, so that a circle is round
  space.x = {x.at(0.5) - half * aspect, x.at(0.5) + half * aspect};
  space.y = {y.at(0.5) - half, y.at(0.5) + half};
  const int side = space.side = quadratic ? 120 : 36;
  Vector grid(static_cast<size_t>(side) * side);
  parallel_for(side, [&](int j) {
    for (int i = 0; i < side; ++i)
      grid[j * side + i] = loss(space.x.at((i + 0.5) / side), space.y.at(1 - (j + 0.5) / side));
  });
  const Range range = summarize(grid).range;
  const auto share = [&](double value) { return range.size() > 0 ? range.share(value) : 0; };
  for (const double value : grid) space.excess.push_back(static_cast<float>(share(value)));
  space.level_here = share(loss(w[first], w[second]));
  return space;
}

}  // namespace sx
