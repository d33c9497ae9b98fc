// Which column is the target, which are features, and whether the task is to classify or to regress.
#pragma once
#include <optional>

#include "core/table/table.h"

namespace sx {

inline constexpr int kMostClasses = 100;

enum class Task : uint8_t { Classify, Regress };

// What the user chose; the rest is guessed.
struct RoleChoice {
  QString target;
  std::optional<QStringList> features;
  std::optional<Task> task;
  bool operator==(const RoleChoice&) const = default;
};

struct Roles {
  int target = -1;
  Task task = Task::Classify;
  std::vector<int> features;
  Notes notes;
  bool operator==(const Roles&) const = default;
};

Roles assign_roles(const Table& table, const RoleChoice& choice);  // throws Error

}  // namespace sx
