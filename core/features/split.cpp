#include "core/features/split.h"

#include "core/math/statistics.h"
#include "core/notes/preparing.h"

namespace sx {
namespace {

enum Fate : uint8_t { Train, Test, Validation, NoTarget, Infinite, Erased };

std::vector<Fate> usable_rows(const Table& table, const Roles& roles) {
  std::vector<Fate> fates(table.rows(), Train);
  for (const int feature : roles.features) {
    const Vector& values = table.columns[feature].values;
    for (int i = 0; i < length(values); ++i) {
      if (std::isinf(values[i])) fates[i] = Infinite;
    }
  }
  const Vector& target = table.columns[roles.target].values;
  for (int i = 0; i < length(target); ++i) {
    if (!std::isfinite(target[i])) fates[i] = std::isnan(target[i]) ? NoTarget : Infinite;
    if (table.is_erased(i)) fates[i] = Erased;
  }
  return fates;
}

std::vector<int> rows_with(const std::vector<Fate>& fates, Fate fate) {
  // Without a branch, which a random split would defeat.
  std::vector<int> rows(std::ranges::count(fates, fate));
  for (int i = 0, found = 0; found < length(rows); ++i) {
    rows[found] = i;
    found += fates[i] == fate ? 1 : 0;
  }
  return rows;
}

// Each stratum gives its share, rounding carried to the next, and keeps at least one row.
void hold_out(const std::vector<std::vector<int>>& strata, double share, Random random, Fate fate,
              std::vector<Fate>& fates) {
  double owed = 0;
  for (const std::vector<int>& rows : strata) {
    owed += share * length(rows);
    int wanted = std::clamp(static_cast<int>(std::lround(owed)), 0, std::max(0, length(rows) - 1));
    owed -= wanted;
    for (int i = 0; wanted > 0; ++i) {
      if (random.below(length(rows) - i) >= wanted) continue;
      fates[rows[i]] = fate;
      --wanted;
    }
  }
}

}  // namespace

std::vector<std::vector<int>> strata_of(const Table& table, const Roles& roles,
                                        const std::vector<int>& rows) {
  if (roles.task == Task::Regress) return {rows};
  const Column& target = table.columns[roles.target];
  const Vector classes = distinct_values(target.values, kMostClasses);
  if (length(classes) > kMostClasses) throw Error(say::kTooManyClasses, target.name, kMostClasses);
  std::vector<std::vector<int>> strata(classes.size());
  for (const int row : rows) strata[rank_among(classes, target.values[row])].push_back(row);
  return strata;
}

Partition partition_rows(const Table& source, const Table& edited, const Roles& roles, const Split& split,
                         double validation, uint64_t seed) {
  std::vector<Fate> fates = usable_rows(source, roles);
  const std::vector<int> usable = rows_with(fates, Train);
  if (split.tail) {
    const int count =
        std::min(static_cast<int>(std::lround(split.test * length(usable))), length(usable) - 1);
    for (int i = length(usable) - count; i < length(usable); ++i) fates[usable[i]] = Test;
  } else if (split.test > 0) {
    hold_out(strata_of(source, roles, usable), split.test, Random(seed, Stream::Split), Test, fates);
  }
  if (validation > 0) {
    hold_out(strata_of(source, roles, rows_with(fates, Train)), validation, Random(seed, Stream::Validation),
             Validation, fates);
  }
  if (&edited != &source) {
    std::vector<Fate> now = usable_rows(edited, roles);
    for (int i = 0; i < source.rows(); ++i) {
      if (now[i] == Train && fates[i] <= Validation) now[i] = fates[i];
    }
    fates = std::move(now);
  }

  Partition result{rows_with(fates, Train), rows_with(fates, Test), rows_with(fates, Validation), {}};
  if (const auto count = std::ranges::count(fates, NoTarget); count > 0) {
    const QString& word = source.columns[roles.target].missing_word;
    result.notes.push_back(word.isEmpty() ? Note(say::kNoTargetRows, count)
                                          : Note(say::kNoTargetWord, count, word).with({{"keep", word}}));
  }
  if (const auto count = std::ranges::count(fates, Infinite); count > 0)
    result.notes.emplace_back(say::kInfiniteRows, count);
  return result;
}

}  // namespace sx
