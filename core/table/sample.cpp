#include "core/table/sample.h"

#include <QRegularExpression>

#include <map>

#include "core/math/job.h"
#include "core/table/decode.h"
#include "core/table/table.h"

namespace sx {
namespace {

constexpr int kSampleRows = 200;
constexpr int kSampleCells = 50'000;
constexpr size_t kSampleBytes = 1 << 22;

SampleRow describe(const Record& record) {
  SampleRow row{.source = record.source, .line = record.line, .open_quote = record.open_quote};
  for (const std::string_view cell : record.cells) {
    Affix affix;
    row.cells << to_text(cell).trimmed();
    row.numbers.push_back(parse_number(cell, &affix));
    if (row.cells.back().isEmpty()) continue;
    ++row.filled;
    row.extent = row.size();
  }
  return row;
}

SampleRow describe_comment(const Record& comment, Dialect dialect) {
  const size_t start = std::min(comment.source.find_first_not_of("#%/"), comment.source.size());
  Splitter splitter(comment.source.substr(start), dialect, comment.line);
  Record record;
  SampleRow row = splitter.next(record) ? describe(record) : SampleRow{.line = comment.line};
  row.mark = comment.source[0];
  return row;
}

// Of equally common widths, the later: titles come first. Lone cells count only if there is little else.
int commonest_width(const std::vector<SampleRow>& rows) {
  std::map<int, int> counts;
  int width = 1;
  int most = 0;
  for (const SampleRow& row : rows) {
    if (row.size() < 2 || ++counts[row.size()] < most) continue;
    width = row.size();
    most = counts[width];
  }
  const bool ends_so = most >= 2 && rows.back().size() == width;
  return ends_so || 3 * most > length(rows) ? width : 1;
}

// 1 for a number. Less than 0 for a word that looks like numbers left unsplit, as "5 2" in "1,5 2,5".
double cell_merit(const QString& cell, Number number) {
  if (number) return cell.contains(' ') && cell.back().isLetter() ? 0.5 : 1;
  static const QRegularExpression unsplit(R"(^[-+\d.,e]*\d[ \t;|]|[ \t;|][-+]?\d+$)");
  if (cell.size() > 200) return 0;
  const auto match = unsplit.match(cell);
  if (!match.hasMatch()) return 0;
  return match.captured().contains(' ') ? -0.5 : -1.5;  // "Store 12" is a fair label
}

// Whether the first full row is all words and the last is not, as when a header is split rightly.
bool splits_names(const TextSample& sample) {
  const auto has_number = [](const SampleRow& row) {
    return std::ranges::any_of(row.numbers, &Number::operator bool);
  };
  const auto first = std::ranges::find(sample.rows, sample.width, &SampleRow::size);
  return !has_number(*first) && has_number(sample.rows.back());
}

// Whether splitting at commas cut two numbers apart and joined their halves, as "5 200" from "1,5 200,5".
bool joins_halves(const SampleRow& row, int j) {
  static const QRegularExpression halves(R"(^\d+ +[-+]?\d+$)");
  return j > 0 && j + 1 < row.size() && halves.match(row.cells[j]).hasMatch();
}

double merit(const TextSample& sample) {
  if (sample.width < 2) return 0;
  const bool named = splits_names(sample);
  const bool may_cut_numbers = sample.dialect.separator == ',' && !named;
  double agreeing = 0;
  double numbers = 0;
  double filled = 0;
  for (const SampleRow& row : sample.rows) {
    if (row.open_quote || row.size() < 2) continue;
    agreeing += row.size() == sample.width ? 1 : 0.25;
    filled += row.filled;
    for (int j = 0; j < row.size(); ++j)
      numbers += may_cut_numbers && joins_halves(row, j) ? -1.5 : cell_merit(row.cells[j], row.numbers[j]);
  }
  // Spaces also stand inside cells, so they must win by a margin.
  double weight = sample.dialect.separator == ' ' ? 0.75 : 1;
  if (named) weight *= 1.5;
  return weight * agreeing / length(sample.rows) * (1 + numbers / std::max(filled, 1.0));
}

// Rows of unequal length that all hold equally many values have no gaps, only tabs that line them up.
bool is_aligned(const std::vector<SampleRow>& all) {
  const std::span rows = std::span(all).subspan(all.size() > 2 && all[0].filled < all[1].filled ? 1 : 0);
  const auto differ = [&](auto measure) {
    return std::ranges::adjacent_find(rows, std::not_equal_to{}, measure) != rows.end();
  };
  return !differ(&SampleRow::filled) && differ(&SampleRow::extent) && differ(&SampleRow::size);
}

}  // namespace

TextSample take_sample(std::string_view text, Dialect dialect, qint64 first_line) {
  TextSample sample{dialect};
  Splitter splitter(text.substr(0, text.find('\n', kSampleBytes)), dialect, first_line);
  int cells = 0;
  for (Record record; length(sample.rows) < kSampleRows && cells < kSampleCells && splitter.next(record);) {
    check_cancelled();
    if (is_plain_comment(record.source)) {
      if (length(sample.rows) > kSampleRows / 10) continue;
      // Only the last of a run of comments can be a header.
      if (!sample.comments.empty() &&
          (sample.rows.empty() || sample.rows.back().line < sample.comments.back().line))
        sample.comments.pop_back();
      sample.comments.push_back(describe_comment(record, dialect));
      continue;
    }
    SampleRow row = describe(record);
    if (row.filled == 0 && !row.open_quote) continue;
    cells += row.size();
    sample.rows.push_back(std::move(row));
  }
  if (dialect.separator == '\t' && !dialect.runs && is_aligned(sample.rows))
    return take_sample(text, {'\t', true}, first_line);
  sample.width = commonest_width(sample.rows);
  return sample;
}

TextSample take_best_sample(std::string_view text, qint64 first_line) {
  TextSample best;
  double best_merit = -1;
  for (const char separator : {'\t', ';', ',', '|', ' '}) {
    TextSample sample = take_sample(text, {separator}, first_line);
    // With a single column, the comma is the separator to report stray cells by.
    const double value = merit(sample) + (sample.width < 2 && separator == ',' ? 1e-6 : 0);
    if (value <= best_merit) continue;
    best_merit = value;
    best = std::move(sample);
  }
  return best;
}

}  // namespace sx
