// What a model is given of a date: its position in time, and the cycles that the table's span supports.
#pragma once
#include "core/table/table.h"

namespace sx {

// The first is for other columns. Day, Moment and Clock are positions, and differ only in how they are
// written.
enum class DatePart : uint8_t { None, Day, Moment, Clock, Hour, Weekday, Month };
inline bool is_cycle(DatePart part) { return part >= DatePart::Hour; }

// By the dates alone and over all rows, so that every fold has the same inputs.
std::vector<DatePart> parts_of(const Column& dates);
QString part_name(const QString& column, DatePart part);
const QStringList& cycle_levels(DatePart cycle);
int level_in(DatePart cycle, double days);
// To the day or the second.
QString position_text(DatePart position, double days);

}  // namespace sx
