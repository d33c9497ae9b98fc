#include "core/models/trees/weighted_tree.h"

#include <numeric>

#include "core/math/job.h"
#include "core/models/model.h"
#include "core/models/trees/split_search.h"

namespace sx {
namespace {

// Cuts within this share of a leaf's weight are tied, and the first stands, so that rounding cannot choose
// between them.
constexpr double kTie = 1e-11;

// From the highest value down, without the rows at the lowest, which for an indicator are nearly all.
struct Descending {
  struct Entry {
    int row;
    bool lower;  // than the entry before
  };
  std::vector<Entry> entries;
  double lowest = 0;
};

const std::vector<Descending>& sorted_columns(const Dataset& data) {
  return data.cached([&] {
    const Block x = data.train.features;
    std::vector<Descending> columns(x.cols);
    parallel_for(x.cols, [&](int f) {
      columns[f].lowest = *std::min_element(x.col(f), x.col(f) + x.rows);
      std::vector<std::pair<double, int>> order;
      for (int row = 0; row < x.rows; ++row) {
        if (x(row, f) > columns[f].lowest) order.emplace_back(x(row, f), row);
      }
      std::ranges::sort(order, std::greater{}, &std::pair<double, int>::first);
      for (size_t i = 0; i < order.size(); ++i)
        columns[f].entries.push_back({order[i].second, i == 0 || order[i].first < order[i - 1].first});
    });
    return columns;
  });
}

struct PlacedRow {
  double weight;
  int label;
  int leaf;  // among those of the level, or −1 once it is in a leaf that is final
};

// The rows of one leaf that lie above the threshold being tried. The squares of both sides' sums are kept up
// to date, so that a cut costs the same however many classes there are.
struct Above {
  explicit Above(const Totals& leaf)
      : whole(&leaf),
        sums(leaf.sums.size()),
        squares_below(std::inner_product(leaf.sums.begin(), leaf.sums.end(), leaf.sums.begin(), 0.0)),
        unsplit(squares_below / leaf.weight) {}

  void add(int slot, double amount, double row_weight) {
    squares += amount * (2 * sums[slot] + amount);
    squares_below -= amount * (2 * (whole->sums[slot] - sums[slot]) - amount);
    sums[slot] += amount;
    weight += row_weight;
    ++rows;
  }

  // The score is compared as a fraction, which spares most rows a division.
  void try_cut(int next_row) {
    const double rest = whole->weight - weight;
    const double scaled = squares * rest + std::min(squares_below, rest * rest) * weight;
    if (!(scaled > score * weight * rest) || rows == 0 || rows == whole->rows ||
        !(rest > 1e-12 * whole->weight))
      return;
    score = scaled / (weight * rest) + kTie * whole->weight;
    best = {last_row, next_row};
  }

  const Totals* whole;
  Vector sums;
  double squares = 0, squares_below, unsplit;
  double weight = 0, score = -1;
  int rows = 0, last_row = -1, last_value = -1;
  std::pair<int, int> best{
      -1, -1};  // the rows on either side of the threshold; the lower is −1 for the column's lowest
};

std::vector<NodeSplit> best_splits_on(const Dataset& data, int feature, const std::vector<PlacedRow>& rows,
                                      const std::vector<Totals>& leaves, double slack) {
  const Descending& column = sorted_columns(data)[feature];
  std::vector<Above> sides(leaves.begin(), leaves.end());
  const bool binary = data.classes == 2;
  const int count = length(column.entries);
  for (int i = 0, value = 0; i < count; ++i) {
    __builtin_prefetch(&rows[column.entries[std::min(i + 16, count - 1)].row]);
    const auto [row, lower] = column.entries[i];
    value += lower ? 1 : 0;
    const PlacedRow& placed = rows[row];
    if (placed.leaf < 0) continue;
    Above& side = sides[placed.leaf];
    if (side.last_value != value) side.try_cut(row);
    side.add(binary ? 0 : placed.label, binary ? placed.weight * placed.label : placed.weight, placed.weight);
    side.last_row = row;
    side.last_value = value;
  }
  const double* x = data.train.features.col(feature);
  std::vector<NodeSplit> splits;
  for (Above& side : sides) {
    side.try_cut(-1);
    const auto [high, low] = side.best;
    splits.push_back(high < 0 ? NodeSplit{}
                              : NodeSplit{feature, between(low < 0 ? column.lowest : x[low], x[high], slack),
                                          std::max(0.0, side.score - side.unsplit)});
  }
  return splits;
}

std::vector<Totals> totals_of(const Dataset& data, const std::vector<PlacedRow>& rows, int leaves) {
  std::vector<Totals> totals(leaves, {Vector(outputs_for(data))});
  for (const PlacedRow& row : rows) {
    if (row.leaf < 0) continue;
    Totals& leaf = totals[row.leaf];
    leaf.sums[data.classes == 2 ? 0 : row.label] += data.classes == 2 ? row.weight * row.label : row.weight;
    leaf.weight += row.weight;
    ++leaf.rows;
  }
  return totals;
}

bool is_mixed(const Totals& leaf) {
  const double most =
      std::max(std::ranges::max(leaf.sums), leaf.sums.size() == 1 ? leaf.weight - leaf.sums[0] : 0);
  return most < leaf.weight * (1 - 1e-15);
}

}  // namespace

// Level by level, with one pass over each feature for all the leaves of a level.
Vector weighted_tree(const Dataset& data, const Vector& weights, int depth, double slack) {
  const Block x = data.train.features;
  const int width = outputs_for(data);
  std::vector<PlacedRow> rows(x.rows);
  for (int i = 0; i < x.rows; ++i) rows[i] = {weights[i], static_cast<int>(data.train.y()[i]), 0};
  sorted_columns(data);
  Vector cells;
  std::vector<Totals> leaves = totals_of(data, rows, 1);
  leaves[0].add_leaf_to(cells);
  for (int level = 0, first = 0; level < depth && !leaves.empty(); ++level) {
    std::vector<std::vector<NodeSplit>> candidates(x.cols);
    parallel_blocks(x.cols, std::max(1, 4096 / x.rows), [&](int from, int count) {
      for (int f = from; f < from + count; ++f) candidates[f] = best_splits_on(data, f, rows, leaves, slack);
    });
    std::vector<NodeSplit> best(leaves.size());
    std::vector<int> children(leaves.size(), -1);
    int next = 0;
    for (int leaf = 0; leaf < length(leaves); ++leaf) {
      for (const std::vector<NodeSplit>& splits : candidates) {
        if (splits[leaf].feature >= 0 &&
            (best[leaf].feature < 0 || splits[leaf].gain > best[leaf].gain + kTie * leaves[leaf].weight))
          best[leaf] = splits[leaf];
      }
      if (best[leaf].feature >= 0 && is_mixed(leaves[leaf])) children[leaf] = std::exchange(next, next + 2);
    }
    for (int i = 0; i < x.rows; ++i) {
      int& leaf = rows[i].leaf;
      if (leaf >= 0)
        leaf = children[leaf] < 0
                   ? -1
                   : children[leaf] + (x(i, best[leaf].feature) > best[leaf].threshold ? 1 : 0);
    }
    leaves = totals_of(data, rows, next);
    const int parents = std::exchange(first, Tree(cells, width).size());
    for (int leaf = 0; leaf < length(children); ++leaf) {
      if (children[leaf] < 0) continue;
      Tree::add_split(cells, width, parents + leaf, best[leaf]);
      for (const int side : {0, 1}) leaves[children[leaf] + side].add_leaf_to(cells);
    }
  }
  return cells;
}

}  // namespace sx
