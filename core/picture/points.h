// Every row on the plane: as a marker where there is room, else blended with its neighbours by density.
#pragma once
#include "core/picture/decision_map.h"

namespace sx {

using Selection = std::shared_ptr<const std::vector<bool>>;  // by row id; null for none

struct Mark {
  int index = 0;  // in the cloud
  float x = 0;
  float y = 0;
  float opacity = 1;
  bool beyond = false;  // an outlier, brought in to the edge
};

struct PointLayer {
  std::vector<Mark> marks;
  std::vector<Colour> density;  // empty where every point has its marker
};

inline constexpr int kMostMarks = 5000;  // in view; past this only points with room around them keep a marker
// `ratio` is device pixels for each logical one. A `colouring` stands instead of the cloud's own colours.
PointLayer layer_of(const Cloud& cloud, const Viewport& view, const Palette& palette,
                    const Selection& selection, double ratio, std::span<const uint8_t> colouring = {});

// The points within `radius` pixels, nearest first; at most `most`.
std::vector<int> points_near(const Cloud& cloud, const Viewport& view, Point pixel, double radius, int most);

}  // namespace sx
