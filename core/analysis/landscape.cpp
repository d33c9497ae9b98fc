#include "core/analysis/landscape.h"

#include <numbers>
#include <numeric>

#include "core/math/components.h"
#include "core/math/job.h"

namespace sx {
namespace {

double inner(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

double l2_penalty(const Objective& objective, const Vector& w) {
  double sum = 0;
  for (int i = 0; i < length(w); ++i) sum += objective.l2[i] * w[i] * w[i];
  return sum;
}

// The loss alone as c + a·u + b·v + aa·u² + ab·u·v + bb·v², through six points, with u and v from −1 to 1
// over the ranges.
struct Quadratic {
  Quadratic(const Objective& objective, const WeightPlane& plane, Range across, Range up) : x(across), y(up) {
    constexpr std::array<Point, 6> kAt{{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}}};
    std::array<double, 6> f{};
    parallel_for(length(f), [&](int i) {
      const Vector w = plane.weights_at(place(kAt[i]));
      f[i] =
          objective.value_on(w, objective.data().train) - objective.l1_penalty(w) - l2_penalty(objective, w);
    });
    c = f[0];
    a = (f[1] - f[2]) / 2;
    b = (f[3] - f[4]) / 2;
    aa = f[1] - c - a;
    bb = f[3] - c - b;
    ab = f[5] - c - a - b - aa - bb;
  }

  [[nodiscard]] Point place(Point unit) const { return {x.at((unit.x + 1) / 2), y.at((unit.y + 1) / 2)}; }
  [[nodiscard]] double at(Point p) const {
    const double u = 2 * x.share(p.x) - 1;
    const double v = 2 * y.share(p.y) - 1;
    return std::max(0.0, c + a * u + b * v + aa * u * u + ab * u * v + bb * v * v);
  }

  Range x, y;
  double c = 0, a = 0, b = 0, aa = 0, ab = 0, bb = 0;
};

// About evenly spaced along its length, so that the long slow end of a run does not outweigh its start.
std::vector<const Vector*> spaced(const std::vector<const Vector*>& path, int most) {
  Vector travelled{0};
  for (size_t i = 1; i < path.size(); ++i) {
    const double squares =
        std::transform_reduce(path[i]->begin(), path[i]->end(), path[i - 1]->begin(), 0.0, std::plus{},
                              [](double a, double b) { return (a - b) * (a - b); });
    travelled.push_back(travelled.back() + std::sqrt(squares));
  }
  std::vector<const Vector*> kept;
  for (int i = 0; i < most; ++i) {
    const auto found = std::ranges::lower_bound(travelled, travelled.back() * i / (most - 1));
    kept.push_back(path[std::min<ptrdiff_t>(found - travelled.begin(), length(path) - 1)]);
  }
  return kept;
}

// Makes `v` a unit vector at right angles to `to`. False if little is left of it.
bool straighten(Vector& v, const Vector& to) {
  const double along = inner(v, to);
  for (int i = 0; i < length(v); ++i) v[i] -= along * to[i];
  const double size = std::sqrt(inner(v, v));
  for (double& entry : v) entry /= size;
  return size > 1e-3;
}

}  // namespace

Point WeightPlane::along(const Vector& change) const {
  return {inner(change, directions[0]), inner(change, directions[1])};
}

Point WeightPlane::place(const Vector& weights) const {
  Vector change = weights;
  for (int i = 0; i < length(change); ++i) change[i] -= origin[i];
  return along(change);
}

Vector WeightPlane::weights_at(Point p) const {
  Vector w = origin;
  for (int i = 0; i < length(w); ++i) w[i] += p.x * directions[0][i] + p.y * directions[1][i];
  return w;
}

WeightPlane WeightPlane::of_two(Vector others, int first, int second) {
  WeightPlane plane{std::move(others)};
  for (int side = 0; const int weight : {first, second}) {
    plane.origin[weight] = 0;
    plane.directions[side].resize(plane.origin.size());
    plane.directions[side++][weight] = 1;
  }
  return plane;
}

WeightPlane WeightPlane::of_paths(const std::vector<std::vector<const Vector*>>& paths) {
  constexpr int kEach = 40;
  WeightPlane plane{*paths[0].back()};
  const int size = length(plane.origin);
  const Matrix points(kEach * length(paths), size);
  for (int row = 0; const auto& path : paths) {
    for (const Vector* weights : spaced(path, kEach)) points.set_row(row++, *weights);
  }
  // The first direction joins the path's ends, so that both have their true loss. The second is the widest
  // that is left.
  std::array<Vector, 2> found{plane.origin};
  for (int i = 0; i < size; ++i) found[0][i] -= (*paths[0].front())[i];
  const double span = std::sqrt(inner(found[0], found[0]));
  for (double& entry : found[0]) entry /= span > 0 ? span : 1;
  double whole = 0;
  const Matrix rest(points.rows, size);
  for (int row = 0; row < points.rows; ++row) {
    Vector away = points.row(row);
    for (int i = 0; i < size; ++i) away[i] -= plane.origin[i];
    whole += inner(away, away);
    const double along = inner(away, found[0]);
    for (int i = 0; i < size; ++i) rest(row, i) = away[i] - along * found[0][i];
  }
  found[1] = principal_components(rest, 1).directions.at(0);
  // A straight path leaves the second direction open, and any will do.
  for (int side = 0; side < 2; ++side) {
    Vector& v = plane.directions[side] = found[side];
    for (int i = 0; !straighten(v, side == 0 ? Vector(size) : plane.directions[0]) && i < size; ++i) {
      v.assign(size, 0);
      v[i] = 1;
    }
  }
  double held = 0;
  for (int row = 0; row < points.rows; ++row) {
    const Point place = plane.place(points.row(row));
    held += place.x * place.x + place.y * place.y;
  }
  plane.share = whole > 0 ? std::min(1.0, held / whole) : 1;
  Vector& across = plane.directions[1];
  if (plane.place(points.row(kEach / 2)).y < 0) std::ranges::transform(across, across.begin(), std::negate{});
  return plane;
}

double Landscape::at(Point p) const {
  const double column = std::fmin(std::fmax(x.share(p.x), 0), 1) * (side - 1);
  const double line = std::fmin(std::fmax(1 - y.share(p.y), 0), 1) * (side - 1);
  const int i = std::min(static_cast<int>(column), side - 2);
  const int j = std::min(static_cast<int>(line), side - 2);
  const auto across = [&](int at) {
    return std::lerp(values[at * side + i], values[at * side + i + 1], column - i);
  };
  return std::lerp(across(j), across(j + 1), line - j);
}

Landscape landscape_of(const Objective& objective, const WeightPlane& plane, Range x, Range y,
                       const LandscapeOptions& options) {
  const Rows& train = objective.data().train;
  const double per_row = objective.size() + 30.0;
  const int rows = options.quadratic
                       ? train.size()
                       : static_cast<int>(std::min<double>(
                             train.size(), std::clamp(options.effort / per_row / 1700, 200.0, 20'000.0)));
  const int side = options.quadratic
                       ? 97
                       : static_cast<int>(std::clamp(std::sqrt(options.effort / per_row / rows), 21.0, 97.0));
  Landscape result{x, y, side, Vector(static_cast<size_t>(side) * side), rows};
  const Rows sample = options.quadratic ? Rows{} : train.sample(rows);
  const auto quadratic = options.quadratic ? std::optional(Quadratic(objective, plane, x, y)) : std::nullopt;
  parallel_for(side, [&](int j) {
    for (int i = 0; i < side; ++i) {
      const Vector w = plane.weights_at(result.place(i, j));
      const double penalty = objective.l1_penalty(w) + l2_penalty(objective, w);
      const double loss =
          quadratic ? quadratic->at(result.place(i, j)) : objective.value_on(w, sample) - penalty;
      result.values[j * side + i] = loss + (options.penalised ? penalty : 0);
    }
  });
  return result;
}

std::optional<Point> least_squares_point(const Objective& objective, const WeightPlane& plane) {
  const double unit = std::sqrt(objective.data().train.target_variance) + 1e-100;
  const Quadratic q(objective, plane, {-unit, unit}, {-unit, unit});
  const double determinant = 4 * q.aa * q.bb - q.ab * q.ab;
  if (!(determinant > 1e-7 * q.aa * q.bb)) return {};
  return q.place({(q.ab * q.b - 2 * q.bb * q.a) / determinant, (q.ab * q.a - 2 * q.aa * q.b) / determinant});
}

std::vector<Point> norm_ball(double radius, bool l1) {
  constexpr int kPoints = 720;
  std::vector<Point> outline;
  for (int i = 0; i <= kPoints; ++i) {
    const Point way{std::cos(2 * std::numbers::pi * i / kPoints),
                    std::sin(2 * std::numbers::pi * i / kPoints)};
    const double reach = radius / (l1 ? std::abs(way.x) + std::abs(way.y) : 1);
    outline.push_back(
        {std::abs(way.x) < 1e-9 ? 0 : way.x * reach, std::abs(way.y) < 1e-9 ? 0 : way.y * reach});
  }
  return outline;
}

Point lowest_on(const Landscape& landscape, const std::vector<Point>& outline) {
  // Through parabolas rather than straight pieces, whose corners would draw the lowest point towards the
  // grid's.
  const int side = landscape.side;
  const auto parabola = [side](double place, const auto& value) {
    const int i = static_cast<int>(std::fmin(std::fmax(std::round(place), 1), side - 2));
    const double t = place - i;
    return value(i - 1) * t * (t - 1) / 2 + value(i) * (1 - t * t) + value(i + 1) * t * (t + 1) / 2;
  };
  return std::ranges::min(outline, {}, [&](Point p) {
    return parabola((1 - landscape.y.share(p.y)) * (side - 1), [&](int line) {
      return parabola(landscape.x.share(p.x) * (side - 1),
                      [&](int column) { return landscape.values[line * side + column]; });
    });
  });
}

}  // namespace sx
