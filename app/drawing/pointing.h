// What lies under a pointer in a Drawing, and which rows it stands for. For any thread.
#pragma once

#include "app/drawing/drawing.h"

namespace sx {

inline constexpr double kReach = 8;  // pixels within which the pointer is on a point

// What is shown at the pointer.
struct Readout {
  QStringList lines;
  QImage image;
  int row = -1;
  int part = -1;

  bool operator==(const Readout&) const = default;
};

const Cell* cell_at(const Drawing& drawing, QPointF pixel);  // that has a readout, or null
Readout readout_at(const Drawing& drawing, const Canvas& canvas, QPointF pixel);
bool stands_for(const Cell& cell, const Rows& rows, int index);
// Those of the cell or the point at a click, or of the points within a box.
std::vector<int> rows_at(const Drawing& drawing, const Canvas& canvas, QPointF pixel);
std::vector<int> rows_within(const Points& points, const Canvas& canvas, const QRectF& box);
// Makes faint each cell that could hold selected rows and holds none.
void show_selection(Drawing& drawing, const Selection& selection);

}  // namespace sx
