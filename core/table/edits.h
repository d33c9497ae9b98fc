// The user's changes to rows, kept apart from the table that was read.
#pragma once
#include <QMap>

#include <map>
#include <variant>

#include "core/table/table.h"

namespace sx {

// A number, or a label by its text, since reading the table with other options renumbers its levels.
using EditedCell = std::variant<double, QString>;
EditedCell edited_cell(const Column& column, double value);

struct RowEdit {
  bool erased = false;
  std::map<int, EditedCell> cells;  // by column
  bool operator==(const RowEdit&) const = default;
};
// By row id. Ids past the table's end add rows. Copies share their data, since one stroke may edit many rows.
using Edits = QMap<int, RowEdit>;

int next_row_id(const Table& source, const Edits& edits);
// A cell that its column cannot hold is a gap.
TablePtr apply_edits(const TablePtr& source, const Edits& edits);

}  // namespace sx
