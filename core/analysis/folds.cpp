#include "core/analysis/folds.h"

#include "core/notes/training.h"

namespace sx {
namespace {

// The training rows in blocks that the split keeps together, up to about `most_rows`.
std::vector<std::vector<int>> training_blocks(const Plan& plan, int least, int most_rows) {
  const Dataset& data = *plan.data;
  auto blocks =
      blocks_under(data.rule, *data.table, data.train.ids, Random(plan.settings.seed, Stream::Folds));
  int kept = 0;
  for (int rows = 0; kept < length(blocks) && (rows < most_rows || kept < least); ++kept)
    rows += length(blocks[kept]);
  blocks.resize(kept);
  return blocks;
}

void sort_rows(std::vector<Partition>& folds) {
  for (Partition& fold : folds) {
    std::ranges::sort(fold.train);
    std::ranges::sort(fold.test);
  }
}

// Each fold is judged by the rows that follow its own.
std::vector<Partition> folds_in_time(const Plan& plan, int count, int most_rows) {
  std::vector<std::vector<int>> blocks = training_blocks(plan, count + 1, most_rows);
  if (length(blocks) <= count) throw Error(say::kTooFewForFolds, count, length(blocks));
  std::ranges::reverse(blocks);
  const auto cut = [&](int part) { return std::ssize(blocks) * part / (count + 1); };
  std::vector<Partition> folds(count);
  for (int f = 0; f < count; ++f) {
    for (int b = 0; b < cut(f + 2); ++b)
      std::ranges::copy(blocks[b], std::back_inserter(b < cut(f + 1) ? folds[f].train : folds[f].test));
  }
  sort_rows(folds);
  return folds;
}

// Each group goes to the fold that has the fewest rows.
std::vector<Partition> folds_of_groups(const Plan& plan, int count, int most_rows) {
  const std::vector<std::vector<int>> groups = training_blocks(plan, count, most_rows);
  if (length(groups) < count) throw Error(say::kTooFewGroups, count, length(groups));
  std::vector<Partition> folds(count);
  for (const std::vector<int>& group : groups) {
    const Partition* own =
        &*std::ranges::min_element(folds, {}, [](const Partition& fold) { return fold.test.size(); });
    for (Partition& fold : folds)
      std::ranges::copy(group, std::back_inserter(&fold == own ? fold.test : fold.train));
  }
  sort_rows(folds);
  return folds;
}

// Dealt out class by class, so that each fold has its share of each.
std::vector<Partition> random_folds(const Plan& plan, int count, int most_rows) {
  const Dataset& data = *plan.data;
  std::vector<int> rows = data.train.ids;
  Random(plan.settings.seed, Stream::Folds).shuffle(rows);
  rows.resize(std::min(length(rows), most_rows));
  if (length(rows) < count) throw Error(say::kTooFewForFolds, count, length(rows));
  std::vector<int> fold_of(data.table->rows(), -1);
  int dealt = 0;
  for (const std::vector<int>& stratum : strata_of(*data.table, data.roles, rows)) {
    for (const int row : stratum) fold_of[row] = dealt++ % count;
  }
  std::vector<Partition> folds(count);
  for (int f = 0; f < count; ++f) {
    for (const int row : data.train.ids) {
      if (fold_of[row] >= 0) (fold_of[row] == f ? folds[f].test : folds[f].train).push_back(row);
    }
  }
  return folds;
}

}  // namespace

std::vector<Partition> make_folds(const Plan& plan, int count, int most_rows) {
  const Dataset& data = *plan.data;
  const auto deal =
      data.rule.ordered() ? folds_in_time : (data.rule.by == SplitBy::Group ? folds_of_groups : random_folds);
  std::vector<Partition> folds = deal(plan, count, most_rows);
  for (int f = 0; f < count; ++f) {
    folds[f].rule = data.rule;
    folds[f].validation = hold_out(folds[f].train, *data.table, data.roles, data.preparation.validation,
                                   data.rule, Random(plan.settings.seed, Stream::Validation, f + 1));
  }
  return folds;
}

Plan on_rows(const Plan& plan, const Partition& rows) {
  const Dataset& data = *plan.data;
  return replan(
      plan, std::make_shared<Dataset>(data.table, data.roles, rows, data.preparation, plan.algorithm.linear),
      plan.settings.given());
}

Partition thinned(Partition rows, const Plan& plan, int most) {
  if (length(rows.train) <= most) return rows;
  const double share = 1.0 * most / length(rows.train);
  const bool ordered = rows.rule.ordered();
  const std::vector<int> taken =
      hold_out(rows.train, *plan.data->table, plan.data->roles, ordered ? share : 1 - share,
               ordered ? rows.rule : SplitRule{}, Random(plan.settings.seed, Stream::Resample));
  if (ordered) rows.train = taken;
  return rows;
}

}  // namespace sx
