#include "core/features/split.h"

#include <bit>
#include <numbers>

#include "core/math/statistics.h"
#include "core/notes/preparing.h"
#include "core/notes/training.h"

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
  for (int i = 0; i < length(fates); ++i) {
    const double target = roles.target < 0 ? 0 : table.columns[roles.target].values[i];
    if (!std::isfinite(target)) fates[i] = std::isnan(target) ? NoTarget : Infinite;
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
      split.by == SplitBy::Tail || split.by == SplitBy::Time
          ? 1 - (index + 0.5) / added
          : std::fmod((index + 1) * (std::numbers::phi - 1) + static_cast<double>(seed % 1000) * 0.755, 1.0);
  if (place < split.test) return Test;
  return place < split.test + (1 - split.test) * validation ? Validation : Train;
}

const QStringList kSplitNames{"random", "tail", "time", "group"};

// Each stratum gives its share, rounding carried to the next, and keeps at least one row.
void hold_out_rows(const std::vector<std::vector<int>>& strata, double share, bool last, Random random,
                   std::vector<Fate>& fates) {
  double owed = 0;
  for (const std::vector<int>& stratum : strata) {
    owed += share * length(stratum);
    int wanted = std::clamp(static_cast<int>(std::lround(owed)), 0, std::max(0, length(stratum) - 1));
    owed -= wanted;
    for (int i = 0; i < length(stratum); ++i) {
      const int left = length(stratum) - i;
      const bool held = wanted > 0 && (last ? left - 1 : random.below(left)) < wanted;
      fates[stratum[i]] = held ? Test : Train;
      wanted -= held ? 1 : 0;
    }
  }
}

// As many whole blocks as come nearest to the share, but neither none nor all.
void hold_out_blocks(const std::vector<std::vector<int>>& blocks, double wanted, bool in_order,
                     std::vector<Fate>& fates) {
  int taken = 0;
  for (const std::vector<int>& block : blocks) {
    const bool held = taken + 1 < length(blocks) && (taken == 0 || length(block) < 2 * wanted);
    for (const int row : block) fates[row] = held ? Test : Train;
    taken += held ? 1 : 0;
    wanted = held ? wanted - length(block) : (in_order ? 0 : wanted);
  }
}

}  // namespace

QString Split::text() const {
  return kSplitNames[static_cast<int>(by)] + (column.isEmpty() ? QString() : ':' + column);
}

void Split::set(const QString& text) {
  const qsizetype index = text.isEmpty() ? 0 : kSplitNames.indexOf(text.section(':', 0, 0));
  by = static_cast<SplitBy>(std::max<qsizetype>(index, 0));
  column = text.section(':', 1);
  if (index < 0 || (column.isEmpty() ? by == SplitBy::Group : by < SplitBy::Time))
    throw UsageError(say::kBadChoice, "split", text, "random, tail, time, time:COLUMN, group:COLUMN");
}

int time_column(const Table& table) {
  const auto found = std::ranges::find_if(table.columns, [](const Column& column) {
    return column.kind == Kind::Date && !column.dates.clock_alone &&
           distinct_values(column.values, 1).size() > 1;
  });
  return found == table.columns.end() ? -1 : static_cast<int>(found - table.columns.begin());
}

SplitRule SplitRule::of(const Split& split, const Table& table) {
  if (split.by < SplitBy::Time) return {split.by};
  const int column = split.column.isEmpty() ? time_column(table) : table.find(split.column);
  if (column < 0 && !split.column.isEmpty())
    throw UsageError(say::kNoSuchColumn, split.column, listed(table.names(), 20));
  if (split.by == SplitBy::Time && (column < 0 || !table.columns[column].numeric()))
    throw Error(say::kNoTimeColumn);
  if (distinct_values(table.columns[column].values, 1).size() < 2)
    throw Error(say::kOneGroup, table.columns[column].name);
  return {split.by, column};
}

std::vector<std::vector<int>> blocks_under(SplitRule rule, const Table& table, std::vector<int> rows,
                                           Random random) {
  // Rows that lack the value come last, and so train.
  const uint64_t salt = random.bits();
  const auto key = [&](int row) {
    const double value = rule.by == SplitBy::Tail ? row : table.columns[rule.column].values[row];
    if (std::isnan(value)) return -kInfinity;
    return rule.ordered() ? value : uniform_of(salt ^ std::bit_cast<uint64_t>(value + 0.0));
  };
  std::ranges::stable_sort(rows, std::greater{}, key);
  std::vector<std::vector<int>> blocks;
  for (int i = 0; i < length(rows); ++i) {
    if (i == 0 || key(rows[i]) != key(rows[i - 1])) blocks.emplace_back();
    blocks.back().push_back(rows[i]);
  }
  return blocks;
}

std::vector<std::vector<int>> strata_of(const Table& table, const Roles& roles,
                                        const std::vector<int>& rows) {
  if (roles.task != Task::Classify) return {rows};
  const Column& target = table.columns[roles.target];
  const Vector classes = distinct_values(target.values, kMostClasses);
  if (length(classes) > kMostClasses) throw Error(say::kTooManyClasses, target.name, kMostClasses);
  std::vector<std::vector<int>> strata(classes.size());
  for (const int row : rows) strata[rank_among(classes, target.values[row])].push_back(row);
  return strata;
}

std::vector<int> hold_out(std::vector<int>& rows, const Table& table, const Roles& roles, double share,
                          SplitRule rule, Random random) {
  if (share == 0) return {};
  std::vector<Fate> fates(table.rows(), Erased);
  if (rule.column >= 0) {
    hold_out_blocks(blocks_under(rule, table, rows, random), share * length(rows), rule.ordered(), fates);
  } else {
    hold_out_rows(rule.ordered() ? std::vector<std::vector<int>>{rows} : strata_of(table, roles, rows), share,
                  rule.ordered(), random, fates);
  }
  rows = rows_with(fates, Train);
  return rows_with(fates, Test);
}

Partition partition_rows(const Table& source, const Table& edited, const Roles& roles, const Split& chosen,
                         double validation, uint64_t seed) {
  const Split split = roles.target < 0 ? Split{.test = 0} : chosen;
  const SplitRule rule = SplitRule::of(split, source);
  std::vector<Fate> fates = usable_rows(source, roles);
  std::vector<int> rest = rows_with(fates, Train);
  for (const int row : hold_out(rest, source, roles, split.test, rule, Random(seed, Stream::Split)))
    fates[row] = Test;
  for (const int row : hold_out(rest, source, roles, validation, rule, Random(seed, Stream::Validation)))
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

  Partition result{rows_with(fates, Train), rows_with(fates, Test), rows_with(fates, Validation), {}, rule};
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
