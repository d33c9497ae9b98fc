// Every row on the plane: as a marker where there is room, else blended with its neighbours by density.
#pragma once
#include "core/picture/decision_map.h"

namespace sx {

// The training rows, then the validation rows, then the test rows.
struct Cloud {
  explicit Cloud(const Plane& plane);
  [[nodiscard]] int size() const { return length(row); }
  [[nodiscard]] int index_of(int id) const;  // −1 if the row is left out
  // The part of the dataset that holds a point, and its place there.
  [[nodiscard]] std::pair<const Rows*, int> source(int index) const;

  const Dataset* data;
  Vector x, y;
  std::vector<int> row;
  std::vector<uint8_t> colour;    // a class, or a step of the ramp
  std::vector<uint8_t> presence;  // 255 on the slice, fading with distance from it
  Range x_range, y_range;
};

using Selection = std::shared_ptr<const std::vector<bool>>;  // by row id; null for none

struct Mark {
  int index = 0;  // in the cloud
  float x = 0;
  float y = 0;
  float opacity = 1;
};

struct PointLayer {
  std::vector<Mark> marks;
  std::vector<Colour> density;  // empty where every point has its marker
};

inline constexpr int kMostMarks = 5000;  // in view; past this only points with room around them keep a marker
// `ratio` is device pixels for each logical one.
PointLayer layer_of(const Cloud& cloud, const Viewport& view, const Palette& palette,
                    const Selection& selection, double ratio);

// The points within `radius` pixels, nearest first; at most `most`.
std::vector<int> points_near(const Cloud& cloud, const Viewport& view, Point pixel, double radius, int most);
// The share of rows for which the map, at the place where the row is drawn, shows the row's own prediction.
double agreement(const Model& model, const Plane& plane, const Cloud& cloud);

}  // namespace sx
