#include "core/table/rows.h"

#include <QSet>

#include "core/math/job.h"
#include "core/notes/reading.h"
#include "core/table/decode.h"
#include "core/table/number.h"

namespace sx {
namespace {

bool is_filled(std::string_view cell) { return !trimmed(cell).empty(); }

}  // namespace

void Irregularities::add(const Irregularities& later) {
  blank.add(later.blank);
  skipped.add(later.skipped);
  short_rows.add(later.short_rows);
}

Notes Irregularities::notes() const {
  Notes notes;
  if (blank.count > 0) notes.emplace_back(say::kBlankRows, blank.count);
  if (skipped.count > 0) notes.emplace_back(say::kSkippedLines, skipped.count, skipped.line);
  if (short_rows.count > 0) notes.emplace_back(say::kShortRows, short_rows.count, short_rows.line);
  return notes;
}

bool is_total(const QString& cell) {
  static const QSet<QString> words{"total", "totals", "subtotal", "grand total", "sum",
                                   "summe", "gesamt", "合计",     "总计",        "合計"};
  return words.contains(cell.toLower().remove(':').trimmed());
}

RowReader::RowReader(const Layout& layout, std::string_view part, qint64 first_line)
    : layout_(layout), splitter_(part, layout.dialect, first_line) {}

const Record* RowReader::next() {
  while (splitter_.next(record_)) {
    if (++records_ % 1024 == 0) check_cancelled();
    if (is_comment()) {
      seen_.skipped.add({1, record_.line});
    } else if (record_.open_quote) {
      throw Error(say::kOpenQuote, record_.line);

    } else if (std::ranges::none_of(record_.cells, is_filled)) {
      if (layout_.schema != nullptr && std::max(1, length(record_.cells)) >= layout_.width) {
        record_.cells.resize(layout_.width);
        return &record_;
      }
      if (!trimmed(record_.source).empty()) seen_.blank.add({1, record_.line});
    } else if (!layout_.rows_only && is_aside()) {
      seen_.skipped.add({1, record_.line});
    } else {
      fit_width();
      return &record_;
    }
  }
  return nullptr;
}

// "#1" and "#N/A" begin rows, so a bare mark makes a comment only of a line that is not as wide as one.
bool RowReader::is_comment() const {
  if (layout_.rows_only || !has_comment_mark(record_.source)) return false;
  if (is_plain_comment(record_.source)) return true;
  return length(record_.cells) != layout_.width && !record_.open_quote;
}

// A repeated header, a footnote or a row of totals.
bool RowReader::is_aside() const {
  const auto& cells = record_.cells;
  if (layout_.width < 2 || parse_short_number(cells[0])) return false;
  if (std::ranges::equal(cells, layout_.header)) return true;
  const std::string_view first = cells[0];
  if (layout_.schema != nullptr && layout_.schema->labels.contains(to_text(trimmed(first)))) return false;
  const bool alone = std::none_of(cells.begin() + 1, cells.end(), is_filled);
  if (alone && (cells.size() == 1 || layout_.numeric[0]))
    return !parse_number(first) && !is_missing_number(to_text(first));
  if (layout_.numeric[0]) return is_total(to_text(first));
  // Among labels, only the last row can be the total.
  const std::string_view after =
      layout_.body.substr(record_.source.data() + record_.source.size() - layout_.body.data());
  return !layout_.total_is_label && after.size() < 1000 &&
         after.find_first_not_of(" \t\r\n,;|\"") == kNowhere && is_total(to_text(first));
}

void RowReader::fit_width() {
  auto& cells = record_.cells;
  const int size = length(cells);
  if (size == layout_.width) return;
  // A row with a value for every column, lined up by extra tabs.
  if (layout_.dialect.separator == '\t' && std::ranges::count_if(cells, is_filled) == layout_.width) {
    std::erase_if(cells, std::not_fn(is_filled));
    return;
  }
  for (int j = layout_.width; j < size; ++j) {
    if (is_filled(cells[j]))
      throw Error(say::kLongRow, record_.line, size, layout_.width, j + 1, to_text(cells[j]).left(40));
  }
  if (size < layout_.width) {
    if (layout_.dialect.separator == ' ')
      throw Error(say::kShortSpacedRow, record_.line, size, layout_.width);
    seen_.short_rows.add({1, record_.line});
  }
  cells.resize(layout_.width);
}

}  // namespace sx
