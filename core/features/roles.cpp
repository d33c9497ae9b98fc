#include "core/features/roles.h"

#include <array>

#include "core/features/target.h"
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

}  // namespace

Roles assign_roles(const Table& table, const RoleChoice& choice) {
  const std::vector<Use> uses = uses_of(table);

  Roles roles;
  for (const QString& name : choice.features.value_or(QStringList{})) {
    const int index = column_named(table, name);
    if (std::ranges::count(roles.features, index) == 0) roles.features.push_back(index);
  }
  require_settled_dates(table, choice, roles);
  if (choice.target.isEmpty()) {
    const TargetGuess guess = guess_target(table, uses, choice.task, roles.features);
    roles.target = guess.column;
    if (const Note note = note_on(guess, table)) roles.notes.push_back(note);
  } else {
    roles.target = column_named(table, choice.target);
  }
  const Column& target = table.columns[roles.target];
  roles.task = choice.task.value_or(looks_like_classes(target) ? Task::Classify : Task::Regress);
  if (roles.task == Task::Regress && !target.numeric()) throw Error(say::kTargetNotNumeric, target.name);
  if (std::ranges::count(roles.features, roles.target) > 0)
    throw UsageError(say::kTargetAsFeature, target.name);

  if (!choice.features) {
    std::array<QStringList, 3> left_out;  // by Use
    for (int j = 0; j < length(table.columns); ++j) {
      if (j == roles.target) continue;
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
