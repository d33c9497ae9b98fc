#include "core/models/trees/gradient_tree.h"

#include "core/math/job.h"
#include "core/models/trees/gradient_tree.h"
#include "core/models/trees/split_search.h"

namespace sx {
namespace {

constexpr double kLeastCurvature = 1e-3;  // of a leaf, which bounds its step where λ is 0

}  // namespace

GradientTree::GradientTree(const Dataset& data, const Settings& settings, bool parallel)
    : data_(data),
      columns_(bins_of(data, settings, settings.choice("bins").toInt())),
      row_bins_(data.cached([&] { return RowBins(columns_); },
                            settings.choice("bins").toInt() * (counts_levels(settings) ? 1 : -1))),
      parallel_(parallel),
      depth_(settings.whole("depth")),
      leaf_size_(settings.whole("leaf-size")),
      lambda_(settings.number("lambda")),
      slack_(settings.number("slack")),
      slopes_(data.train.size()),
      rows_(data.train.size()),
      spare_(data.train.size()) {}

double GradientTree::value(const Branch& branch) const {
  return rate_ * units_.slope(branch.total) /
         std::max(units_.curvature(branch.total) + lambda_, kLeastCurvature);
}

bool GradientTree::can_split(const Branch& branch, int depth) const {
  return depth < depth_ && units_.rows(branch.total) / 2 >= leaf_size_ &&
         units_.curvature(branch.total) >= 2 * kLeastCurvature;
}

Vector GradientTree::grow(const FixedPoint& units, PackedSums total, double rate, double* scores) {
  units_ = units;
  rate_ = rate;
  scores_ = scores;
  std::iota(rows_.begin(), rows_.end(), 0);
  Branch root{rows_, total, {}, {}};
  grow_branch(root,
              can_split(root, 0) ? row_bins_.count(rows_, slopes_.data(), total, parallel_) : Histogram(), 0);
  Vector cells;
  std::vector<const Branch*> order{&root};
  Tree::add_leaf(cells, units.rows(total), std::array{value(root)});
  for (int node = 0; node < length(order); ++node) {
    if (!order[node]->children.empty()) Tree::add_split(cells, 1, node, order[node]->split);
    for (const Branch& child : order[node]->children) {
      Tree::add_leaf(cells, units.rows(child.total), std::array{value(child)});
      order.push_back(&child);
    }
  }
  return cells;
}

void GradientTree::search(int column, PackedSums total, const PackedSums* bins, Choice& best) const {
  const FixedPoint units = units_;
  const BinnedColumn& own = columns_[column];
  const bool ordered = own.levels == 0;
  const int most_rows = units.rows(total) - leaf_size_;
  PackedSums left{};
  for (int bin = 0, last = own.bins() - 1; bin < last; ++bin) {
    left = ordered ? left + bins[bin] : total - bins[bin];
    if (units.rows(left) < leaf_size_ || units.rows(left) > most_rows) continue;
    const double left_slope = units.slope(left);
    const double right_slope = units.slope(total - left);
    const double left_weight = units.curvature(left);
    const double right_weight = units.curvature(total - left);
    const double score = split_score(left_slope * left_slope, left_weight + lambda_,
                                     right_slope * right_slope, right_weight + lambda_);
    if (score > best.score && std::min(left_weight, right_weight) >= kLeastCurvature)
      best = {{&own, bin, ordered ? bin + 1 : bin}, left, score};
  }
}

// The score of the result is its gain.
GradientTree::Choice GradientTree::choose(PackedSums total, const Histogram& histogram) const {
  const double unsplit = std::pow(units_.slope(total), 2) / (units_.curvature(total) + lambda_);
  const int share = parallel_ && row_bins_.size() > 20'000 ? 128 : length(columns_);
  std::vector<Choice> bests(blocks_of(length(columns_), share), {.score = unsplit * (1 + 1e-12) + 1e-20});
  parallel_blocks(length(columns_), share, [&](int first, int count) {
    Choice best = bests[first / share];
    for (int c = first; c < first + count; ++c) search(c, total, &histogram[row_bins_.first_bin(c)], best);
    bests[first / share] = best;
  });
  Choice best = std::ranges::max(bests, {}, &Choice::score);
  best.score -= unsplit;
  return best;
}

// Only the smaller child is counted; the larger one's histogram is what is left of its parent's.
void GradientTree::grow_branch(Branch& branch, Histogram histogram, int depth) {
  const std::span<int> rows = branch.rows;
  const Choice best = can_split(branch, depth) ? choose(branch.total, histogram) : Choice{};
  if (best.cut.column == nullptr) {
    for (const double step = value(branch); const int row : rows) scores_[row] += step;
    return;
  }
  branch.split = best.cut.split(data_, slack_, best.score);
  const int stay = units_.rows(best.left);
  branch.children.resize(2);
  Branch& left = branch.children[0] = {rows.first(stay), best.left, {}, {}};
  Branch& right = branch.children[1] = {rows.subspan(stay), branch.total - best.left, {}, {}};
  const auto goes_right = best.cut.test();
  if (!can_split(left, depth + 1) && !can_split(right, depth + 1)) {
    for (const std::array steps{value(left), value(right)}; const int row : rows)
      scores_[row] += steps[goes_right(row) ? 1 : 0];
    return;
  }
  divide(rows, spare_.data() + (rows.data() - rows_.data()), goes_right);
  const Branch& smaller = 2 * stay <= length(rows) ? left : right;
  Histogram counted = row_bins_.count(smaller.rows, slopes_.data(), smaller.total, parallel_);
  for (size_t bin = 0; bin < counted.size(); ++bin) histogram[bin] -= counted[bin];
  const auto grow_side = [&](int side) {
    Branch& child = branch.children[side];
    grow_branch(child, std::move(&child == &smaller ? counted : histogram), depth + 1);
  };
  if (parallel_ && depth + 2 < depth_) return parallel_for(2, grow_side);
  grow_side(0);
  grow_side(1);
}

}  // namespace sx
