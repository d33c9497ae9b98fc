// A column of words as dates. The whole column settles day against month.
#pragma once
#include "core/table/typing.h"

namespace sx {

// Whether a column of numbers is named like dates and spelled like 20240131.
bool holds_compact_dates(const QString& name, const Vector& values);
// Turns `column`, whose values index the raw column's words or are days already, into dates. Unless they
// are `wanted` in any case, it stays as it is where too few words are dates. It stays too, with a note, where
// their order is in doubt.
bool make_dates(Column& column, const TypedFrom& raw, bool wanted, Notes& notes);

}  // namespace sx
