// Where an axis of dates has its ticks, and how they are written.
#pragma once
#include <QString>

#include "core/math/statistics.h"

namespace sx {

// About `count` of them, at round years, months, days or times. The range is in days from 1970.
std::vector<std::pair<double, QString>> date_ticks(Range range, int count, bool clock_alone);

}  // namespace sx
