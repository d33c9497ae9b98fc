#include "core/table/dates.h"

#include <chrono>
#include <cmath>

#include "core/math/matrix.h"
#include "core/table/decode.h"

namespace sx {
namespace {

using namespace std::string_view_literals;

constexpr std::array kMonthNames{"january"sv,   "february"sv, "march"sv,    "april"sv,
                                 "may"sv,       "june"sv,     "july"sv,     "august"sv,
                                 "september"sv, "october"sv,  "november"sv, "december"sv};
constexpr std::array kWeekdayNames{"monday"sv, "tuesday"sv,  "wednesday"sv, "thursday"sv,
                                   "friday"sv, "saturday"sv, "sunday"sv};
constexpr double kFarthestDay = 2'932'896;  // the end of 9999

// From 1, or 0 where the word begins none of the names.
int place_among(std::span<const std::string_view> names, std::string_view word) {
  const auto found = std::ranges::find_if(
      names, [&](std::string_view name) { return word.size() >= 3 && name.starts_with(word); });
  return found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

struct Digits {
  int value = 0;
  int size = 0;
};

int year_of(Digits year) {
  return year.size == 4 ? year.value : year.value + (year.value < 69 ? 2000 : 1900);
}

class DateScanner {
 public:
  explicit DateScanner(std::string_view cell) : rest_(cell) {}

  std::optional<DateCell> read() {
    while (!rest_.empty())
      if (!take_part()) return {};
    if (count_ == 0 && month_ == 0)
      return timed_ ? std::optional(DateCell{{}, clock_, zone_, false}) : std::nullopt;
    const std::array<double, 3> days = month_ > 0 ? with_named_month() : in_digits();
    if (std::ranges::all_of(days, [](double day) { return std::isnan(day); })) return {};
    return DateCell{days, clock_, zone_, true,
                    numbers_[0].size < 4 && (count_ == 1 || (count_ == 3 && numbers_[2].size < 4))};
  }

  std::optional<DateCell> read_dotted_clock() {
    const Digits hours = take_digits();
    if (rest_.size() != 6 || !take_clock(hours, '.') || !rest_.empty()) return {};
    return DateCell{{}, clock_, {}, false};
  }

 private:
  [[nodiscard]] bool at_digit() const { return !rest_.empty() && rest_[0] >= '0' && rest_[0] <= '9'; }
  bool skip(std::string_view mark) {
    const bool there = rest_.starts_with(mark);
    if (there) rest_.remove_prefix(mark.size());
    return there;
  }
  Digits take_digits(int most = 9) {
    Digits digits;
    for (; at_digit() && digits.size < most; rest_.remove_prefix(1), ++digits.size)
      digits.value = 10 * digits.value + rest_[0] - '0';
    return digits;
  }

  bool take_part() {
    if (at_digit()) return take_number();
    const char c = rest_[0];
    if ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') return take_word();
    if (timed_ && (c == '+' || c == '-')) return take_zone();
    if (c == '-' || c == '/' || c == '.') {
      if (count_ + month_ == 0 || (month_ == 0 && mark_ != 0 && mark_ != c)) return false;
      mark_ = c;
      rest_.remove_prefix(1);
      return true;
    }
    if (skip(" ") || skip(",") || skip("\u00A0") || skip("\u202F")) return true;
    if (count_ == 0 || !(skip("年") || skip("月") || skip("日") || skip("년") || skip("월") || skip("일")))
      return false;
    mark_ = 'Y';
    return true;
  }

  bool take_number() {
    const Digits digits = take_digits();
    if (rest_.starts_with(':')) return take_clock(digits, ':');
    if (count_ == 3 && rest_.starts_with('.')) return take_clock(digits, '.');
    if (count_ == 3 && digits.size == 6)
      return set_clock(digits.value / 10'000, digits.value / 100 % 100, digits.value % 100);
    if (count_ == 0 && digits.size == 8 && !rest_.empty()) {  // 20240131T120000
      numbers_ = {Digits{digits.value / 10'000, 4}, {digits.value / 100 % 100, 2}, {digits.value % 100, 2}};
      count_ = 3;
      mark_ = '-';
      return true;
    }
    if (count_ == 3 || digits.size == 3 || digits.size > 4) return false;
    numbers_[count_++] = digits;
    return true;
  }

  bool take_clock(Digits hours, char mark) {
    const std::string_view between(&mark, 1);
    const Digits minutes = skip(between) ? take_digits() : Digits{};
    const Digits whole = skip(between) ? take_digits() : Digits{0, 2};
    double seconds = whole.value;
    if (rest_.size() > 1 && (rest_[0] == '.' || rest_[0] == ',') && rest_[1] != ' ') {
      rest_.remove_prefix(1);
      const Digits fraction = take_digits();
      seconds += fraction.value / std::pow(10, fraction.size);
    }
    return hours.size > 0 && hours.size <= 2 && minutes.size == 2 && whole.size == 2 &&
           set_clock(hours.value, minutes.value, seconds);
  }

  bool set_clock(int hours, int minutes, double seconds) {
    const bool midnight = hours == 24 && minutes == 0 && seconds == 0;
    if (timed_ || (hours > 23 && !midnight) || minutes > 59 || seconds >= 61) return false;
    clock_ = std::round(((hours * 60 + minutes) * 60 + seconds) * 1000) / kDayMilliseconds;
    return timed_ = true;
  }

  bool take_zone() {
    const int sign = rest_[0] == '-' ? -1 : 1;
    rest_.remove_prefix(1);
    const Digits hours = take_digits(2);
    skip(":");
    const Digits minutes = take_digits(2);
    zone_ = sign * (60 * hours.value + minutes.value);
    return count_ > 0 && hours.size > 0 && hours.value <= 14 && minutes.value < 60;
  }

  bool take_word() {
    std::string word;
    for (; !rest_.empty() && (rest_[0] | 0x20) >= 'a' && (rest_[0] | 0x20) <= 'z'; rest_.remove_prefix(1))
      word += static_cast<char>(rest_[0] | 0x20);
    if (word == "t") return count_ == 3;
    if (word == "z" || word == "utc" || word == "gmt") {
      zone_ = 0;
      return timed_;
    }
    if (word == "am" || word == "pm") {
      clock_ += (word == "pm" ? 0.5 : 0) - (clock_ >= 0.5 ? 0.5 : 0);
      return timed_;
    }
    if (word == "q" && month_ == 0) {
      const Digits quarter = take_digits(1);
      month_ = 3 * quarter.value - 2;
      return quarter.value >= 1 && quarter.value <= 4;
    }
    if (word == "m" && count_ == 1 && month_ == 0) return (month_ = take_digits(2).value) > 0;  // 2024M01
    if (word == "st" || word == "nd" || word == "rd" || word == "th" || word == "of") return count_ > 0;
    if (place_among(kWeekdayNames, word) > 0) return true;
    month_leads_ = count_ == 0;
    return month_ == 0 && (month_ = place_among(kMonthNames, word)) > 0;
  }

  static std::array<double, 3> surely(double day) { return {day, day, day}; }

  [[nodiscard]] std::array<double, 3> with_named_month() const {
    const auto [first, second, third] = numbers_;
    // A spreadsheet writes January 2022 as Jan-22, and the 22nd of January as 22-Jan.
    if (count_ == 1 &&
        (first.size == 4 || first.value > 31 || (first.size == 2 && month_leads_ && mark_ == '-')))
      return surely(days_of(year_of(first), month_, 1));
    if (count_ != 2 || second.size + first.size > 6) return surely(kNaN);
    if (first.size == 4) return surely(days_of(first.value, month_, second.value));
    return surely(second.size >= 2 ? days_of(year_of(second), month_, first.value) : kNaN);
  }

  [[nodiscard]] std::array<double, 3> in_digits() const {
    const auto [first, second, third] = numbers_;
    if (mark_ == 0 || count_ < 2 || second.size + first.size > 6) return surely(kNaN);
    if (count_ == 2) {
      const auto [year, month] = first.size == 4 ? std::pair(first, second) : std::pair(second, first);
      const bool plain =
          mark_ != '.' && year.value >= 1600 && year.value < 2200 && (month.size == 2 || mark_ != '-');
      return surely(plain ? days_of(year.value, month.value, 1) : kNaN);
    }
    if (second.size == 4) return surely(kNaN);
    if (first.size == 4) return surely(days_of(first.value, second.value, third.value));
    // 1.2.10 is a version.
    if (third.size == 1 || (mark_ == '.' && third.size == 2 && first.size + second.size < 4))
      return surely(kNaN);
    const double day_first = days_of(year_of(third), second.value, first.value);
    const double month_first = days_of(year_of(third), first.value, second.value);
    // Nobody puts the month first between points, unless the day shows it.
    return {day_first, mark_ == '.' && !std::isnan(day_first) ? kNaN : month_first,
            first.size == 2 && third.size == 2 ? days_of(year_of(first), second.value, third.value) : kNaN};
  }

  std::string_view rest_;
  std::array<Digits, 3> numbers_;
  int count_ = 0;
  int month_ = 0;  // where it is named
  bool month_leads_ = false;
  char mark_ = 0;  // between the numbers
  bool timed_ = false;
  double clock_ = 0;
  std::optional<int> zone_;
};

qint64 milliseconds_of(double days) {
  return std::llround(std::fmin(kFarthestDay + 1, std::fmax(-719'162, days)) * kDayMilliseconds);
}

}  // namespace

std::optional<DateCell> parse_date(std::string_view cell) {
  return cell.size() < 4 || cell.size() > 60 ? std::nullopt : DateScanner(trimmed(cell)).read();
}

std::optional<DateCell> parse_clock(std::string_view cell) {
  const auto usual = parse_date(cell);
  return usual && !usual->dated ? usual : DateScanner(cell).read_dotted_clock();
}

std::optional<DateCell> date_of_number(double number) {
  if (!(number >= 1000 && number < 1e13)) return {};
  double days = number < 1e11 ? number / 86'400 : number / kDayMilliseconds;
  if (number < 1e8) {
    const auto digits = static_cast<int>(number);
    days = digits < 10'000      ? days_of(digits, 1, 1)
           : digits < 100'000   ? digits - 25'569
           : digits < 1'000'000 ? days_of(digits / 100, digits % 100, 1)
                                : days_of(digits / 10'000, digits / 100 % 100, digits % 100);
    if (digits != number || std::isnan(days)) return {};
  }
  return DateCell{{days, days, days}};
}

double days_of(int year, int month, int day) {
  if (year < 1000 || year > 9999 || month < 1 || month > 12 || day < 1 || day > 31) return kNaN;
  const auto date = std::chrono::year(year) / month / day;
  return date.ok() ? static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count()) : kNaN;
}

CalendarDate calendar_date(double days) {
  const std::chrono::sys_time<std::chrono::milliseconds> time{
      std::chrono::milliseconds(milliseconds_of(days))};
  const auto day = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::year_month_day date(day);
  return {static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
          static_cast<int>(static_cast<unsigned>(date.day())),
          static_cast<int>(std::chrono::weekday(day).iso_encoding()) - 1,
          static_cast<int>(std::chrono::floor<std::chrono::hours>(time - day).count())};
}

QString date_text(double days, bool clock_alone) {
  constexpr auto kDay = static_cast<qint64>(kDayMilliseconds);
  const auto clock = static_cast<int>((milliseconds_of(days) % kDay + kDay) % kDay);
  const CalendarDate date = calendar_date(days);
  std::array<char, 24> text{"0000-00-00 00:00:00.000"};
  const auto put = [&](int end, int value) {
    for (; value > 0; value /= 10) text[--end] = static_cast<char>('0' + value % 10);
  };
  put(4, std::min(date.year, 9999));
  put(7, date.month);
  put(10, date.day);
  put(13, date.hour);
  put(16, clock / 60'000 % 60);
  put(19, clock / 1000 % 60);
  put(23, clock % 1000);
  const int start = clock_alone ? 11 : 0;
  return QString::fromLatin1(&text[start],
                             (clock == 0 && !clock_alone ? 10 : (clock % 1000 == 0 ? 19 : 23)) - start);
}

}  // namespace sx
