#include "core/table/typing.h"

#include <cmath>
#include <set>
#include <unordered_map>

#include "core/math/job.h"
#include "core/notes/reading.h"
#include "core/table/codes.h"
#include "core/table/date_column.h"
#include "core/table/labels.h"

namespace sx {
namespace {

bool is_stray(const Word& word, const ReadOptions& options) {
  return !is_missing_number(word.text) && !options.missing.contains(word.text);
}

// Measurements take fractions or many values; codes such as 0, 1, 2 and "3+" take few.
bool is_measured(const RawColumn& column) {
  std::set<double> seen;
  for (int i = 0; i < length(column.values) && seen.size() <= 10; ++i) {
    if (column.forms[i] < NumberForm::Neutral) continue;
    if (column.values[i] != std::round(column.values[i])) return true;
    seen.insert(column.values[i]);
  }
  return seen.size() > 10;
}

bool holds_numbers(const RawColumn& column, const ReadOptions& options) {
  const qint64 numbers = column.evidence.numbers();
  qint64 strays = 0;
  int kinds = 0;
  for (const Word& word : column.words) {
    if (!is_stray(word, options)) continue;
    strays += word.tally.count;
    ++kinds;
  }
  if (strays == 0 || (strays == 1 && numbers >= 2) || 50 * strays <= numbers) return true;
  if (!is_measured(column)) return false;
  return 10 * strays <= numbers || (kinds <= 3 && strays < numbers);
}

// The decimal marks that unambiguous cells show.
struct Marks {
  bool dot = false;
  bool comma = false;
};

Marks marks_of(const Evidence& evidence) {
  return {evidence.count(NumberForm::Dot) > 0, evidence.count(NumberForm::Comma) > 0};
}

// Whether `mark` is decimal in a cell like 1,250, by the column, else the file, else the separator.
std::optional<bool> is_decimal(char mark, const Evidence& evidence, Marks file, char separator) {
  const int dots = evidence.count(NumberForm::Dot);
  const int commas = evidence.count(NumberForm::Comma);
  if (dots > 0 && commas > 0) return (mark == '.') == (dots >= commas) ? std::optional(true) : std::nullopt;
  if (dots > 0 || commas > 0) return (mark == '.') == (dots > 0);
  if (file.dot != file.comma) return (mark == '.') == file.dot;
  if (separator == ',') return mark == '.';
  if (mark == '.' && separator != ';' && !file.comma) return true;
  return std::nullopt;
}

// What the whole file shows of its decimal mark.
struct FileMarks : Marks {
  char separator = 0;
  char given = 0;
  bool exact_points = false;
  bool as_trained = true;  // no column shows a mark that training did not
};

std::optional<bool> is_decimal(char mark, const TypedFrom& raw, const FileMarks& file) {
  if (file.exact_points && mark == '.') return true;
  if (file.given != 0) return mark == file.given;
  const Column* known = raw.match.column;
  if (known != nullptr && file.as_trained && (known->decimal == mark || known->grouped))
    return known->decimal == mark;
  return is_decimal(mark, raw.evidence, file, file.separator);
}

// Settles the doubtful cells, and returns whether any comma is a decimal mark. A doubt in a column that is
// only `passed` through may stand.
bool settle_marks(Column& column, TypedFrom& raw, const FileMarks& file, bool passed, Notes& notes) {
  const Marks own = marks_of(raw.evidence);
  if (own.dot && own.comma) notes.emplace_back(say::kMixedDecimals, column.name);
  if (own.dot || own.comma)
    column.decimal = raw.evidence.count(NumberForm::Dot) >= raw.evidence.count(NumberForm::Comma) ? '.' : ',';
  for (const char mark : {'.', ','}) {
    const NumberForm form = mark == '.' ? NumberForm::DotOrGroup : NumberForm::CommaOrGroup;
    if (raw.evidence.count(form) == 0) continue;
    const Word& example = raw.evidence.doubtful[mark == '.' ? 0 : 1];
    Affix affix;
    const double value = parse_number(example.text.toStdString(), &affix).value;
    const std::optional<bool> decimal = is_decimal(mark, raw, file);
    if (!decimal && passed) continue;
    if (!decimal)
      throw Error(say::kAmbiguousNumber, example.text, example.tally.line, column.name, exact(value),
                  exact(as_thousands(value)));
    column.decimal = *decimal == (mark == '.') ? '.' : ',';
    if (*decimal) continue;
    column.grouped = true;
    for (int i = 0; i < length(raw.values); ++i)
      if (raw.forms[i] == form) raw.values[i] = as_thousands(raw.values[i]);
    if (file.given == 0)
      notes.emplace_back(say::kThousands, column.name, example.text, exact(as_thousands(value)));
  }
  return own.comma || (column.decimal == ',' && raw.evidence.count(NumberForm::CommaOrGroup) > 0);
}

void make_numbers(Column& column, RawColumn& raw, const ReadOptions& options, Notes& notes) {
  for (int i = 0; i < length(raw.values) && !raw.words.empty(); ++i)
    if (raw.forms[i] == NumberForm::Word) raw.values[i] = kNaN;
  Word first;
  for (const Word& word : raw.words) {
    if (!is_stray(word, options)) continue;
    if (first.tally.count == 0) first.text = word.text;
    first.tally.add(word.tally);
  }
  if (first.tally.count > 0)
    notes.emplace_back(say::kStrayWord, column.name, first.tally.count, first.text.simplified().left(40),
                       first.tally.line);

  const QStringList& affixes = raw.evidence.affixes;
  if (affixes.size() > 1) {
    notes.emplace_back(say::kMixedUnits, column.name, listed(affixes));
  } else if (affixes.contains("%")) {
    notes.emplace_back(say::kPercent, column.name);
  } else if (raw.evidence.with_unit > 0) {
    notes.emplace_back(say::kUnit, column.name, affixes.front());
  }
}

[[noreturn]] void refuse_kind(const Column& column, const TypedFrom& raw) {
  const auto word = std::ranges::find_if_not(raw.words, [&](const Word& w) { return raw.is_gap(w); });
  throw Error(raw.kind == Kind::Date ? say::kNotDates : say::kNotNumbers, column.name,
              word == raw.words.end() ? QString() : word->text.left(40));
}

void type_numbers(Column& column, TypedFrom& raw, Notes& notes) {
  Notes own;
  make_numbers(column, raw, raw.options, own);
  column.values = std::move(raw.values);
  blank_values(column, raw.options.missing);
  if (!raw.kind && holds_compact_dates(column.name, column.values)) {
    for (double& value : column.values)
      value = std::isnan(value) ? value : date_of_number(value).value_or(DateCell{}).days[0];
    column.kind = Kind::Date;
  } else if (raw.as_words) {
    const TypedFrom words{std::move(*raw.as_words), raw.options};
    Column labels{.name = column.name, .values = words.values, .named = column.named};
    Notes unused;
    make_labels(labels, words, unused);
    column = codes_or_numbers(std::move(column), std::move(labels), raw.evidence, notes);
  }
  if (column.numeric()) notes.insert(notes.end(), own.begin(), own.end());
}

void type_column(Column& column, TypedFrom& raw, Notes& notes) {
  const auto is_gap = [&](const Word& word) {
    return raw.options.missing.contains(word.text) ||
           (is_missing_label(word.text) && !raw.options.keep.contains(word.text));
  };
  const bool numbers = !takes_dates(raw.accept) && raw.evidence.numbers() > 0;
  const bool empty = raw.evidence.numbers() == 0 && std::ranges::all_of(raw.words, is_gap);
  if (numbers || (empty && raw.kind.value_or(Kind::Number) == Kind::Number))
    return type_numbers(column, raw, notes);
  if (raw.kind == Kind::Number) refuse_kind(column, raw);
  column.values = std::move(raw.values);
  if (raw.kind.value_or(Kind::Date) == Kind::Date) {
    if (make_dates(column, raw, raw.kind.has_value(), notes)) return;
    const bool doubt = !notes.empty() && notes.back().is(say::kAmbiguousDate);
    if (raw.kind && doubt) throw Error(notes.back());
    if (raw.kind) refuse_kind(column, raw);
  }
  make_labels(column, raw, notes);
}

}  // namespace

bool TypedFrom::is_gap(const Word& word) const { return !is_stray(word, options); }

Accept suitable_accept(const RawColumn& column, Accept used, const ReadOptions& options) {
  const Evidence& evidence = column.evidence;
  if (evidence.numbers() == 0) return used;
  if (takes_dates(used)) {
    // Other spellings among them, and any doubt, are settled by the column's words.
    const bool others =
        std::ranges::any_of(column.words, [&](const Word& word) { return is_stray(word, options); });
    const bool settled =
        evidence.day_first != evidence.month_first || (!evidence.day_first && !evidence.either_order);
    if (others || !settled || (options.dates && evidence.order() && options.dates != evidence.order()))
      return Accept::Numbers;
    return evidence.month_first && evidence.either_order ? Accept::DatesMonthFirst : used;
  }
  // A unit can be dropped only if every number has the same one.
  if (evidence.with_unit > 0 && (evidence.with_unit < evidence.numbers() || evidence.affixes.size() > 1))
    return 2 * evidence.with_unit > evidence.numbers() ? Accept::Nothing : Accept::Numbers;
  return holds_numbers(column, options) ? used : Accept::Nothing;
}

void type_columns(Table& table, std::vector<TypedFrom>& raw, char separator, bool exact_points,
                  const ReadOptions& common) {
  FileMarks file{{}, separator, common.decimal, exact_points};
  for (const TypedFrom& column : raw) {
    const int lead = column.evidence.count(NumberForm::Dot) - column.evidence.count(NumberForm::Comma);
    file.dot |= lead > 0;
    file.comma |= lead < 0;
    // Between commas, 1.250 shows a decimal point as plainly as 1.25 does.
    const Column* known = column.match.column;
    const bool point = lead > 0 || (separator == ',' && column.evidence.count(NumberForm::DotOrGroup) > 0 &&
                                    known != nullptr && !known->grouped);
    if (!point && lead == 0) continue;
    const auto trained_so = [mark = point ? '.' : ','](const TypedFrom& other) {
      return other.match.column != nullptr && other.match.column->decimal == mark;
    };
    file.as_trained &=
        known != nullptr && known->decimal != 0 ? trained_so(column) : std::ranges::any_of(raw, trained_so);
  }
  std::vector<Notes> notes(raw.size());
  bool decimal_comma = false;
  for (int j = 0; j < length(raw); ++j)
    decimal_comma |=
        settle_marks(table.columns[j], raw[j], file, common.schema && !raw[j].match.needed, notes[j]);
  if (decimal_comma && common.decimal != ',') table.notes.emplace_back(say::kDecimalComma);

  parallel_for(length(raw), [&](int j) { type_column(table.columns[j], raw[j], notes[j]); });
  for (const Notes& some : notes) table.notes.insert(table.notes.end(), some.begin(), some.end());
}

void change_kind(Column& column, Kind kind, const ReadOptions& options, Notes& notes) {
  if (column.kind == kind) return;
  TypedFrom raw{{}, {.keep = options.keep, .dates = options.dates}, {}, kind};
  std::unordered_map<double, int> word_of;
  for (int row = 0; row < length(column.values); ++row) {
    double& value = raw.values.emplace_back(column.values[row]);
    raw.forms.push_back(std::isnan(value) ? NumberForm::Empty : NumberForm::Word);
    if (std::isnan(value)) continue;
    const auto [known, added] = word_of.try_emplace(value, length(raw.words));
    if (added) raw.words.push_back({column.label(value)});
    raw.words[known->second].tally.add({1, row + 1});
    value = known->second;
  }
  Column next{.name = column.name, .named = column.named};
  if (kind == Kind::Number) raw.kind = Kind::Text;
  type_column(next, raw, notes);
  if (kind == Kind::Number) make_numbers_of_labels(next);
  if (next.missing() == length(next.values) && !raw.words.empty()) refuse_kind(next, raw);
  if (const int lost = next.missing() - column.missing(); kind == Kind::Number && lost > 0)
    notes.emplace_back(say::kLostWords, column.name, lost);
  column = std::move(next);
}

}  // namespace sx
