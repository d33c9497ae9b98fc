// Writing CSV that spreadsheets cannot mistake for formulas, and saving files atomically.
#pragma once
#include <QIODevice>

#include <functional>

#include "core/table/table.h"

namespace sx {

// Whether a cell starts like a formula and is not a number.
bool looks_like_formula(const QString& cell);
// Quoted if need be. A cell that looks like a formula gets a leading apostrophe.
QByteArray csv_cell(const QString& cell, bool first);
QByteArray csv_line(const QStringList& cells);
// The first line. Excel needs a byte-order mark to read UTF-8, so it has one unless all the text is ASCII.
QByteArray csv_header(const QStringList& names, const QStringList& later_text = {});
void write_table(const Table& table, QIODevice& out);
// Replaces the file only once everything is written; throws Error otherwise.
void save_file(const QString& path, const std::function<void(QIODevice&)>& write);
// Throws the Error that save_file would for a place that cannot be written, and leaves it as it is.
void require_writable(const QString& path);
// A pipe, a device or a stream that is open already, which is added to rather than replaced.
bool is_stream(const QString& path);

}  // namespace sx
