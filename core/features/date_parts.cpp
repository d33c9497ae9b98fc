#include "core/features/date_parts.h"

#include <bitset>
#include <cmath>
#include <set>

#include "core/math/random.h"
#include "core/math/statistics.h"

namespace sx {
namespace {

constexpr int kRowsToALevel = 4;
constexpr int kSampledDates = 20'000;

}  // namespace

std::vector<DatePart> parts_of(const Column& dates) {
  const Summary all = summarize(dates.values);
  std::bitset<24> hours, weekdays, months;
  std::set<double> days;
  bool timed = false, minutes = false;
  const int rows = length(dates.values);
  for (int i = 0; i < std::min(rows, kSampledDates); ++i) {
    // At random, since even steps might always meet the same hour.
    const double value = dates.values[rows <= kSampledDates ? i : static_cast<int>(uniform_of(i) * rows)];
    if (std::isnan(value)) continue;
    const CalendarDate date = calendar_date(value);
    hours[date.hour] = weekdays[date.weekday] = months[date.month] = true;
    days.insert(std::floor(value));
    minutes = minutes || std::abs(24 * value - std::round(24 * value)) > 1e-6;
    timed = timed || value != std::floor(value);
  }
  const auto filled = [&](const std::bitset<24>& seen) {
    return seen.count() > 1 && all.count >= kRowsToALevel * static_cast<int>(seen.count());
  };
  // Times within a few hours of each other may as well be durations.
  if (dates.dates.clock_alone) {
    if (!filled(hours) || hours.count() < 8) return {DatePart::Clock};
    return minutes ? std::vector{DatePart::Clock, DatePart::Hour} : std::vector{DatePart::Hour};
  }
  // A cycle must come round about twice, or it would only repeat the position.
  const double span = all.range.size();
  std::vector parts{timed ? DatePart::Moment : DatePart::Day};
  if (filled(hours) && span >= 1.9) parts.push_back(DatePart::Hour);
  if (filled(weekdays) && span >= 13 && 4.0 * length(days) > span) parts.push_back(DatePart::Weekday);
  if (filled(months) && span >= 660) parts.push_back(DatePart::Month);
  return parts;
}

QString part_name(const QString& column, DatePart part) {
  if (!is_cycle(part)) return column;
  return column +
         (part == DatePart::Hour ? " (hour)" : (part == DatePart::Weekday ? " (weekday)" : " (month)"));
}

const QStringList& cycle_levels(DatePart cycle) {
  static const QStringList weekdays{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
  static const QStringList months{"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                  "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
  static const QStringList hours = [] {
    QStringList all;
    for (int hour = 0; hour < 24; ++hour) all << QString::number(hour);
    return all;
  }();
  return cycle == DatePart::Hour ? hours : (cycle == DatePart::Weekday ? weekdays : months);
}

int level_in(DatePart cycle, double days) {
  if (cycle == DatePart::Month) return calendar_date(days).month - 1;
  const auto hours =
      static_cast<qint64>(24 * (std::clamp(days, -7e5, 3e6) + 700'003) + 1e-7);  // from a Monday
  return static_cast<int>(cycle == DatePart::Hour ? hours % 24 : hours / 24 % 7);
}

QString position_text(DatePart position, double days) {
  return date_text(position == DatePart::Day ? std::floor(days + 1e-6) : std::round(days * 86'400) / 86'400,
                   position == DatePart::Clock);
}

}  // namespace sx
