// The objective over a plane through the space of a model's weights.
#pragma once

#include "core/models/descent/objective.h"
#include "core/projection/view.h"

namespace sx {

struct WeightPlane {
  Vector origin;
  std::array<Vector, 2> directions;  // of unit length, at right angles
  double share = kNaN;  // for the plane of a path: of the squared distances from its end, what lies in it

  [[nodiscard]] Point along(const Vector& change) const;
  [[nodiscard]] Point place(const Vector& weights) const;
  [[nodiscard]] Vector weights_at(Point p) const;

  // Two weights vary, and the others stay as they are in `others`.
  static WeightPlane of_two(Vector others, int first, int second);
  // Through both ends of the first path, which runs from left to right, and as near to the rest as that
  // allows.
  static WeightPlane of_paths(const std::vector<std::vector<const Vector*>>& paths);
};

// On a square grid whose outer points lie on the edges of the ranges. Line 0 is the top.
struct Landscape {
  Range x, y;
  int side = 0;
  Vector values;
  int rows = 0;  // that it is the mean over: an even sample, where all would take too long

  [[nodiscard]] Point place(double column, double line) const {
    return {x.at(column / (side - 1)), y.at(1 - line / (side - 1))};
  }
  [[nodiscard]] double at(Point p) const;  // between the grid's points; beyond them, as at the edge
};

// The objective of a linear regression is `quadratic` but for an L1 penalty, which makes it exact and quick
// at any size.
struct LandscapeOptions {
  bool quadratic = false;
  bool penalised = true;
  double effort = 4e8;  // roughly, in operations
};

Landscape landscape_of(const Objective& objective, const WeightPlane& plane, Range x, Range y,
                       const LandscapeOptions& options);

// Where a quadratic loss is least within the plane, without its penalty. Unset if that is no single point.
std::optional<Point> least_squares_point(const Objective& objective, const WeightPlane& plane);

// The outline of the weights whose L1 or L2 norm is `radius`, and the lowest point of a landscape on it.
std::vector<Point> norm_ball(double radius, bool l1);
Point lowest_on(const Landscape& landscape, const std::vector<Point>& outline);

}  // namespace sx
