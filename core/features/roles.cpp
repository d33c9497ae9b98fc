#include "core/features/roles.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

#include "core/math/statistics.h"
#include "core/notes/preparing.h"

namespace sx {
namespace {

enum Use : uint8_t { Identifier, FreeText, Constant, Usable };

bool is_whole(double value) { return value == std::floor(value); }

bool mostly_distinct_whole_numbers(const Column& column) {
  Vector head(column.values.begin(), column.values.begin() + std::min(length(column.values), 10'000));
  std::erase_if(head, [](double v) { return std::isnan(v); });
  std::ranges::sort(head);
  const auto repeats = std::ranges::unique(head).size();
  return std::ranges::all_of(head, is_whole) && repeats * 2 < head.size();
}

bool counts_rows(const Vector& values) {
  for (int i = 0; i < length(values); ++i) {
    if (values[i] != values[0] + i) return false;
  }
  return length(values) > 2 && (values[0] == 0 || values[0] == 1);
}

bool is_identifier(const Table& table, const Column& column) {
  static const QRegularExpression named(
      R"((?i:^(id|idx|index|key|#|no\.?|nr\.?|row|row[ _.]?(names?|num|number|no)|unnamed: ?\d+|s\.? ?no\.?|serial[ _]no\.?|编号|序号|学号)$|[ _.-]id$|^id[ _.-]|(row|user|customer)id$)|[a-z](Id|ID)$)");
  if (column.named) return named.match(column.name).hasMatch() && mostly_distinct_whole_numbers(column);
  if (table.has_header) return &column == table.columns.data() && mostly_distinct_whole_numbers(column);
  // Without any header, the first of two columns is more likely an evenly spaced x.
  return &column == table.columns.data() && length(table.columns) > 2 && counts_rows(column.values);
}

Use use_of(const Table& table, const Column& column) {
  const Vector few = distinct_values(column.values, 64);
  if ((few.empty() || (length(few) <= 64 && within_rounding({few.front(), few.back()}))) &&
      (column.numeric() || column.missing() == 0 || column.levels.empty())) {
    return table.rows() > 1 ? Constant : Usable;
  }
  if (is_identifier(table, column)) return Identifier;
  return column.kind == Kind::Text ? FreeText : Usable;
}

bool looks_like_classes(const Column& column) {
  if (!column.numeric()) return true;
  const Vector values = distinct_values(column.values, 20);
  return length(values) <= 20 && length(values) * 2 <= length(column.values) &&
         std::ranges::all_of(values, is_whole);
}

bool suits(const Column& column, std::optional<Task> task) {
  if (task == Task::Regress) return column.numeric();
  return !task || looks_like_classes(column);
}

// Higher for a name that more surely marks a target.
int name_rank(const Column& column) {
  static const std::array<QStringList, 3> ranks{
      QStringList{"price", "saleprice", "sales", "mpg", "medv", "quality", "result", "progression"},
      QStringList{"y", "class", "classes", "类别", "分类"},
      QStringList{"target", "label", "labels", "outcome", "response", "species", "variety", "cultivar",
                  "diagnosis", "survived", "churn", "好瓜", "标签", "目标"}};
  for (int rank = length(ranks); rank > 0; --rank) {
    if (ranks[rank - 1].contains(column.name, Qt::CaseInsensitive)) return rank;
  }
  return 0;
}

int guess_target(const Table& table, const std::vector<Use>& uses, std::optional<Task> task,
                 const std::vector<int>& taken) {
  int best = -1;
  int best_rank = -1;
  const int last = length(table.columns) - 1;
  for (int j = 0; j <= last; ++j) {
    const Column& column = table.columns[j];
    if (std::ranges::count(taken, j) > 0 || uses[j] == Identifier) continue;
    // In "x, y, group" the y is a coordinate.
    const bool coordinate = column.name.toLower() == "y" && j < last && j > 0 &&
                            table.columns[j - 1].name.toLower() == "x" && !looks_like_classes(column);
    int rank = coordinate ? 0 : 2 * name_rank(column);
    if (task == Task::Regress ? !column.numeric()
                              : rank == 0 && (uses[j] == FreeText || !suits(column, task)))
      continue;
    // A constant last column is a label with one class, which is better reported than passed over.
    if (uses[j] == Constant && rank == 0 &&
        (j < last || column.missing() == table.rows() || best < 0 || looks_like_classes(table.columns[best])))
      continue;
    // Labels often come first, ahead of measurements.
    if (j == 0 && rank == 0 && !task && last > 1 && looks_like_classes(column) &&
        (!column.numeric() || !table.has_header) &&
        std::all_of(table.columns.begin() + 1, table.columns.end(),
                    [](const Column& c) { return c.numeric(); }) &&
        !looks_like_classes(table.columns[last])) {
      rank = 1;
    }
    if (rank >= best_rank) std::tie(best, best_rank) = std::pair(j, rank);
  }
  // Too few rows for anything to look like classes.
  if (best < 0 && task == Task::Classify) return guess_target(table, uses, {}, taken);
  if (best < 0) throw Error(say::kNoTarget);
  return best;
}

int column_named(const Table& table, const QString& name) {
  const int index = table.find(name);
  if (index < 0) throw UsageError(say::kNoSuchColumn, name, listed(table.names(), 20));
  return index;
}

}  // namespace

Roles assign_roles(const Table& table, const RoleChoice& choice) {
  std::vector<Use> uses;
  uses.reserve(table.columns.size());
  for (const Column& column : table.columns) uses.push_back(use_of(table, column));

  Roles roles;
  for (const QString& name : choice.features.value_or(QStringList{})) {
    const int index = column_named(table, name);
    if (std::ranges::count(roles.features, index) == 0) roles.features.push_back(index);
  }
  roles.target = choice.target.isEmpty() ? guess_target(table, uses, choice.task, roles.features)
                                         : column_named(table, choice.target);
  const Column& target = table.columns[roles.target];
  if (choice.target.isEmpty() && (roles.target != length(table.columns) - 1 || name_rank(target) == 0)) {
    roles.notes.emplace_back(say::kGuessedTarget, target.name);
  }
  roles.task = choice.task.value_or(looks_like_classes(target) ? Task::Classify : Task::Regress);
  if (roles.task == Task::Regress && !target.numeric()) throw Error(say::kTargetNotNumeric, target.name);
  if (std::ranges::count(roles.features, roles.target) > 0)
    throw UsageError(say::kTargetAsFeature, target.name);

  if (!choice.features) {
    std::array<QStringList, Usable> left_out;
    for (int j = 0; j < length(table.columns); ++j) {
      if (j == roles.target) continue;
      if (uses[j] == Usable) {
        roles.features.push_back(j);
      } else {
        left_out[uses[j]] << table.columns[j].name;
      }
    }
    const std::array codes{&say::kLeftOutIdentifiers, &say::kLeftOutText, &say::kLeftOutConstant};
    for (int use = 0; use < Usable; ++use) {
      if (!left_out[use].empty()) roles.notes.emplace_back(*codes[use], listed(left_out[use]));
    }
  }
  return roles;
}

}  // namespace sx
