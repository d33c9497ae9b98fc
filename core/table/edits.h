// The user's changes to rows, kept apart from the table that was read.
#pragma once
#include <QMap>

#include <map>

#include "core/table/table.h"

namespace sx {

struct RowEdit {
  bool erased = false;
  std::map<int, double> cells;  // by column, as Column::values holds them
  bool operator==(const RowEdit&) const = default;
};
// By row id. Ids past the table's end add rows. Copies share their data, since one stroke may edit many rows.
using Edits = QMap<int, RowEdit>;

int next_row_id(const Table& source, const Edits& edits);
// Cells that the table could not hold are ignored.
TablePtr apply_edits(const TablePtr& source, const Edits& edits);

}  // namespace sx
