// Lines through a grid, by marching squares, and their rasterisation.
#pragma once
#include "core/picture/decision_map.h"

namespace sx {

// In the grid's pixels.
struct Segment {
  float x1, y1, x2, y2;
};
using Segments = std::vector<Segment>;

// Between classes, placed within each cell by the leads on either side.
Segments boundary_of(const DecisionMap& map);
Segments level_lines(std::span<const float> grid, int width, double level);

struct Stroke {
  Colour colour = 0;
  double width = 1;
  double opacity = 1;
  bool dashed = false;
};
// Anti-aliased, and many times faster than stroking thousands of short paths. `scale` is pixels per cell.
void draw_segments(const Segments& segments, Point scale, const Stroke& stroke, Colour* pixels, int width,
                   int height);
bool on_dash(const Segment& segment, Point scale);

}  // namespace sx
