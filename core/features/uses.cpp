#include "core/features/uses.h"

#include <QRegularExpression>

#include <cmath>

#include "core/math/job.h"
#include "core/math/statistics.h"

namespace sx {
namespace {

bool is_whole(double value) { return value == std::floor(value); }

// Of the first rows, sorted, without gaps.
Vector head_of(const Column& column) {
  Vector head(column.values.begin(), column.values.begin() + std::min(length(column.values), 10'000));
  std::erase_if(head, [](double v) { return std::isnan(v); });
  std::ranges::sort(head);
  return head;
}

bool has_distinct_whole_numbers(const Column& column, double share) {
  Vector head = head_of(column);
  const int distinct = length(head) - length(std::ranges::unique(head));
  return std::ranges::all_of(head, is_whole) && distinct > share * length(head);
}

// From 0 or 1; a few rows may have been taken out since.
bool counts_rows(const Vector& values, bool with_gaps) {
  if (length(values) <= 2 || (values[0] != 0 && values[0] != 1)) return false;
  for (int i = 1; i < length(values); ++i)
    if (!(values[i] > values[i - 1]) || !is_whole(values[i])) return false;
  return values.back() - values[0] + 1 <= (with_gaps ? 1.25 : 1) * length(values);
}

// Long numbers that hardly repeat and, unlike prices, are not round.
bool holds_keys(const Column& column) {
  const Vector head = head_of(column);
  const auto round = std::ranges::count_if(head, [](double v) { return std::fmod(v, 10) == 0; });
  return length(head) >= 30 && head[0] > 0 && head[head.size() / 2] >= 1e5 && 4 * round < length(head) &&
         has_distinct_whole_numbers(column, 0.85);
}

bool is_identifier(const Table& table, const Column& column) {
  static const QRegularExpression identifier(
      R"((?i:^(id|idx|index|key|#|no\.?|nr\.?|row|row[ _.]?(names?|num|number|no)|unnamed: ?\d+|s\.? ?no\.?|serial[ _]no\.?|编号|序号|学号)$|[ _.-]id$|^id[ _.-]|(row|user|customer)id$)|[a-z](Id|ID)$)");
  static const QRegularExpression key(
      R"((?i:^([a-z]{1,2}id|sku|isbn|ssn|order|instant|record|case|obs|sample|serial|code|clientnum)$|[ _.-](no\.?|nr\.?|num|number|code|key)$)|[a-z](No|Number|Code|Key)$|[A-Z]ID$)");
  static const QRegularExpression axis(
      R"(^(x\d*|t|n|k)$|time|day|week|month|quarter|year|hour|minute|second|period|step|epoch|trial|age|dose|size|rank|depth)",
      QRegularExpression::CaseInsensitiveOption);
  if (column.kind == Kind::Date) return false;
  const bool first = &column == table.columns.data();
  const int columns = length(table.columns);
  if (column.named) {
    if (column.name.contains(identifier)) return has_distinct_whole_numbers(column, 0.5);
    if (columns <= 2 || table.rows() < 20) return false;
    if (column.name.contains(key)) return has_distinct_whole_numbers(column, 0.99);
    return column.numeric() && columns > 3 && counts_rows(column.values, first) &&
           !column.name.contains(axis);
  }
  if (table.has_header) return first && has_distinct_whole_numbers(column, 0.5);
  // Without any header, the first of two columns is more likely an evenly spaced x.
  return first && columns > 2 &&
         (counts_rows(column.values, false) || (columns > 4 && column.numeric() && holds_keys(column)));
}

Use use_of(const Table& table, const Column& column) {
  const Vector few = distinct_values(column.values, 64);
  if ((few.empty() || (length(few) <= 64 && within_rounding({few.front(), few.back()}))) &&
      (column.numeric() || column.missing() == 0 || column.levels.empty())) {
    return table.rows() > 1 ? Use::Constant : Use::Usable;
  }
  if (is_identifier(table, column)) return Use::Identifier;
  // A file may declare names to be a category.
  if (column.kind == Kind::Category && length(column.levels) == table.rows() && table.rows() > 20)
    return Use::Identifier;
  return column.kind == Kind::Text ? Use::FreeText : Use::Usable;
}

}  // namespace

std::vector<Use> uses_of(const Table& table) {
  std::vector<Use> uses(table.columns.size());
  parallel_for(length(uses), [&](int j) { uses[j] = use_of(table, table.columns[j]); });
  return uses;
}

QStringList words_of(const QString& name) {
  static const QRegularExpression between(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d))");
  QStringList words = name.split(between, Qt::SkipEmptyParts);
  for (QString& word : words) word = word.toLower();
  return words;
}

bool holds_whole_numbers(const Column& column) {
  return column.kind == Kind::Number &&
         std::ranges::all_of(column.values, [](double v) { return std::isnan(v) || is_whole(v); });
}

bool looks_like_classes(const Column& column) {
  static const QRegularExpression classes("^(labels?|class(es)?|class[ _]?(id|label)|category|类别|标签)$",
                                          QRegularExpression::CaseInsensitiveOption);
  if (!column.numeric()) return true;
  const Vector values = distinct_values(column.values, 100);
  if (length(values) * 2 > length(column.values) || !std::ranges::all_of(values, is_whole)) return false;
  // Many classes are numbered one after another, as amounts seldom are.
  return length(values) <= 20 || (length(values) <= 100 && values.back() - values[0] < 1.1 * length(values) &&
                                  column.name.contains(classes));
}

}  // namespace sx
