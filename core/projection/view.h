// How the main plot looks at the data, as plain values that a project stores.
#pragma once
#include <array>
#include <optional>

#include "core/features/dataset.h"
#include "core/math/embedding.h"

namespace sx {

inline constexpr int kTargetAxis = -1;  // the vertical axis of a regression curve
inline constexpr int kNoAxis = -2;  // with one feature and no curve, points are only spread out vertically

// Auto is only ever asked for: it turns out as Columns, Plane or Atlas.
enum class ProjectionKind : uint8_t { Auto, Columns, Components, Plane, Atlas, FeatureAtlas };
QStringList projection_names();  // as the command line and projects spell them, in that order
inline bool is_atlas(ProjectionKind kind) {
  return kind == ProjectionKind::Atlas || kind == ProjectionKind::FeatureAtlas;
}

// What was worked out for a plane or an atlas. It is in the file's own terms, so that it holds still while
// the model changes, and serves runs that prepare their features differently.
struct Arrangement {
  QStringList inputs;
  bool provisional = false;  // guided by a preview of the fit

  // Each direction is an offset, then a weight for each number and for each level of each category.
  std::array<Vector, 2> directions;
  int aimed = 0;  // how many of the two are the model's; any other is the widest spread that is left

  std::vector<Place> places;  // by row id; NaN for a row that is left out
  std::vector<int> anchors;   // the rows that pixels are blended from
  std::vector<Place>
      outposts;    // the last anchors stand here instead: typical rows, repeated in the empty space nearby
  Vector freedom;  // for each anchor, from 0 to 1: how much of the others the pixels nearest it take in

  bool operator==(const Arrangement&) const = default;
};

struct Axes {
  int x = 0;  // inputs, for Columns
  int y = 1;
  ProjectionKind kind = ProjectionKind::Columns;
  bool scaled = false;          // in scaled units rather than the file's
  bool held = false;            // the other inputs stand still, instead of following the data
  std::map<int, double> slice;  // where they are held, if not at their typical values
  std::shared_ptr<const Arrangement> arrangement;

  [[nodiscard]] bool is_curve() const { return kind == ProjectionKind::Columns && y == kTargetAxis; }
  bool operator==(const Axes&) const = default;
};
Axes default_axes(const Dataset& data);  // the first inputs
bool axes_fit(const Axes& axes, const Dataset& data);
// Whether there are more inputs than the axes show as they are.
bool hides_inputs(const Axes& axes, const Dataset& data);
// With one feature and two classes, the rows stand at 0 and 1, and the second's probability runs between
// them.
bool shows_chance(const Axes& axes, const Dataset& data);

struct Viewpoint {
  Axes axes;
  std::optional<std::array<Range, 2>> range;  // unset: fitted to the points
  std::optional<bool> equal_aspect;           // unset: as the algorithm prefers
  bool automatic = false;
  std::optional<ProjectionKind> pending;  // still to be worked out, with `axes` standing in

  [[nodiscard]] ProjectionKind chosen() const {
    return automatic ? ProjectionKind::Auto : pending.value_or(axes.kind);
  }
  // With the user's new choice, which for Columns keeps the last two.
  [[nodiscard]] Viewpoint choosing(ProjectionKind kind) const;
  // To be worked out again, if it is of a kind that is worked out.
  [[nodiscard]] Viewpoint outdated() const;
  bool operator==(const Viewpoint&) const = default;
};
// Auto where there are more than two inputs, with a rough picture that is quick to make.
Viewpoint opening_view(const Dataset& data);
// The same view where its axes still fit the data, else the same choice worked out afresh.
Viewpoint carried_over(const Viewpoint& view, const Dataset& data);

struct Point {
  double x = 0;
  double y = 0;
};

// Pixel (0, 0) is the top left, and its centre is at (0.5, 0.5).
struct Viewport {
  Range x, y;
  int width = 0;
  int height = 0;

  [[nodiscard]] Point to_pixel(Point p) const { return {x.share(p.x) * width, (1 - y.share(p.y)) * height}; }
  [[nodiscard]] Point from_pixel(Point p) const { return {x.at(p.x / width), y.at(1 - p.y / height)}; }
  [[nodiscard]] bool holds(Point pixel) const {
    return pixel.x >= 0 && pixel.x < width && pixel.y >= 0 && pixel.y < height;
  }
  [[nodiscard]] Point centre_of(int column, int line) const { return from_pixel({column + 0.5, line + 0.5}); }
  [[nodiscard]] Viewport coarser(int factor) const {
    return {x, y, std::max(1, width / factor), std::max(1, height / factor)};
  }
  bool operator==(const Viewport&) const = default;
};

}  // namespace sx
