#include "core/features/roles.h"

#include <array>

#include "core/features/target.h"
#include "core/math/statistics.h"
#include "core/notes/preparing.h"
#include "core/notes/reading.h"

namespace sx {
namespace {

int column_named(const Table& table, const QString& name) {
  const int index = table.find(name);
  if (index < 0) throw UsageError(say::kNoSuchColumn, name, listed(table.names(), 20));
  return index;
}

Note note_on(const TargetGuess& guess, const Table& table) {
  const QString& name = table.columns[guess.column].name;
  if (guess.runners_up.empty()) return guess.evident ? Note() : Note(say::kGuessedTarget, name);
  QStringList others;
  for (const int column : guess.runners_up) others << table.columns[column].name;
  Note note = Note(say::kUnclearTarget, name, listed(others)).with({{"target", name}});
  for (const QString& other : others) note.alternatives.push_back({{"target", other}});
  note.alternatives.push_back(without_target({}));
  return note;
}

// A date whose order is in doubt is in nobody's way until it would be used.
void require_settled_dates(const Table& table, const RoleChoice& choice, const Roles& roles) {
  for (const Note& note : table.notes) {
    if (!note.is(say::kAmbiguousDate)) continue;
    if (!choice.features || std::ranges::count(roles.features, table.find(note.arguments[0])) > 0)
      throw Error(note);
  }
}

void choose_target(const Table& table, const std::vector<Use>& uses, const RoleChoice& choice,
                   bool needs_target, Roles& roles) {
  if (choice.target.isEmpty()) {
    const TargetGuess guess = guess_target(table, uses, choice.task, roles.features);
    if (guess.baseless && !needs_target && !choice.task && !choice.features) {
      roles.task = Task::Cluster;
      roles.notes.emplace_back(say::kWithoutTarget);
      return;
    }
    roles.target = guess.column;
    if (const Note note = note_on(guess, table)) roles.notes.push_back(note);
  } else {
    roles.target = column_named(table, choice.target);
  }
  const Column& target = table.columns[roles.target];
  roles.task = choice.task.value_or(looks_like_classes(target) ? Task::Classify : Task::Regress);
  if (roles.task == Task::Regress && !target.numeric()) throw Error(say::kTargetNotNumeric, target.name);
}

void choose_known_label(const Table& table, const std::vector<Use>& uses, const RoleChoice& choice,
                        Roles& roles) {
  roles.task = Task::Cluster;
  if (!choice.target.isEmpty()) {
    roles.known = column_named(table, choice.target);
    const Column& label = table.columns[roles.known];
    if (length(distinct_values(label.values, kMostClasses)) > kMostClasses)
      throw Error(say::kTooManyLabels, label.name, kMostClasses);
  } else if (const int label = choice.features ? -1 : evident_label(table, uses); label >= 0) {
    const QString& name = table.columns[label].name;
    roles.notes.push_back(Note(say::kLabelAsFeature, name).with(without_target(name)));
  }
}

}  // namespace

Roles assign_roles(const Table& table, const RoleChoice& choice, bool needs_target) {
  const std::vector<Use> uses = uses_of(table);

  Roles roles;
  for (const QString& name : choice.features.value_or(QStringList{})) {
    const int index = column_named(table, name);
    if (std::ranges::count(roles.features, index) == 0) roles.features.push_back(index);
  }
  require_settled_dates(table, choice, roles);
  if (choice.task == Task::Cluster) {
    choose_known_label(table, uses, choice, roles);
  } else {
    choose_target(table, uses, choice, needs_target, roles);
  }
  const int set_apart = std::max(roles.target, roles.known);
  if (std::ranges::count(roles.features, set_apart) > 0)
    throw UsageError(say::kTargetAsFeature, table.columns[set_apart].name);

  if (!choice.features) {
    std::array<QStringList, 3> left_out;  // by Use
    for (int j = 0; j < length(table.columns); ++j) {
      if (j == set_apart) continue;
      if (uses[j] == Use::Usable) {
        roles.features.push_back(j);
      } else {
        left_out[static_cast<int>(uses[j])] << table.columns[j].name;
      }
    }
    const std::array codes{&say::kLeftOutIdentifiers, &say::kLeftOutText, &say::kLeftOutConstant};
    for (int use = 0; use < length(codes); ++use) {
      if (!left_out[use].empty()) roles.notes.emplace_back(*codes[use], listed(left_out[use]));
    }
  }
  return roles;
}

}  // namespace sx
