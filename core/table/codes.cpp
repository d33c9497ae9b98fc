#include "core/table/codes.h"

#include <QRegularExpression>

#include <cmath>
#include <ranges>

#include "core/math/statistics.h"
#include "core/notes/reading.h"

namespace sx {
namespace {

constexpr int kFewSpellings = 20;

bool is_whole(double value) { return std::isnan(value) || value == std::floor(value); }

bool is_postcode(const QString& name) {
  static const QRegularExpression postal(
      R"((^|[^a-z])(zip|zip[ _.-]?code|post(al)?[ _.-]?code|plz|pin[ _]?code|fips)$|邮编)");
  return name.toLower().contains(postal);
}

// Round the clock many times, beside other features.
bool is_hour_of_day(const QString& name, const Vector& values, int columns) {
  if (!QStringList{"hr", "hour", "hour_of_day", "hour of day"}.contains(name.toLower()) || columns < 4 ||
      length(values) < 24 * 20)
    return false;
  const Vector hours = distinct_values(values, 24);
  return length(hours) == 24 && hours[0] >= 0 && hours[0] <= 1 && hours[23] == hours[0] + 23;
}

// Just one value is spelled in two ways, both of them common, as 3.1 and 3.10 are among versions. Where
// people merely type as they like, more are.
bool spellings_differ_in_meaning(const Column& numbers, const Column& labels) {
  std::map<double, std::map<double, int>> counts;  // by value, then by level
  for (int i = 0; i < length(numbers.values); ++i)
    if (!std::isnan(numbers.values[i] + labels.values[i])) ++counts[numbers.values[i]][labels.values[i]];
  std::erase_if(counts, [](const auto& value) { return value.second.size() < 2; });
  if (counts.size() != 1) return false;
  const auto [rarer, commoner] = std::ranges::minmax(counts.begin()->second | std::views::values);
  return rarer >= 3 && 5 * rarer >= commoner;
}

}  // namespace

bool may_hold_codes(const QString& name, const RawColumn& column, int columns) {
  const Evidence& evidence = column.evidence;
  if (evidence.numbers() == 0 || !evidence.affixes.empty()) return false;
  if (evidence.numbers() == evidence.count(NumberForm::Neutral) && (evidence.padded > 0 || evidence.vast))
    return true;
  if (is_postcode(name) || is_hour_of_day(name, column.values, columns))
    return std::ranges::all_of(column.values, is_whole);
  if (!evidence.respelled || 2 * evidence.count(NumberForm::Word) > evidence.numbers()) return false;
  const Vector few = distinct_values(column.values, kFewSpellings);
  return length(few) <= kFewSpellings &&
         (evidence.numbers() == evidence.count(NumberForm::Neutral) || !std::ranges::all_of(few, is_whole));
}

Column codes_or_numbers(Column numbers, Column labels, const Evidence& evidence, Notes& notes) {
  const bool repeats = labels.kind == Kind::Category;
  const bool whole = evidence.numbers() == evidence.count(NumberForm::Neutral);
  const bool named = is_postcode(labels.name) || is_hour_of_day(labels.name, numbers.values, kMostColumns);
  // A few digits that take many values are a measurement in a fixed width.
  const bool padded = whole && (evidence.padded >= 5 || (evidence.padded > 0 && repeats &&
                                                         length(labels.levels) <= kMostPlainLevels &&
                                                         2 * length(labels.levels) <= evidence.numbers()));
  if (padded || (repeats && (named || (whole && evidence.vast) ||
                             (evidence.respelled && spellings_differ_in_meaning(numbers, labels))))) {
    if (repeats)
      notes.emplace_back(say::kCodes, labels.name,
                         labels.levels.value(evidence.padded > 0 ? 0 : labels.levels.size() - 1));
    return labels;
  }
  for (int i = 0;
       i < length(numbers.values) && evidence.respelled && 2 * length(labels.levels) <= evidence.numbers();
       ++i) {
    if (std::isnan(numbers.values[i] + labels.values[i])) continue;
    const QString& spelling = labels.levels[static_cast<int>(labels.values[i])];
    if (numbers.decimal != ',' && !numbers.grouped && spelling.size() <= 6)
      numbers.spellings.try_emplace(numbers.values[i], spelling);
  }
  return numbers;
}

}  // namespace sx
