#include "core/table/date_column.h"

#include <QRegularExpression>

#include <cmath>

#include "core/math/statistics.h"
#include "core/notes/reading.h"

namespace sx {
namespace {

using DateCells = std::vector<std::optional<DateCell>>;  // for each word

// What one way of reading the column makes of it.
struct Reading {
  qint64 cells = 0;
  Range span{kInfinity, -kInfinity};
  int rises = 0, falls = 0;  // from one distinct date to the next

  // It must also read as many cells as its rival.
  [[nodiscard]] bool in_order(const Reading& rival) const {
    return cells >= rival.cells && 20 * std::min(rises, falls) <= rises + falls;
  }
};

Reading reading_of(const DateCells& cells, const std::vector<Word>& words, DateOrder order) {
  Reading reading;
  double last = kNaN;
  for (int i = 0; i < length(words); ++i) {
    const double day = cells[i] ? cells[i]->days[static_cast<int>(order)] : kNaN;
    if (std::isnan(day)) continue;
    reading.cells += words[i].tally.count;
    reading.rises += day > last ? 1 : 0;
    reading.falls += day < last ? 1 : 0;
    last = day;
    reading.span = {std::min(reading.span.low, day), std::max(reading.span.high, day)};
  }
  return reading;
}

// The first word that reads as two different days, with the day first and in the other order; −1 if there is
// none.
int first_doubtful(const DateCells& cells, int other = 1) {
  const auto found = std::ranges::find_if(
      cells, [=](const auto& cell) { return cell && std::abs(cell->days[0] - cell->days[other]) > 0; });
  return found == cells.end() ? -1 : static_cast<int>(found - cells.begin());
}

// Unset where the column cannot settle it.
std::optional<DateOrder> settled_order(const DateCells& cells, const std::vector<Word>& words) {
  using enum DateOrder;
  const Reading day = reading_of(cells, words, DayFirst);
  const Reading month = reading_of(cells, words, MonthFirst);
  const Reading year = reading_of(cells, words, YearFirst);
  const Reading& usual = day.cells >= month.cells ? day : month;
  // Days taken for years would scatter the dates over decades, but so do yearly dates. Their order tells.
  if (year.cells > usual.cells) return YearFirst;
  if (year.cells == usual.cells && 3 * year.span.size() < usual.span.size() &&
      first_doubtful(cells, 2) >= 0) {
    if (year.in_order(usual) == (day.in_order(year) || month.in_order(year))) return {};
    if (year.in_order(usual)) return YearFirst;
  }
  if (first_doubtful(cells) < 0) return day.cells >= month.cells ? DayFirst : MonthFirst;
  const auto needs = [&](int order) {
    return std::ranges::any_of(cells, [&](const auto& cell) {
      return cell && !std::isnan(cell->days[order]) && std::isnan(cell->days[1 - order]);
    });
  };
  if (needs(0) == needs(1)) return {};
  return needs(0) ? DayFirst : MonthFirst;
}

// Jan-22 is a month, unless Jan-23 and so on follow it before any February.
bool are_days_of_one_year(const DateCells& cells, const std::vector<Word>& words) {
  static const QRegularExpression short_form(R"(^\D+-[0-3]\d$)");
  std::vector<std::pair<int, int>> places;
  for (int i = 0; i < length(words); ++i) {
    if (!cells[i]) continue;
    if (!words[i].text.contains(short_form)) return false;
    const CalendarDate date = calendar_date(cells[i]->days[0]);
    places.emplace_back(date.month, date.year);
  }
  return std::ranges::is_sorted(places) && length(places) > 12 && places.front().first != places.back().first;
}

// Empty where there are more than `most_strays` cells that it cannot read.
DateCells parse_words(const TypedFrom& raw, const auto& parse, qint64 most_strays) {
  DateCells cells;
  for (const Word& word : raw.words) {
    const bool gap = raw.is_gap(word);
    cells.push_back(gap ? std::nullopt : parse(word.text.toStdString()));
    if (!gap && !cells.back() && (most_strays -= word.tally.count) < 0) return {};
  }
  return cells;
}

std::optional<DateCell> parse_any(std::string_view cell) {
  const Number number = parse_number(cell);
  return number ? date_of_number(number.value) : parse_date(cell);
}

}  // namespace

bool holds_compact_dates(const QString& name, const Vector& values) {
  static const QRegularExpression dated(
      R"((?i:(^|[^a-z])(dates?|day|dt|datum|fecha)($|[^a-z])|日期|日付)|[a-z]Date)");
  const auto compact = [](double v) { return v >= 18'000'101 && v < 22'000'000 && date_of_number(v); };
  return std::ranges::all_of(values, [&](double v) { return std::isnan(v) || compact(v); }) &&
         name.contains(dated) && std::ranges::any_of(values, compact);
}

bool make_dates(Column& column, const TypedFrom& raw, bool wanted, Notes& notes) {
  const Column* known =
      raw.match.column != nullptr && raw.match.column->kind == Kind::Date ? raw.match.column : nullptr;
  qint64 filled = raw.evidence.numbers();
  for (const Word& word : raw.words) filled += raw.is_gap(word) ? 0 : word.tally.count;
  const qint64 most_strays = wanted ? filled / 2 : filled / 10;
  DateCells cells =
      raw.evidence.numbers() > 0 ? DateCells{} : parse_words(raw, parse_clock, wanted ? most_strays : 0);
  // 10.03.04 is a date wherever it can be.
  const DateCells dates = parse_words(raw, wanted ? parse_any : parse_date, cells.empty() ? most_strays : 0);
  const auto dated = [](const auto& cell) { return cell && cell->dated; };
  const bool clock_alone = known != nullptr
                               ? known->dates.clock_alone
                               : raw.evidence.numbers() == 0 && std::ranges::none_of(dates, dated);
  if (!clock_alone) cells = dates;
  if (cells.size() != raw.words.size() || (filled == 0 && !wanted)) return false;
  for (auto& cell : cells)
    if (cell && cell->dated == clock_alone) cell.reset();

  if (!wanted && are_days_of_one_year(cells, raw.words)) return false;
  std::optional<DateOrder> order = raw.options.dates;
  const bool in_digits =
      std::ranges::any_of(cells, [](const auto& cell) { return cell && !cell->certain(); });
  if (!order && known != nullptr && known->dates.order && std::ranges::none_of(cells, [&](const auto& cell) {
        return cell && std::isnan(cell->days[static_cast<int>(*known->dates.order)]);
      }))
    order = known->dates.order;
  if (!order) order = settled_order(cells, raw.words);
  if (!order) {
    const int other = first_doubtful(cells) >= 0 ? 1 : 2;
    const int doubt = first_doubtful(cells, other);
    notes.emplace_back(say::kAmbiguousDate, column.name, raw.words[doubt].text, raw.words[doubt].tally.line,
                       date_text(cells[doubt]->days[0]), date_text(cells[doubt]->days[other]));
    return false;
  }

  DateStyle style{in_digits ? order : raw.evidence.order(),
                  known != nullptr ? known->dates.zone : std::nullopt, clock_alone};
  Vector days;
  Word stray;
  for (int i = 0; i < length(cells); ++i) {
    const std::optional<DateCell>& cell = cells[i];
    days.push_back(cell ? cell->days[static_cast<int>(*order)] + cell->clock : kNaN);
    if (cell && cell->zone && !style.zone) style.zone = cell->zone;
    // An hour's difference is summer time, and the clock on the wall is what people go by.
    if (cell && cell->zone && std::abs(*style.zone - *cell->zone) > 60)
      days.back() += (*style.zone - *cell->zone) / 1440.0;
    if (!std::isnan(days.back()) || raw.is_gap(raw.words[i])) continue;
    if (stray.text.isEmpty()) stray.text = raw.words[i].text;
    stray.tally.add(raw.words[i].tally);
  }
  if (stray.tally.count > most_strays) return false;
  if (stray.tally.count > 0)
    notes.emplace_back(say::kStrayDate, column.name, stray.tally.count, stray.text.left(40),
                       stray.tally.line);
  for (int i = 0; i < length(column.values); ++i)
    if (raw.forms[i] == NumberForm::Word) column.values[i] = days[static_cast<int>(column.values[i])];
  column.kind = Kind::Date;
  column.dates = style;
  return true;
}

}  // namespace sx
