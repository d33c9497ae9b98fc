// The tools that change rows on the main plot, and the edits that they make.
#pragma once
#include "core/projection/projection.h"
#include "core/training/setup.h"

namespace sx {

enum class Tool : uint8_t { None, Add, Spray, Move, Relabel, Erase };

struct Brush {
  Tool tool = Tool::None;
  double target = 0;  // that new and relabelled rows get, as the column holds it
};

// For a projection on columns. Inputs that it does not show take their lifted values.
void add_row(Edits& edits, const Table& source, const Projection& projection, Point at, double target);
void relabel_row(Edits& edits, int row, const Dataset& data, double target);
void move_row(Edits& edits, int row, const Projection& projection, Point to);
// The classes that a row can be given, with those that have no rows yet.
std::vector<Label> paintable_classes(const Dataset& data);

}  // namespace sx
