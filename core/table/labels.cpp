#include "core/table/labels.h"

#include <QHash>

#include <cmath>

#include "core/notes/reading.h"

namespace sx {
namespace {

Number number_in(const QString& text) { return parse_number(text.toStdString()); }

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
  const bool numbers = std::ranges::all_of(
      column.levels, [](const QString& level) { return static_cast<bool>(number_in(level)); });
  std::vector<std::tuple<double, QList<uint>, int>> keys;
  for (const QString& level : std::as_const(column.levels))
    keys.emplace_back(numbers ? number_in(level).value : 0, level.toUcs4(), length(keys));
  std::ranges::sort(keys);
  const QStringList unsorted = std::exchange(column.levels, {});
  Vector new_index(keys.size());
  for (const auto& [value, points, index] : keys) {
    new_index[index] = length(column.levels);
    column.levels << unsorted[index];
  }
  renumber(column.values, new_index);
}

// The same for spellings of one label: 1 and 1.0, or TRUE and True. Empty for all others, among them the
// codes 007 and 3.10.
QString common_spelling(const QString& text) {
  if (text.size() > 16 || text.isEmpty()) return {};
  if (text.compare("true", Qt::CaseInsensitive) == 0 || text.compare("false", Qt::CaseInsensitive) == 0)
    return text.toLower();
  const bool padded = text.size() > 1 && text[0] == '0' && text[1].isDigit();
  const Number number = parse_short_number(text.toStdString());
  return number && !padded && number.form <= NumberForm::Comma && number.value == std::floor(number.value)
             ? exact(number.value)
             : QString();
}

bool is_free_text(qint64 distinct, qint64 filled, qint64 rows) {
  if (distinct > kMostPlainLevels) return 3 * distinct > filled || distinct > 20'000;
  return (distinct > 20 && 2 * distinct > rows) || (distinct > 2 && distinct == filled);
}

}  // namespace

QString folded_label(const QString& label) {
  const QString folded = label.normalized(QString::NormalizationForm_KC).toCaseFolded().simplified();
  return folded.endsWith('.') ? folded.chopped(1) : folded;
}

void make_labels(Column& column, const TypedFrom& raw, Notes& notes) {
  const ReadOptions& options = raw.options;
  const bool codes = holds_two_letter_codes(raw.words);
  QHash<QString, int> level_of;  // by common spelling
  Vector new_index;
  qint64 filled = 0;
  for (const Word& word : raw.words) {
    const bool kept =
        !word.text.isEmpty() && (options.keep.contains(word.text) || (codes && word.text == "NA"));
    if (options.missing.contains(word.text)) {
      new_index.push_back(kNaN);
    } else if (!kept && is_missing_label(word.text)) {
      if (column.missing_word.isEmpty()) column.missing_word = word.text;
      new_index.push_back(kNaN);
    } else {
      const QString common = common_spelling(word.text);
      const int level = level_of.value(common, length(column.levels));
      if (!common.isEmpty()) level_of[common] = level;
      if (level == length(column.levels)) column.levels << word.text;
      new_index.push_back(level);
      filled += word.tally.count;
    }
  }
  renumber(column.values, new_index);
  const bool free_text = is_free_text(column.levels.size(), filled, length(column.values));
  column.kind =
      raw.kind == Kind::Category || (raw.kind != Kind::Text && !free_text) ? Kind::Category : Kind::Text;
  if (column.kind == Kind::Text) return;
  sort_levels(column);
  note_similar_labels(column, notes);
}

void make_numbers_of_labels(Column& column) {
  Vector numbers;
  for (const QString& level : std::exchange(column.levels, {})) {
    const Number number = number_in(level);
    numbers.push_back(number ? number.value : kNaN);
  }
  renumber(column.values, numbers);
  column.kind = Kind::Number;
}

void blank_values(Column& column, const QStringList& values) {
  if (values.isEmpty()) return;
  if (column.kind == Kind::Date) return;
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
