#include "app/drawing/date_ticks.h"

#include <cmath>

#include "core/table/dates.h"

namespace sx {
namespace {

using Ticks = std::vector<std::pair<double, QString>>;

int step_for(double rough, std::initializer_list<int> steps) {
  const auto* found = std::ranges::find_if(steps, [&](int step) { return step >= rough; });
  return found == steps.end() ? 0 : *found;
}

Ticks by_months(Range range, int step) {
  Ticks ticks;
  for (int month = 12 * calendar_date(range.low).year / step * step; month < 12 * 10'000; month += step) {
    const double day = days_of(month / 12, month % 12 + 1, 1);
    if (day > range.high) break;
    if (day >= range.low) ticks.emplace_back(day, date_text(day).left(step < 12 ? 7 : 4));
  }
  return ticks;
}

}  // namespace

Ticks date_ticks(Range range, int count, bool clock_alone) {
  if (!(range.size() > 0) || std::abs(range.low) > 1e7) return {};
  const double rough = range.size() / count;
  const int seconds = step_for(
      rough * 86'400, {1,    5,    15,     30,     60,     120,    300,     600,     900,     1800,
                       3600, 7200, 10'800, 21'600, 43'200, 86'400, 172'800, 259'200, 604'800, 1'209'600});
  if (seconds == 0) {
    const int months = step_for(rough / 30.5, {1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 6000});
    return by_months(range, months > 0 ? months : 12'000);
  }
  Ticks ticks;
  const double offset = seconds >= 604'800 ? 4 : 0;  // weeks begin on Mondays
  for (auto step = static_cast<qint64>(std::ceil((range.low - offset) * 86'400 / seconds));; ++step) {
    const double day = offset + static_cast<double>(step * seconds) / 86'400;
    if (day > range.high) return ticks;
    const QString time = date_text(day, true).left(seconds < 60 ? 8 : 5);
    ticks.emplace_back(day, day == std::floor(day) && !clock_alone ? date_text(day) : time);
  }
}

}  // namespace sx
