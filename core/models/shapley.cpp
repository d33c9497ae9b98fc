#include "core/models/shapley.h"

#include <bit>
#include <map>
#include <numbers>

#include "core/math/job.h"

namespace sx {
namespace {

// Gauss and Legendre's points and weights on (0, 1), exact for a polynomial of degree 2 · count − 1.
std::pair<Vector, Vector> quadrature(int count) {
  Vector points(count), weights(count);
  for (int i = 0; i < count; ++i) {
    double x = std::cos(std::numbers::pi * (i + 0.75) / (count + 0.5));
    double slope = 1;
    for (int step = 0; step < 8; ++step) {
      double value = 1, lower = 0;
      for (int n = 1; n <= count; ++n)
        lower = std::exchange(value, ((2 * n - 1) * x * value - (n - 1) * lower) / n);
      slope = count * (x * value - lower) / (x * x - 1);
      x -= value / slope;
    }
    points[i] = (1 + x) / 2;
    weights[i] = 1 / ((1 - x * x) * slope * slope);
  }
  return {points, weights};
}

// A leaf's worth to a player is v · (o − z) · ∫ Π over the other players of (z · (1 − t) + o · t) dt, where z
// is the share of rows that a player's splits let through, and o whether they let this row through. The
// product is carried down the tree at the points of a quadrature, and its sum over the leaves carried up, so
// that a row costs each node one multiplication for each point.
class TreeShapley {
 public:
  TreeShapley(const Tree& tree, int value, double scale, const std::vector<int>& player_of, int players)
      : tree_(tree), player_of_(player_of), leaves_(tree.size()) {
    std::vector<int> depths(tree.size());
    for (int node = 0; node < tree.size(); ++node) {
      leaves_[node] = scale * tree.values(node)[value];
      if (const int left = tree.left(node); left != 0) depths[left] = depths[left + 1] = depths[node] + 1;
    }
    depth_ = std::ranges::max(depths);
    std::tie(points_, weights_) = quadrature((std::min(depth_, players) + 3) / 4 * 2);
    size_ = length(points_);
    edges_.resize(size_t{4} * size_ * tree.size());
    Vector shares(players, 1.0);
    prepare(0, 1, shares);
  }

  void add_to(Block features, OutBlock out) const {
    Walk walk{Vector(size_t{2} * size_ * (depth_ + 1), 1.0), std::vector<char>(out.cols, 1),
              Vector(out.cols)};
    for (int i = 0; i < features.rows; ++i) {
      if (i % 16 == 0) check_cancelled();
      std::ranges::fill(walk.found, 0);
      if (depth_ > 0) visit(0, walk.stack.data(), features.slice(i, 1), walk);
      walk.found.back() = base_;
      for (int player = 0; player < out.cols; ++player) out(i, player) += walk.found[player];
    }
  }

 private:
  struct Walk {
    Vector stack;               // for each depth, the product and then the sum
    std::vector<char> passing;  // for each player
    Vector found;
  };

  // For the way into each child and for a row that goes that way or not: the product's factor, then the
  // sum's.
  void prepare(int node, double share, Vector& shares) {
    const int left = tree_.left(node);
    if (left == 0) base_ += share * leaves_[node];
    for (int child = left; left != 0 && child <= left + 1; ++child) {
      double& z = shares[player_of_[tree_.split(node).feature]];
      const double before = z;
      z *= part_of(child, left);
      for (int o = 0; o < 2; ++o) {
        double* edge = &edges_[(size_t{2} * child + o) * 2 * size_];
        for (int q = 0; q < size_; ++q) {
          const double now = z * (1 - points_[q]) + o * points_[q];
          const double was = before * (1 - points_[q]) + points_[q];
          edge[q] = now / was;
          edge[size_ + q] = weights_[q] * ((o - z) / now - (1 - before) / was);
        }
      }
      prepare(child, share * part_of(child, left), shares);
      z = before;
    }
  }

  [[nodiscard]] double part_of(int child, int left) const {
    const auto rows = [&](int node) { return std::max(1e-3, 1.0 * tree_.rows(node)); };
    return rows(child) / (rows(left) + rows(left + 1));
  }

