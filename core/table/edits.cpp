#include "core/table/edits.h"

namespace sx {

int next_row_id(const Table& source, const Edits& edits) {
  return std::max(source.rows(), edits.empty() ? 0 : edits.lastKey() + 1);
}

TablePtr apply_edits(const TablePtr& source, const Edits& edits) {
  if (edits.empty()) return source;
  auto table = std::make_shared<Table>(*source);
  const int rows = next_row_id(*source, edits);
  for (Column& column : table->columns) column.values.resize(rows, kNaN);
  table->erased.resize(source->rows(), false);
  table->erased.resize(rows, true);
  for (const auto& [row, edit] : edits.asKeyValueRange()) {
    table->erased[row] = edit.erased;
    for (const auto& [index, value] : edit.cells) {
      if (index < 0 || index >= length(table->columns)) continue;
      Column& column = table->columns[index];
      if (column.numeric() || (value >= 0 && value < length(column.levels))) column.values[row] = value;
    }
  }
  return table;
}

}  // namespace sx
