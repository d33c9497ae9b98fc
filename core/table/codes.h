// Numbers that are codes: 01005, a nineteen-digit key, version 3.10, a postcode or an hour of the day.
#pragma once
#include "core/table/typing.h"

namespace sx {

// Whether a column of numbers shows signs of codes, so that its spellings are needed.
bool may_hold_codes(const QString& name, const RawColumn& column, int columns);
// Settles such a column, given both as numbers and as the labels that its cells spell.
Column codes_or_numbers(Column numbers, Column labels, const Evidence& evidence, Notes& notes);

}  // namespace sx
