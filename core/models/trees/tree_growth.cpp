#include "core/models/trees/tree_growth.h"

#include <bit>

#include "core/math/job.h"

namespace sx {
namespace {

RankedColumn ranked(const Dataset& data, Predictor predictor) {
  if (predictor.levels > 0) {
    const std::vector<uint8_t> codes = level_codes(data, predictor);
    return {predictor, {codes.begin(), codes.end()}};
  }
  const int rows = data.train.size();
  const double* x = data.train.features.col(predictor.feature);
  std::vector<std::pair<double, int>> order(rows);
  for (int i = 0; i < rows; ++i) order[i] = {x[i], i};
  std::ranges::sort(order, {}, &std::pair<double, int>::first);
  RankedColumn column{predictor, std::vector<uint32_t>(rows)};
  for (int i = 1; i < rows; ++i)
    column.ranks[order[i].second] = column.highest += order[i].first > order[i - 1].first ? 1 : 0;
  return column;
}

const std::vector<RankedColumn>& ranks_of(const Dataset& data, const Settings& settings) {
  return data.cached(
      [&] {
        const std::vector<Predictor> predictors = predictors_of(data, settings);
        std::vector<RankedColumn> columns(predictors.size());
        parallel_for(length(columns), [&](int c) { columns[c] = ranked(data, predictors[c]); });
        return columns;
      },
      counts_levels(settings) ? 1 : 0);
}

// Sorts keys by their upper half, which is at most `limit`: by radix, unless there are few.
void sort_keys(std::vector<uint64_t>& keys, uint32_t limit) {
  if (keys.size() < 48) return std::sort(keys.begin(), keys.end());
  const int bits = std::bit_width(limit);
  const int digit = blocks_of(bits, blocks_of(bits, keys.size() < 1024 ? 7 : 11));
  std::vector<uint64_t> sorted(keys.size());
  std::vector<uint32_t> starts;
  for (int shift = 32; shift < 32 + bits; shift += digit) {
    const auto bucket = [shift, mask = (1U << digit) - 1](uint64_t key) { return key >> shift & mask; };
    starts.assign(size_t{1} << digit, 0);
    for (const uint64_t key : keys) ++starts[bucket(key)];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const uint64_t key : keys) sorted[starts[bucket(key)]++] = key;
    keys.swap(sorted);
  }
}

}  // namespace

TreeGrowth::TreeGrowth(const Dataset& data, const Settings& settings)
    : data_(data),
      columns_(ranks_of(data, settings)),
      width_(outputs_for(data)),
      depth_(settings.whole("depth")),
      leaf_size_(settings.whole("leaf-size")),
      slack_(settings.number("slack")),
      entropy_(by_entropy(settings)),
      spare_(data.train.size()) {
  const Scale target = target_scale(data);
  for (int row = 0; row < data.train.size(); ++row) samples_.push_back(sample_of(data, target, row));
  plant(examine(samples_, 0));
}

NodeSplit TreeGrowth::best_level_of(const RankedColumn& column, const Leaf& leaf) const {
  const size_t stride = width_ + 2;  // weight, rows, sums
  Vector histogram((column.levels + 1) * stride);
  for (const Sample& sample : leaf.samples) sample.add_to(&histogram[column.ranks[sample.row] * stride]);
  SplitScan scan(leaf.totals, leaf_size_, entropy_);
  int best = -1;
  for (int level = 0; level < column.levels; ++level) {
    const double* cell = &histogram[level * stride];
    if (scan.improves(cell + 2, cell[0], static_cast<int>(cell[1]))) best = level;
  }
  return best < 0 ? NodeSplit{} : level_split(data_, column.feature + best, slack_, scan.gain());
}

NodeSplit TreeGrowth::best_split_on(const RankedColumn& column, const Leaf& leaf) const {
  const uint32_t* ranks = column.ranks.data();
  if (std::ranges::all_of(leaf.samples,
                          [&](const Sample& s) { return ranks[s.row] == ranks[leaf.samples[0].row]; }))
    return {};
  if (column.levels > 0) return best_level_of(column, leaf);
  const int feature = column.feature;
  const Samples samples = leaf.samples;
  std::vector<uint64_t> keys(samples.size());
  for (size_t i = 0; i < keys.size(); ++i) keys[i] = uint64_t{ranks[samples[i].row]} << 32 | i;
  sort_keys(keys, column.highest);
  const auto sample = [&](int i) -> const Sample& { return samples[static_cast<uint32_t>(keys[i])]; };

  SplitScan scan(leaf.totals, leaf_size_, entropy_);
  Vector left(width_);
  double weight = 0;
  int best = 0;
  for (int passed = 1; passed < length(keys); ++passed) {
    left[sample(passed - 1).slot] += sample(passed - 1).amount;
    weight += sample(passed - 1).weight;
    if (keys[passed - 1] >> 32 != keys[passed] >> 32 && scan.improves(left.data(), weight, passed))
      best = passed;
  }
  if (best == 0) return {};
  const double* x = data_.train.features.col(feature);
  return {feature, between(x[sample(best - 1).row], x[sample(best).row], slack_), scan.gain()};
}

TreeGrowth::Leaf TreeGrowth::examine(Samples samples, int depth) const {
  Leaf leaf{samples, depth, Totals::of(samples, width_), {}};
  if (depth >= depth_ || length(samples) / 2 < leaf_size_ || pure(data_, samples)) return leaf;
  std::vector<NodeSplit> splits(columns_.size());
  // Each task has enough features to be worth handing to another thread.
  parallel_blocks(length(splits), std::max(1, 2048 / length(samples)), [&](int first, int count) {
    for (int f = first; f < first + count; ++f) splits[f] = best_split_on(columns_[f], leaf);
  });
  leaf.split = std::ranges::max(splits, {},
                                [](const NodeSplit& split) { return split.feature < 0 ? -1 : split.gain; });
  return leaf;
}

void TreeGrowth::plant(Leaf leaf) {
  leaf.node = tree().size();
  leaf.totals.add_leaf_to(cells_);
  if (leaf.split.feature >= 0) frontier_.push(std::move(leaf));
}

bool TreeGrowth::split_next() {
  if (complete()) return false;
  const Leaf& leaf = frontier_.top();
  const double* x = data_.train.features.col(leaf.split.feature);
  const int stay =
      divide(leaf.samples, spare_.data(), [&](int row) { return x[row] > leaf.split.threshold; });
  Leaf left = examine(leaf.samples.first(stay), leaf.depth + 1);
  Leaf right = examine(leaf.samples.subspan(stay), leaf.depth + 1);
  Tree::add_split(cells_, width_, leaf.node, leaf.split);
  frontier_.pop();
  plant(std::move(left));
  plant(std::move(right));
  return true;
}

}  // namespace sx
