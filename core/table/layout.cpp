#include "core/table/layout.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>

#include "core/notes/reading.h"
#include "core/table/decode.h"
#include "core/table/rows.h"
#include "core/table/sample.h"

namespace sx {
namespace {

using Rows = std::span<const SampleRow>;

// What the later rows, which are surely data, say of the columns.
struct Profile {
  std::vector<bool> numeric;
  int numeric_count = 0;
  int extent = 0;  // columns up to the last that holds anything
  int filled = 0;  // columns that hold anything
};

Profile profile_of(const TextSample& sample) {
  std::vector<const SampleRow*> full;
  for (const SampleRow& row : sample.rows)
    if (row.size() == sample.width) full.push_back(&row);
  Profile profile{std::vector<bool>(sample.width)};
  for (int j = 0; j < sample.width; ++j) {
    int numbers = 0;
    int words = 0;
    bool filled = false;
    for (const SampleRow* row : std::span(full).subspan(full.size() > 1 ? (full.size() + 2) / 4 : 0)) {
      filled |= !row->cells[j].isEmpty();
      if (row->numbers[j]) {
        ++numbers;
      } else if (!is_missing_number(row->cells[j])) {
        ++words;
      }
    }
    profile.numeric[j] = numbers > 0 && numbers >= words;
    profile.numeric_count += static_cast<int>(profile.numeric[j]);
    profile.filled += static_cast<int>(filled);
    if (filled) profile.extent = j + 1;
  }
  return profile;
}

// What a row holds in the columns of numbers.
struct Contents {
  int numbers = 0;
  int words = 0;
};

Contents contents_of(const SampleRow& row, const Profile& profile) {
  Contents contents;
  for (int j = 0; j < std::min(row.size(), length(profile.numeric)); ++j) {
    if (!profile.numeric[j]) continue;
    if (row.numbers[j]) {
      ++contents.numbers;
    } else if (!is_missing_number(row.cells[j])) {
      ++contents.words;
    }
  }
  return contents;
}

// Whether a label of the first row stands again below it, as a name would not.
bool label_recurs(Rows rows) {
  const SampleRow& first = rows.front();
  return std::ranges::any_of(rows.subspan(1), [&](const SampleRow& row) {
    if (row.cells == first.cells || row.size() != first.size()) return false;
    for (int j = 0; j < first.size(); ++j)
      if (!first.numbers[j] && !is_missing_number(first.cells[j]) && row.cells[j] == first.cells[j])
        return true;
    return false;
  });
}

// Whether the first row holds names or units rather than values.
bool is_wordy(Rows rows, const Profile& profile) {
  if (profile.numeric_count == 0) return !label_recurs(rows);
  const SampleRow& row = rows.front();
  const auto [numbers, words] = contents_of(row, profile);
  if (row.size() < length(profile.numeric) && row.filled > 1 && numbers + words == 0)  // names, shifted
    return std::ranges::none_of(row.numbers, &Number::operator bool) &&
           !is_missing_number(row.cells.back()) && !label_recurs(rows);
  return words > 0 && words >= numbers && (words > 1 || !label_recurs(rows));
}

// Names that are numbers: the 0, 1, 2 that pandas writes, or a run of years.
bool counts_columns(Rows rows) {
  if (rows.size() < 2) return false;
  const SampleRow& row = rows.front();
  Vector run;
  bool fractions_below = false;
  for (int j = 0; j < row.size(); ++j) {
    if (!row.numbers[j]) continue;
    if (row.numbers[j].form != NumberForm::Neutral ||
        (!run.empty() && row.numbers[j].value != run.back() + 1))
      return false;
    run.push_back(row.numbers[j].value);
    if (j >= rows[1].size()) return false;
    const Number below = rows[1].numbers[j];
    if (run[0] >= 1900 && std::abs(below.value - run.back()) < 50) return false;
    fractions_below |= below.form > NumberForm::Neutral;
  }
  if (run.size() < 2 || label_recurs(rows)) return false;
  if (run[0] >= 1900 && run[0] <= 2100) return true;
  return run[0] == 0 && (row.cells[0].isEmpty() || run.size() >= 5 || (run.size() >= 3 && fractions_below));
}

// Too sparse for a row of this table: a title, or a "key: value" line.
bool is_narrow(const SampleRow& row, const Profile& profile) {
  if (row.filled >= profile.filled) return false;
  return (row.filled < 2 && !row.cells[0].isEmpty()) || 2 * row.filled < profile.filled ||
         row.cells[0].endsWith(':');
}

// Rows of "key, value" that a blank line parts from a header.
int count_metadata(Rows rows, const Profile& profile) {
  for (int i = 1; i < std::min(length(rows) - 1, 40); ++i) {
    if (rows[i - 1].numbers[0] || (rows[i - 1].filled > 2 && rows[i - 1].filled >= profile.filled)) break;
    const bool parted = rows[i].line > rows[i - 1].line + 1 && rows[i + 1].line == rows[i].line + 1;
    if (parted && profile.numeric_count > 0 && rows[i].filled >= profile.filled &&
        rows[i].cells != rows[0].cells && is_wordy(rows.subspan(i), profile))
      return i;
  }
  return 0;
}

// Paragraphs above columns of numbers. Split at spaces, a few of their lines look like rows by chance.
int count_prose(const TextSample& sample, const Profile& profile) {
  if (sample.dialect.separator != ' ' || profile.numeric_count < sample.width) return 0;
  int prose = 0;
  int lookalikes = 0;
  for (int i = 0; i < length(sample.rows) - 2; ++i) {
    const SampleRow& row = sample.rows[i];
    if (row.size() != sample.width) {
      if (!row.numbers[0] && 10 * lookalikes <= i) prose = i + 1;
    } else if (contents_of(row, profile).words == 0) {
      ++lookalikes;
    }
  }
  return prose >= 10 ? prose : 0;
}

// The index of the header, or of the first row of values where there is no header.
int find_top(const TextSample& sample, const Profile& profile) {
  const Rows rows = sample.rows;
  const int start = std::max(count_metadata(rows, profile), count_prose(sample, profile));
  const auto misfit = [&](int i) { return std::abs(rows[i].filled - profile.filled); };
  int header = -1;
  int first_values = -1;
  for (int i = start; i < length(rows); ++i) {
    const SampleRow& row = rows[i];
    if (row.open_quote) return header >= 0 ? header : i;
    if (has_comment_mark(row.source) && row.size() != sample.width) continue;
    const bool wordy = is_wordy(rows.subspan(i), profile);
    if (is_narrow(row, profile)) {
      const bool values = !wordy && row.size() == sample.width && (row.numbers[0] || !profile.numeric[0]);
      if (values && first_values < 0 && contents_of(row, profile).numbers > 0) first_values = i;
      continue;
    }
    // Remarks may be strewn over several cells, above a row that names every column.
    if (!wordy && header >= 0 && misfit(header) > 0 && misfit(i) > 0 && profile.numeric_count > 0 &&
        contents_of(row, profile).numbers == 0)
      continue;
    if (!wordy) return header >= 0 ? header : first_values >= 0 ? first_values : i;
    if (profile.numeric_count == 0) return i;
    // A sentence splits at its spaces into any number of cells.
    if (sample.dialect.separator == ' ' && (row.size() > sample.width || row.size() < sample.width - 1))
      continue;
    if (header < 0 || misfit(i) < misfit(header)) header = i;
  }
  return header >= 0 ? header : start;
}

// R writes no name above its row names, which are distinct words or whole numbers.
bool has_row_names(const SampleRow& header, Rows body, const Profile& profile) {
  if (body.empty() || header.size() != length(profile.numeric) - 1 || profile.extent <= header.size())
    return false;
  QSet<QString> seen;
  for (const SampleRow& row : body) {
    if (row.numbers[0].form > NumberForm::Neutral || seen.contains(row.cells[0])) return false;
    seen.insert(row.cells[0]);
  }
  static const QRegularExpression key("^(id|index|year|date|time)$",
                                      QRegularExpression::CaseInsensitiveOption);
  return body[0].source.starts_with('"') || !key.match(header.cells[0]).hasMatch();
}

// In "# of rooms" and "% cover" the mark is part of the first name.
SampleRow with_mark_if_name(SampleRow comment, Dialect dialect) {
  const bool named = comment.mark == '%' || (comment.mark == '#' && comment.cells[0].startsWith("of "));
  if (named && dialect.separator != ' ') comment.cells[0].prepend(QString(comment.mark) + ' ');
  return comment;
}

// A name for each column just above the values, behind a comment mark as NumPy writes it, or behind a
// caption as in "Data: y x".
std::optional<SampleRow> prefixed_header(const TextSample& sample, const SampleRow& first) {
  for (const SampleRow& row : sample.rows) {
    if (row.line != first.line - 1 || row.size() != sample.width + 1 || !row.cells[0].endsWith(':')) continue;
    return SampleRow{.cells = row.cells.mid(1), .line = row.line, .extent = sample.width};
  }
  for (const SampleRow& comment : sample.comments) {
    if (comment.line == first.line - 1 && comment.size() == sample.width && sample.width > 1 &&
        std::ranges::none_of(comment.numbers, &Number::operator bool))
      return with_mark_if_name(comment, sample.dialect);
  }
  return {};
}

void name_columns(Layout& layout, const SampleRow& header, Rows body, const Profile& profile) {
  layout.has_header = true;
  layout.names = header.cells;
  for (const QString& cell : header.cells) layout.header.push_back(cell.toStdString());
  if (has_row_names(header, body, profile)) {
    layout.names.prepend({});
    layout.notes.emplace_back(say::kRowNames);
  } else if (header.size() < profile.extent) {
    layout.notes.emplace_back(say::kFewNames, header.size(), profile.extent);
  }
  layout.width = std::max(layout.width, header.extent);
}

// Moves the start of the body down to `line`, and counts the lines passed that hold anything.
int advance(Layout& layout, qint64 line) {
  int passed = 0;
  for (; layout.first_line < line && !layout.body.empty(); ++layout.first_line)
    passed += static_cast<int>(!trimmed(take_line(layout.body)).empty());
  return passed;
}

void advance_past(Layout& layout, const SampleRow& row) {
  advance(layout, row.line + count_line_feeds(trimmed(row.source)) + 1);
}

// Excel's "sep=;" line, which it may have quoted or padded on saving.
char take_separator_line(Layout& layout) {
  static const QRegularExpression pattern(R"re(^"?sep=([\t -~])"?[,;\t ]*\r*$)re",
                                          QRegularExpression::CaseInsensitiveOption);
  std::string_view rest = layout.body;
  const auto match = pattern.match(to_text(take_line(rest).substr(0, 200)));
  if (!match.hasMatch()) return 0;
  advance(layout, layout.first_line + 1);
  return match.captured(1).front().toLatin1();
}

// A dash stands for "no unit", and a rule of dashes underlines the names.
bool only_dashes(const SampleRow& row) {
  return row.filled > 1 &&
         std::ranges::all_of(row.cells, [](const QString& cell) { return cell.count('-') == cell.size(); });
}

void skip_units(Layout& layout, Rows body, const Profile& profile) {
  for (int i = 0; i < 2 && body.size() > 1 && profile.numeric_count > 0; ++i, body = body.subspan(1)) {
    const SampleRow& row = body.front();
    if (row.open_quote || contents_of(row, profile).numbers > 0) return;
    if (!is_wordy(body, profile) && !only_dashes(row)) return;
    const auto is_known = [&](const QString& cell) {
      return layout.schema->labels.contains(cell) || (cell.size() > 1 && is_missing_label(cell));
    };
    if (layout.schema != nullptr && std::ranges::any_of(row.cells, is_known)) return;
    layout.notes.emplace_back(say::kSkippedUnits, row.line);
    advance_past(layout, row);
  }
}

Layout declared_layout(const TableText& source) {
  Layout layout{.width = length(source.declared),
                .has_header = true,
                .rows_only = true,
                .body = source.text,
                .first_line = source.first_line};
  for (const Declared& column : source.declared) layout.names << column.name;
  layout.numeric.resize(layout.width);
  layout.dated.resize(layout.width);
  return layout;
}

std::vector<bool> dated_columns(Rows rows, int width) {
  std::vector<bool> dated(width);
  for (int j = 0; j < width && !rows.empty(); ++j) {
    dated[j] = std::ranges::all_of(rows.last(std::min<size_t>(rows.size(), 5)), [&](const SampleRow& row) {
      const auto date =
          j < row.size() && !row.numbers[j] ? parse_date(row.cells[j].toStdString()) : std::nullopt;
      return date && date->is_plain();
    });
  }
  return dated;
}

}  // namespace

Layout find_layout(const TableText& source, const ReadOptions& options) {
  if (!source.declared.empty()) return declared_layout(source);
  const std::string_view text = source.text;
  Layout layout{.schema = options.schema.get(), .body = text};
  // Empty lines and rows at the end are only what a spreadsheet left behind.
  if (options.schema) layout.body = text.substr(0, text.find('\n', text.find_last_not_of(",;\t \r\n")));
  if (options.skip) advance(layout, qint64{*options.skip} + 1);

  const char declared = take_separator_line(layout);
  const char separator =
      source.separator != 0 ? source.separator : (options.separator != 0 ? options.separator : declared);
  const TextSample sample = separator != 0 ? take_sample(layout.body, {separator}, layout.first_line)
                                           : take_best_sample(layout.body, layout.first_line);
  if (sample.rows.empty()) throw Error(say::kNoRows);
  if (sample.width > 2 * kMostColumns) throw Error(say::kTooManyColumns, sample.width, kMostColumns);
  const Profile profile = profile_of(sample);
  layout.dialect = sample.dialect;
  layout.width = sample.width;

  Rows rows = Rows(sample.rows).subspan(options.skip ? 0 : find_top(sample, profile));
  const SampleRow& top = rows.front();
  if (top.open_quote) throw Error(say::kOpenQuote, top.line);
  const bool wordy = is_wordy(rows, profile);
  const bool counting = !wordy && counts_columns(rows);
  const auto prefixed = wordy || options.header == false ? std::nullopt : prefixed_header(sample, top);
  const int skipped = advance(layout, prefixed ? prefixed->line : top.line);
  if (skipped > 0) layout.notes.emplace_back(say::kSkippedTop, skipped);

  if (prefixed) {
    name_columns(layout, *prefixed, rows, profile);
    advance(layout, top.line);
  } else if (options.header.value_or(wordy || counting)) {
    if (counting && !options.header)
      layout.notes.push_back(Note(say::kNumericHeader, top.line).with({{"header", "no"}}));
    rows = rows.subspan(1);
    name_columns(layout, top, rows, profile);
    advance_past(layout, top);
    skip_units(layout, rows, profile);
  } else if (!options.header) {
    layout.notes.emplace_back(say::kNoHeader);
  }

  if (const int used = std::max(profile.extent, top.extent); used > kMostColumns)
    throw Error(say::kTooManyColumns, used, kMostColumns);
  layout.dialect.blank_lines = options.schema != nullptr;
  layout.names.resize(layout.width);
  layout.numeric = profile.numeric;
  layout.numeric.resize(layout.width);
  layout.dated = dated_columns(rows, layout.width);
  layout.total_is_label =
      std::ranges::count_if(rows, [](const SampleRow& row) { return is_total(row.cells[0]); }) > 1;
  return layout;
}

}  // namespace sx
