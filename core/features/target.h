// Which column is most likely the one to predict, by name, position and contents.
#pragma once
#include "core/features/roles.h"
#include "core/features/uses.h"

namespace sx {

struct TargetGuess {
  int column = -1;
  bool evident = false;         // it stands last, and is named like a target
  std::vector<int> runners_up;  // where its lead is not clear
  bool baseless = false;  // nothing but its place speaks for it, in a table of the kind that has no target
};

// None of the `taken` columns is a candidate. Throws Error where no column suits.
TargetGuess guess_target(const Table& table, const std::vector<Use>& uses, std::optional<Task> task,
                         const std::vector<int>& taken);

// A column of classes that is named like a target, or −1.
int evident_label(const Table& table, const std::vector<Use>& uses);

}  // namespace sx
