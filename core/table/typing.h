// Scanned cells to typed columns: numbers or labels, which words are gaps, and which mark is the decimal one.
#pragma once
#include "core/table/scan.h"

namespace sx {

// The same for labels that differ only in case, width, spacing or a last full stop.
QString folded_label(const QString& label);

// What the column should have been scanned with, given what `used` found.
Accept suitable_accept(const RawColumn& column, Accept used, const ReadOptions& options);

struct TypedFrom : RawColumn {
  ReadOptions options;  // the words that are missing or kept in this column
  Schema::Match match;
};

// Fills in the columns of `table`, which are named already, and adds to its notes.
void type_columns(Table& table, std::vector<TypedFrom>& raw, char separator, const ReadOptions& common);

// Blanks the cells that equal one of `values`, as text or as numbers.
void blank_values(Column& column, const QStringList& values);

}  // namespace sx
