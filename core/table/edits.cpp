#include "core/table/edits.h"

#include "core/table/number.h"

namespace sx {
namespace {

double value_in(const Column& column, const EditedCell& cell) {
  const auto* number = std::get_if<double>(&cell);
  if (number != nullptr && column.numeric()) return *number;
  const QString label = number != nullptr ? exact(*number) : std::get<QString>(cell);
  if (const auto date = column.kind == Kind::Date ? parse_date(label.toStdString()) : std::nullopt)
    return date->days[static_cast<int>(column.dates.order.value_or(DateOrder::DayFirst))] + date->clock;
  if (column.numeric()) {
    const Number spelled = parse_number(label.toStdString());
    return spelled ? spelled.value : kNaN;
  }
  const qsizetype level = column.levels.indexOf(label);
  return level < 0 ? kNaN : static_cast<double>(level);
}

}  // namespace

EditedCell edited_cell(const Column& column, double value) {
  return column.numeric() ? EditedCell(value) : EditedCell(column.label(value));
}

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
    for (const auto& [index, cell] : edit.cells) {
      if (index >= 0 && index < length(table->columns))
        table->columns[index].values[row] = value_in(table->columns[index], cell);
    }
  }
  return table;
}

}  // namespace sx
