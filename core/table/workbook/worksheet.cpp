#include "core/table/workbook/worksheet.h"

#include <QRegularExpression>

#include <charconv>
#include <cmath>
#include <map>
#include <set>

#include "core/math/job.h"
#include "core/notes/formats.h"
#include "core/notes/reading.h"
#include "core/table/dates.h"
#include "core/table/formats/readers.h"
#include "core/table/number.h"

namespace sx {
namespace {

constexpr int kWidestSheet = 16'384;
constexpr double kDaysFrom1900 = 25'569;  // to 1970
constexpr double kDaysFrom1904 = 24'107;

}  // namespace

NumberStyle NumberStyle::of(int id, const QString& pattern) {
  if (pattern.isEmpty()) {
    if (id == 9 || id == 10) return {Shows::Percent};
    if ((id >= 18 && id <= 21) || id == 32 || id == 33 || id == 45 || id == 47) return {Shows::Time};
    return {(id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? Shows::Date
                                                                                       : Shows::Number};
  }
  static const QRegularExpression elapsed(R"(\[(h+|m+|s+)\])");
  static const QRegularExpression literal(R"("[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm)");
  QString letters = pattern.left(255).toLower();
  if (letters == "boolean" || letters == R"("true";"true";"false")")
    return {Shows::Truth};  // as LibreOffice saves them
  if (letters.contains(elapsed)) return {};
  letters = letters.remove(literal).section(';', 0, 0);
  if (letters.contains('%')) return {Shows::Percent};
  const bool clock = letters.contains('h') || letters.contains('s');
  if (letters.contains('y') || letters.contains('d') || (letters.contains('m') && !clock))
    return {Shows::Date};
  if (clock) return {Shows::Time};
  return {Shows::Number, letters.count('0') == letters.size() ? length(letters) : 0};
}

void Worksheet::set(int row, int column, std::string_view text) {
  if (trimmed(text).empty()) return;
  if (row < 0 || column < 0 || column >= kWidestSheet)
    throw Error(say::kDamagedFile, sx::Tr::tr("a cell lies outside its sheet"));
  if (row > kMostRows) throw Error(say::kTooManyRows, kMostRows);
  if (cells_.size() % 4096 == 0 || text.size() > 4096) {
    check_cancelled();
    require_room(static_cast<double>(texts_.size() + text.size() + cells_.size() * sizeof(Filled)));
  }
  cells_.push_back({row, column, static_cast<uint32_t>(texts_.size()), static_cast<uint32_t>(text.size())});
  texts_ += text;
}

void Worksheet::set_number(int row, int column, double value, NumberStyle style) {
  if (style.shows == NumberStyle::Shows::Truth) return set(row, column, value != 0 ? "TRUE" : "FALSE");
  if (style.shows == NumberStyle::Shows::Percent)
    return set(row, column, (QString::number(100 * value, 'g', 15) + '%').toStdString());
  if (style.shows == NumberStyle::Shows::Time && value == 1) return set(row, column, "24:00:00");
  if (style.shows != NumberStyle::Shows::Number && value >= 0 && value < 2'900'000) {
    if (value < 1 && !(from_1904 && style.shows == NumberStyle::Shows::Date))
      return set(row, column, date_text(value, true).toStdString());
    // Excel counts a 29 February 1900, which never was.
    const double days = from_1904 ? value - kDaysFrom1904 : value - kDaysFrom1900 + (value < 60 ? 1 : 0);
    return set(row, column, date_text(days).toStdString());
  }
  std::array<char, 32> digits{};
  char* const room = digits.data() + digits.size();
  const bool whole = value == std::floor(value) && std::abs(value) < 1e18;
  const std::string_view text(digits.data(),
                              (whole ? std::to_chars(digits.data(), room, static_cast<qint64>(value))
                                     : std::to_chars(digits.data(), room, value))
                                  .ptr);
  if (!whole || value < 0 || style.digits <= length(text)) return set(row, column, text);
  set(row, column, std::string(style.digits - text.size(), '0').append(text));
}

void Worksheet::add(const Worksheet& part) {
  require_room(static_cast<double>(texts_.size() + part.texts_.size() +
                                   (cells_.size() + part.cells_.size()) * sizeof(Filled)));
  for (Filled cell : part.cells_) {
    cell.start += texts_.size();
    cells_.push_back(cell);
  }
  texts_ += part.texts_;
  merged_.insert(merged_.end(), part.merged_.begin(), part.merged_.end());
  uncomputed += part.uncomputed;
}

int Worksheet::tabular_columns() const {
  struct Seen {
    int filled = 0, values = 0;
    std::set<std::string_view> distinct;
  };
  std::map<int, Seen> columns;
  for (const Filled& cell : std::span(cells_).first(std::min<size_t>(cells_.size(), 30'000))) {
    Seen& seen = columns[cell.column];
    ++seen.filled;
    seen.values += parse_number(text_of(cell)) || parse_date(text_of(cell)) ? 1 : 0;
    seen.distinct.insert(text_of(cell));
  }
  return static_cast<int>(std::ranges::count_if(columns, [](const auto& column) {
    const Seen& seen = column.second;
    return seen.filled >= 3 && (2 * seen.values > seen.filled || 2 * length(seen.distinct) <= seen.filled);
  }));
}

void Worksheet::fill_merged() {
  const auto place = [](const Filled& cell) { return std::pair(cell.row, cell.column); };
  const auto put_in_order = [&] {
    if (!std::ranges::is_sorted(cells_, {}, place)) std::ranges::stable_sort(cells_, {}, place);
  };
  put_in_order();
  const size_t given = cells_.size();
  const int last_row = cells_.back().row;
  for (const CellRange& range : merged_) {
    const std::span own = std::span(cells_).first(given);
    const auto found = std::ranges::lower_bound(own, std::pair(range.top, range.left), {}, place);
    // A merge in the first row is of a title or a name, over a header of several rows.
    if (found == own.end() || place(*found) != std::pair(range.top, range.left) || range.top == own[0].row)
      continue;
    require_room((static_cast<double>(cells_.size()) + std::min(range.bottom, last_row)) * sizeof(Filled));
    for (Filled cell = *found; ++cell.row <= std::min(range.bottom, last_row);) cells_.push_back(cell);
  }
  merged_.clear();
  put_in_order();
}

QByteArray Worksheet::text(bool pad_blank_rows) {
  fill_merged();
  const auto [leftmost, rightmost] = std::ranges::minmax(cells_, {}, &Filled::column);
  const int commas = rightmost.column - leftmost.column;
  if (commas >= kMostColumns) throw Error(say::kTooManyColumns, commas + 1, kMostColumns);
  double size = (commas + 1.0) * (cells_.back().row + 1);
  for (const Filled& cell : cells_) size += cell.size;
  require_room(size);
  QByteArray text;
  text.reserve(static_cast<qsizetype>(size));
  auto cell = cells_.begin();
  for (int row = 0; cell != cells_.end(); ++row) {
    if (row % 4096 == 0) check_cancelled();
    const bool blank = cell->row != row;
    int written = -1;
    for (; cell != cells_.end() && cell->row == row; ++cell) {
      const int column = cell->column - leftmost.column;
      if (column == written) continue;
      text.append(column - std::max(written, 0), ',');
      append_cell(text, text_of(*cell));
      written = column;
    }
    if (!blank || pad_blank_rows) text.append(commas - std::max(written, 0), ',');
    text += '\n';
  }
  return text;
}

}  // namespace sx
