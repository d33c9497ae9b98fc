// The tools that change rows on the main plot, and the edits that they make.
#pragma once
#include "core/picture/plane.h"
#include "core/training/setup.h"

namespace sx {

enum class Tool : uint8_t { None, Add, Spray, Move, Relabel, Erase };

struct Brush {
  Tool tool = Tool::None;
  double target = 0;  // that new and relabelled rows get, as the column holds it
};

// Inputs that the plane does not show take the values at which it holds them.
void add_row(Edits& edits, const Table& source, const Plane& plane, Point at, double target);
void move_row(Edits& edits, int row, const Plane& plane, Point to);
// The classes that a row can be given, with those that have no rows yet.
std::vector<Label> paintable_classes(const Dataset& data);

}  // namespace sx
