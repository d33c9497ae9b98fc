// Writing CSV that spreadsheets cannot mistake for formulas, and saving files atomically.
#pragma once
#include <QIODevice>

#include <functional>

#include "core/table/table.h"

namespace sx {

// Whether a cell starts like a formula and is not a number.
bool looks_like_formula(const QString& cell);
// One line. A cell that looks like a formula gets a leading apostrophe.
QByteArray csv_line(const QStringList& cells);
void write_table(const Table& table, QIODevice& out);
// Replaces the file only once everything is written; throws Error otherwise.
void save_file(const QString& path, const std::function<void(QIODevice&)>& write);

}  // namespace sx
