#include "core/projection/brush.h"

namespace sx {
namespace {

void place(RowEdit& edit, const Projection& projection, Point at, bool every_input) {
  const Dataset& data = projection.data();
  const Vector coordinates = projection.coordinates(at);
  for (int i = 0; i < length(coordinates); ++i) {
    if (!every_input && i != projection.axes.x && i != projection.axes.y) continue;
    const Input& input = data.encoding.inputs[i];
    if (is_cycle(input.part)) continue;  // it follows from the date
    edit.cells[input.column] = input.part == DatePart::Day ? std::round(coordinates[i]) : coordinates[i];
    if (input.categorical) edit.cells[input.column] = input.levels.value(static_cast<int>(coordinates[i]));
  }
  if (projection.is_curve()) edit.cells[data.roles.target] = at.y;
}

}  // namespace

void add_row(Edits& edits, const Table& source, const Projection& projection, Point at, double target) {
  const int row = next_row_id(source, edits);
  relabel_row(edits, row, projection.data(), target);
  place(edits[row], projection, at, true);
}

void relabel_row(Edits& edits, int row, const Dataset& data, double target) {
  if (data.has_target())
    edits[row].cells[data.roles.target] = edited_cell(data.table->columns[data.roles.target], target);
}

void move_row(Edits& edits, int row, const Projection& projection, Point to) {
  place(edits[row], projection, to, false);
}

std::vector<Label> paintable_classes(const Dataset& data) {
  const Column& column = data.table->columns[data.roles.target];
  if (column.numeric()) return data.labels;
  std::vector<Label> classes;
  for (int level = 0; level < std::min(length(column.levels), kMostClasses); ++level) {
    const auto known = std::ranges::find(data.labels, level, &Label::value);
    classes.push_back(
        known != data.labels.end() ? *known : Label{column.levels[level], static_cast<double>(level), level});
  }
  return classes;
}

}  // namespace sx
