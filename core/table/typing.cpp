#include "core/table/typing.h"

#include <QHash>
#include <QSet>

#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "core/math/job.h"
#include "core/notes/reading.h"

namespace sx {
namespace {

Number number_in(const QString& text) { return parse_number(text.toStdString()); }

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
  bool as_trained = true;  // no column shows a mark that training did not
};

std::optional<bool> is_decimal(char mark, const TypedFrom& raw, const FileMarks& file) {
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

// Beside EU and AS, NA is North America.
bool holds_two_letter_codes(const std::vector<Word>& words) {
  int codes = 0;
  for (const Word& word : words) {
    if (is_missing_label(word.text)) continue;
    if (word.text.size() != 2 || !word.text[0].isUpper() || !word.text[1].isUpper()) return false;
    ++codes;
  }
  return codes > 0;
}

void note_similar_labels(const Column& column, Notes& notes) {
  QHash<QString, QString> folded;
  for (const QString& level : column.levels) {
    QString& earlier = folded[folded_label(level)];
    if (!earlier.isEmpty()) {
      const bool by_case = earlier.compare(level, Qt::CaseInsensitive) == 0;
      notes.emplace_back(by_case ? say::kCaseVariants : say::kSimilarLabels, column.name, earlier, level);
      return;
    }
    earlier = level;
  }
}

void renumber(Vector& values, const Vector& new_index) {
  for (double& value : values)
    if (!std::isnan(value)) value = new_index[static_cast<int>(value)];
}

void sort_levels(Column& column) {
  const QStringList unsorted = column.levels;
  std::sort(column.levels.begin(), column.levels.end(),
            [](const QString& a, const QString& b) { return a.toUcs4() < b.toUcs4(); });
  Vector new_index;
  for (const QString& level : unsorted)
    new_index.push_back(static_cast<double>(column.levels.indexOf(level)));
  renumber(column.values, new_index);
}

void make_labels(Column& column, const std::vector<Word>& words, const ReadOptions& options, Notes& notes) {
  const bool codes = holds_two_letter_codes(words);
  std::map<double, double> level_of_number;  // 1 and 1.0 are one label
  Vector new_index;
  qint64 filled = 0;
  for (const Word& word : words) {
    const bool kept =
        !word.text.isEmpty() && (options.keep.contains(word.text) || (codes && word.text == "NA"));
    if (options.missing.contains(word.text)) {
      new_index.push_back(kNaN);
    } else if (!kept && is_missing_label(word.text)) {
      if (column.missing_word.isEmpty()) column.missing_word = word.text;
      new_index.push_back(kNaN);
    } else {
      const auto next = static_cast<double>(column.levels.size());
      const Number number = parse_short_number(word.text.toStdString());
      const bool padded =
          word.text.size() > 1 && word.text[0] == '0' && word.text[1].isDigit();  // a code: 007
      new_index.push_back(number && !padded ? level_of_number.emplace(number.value, next).first->second
                                            : next);
      if (new_index.back() == next) column.levels << word.text;
      filled += word.tally.count;
    }
  }
  renumber(column.values, new_index);
  const qint64 distinct = column.levels.size();
  const bool free_text = distinct > 100 || (distinct > 20 && 2 * distinct > length(column.values)) ||
                         (distinct > 2 && distinct == filled);
  column.kind = free_text ? Kind::Text : Kind::Category;
  if (free_text) return;
  sort_levels(column);
  note_similar_labels(column, notes);
}

}  // namespace

QString folded_label(const QString& label) {
  const QString folded = label.normalized(QString::NormalizationForm_KC).toCaseFolded().simplified();
  return folded.endsWith('.') ? folded.chopped(1) : folded;
}

Accept suitable_accept(const RawColumn& column, Accept used, const ReadOptions& options) {
  const Evidence& evidence = column.evidence;
  if (evidence.numbers() == 0) return used;
  // A unit can be dropped only if every number has the same one.
  if (evidence.with_unit > 0 && (evidence.with_unit < evidence.numbers() || evidence.affixes.size() > 1))
    return 2 * evidence.with_unit > evidence.numbers() ? Accept::Nothing : Accept::Numbers;
  return holds_numbers(column, options) ? used : Accept::Nothing;
}

void type_columns(Table& table, std::vector<TypedFrom>& raw, char separator, const ReadOptions& common) {
  FileMarks file{{}, separator, common.decimal};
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

  parallel_for(length(raw), [&](int j) {
    Column& column = table.columns[j];
    const ReadOptions& options = raw[j].options;
    const auto is_gap = [&](const Word& word) {
      return options.missing.contains(word.text) ||
             (is_missing_label(word.text) && !options.keep.contains(word.text));
    };
    const bool numeric = raw[j].evidence.numbers() > 0 || std::ranges::all_of(raw[j].words, is_gap);
    if (numeric) make_numbers(column, raw[j], options, notes[j]);
    column.values = std::move(raw[j].values);
    if (!numeric) make_labels(column, raw[j].words, options, notes[j]);
    blank_values(column, options.missing);
  });
  for (const Notes& some : notes) table.notes.insert(table.notes.end(), some.begin(), some.end());
}

void blank_values(Column& column, const QStringList& values) {
  if (values.isEmpty()) return;
  if (column.numeric()) {
    for (const QString& value : values)
      if (const Number number = number_in(value)) std::ranges::replace(column.values, number.value, kNaN);
    return;
  }
  QStringList kept;
  Vector new_index;
  for (const QString& level : std::as_const(column.levels)) {
    new_index.push_back(values.contains(level) ? kNaN : static_cast<double>(kept.size()));
    if (!values.contains(level)) kept << level;
  }
  column.levels = kept;
  renumber(column.values, new_index);
}

}  // namespace sx
