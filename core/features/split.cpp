#include "core/features/split.h"

#include <numbers>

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

// Even steps of the golden ratio spread any run of added rows evenly over the parts.
Fate fate_of_added(int index, int added, const Split& split, double validation, uint64_t seed) {
  const double place =
      split.tail
          ? 1 - (index + 0.5) / added
          : std::fmod((index + 1) * (std::numbers::phi - 1) + static_cast<double>(seed % 1000) * 0.755, 1.0);
  if (place < split.test) return Test;
  return place < split.test + (1 - split.test) * validation ? Validation : Train;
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

// Each stratum gives its share, rounding carried to the next, and keeps at least one row.
std::vector<int> hold_out(std::vector<int>& rows, const Table& table, const Roles& roles, const Split& split,
                          Random random) {
  if (split.test == 0) return {};
  std::vector<Fate> fates(table.rows(), Erased);
  double owed = 0;
  for (const std::vector<int>& stratum :
       split.tail ? std::vector<std::vector<int>>{rows} : strata_of(table, roles, rows)) {
    owed += split.test * length(stratum);
    int wanted = std::clamp(static_cast<int>(std::lround(owed)), 0, std::max(0, length(stratum) - 1));
    owed -= wanted;
    for (int i = 0; i < length(stratum); ++i) {
      const int left = length(stratum) - i;
      const bool held = wanted > 0 && (split.tail ? left - 1 : random.below(left)) < wanted;
      fates[stratum[i]] = held ? Test : Train;
      wanted -= held ? 1 : 0;
    }
  }
  rows = rows_with(fates, Train);
  return rows_with(fates, Test);
}

Partition partition_rows(const Table& source, const Table& edited, const Roles& roles, const Split& split,
                         double validation, uint64_t seed) {
  std::vector<Fate> fates = usable_rows(source, roles);
  std::vector<int> rest = rows_with(fates, Train);
  for (const int row : hold_out(rest, source, roles, split, Random(seed, Stream::Split))) fates[row] = Test;
  for (const int row :
       hold_out(rest, source, roles, {validation, split.tail}, Random(seed, Stream::Validation)))
    fates[row] = Validation;
  if (&edited != &source) {
    std::vector<Fate> now = usable_rows(edited, roles);
    for (int i = 0; i < source.rows(); ++i) {
      if (now[i] == Train && fates[i] <= Validation) now[i] = fates[i];
    }
    for (int i = source.rows(); i < edited.rows(); ++i) {
      if (now[i] == Train)
        now[i] = fate_of_added(i - source.rows(), edited.rows() - source.rows(), split, validation, seed);
    }
    fates = std::move(now);
  }

  Partition result{
      rows_with(fates, Train), rows_with(fates, Test), rows_with(fates, Validation), {}, split.tail};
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
