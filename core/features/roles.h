// Which column is the target, if any is, which are features, and what the task is.
#pragma once
#include <optional>

#include "core/table/table.h"

namespace sx {

inline constexpr int kMostClasses = 100;

// Cluster stands for all that is done without a target.
enum class Task : uint8_t { Classify, Regress, Cluster };
inline QStringList task_names() { return {"classify", "regress", "cluster"}; }

// What the user chose; the rest is guessed.
struct RoleChoice {
  QString target;  // for Cluster, the known label
  std::optional<QStringList> features;
  std::optional<Task> task;
  bool operator==(const RoleChoice&) const = default;
};

struct Roles {
  int target = -1;  // none for Cluster
  Task task = Task::Classify;
  std::vector<int> features;
  Notes notes;
  int known = -1;  // a label that takes no part in clustering, and is compared with the result
  bool operator==(const Roles&) const = default;
};

// Unless it `needs_target`, a table in which no column suits as one is clustered. Throws Error.
Roles assign_roles(const Table& table, const RoleChoice& choice, bool needs_target = false);

// The changes that do without a target. `known` may be empty.
inline Remedy without_target(const QString& known) { return {{"target", known}, {"task", "cluster"}}; }

}  // namespace sx
