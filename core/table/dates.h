// What one cell spells as a date or a time of day. Time counts in days from 1970, as in a table's columns.
#pragma once
#include <QString>

#include <array>
#include <optional>
#include <string_view>

namespace sx {

inline constexpr double kDayMilliseconds = 86'400'000;

// In which order a date in digits has its parts.
enum class DateOrder : uint8_t { DayFirst, MonthFirst, YearFirst };

struct DateCell {
  // By DateOrder; NaN where that gives no date. A spelling that leaves no doubt has the same in all.
  std::array<double, 3> days;
  double clock = 0;         // the share of the day
  std::optional<int> zone;  // minutes east of UTC
  bool dated = true;        // false for a time of day alone

  bool short_year = false;

  [[nodiscard]] bool is_plain() const { return dated && !zone && !short_year; }
  [[nodiscard]] bool certain() const { return days[0] == days[1] && days[1] == days[2]; }
};

std::optional<DateCell> parse_date(std::string_view cell);
// As a time of day, where the point of 18.30.00 is allowed too.
std::optional<DateCell> parse_clock(std::string_view cell);
// A year, a spreadsheet's day number, a date such as 20240131, or the seconds or milliseconds since 1970.
std::optional<DateCell> date_of_number(double number);

// ISO 8601 with a space, and no more of the time than it has.
QString date_text(double days, bool clock_alone = false);

struct CalendarDate {
  int year, month, day;  // the last two from 1
  int weekday;           // from 0 for Monday
  int hour;
};
CalendarDate calendar_date(double days);
double days_of(int year, int month, int day);  // NaN where there is no such day

}  // namespace sx
