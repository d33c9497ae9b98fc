// Each row against the exact map under it: where it is drawn, what the model says of it and what the map
// shows.
#pragma once
#include <QIODevice>

#include "app/map/scene.h"

namespace sx {

struct Positions {
  std::vector<int> points;  // in the cloud; only those in view
  std::vector<Point> pixels;
  Vector own, mapped;
};
// Of an even sample of at most `most` rows. The frame must have a model, and any map of it exact.
Positions positions_on(const Frame& frame, int most = kMostRows);

// Those whose pixel has another class, or a value that is off by over half the deviation of the predictions.
std::vector<int> disagreeing_rows(const Frame& frame);
// As CSV, in the pixels of a figure that has the plot's corner at `corner`, with `scale` of them to each of
// the frame's.
void write_positions(const Frame& frame, QPointF corner, double scale, QIODevice& out);

}  // namespace sx
