// The plane through feature space that the main plot shows, and its pixels.
#pragma once
#include <array>

#include "core/models/model.h"

namespace sx {

inline constexpr int kTargetAxis = -1;  // the vertical axis of a regression curve
inline constexpr int kNoAxis = -2;  // with one feature to classify by, points are only spread out vertically

struct Axes {
  int x = 0;  // inputs
  int y = 1;
  bool principal = false;       // the first two principal components instead
  bool scaled = false;          // in scaled units rather than the file's
  std::map<int, double> slice;  // where the other inputs are held, if not at their typical values
  bool operator==(const Axes&) const = default;
};
Axes default_axes(const Dataset& data);  // the first inputs
bool axes_fit(const Axes& axes, const Dataset& data);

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
  [[nodiscard]] Viewport coarser(int factor) const {
    return {x, y, std::max(1, width / factor), std::max(1, height / factor)};
  }
  bool operator==(const Viewport&) const = default;
};

// An axis counts in units of `unit` from the input's coordinate.
struct Axis {
  int input = kNoAxis;
  QString title;
  QStringList levels;  // of a category, at 0, 1, 2…
  Scale unit;
  Vector direction;  // in feature space, per unit; zero for a category

  [[nodiscard]] double stretch() const;  // the distance in feature space of one unit
};

class Plane {
 public:
  Plane(DatasetPtr data, Axes chosen);

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] bool is_curve() const { return !axes.principal && axes.y == kTargetAxis; }
  // Whether there are features that the plane does not show.
  [[nodiscard]] bool is_slice() const;
  // A point's coordinate on every input. On principal components, categories take their typical level.
  [[nodiscard]] Vector coordinates(Point p) const;
  [[nodiscard]] Vector features(Point p) const;
  [[nodiscard]] Point project(const Vector& features) const;
  // Where a row is drawn. On a category's axis it is spread a little, always the same way.
  void locate(const Rows& rows, int side, double* out) const;
  [[nodiscard]] QString caption() const;

  const Axes axes;
  std::array<Axis, 2> axis;

 private:
  DatasetPtr data_;
  Vector held_;    // coordinates of the slice
  Vector centre_;  // of the principal components
};

// Of each scaled feature over the training rows.
const std::vector<Summary>& feature_summaries(const Dataset& data);

}  // namespace sx
