// Which rows train, which validate and which only report.
#pragma once
#include "core/features/roles.h"
#include "core/math/random.h"

namespace sx {

// A random share of each class, the last rows, the latest ones, or whole groups.
enum class SplitBy : uint8_t { Random, Tail, Time, Group };

struct Split {
  double test = 0.2;
  SplitBy by = SplitBy::Random;
  QString column;  // of the groups, or of the time if not the first date

  // As --split spells `by` and `column`. Setting throws UsageError.
  [[nodiscard]] QString text() const;
  void set(const QString& text);
  bool operator==(const Split&) const = default;
};

// The same with its column found.
struct SplitRule {
  SplitBy by = SplitBy::Random;
  int column = -1;

  static SplitRule of(const Split& split, const Table& table);  // throws Error
  // Whether the rows have an order in time, so that none may be judged by later ones.
  [[nodiscard]] bool ordered() const { return by == SplitBy::Tail || by == SplitBy::Time; }
};

struct Partition {
  std::vector<int> train;  // row ids, each list in the file's order
  std::vector<int> test;
  std::vector<int> validation;
  Notes notes;
  SplitRule rule;
};

// Membership is decided on `source`, and for an added row by its id, so that editing one row moves no other.
// `validation` is the share of the training rows to hold out. Without a target, every row trains.
Partition partition_rows(const Table& source, const Table& edited, const Roles& roles, const Split& chosen,
                         double validation, uint64_t seed);

// Takes a share out of `rows` and returns it.
std::vector<int> hold_out(std::vector<int>& rows, const Table& table, const Roles& roles, double share,
                          SplitRule rule, Random random);

// The rows that belong together under a rule other than Random, in the order in which they would be held
// out: the latest first, or groups at random.
std::vector<std::vector<int>> blocks_under(SplitRule rule, const Table& table, std::vector<int> rows,
                                           Random random);
// The first column of dates that vary, or −1.
int time_column(const Table& table);

// The rows of each class in turn; without classes, all rows as one.
std::vector<std::vector<int>> strata_of(const Table& table, const Roles& roles, const std::vector<int>& rows);

}  // namespace sx
