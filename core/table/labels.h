// A column of words as labels: which are one label, and whether they are a category or free text.
#pragma once
#include "core/table/typing.h"

namespace sx {

// The same for labels that differ only in case, width, spacing or a last full stop.
QString folded_label(const QString& label);

// Of a column whose values index the raw column's words.
void make_labels(Column& column, const TypedFrom& raw, Notes& notes);
// Labels that all spell numbers, as those numbers. Any other is a gap.
void make_numbers_of_labels(Column& column);
// Blanks the cells that equal one of `values`, as text or as numbers.
void blank_values(Column& column, const QStringList& values);

}  // namespace sx
