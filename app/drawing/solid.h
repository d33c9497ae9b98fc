// A picture in three dimensions, and its flattening into a Drawing from any side.
#pragma once

#include "app/drawing/drawing.h"
#include "core/picture/relief.h"

namespace sx {

// Its places are in the unit cube, whose edges stand for the axes' ranges.
struct Solid {
  struct Track {
    QString name;
    std::vector<Spot> points;
    QPen pen;
    bool arrow = false;
    int dotted = 0;
  };
  struct Bead {
    QString name;
    Spot at;
    Marker marker;
  };

  std::array<PlotAxis, 3> axes;
  std::vector<Relief> reliefs;  // the opaque ones first
  Vector levels;                // heights at which the first has thin lines
  double stressed = kNaN;       // and a strong one
  std::vector<Track> tracks;    // always in front
  std::vector<Bead> beads;      // faint where they are hidden

  [[nodiscard]] Spot place(double x, double y, double z) const {
    return {axes[0].share(x), axes[1].share(y), axes[2].share(z)};
  }
};

// Into a blank drawing, whose title and keys are set already.
void add_solid(Drawing& drawing, const Solid& solid, Turn turn, QSize size, double ratio);

// A line of equal height through a square grid, in shares of its width and height, with y up.
QList<QLineF> level_of(std::span<const float> grid, int side, double level);

}  // namespace sx
