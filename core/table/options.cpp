#include "core/table/options.h"

#include "core/notes/reading.h"

namespace sx {

QStringList ReadOptions::missing_for(const QString& column) const {
  QStringList values = missing;
  for (const QString& item : missing_in) {
    if (item.section('=', 0, -2) == column) values << item.section('=', -1);
  }
  return values;
}

std::vector<std::optional<Kind>> ReadOptions::kinds_in(const Table& table) const {
  std::vector<std::optional<Kind>> given(table.columns.size());
  for (const QString& item : kinds) {
    const int column = table.find(item.section('=', 0, -2));
    const qsizetype kind = kind_names().indexOf(item.section('=', -1));
    if (column < 0 || kind < 0) throw UsageError(say::kBadKind, item, listed(table.names(), 20));
    given[column] = static_cast<Kind>(kind);
  }
  return given;
}

}  // namespace sx