  void visit(int node, double* product, Block row, Walk& walk) const {
    const int size = size_;
    double* const sum = product + size;
    double* const next = sum + size;
    const NodeSplit split = tree_.split(node);
    const int player = player_of_[split.feature];
    const int left = tree_.left(node);
    const int taken = row(0, split.feature) <= split.threshold ? left : left + 1;
    const bool passing = walk.passing[player] != 0;
    std::fill_n(sum, size, 0);
    for (int child = left; child <= left + 1; ++child) {
      const double* edge = &edges_[(size_t{2} * child + (child == taken ? 1 : 0)) * 2 * size];
      const double part = passing ? 1 : part_of(child, left);
      const bool leaf = tree_.left(child) == 0;
      double* const below = next + size;
      double* const to = leaf ? below : next;
      const double factor = leaf ? part * leaves_[child] : part;
      if (passing) {
        for (int q = 0; q < size; ++q) to[q] = product[q] * edge[q] * factor;
      } else {
        for (int q = 0; q < size; ++q) to[q] = product[q] * factor;
      }
      if (!leaf) {
        walk.passing[player] = static_cast<char>(passing && child == taken);
        visit(child, next, row, walk);
      }
      double worth = 0;
      for (int q = 0; q < size; ++q) {
        sum[q] += below[q];
        worth += below[q] * edge[size + q];
      }
      if (passing) walk.found[player] += worth;
    }
    walk.passing[player] = static_cast<char>(passing);
  }

  const Tree& tree_;
  const std::vector<int>& player_of_;
  Vector leaves_, points_, weights_, edges_;
  int depth_ = 0, size_ = 0;
  double base_ = 0;
};

// One term as a product with a factor for each of its players.
struct TermGame {
  std::vector<int> players;
  std::vector<Monomial> factors;

  [[nodiscard]] double product(Block x, int row, unsigned present) const {
    double result = 1;
    for (int p = 0; p < length(players); ++p) {
      if ((present >> p & 1) == 0) continue;
      for (const int feature : factors[p]) result *= x(row, feature);
    }
    return result;
  }
};

}  // namespace

void add_tree_contributions(const Tree& tree, int value, double scale, Block features,
                            const std::vector<int>& player_of, OutBlock out) {
  const TreeShapley shapley(tree, value, scale, player_of, out.cols - 1);
  const int rows = std::max(kLanes, blocks_of(features.rows, 4 * thread_count()));
  parallel_blocks(features.rows, rows, [&](int first, int count) {
    shapley.add_to(features.slice(first, count), out.slice(first, count));
  });
}

void add_term_contributions(const Dataset& data, const double* weights, Block features,
                            const std::vector<int>& player_of, OutBlock out) {
  double* const base = out.col(out.cols - 1);
  for (int i = 0; i < out.rows; ++i) base[i] += weights[0];
  for (const Term& term : data.terms.list) {
    check_cancelled();
    const double weight = *++weights / term.scale.scale;
    TermGame game;
    for (const int feature : term.factors) {
      const int place = index_in(game.players, player_of[feature]);
      game.factors.resize(game.players.size());
      game.factors[place].push_back(feature);
    }
    const int count = length(game.players);
    const unsigned everyone = (1U << count) - 1;
    const int rows =
        count == 1 ? data.train.size() : std::min(data.train.size(), std::max(200, 200'000 >> count));
    for (unsigned present = 0; present <= everyone; ++present) {
      double absent = 0;
      for (int i = 0; i < rows; ++i)
        absent += game.product(data.train.features, static_cast<int>(int64_t{i} * data.train.size() / rows),
                               everyone & ~present) /
                  rows;
      // A coalition of s counts for each member, and against each other player, by the orders that would form
      // it.
      const int size = std::popcount(present);
      const auto orders = [&](int before) {
        return std::tgamma(before + 1) * std::tgamma(count - before) / std::tgamma(count + 1);
      };
      const double inside = size > 0 ? orders(size - 1) : 0, outside = size < count ? -orders(size) : 0;
      for (int i = 0; i < out.rows; ++i) {
        const double worth = weight * absent * game.product(features, i, present);
        if (present == 0) base[i] += worth - weight * term.scale.offset;
        for (int p = 0; p < count; ++p)
          out(i, game.players[p]) += worth * ((present >> p & 1) != 0 ? inside : outside);
      }
    }
  }
}

}  // namespace sx
