// Which rows train, which validate and which only report.
#pragma once
#include "core/features/roles.h"
#include "core/math/random.h"

namespace sx {

struct Split {
  double test = 0.2;
  bool tail = false;  // the last rows, instead of a random share of each class
  bool operator==(const Split&) const = default;
};

struct Partition {
  std::vector<int> train;  // row ids, each list in the file's order
  std::vector<int> test;
  std::vector<int> validation;
  Notes notes;
  bool ordered = false;  // the rows are in order of time, so none may be judged by later ones
};

// Membership is decided on `source`, and for an added row by its id, so that editing one row moves no other.
// `validation` is the share of the training rows to hold out.
Partition partition_rows(const Table& source, const Table& edited, const Roles& roles, const Split& split,
                         double validation, uint64_t seed);

// Takes a share out of `rows` and returns it: the last ones, or some of each class at random.
std::vector<int> hold_out(std::vector<int>& rows, const Table& table, const Roles& roles, const Split& split,
                          Random random);

// The rows of each class in turn; for regression, all rows as one.
std::vector<std::vector<int>> strata_of(const Table& table, const Roles& roles, const std::vector<int>& rows);

}  // namespace sx
