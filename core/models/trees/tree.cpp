#include "core/models/trees/tree.h"

#include "core/math/kernels.h"

namespace sx {

namespace {

using kernel::Fork;

// Several rows descend side by side, so that each waits for memory while the others work.
void descend(const Tree& tree, Block features, OutBlock sums, const auto& fork_at) {
  const int width = tree.width();
  for (int first = 0; first < features.rows; first += kLanes) {
    const int last = std::min(kLanes, features.rows - first) - 1;
    std::array<int, kLanes> nodes{};
    const auto step = [&](int i) {
      const Fork fork = fork_at(nodes[i]);
      const int next = fork.left + (features(first + i, fork.feature) > fork.threshold ? 1 : 0);
      return next ^ std::exchange(nodes[i], next);
    };
    for (int moved = 1; moved != 0;) {
      moved = 0;
      if (last < kLanes - 1) {
        for (int i = 0; i <= last; ++i) moved |= step(i);
        continue;
      }
#pragma GCC unroll 8
      for (int i = 0; i < kLanes; ++i) moved |= step(i);
    }
    for (int k = 0; k < width; ++k) {
      for (int i = 0; i <= last; ++i) sums(first + i, k) += tree.values(nodes[i])[k];
    }
  }
}

}  // namespace

void Tree::add_leaf(Vector& cells, int rows, std::span<const double> values) {
  cells.insert(cells.end(), {-1, 0, 0, static_cast<double>(rows), 0});
  cells.insert(cells.end(), values.begin(), values.end());
}

void Tree::add_split(Vector& cells, int width, int node, const NodeSplit& split) {
  const Tree tree(cells, width);
  double* fields = cells.data() + node * tree.stride_;
  fields[kFeature] = split.feature;
  fields[kThreshold] = split.threshold;
  fields[kLeft] = tree.size();
  fields[kGain] = split.gain;
}

std::vector<int> Tree::path(const Vector& features) const {
  std::vector<int> nodes{0};
  for (int node = 0; left(node) != 0; nodes.push_back(node))
    node = left(node) + (features[split(node).feature] > split(node).threshold ? 1 : 0);
  return nodes;
}

void Tree::add_to(Block features, OutBlock sums) const {
  const auto fork_at = [&](int node) {
    const NodeSplit test = split(node);
    return left(node) == 0 ? Fork{kInfinity, 0, node} : Fork{test.threshold, test.feature, left(node)};
  };
  if (8 * features.rows < size()) return descend(*this, features, sums, fork_at);
  // For many rows it pays to make a copy that fits the cache.
  std::vector<Fork> forks(size());
  for (int node = 0; node < length(forks); ++node) forks[node] = fork_at(node);
  Vector leaves(features.rows + kLanes);
  if (!kernel::find_leaves(forks, features, leaves.data()))
    return descend(*this, features, sums, [all = forks.data()](int node) { return all[node]; });
  for (int k = 0; k < width(); ++k) {
    std::transform(sums.col(k), sums.col(k) + sums.rows, leaves.data(), sums.col(k),
                   [value = values(0) + k, stride = stride_](double sum, double leaf) {
                     return sum + value[static_cast<int>(leaf) * stride];
                   });
  }
}

// Along a line every feature is monotonic, so a test cuts a run of points in at most two.
void Tree::add_along(const Vector& start, const Vector& step, const OutBlock& sums, int node, int first,
                     int end) const {
  while (left(node) != 0) {
    const NodeSplit test = split(node);
    const auto side = [&, from = start[test.feature], by = step[test.feature]](int i) {
      return from + i * by > test.threshold ? 1 : 0;
    };
    const int near = side(first);
    const int far = side(end - 1);
    if (near != far) {
      const double crossing = (test.threshold - start[test.feature]) / step[test.feature];
      int cut = static_cast<int>(std::max(first + 1.0, std::min(end - 1.0, crossing + 1)));
      while (side(cut) == near) ++cut;
      while (side(cut - 1) == far) --cut;
      add_along(start, step, sums, left(node) + near, first, cut);
      first = cut;
    }
    node = left(node) + far;
  }
  for (int k = 0; k < width(); ++k) {
    const double value = values(node)[k];
    double* column = sums.col(k);
    for (int i = first; value != 0 && i < end; ++i) column[i] += value;
  }
}

Vector Tree::after(int splits) const {
  const int count = 2 * splits + 1;
  Vector cells(at(0), at(count));
  for (int node = 0; node < count; ++node) {
    double* fields = cells.data() + node * stride_;
    if (fields[kLeft] < count) continue;
    fields[kFeature] = -1;
    fields[kThreshold] = fields[kLeft] = fields[kGain] = 0;
  }
  return cells;
}

// A split stays if it and the best that can follow from it gain more than their leaves cost.
Vector Tree::pruned(double cost) const {
  Vector worth(size());
  std::vector<int> parents(size() / 2);
  for (int node = size() - 1; node >= 0; --node) {
    if (left(node) == 0) continue;
    worth[node] = std::max(0.0, split(node).gain - cost + worth[left(node)] + worth[left(node) + 1]);
    parents[left(node) / 2] = node;
  }
  Vector cells;
  std::vector<int> places(size(), -1);
  const auto keep = [&](int node) {
    places[node] = Tree(cells, width()).size();
    add_leaf(cells, rows(node), {values(node), static_cast<size_t>(width())});
  };
  keep(0);
  for (const int node : parents) {
    if (places[node] < 0 || worth[node] == 0) continue;
    add_split(cells, width(), places[node], split(node));
    keep(left(node));
    keep(left(node) + 1);
  }
  return cells;
}

bool Tree::sound(int features) const {
  if (cells_->empty() || cells_->size() % stride_ != 0 || !all_finite(*cells_)) return false;
  std::vector<int> depths(size());
  for (int node = 0; node < size(); ++node) {
    const double* fields = at(node);
    if (fields[kRows] < 0 || fields[kRows] > kMostRows || depths[node] > kMostDepth) return false;
    if (fields[kLeft] == 0 && fields[kFeature] == -1) continue;
    if (fields[kLeft] < node + 1 || fields[kLeft] >= size() - 1) return false;
    if (fields[kFeature] < 0 || fields[kFeature] >= features) return false;
    for (const int child : {left(node), left(node) + 1}) {
      if (depths[child] != 0) return false;  // it has two parents
      depths[child] = depths[node] + 1;
    }
  }
  return true;
}

Parameter depth_parameter(int default_value, int most) {
  return {.name = "depth",
          .label = Tr::tr("Depth"),
          .help = Tr::tr("The most questions on the way from the root of a tree to a leaf."),
          .role = Role::Complexity,
          .default_value = static_cast<double>(default_value),
          .valid = {1, static_cast<double>(most)},
          .slider = {1, std::min<double>(most, std::max(20, default_value))},
          .whole = true,
          .flexibility = 1};
}

Parameter slack_parameter() {
  return {.name = "slack",
          .label = Tr::tr("Slack"),
          .help = Tr::tr("How far past halfway a threshold stands, so that a value exactly halfway goes left "
                         "however it is rounded."),
          .default_value = 1e-9,
          .valid = {0, 0.1},
          .shown = false};
}

Parameter leaf_size_parameter(int default_value, const Dataset& data) {
  return {.name = "leaf-size",
          .label = Tr::tr("Leaf size"),
          .help = Tr::tr("The fewest training rows that a leaf may hold."),
          .role = Role::Complexity,
          .default_value = static_cast<double>(default_value),
          .valid = {1, kMostRows},
          .slider = {1, std::max(2.0, std::floor(data.train.size() / 4.0))},
          .whole = true,
          .logarithmic = true,
          .flexibility = -1};
}

}  // namespace sx
