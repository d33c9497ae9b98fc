#include "core/models/unsupervised/linkage.h"

#include "core/math/job.h"
#include "core/models/unsupervised/disjoint_sets.h"

namespace sx {
namespace {

// Past this, measuring a distance again costs more than keeping it.
constexpr int kMostRemeasured = 24;

bool keeps_distances(Linkage linkage, int features) {
  return linkage >= Linkage::Complete || features > kMostRemeasured;
}

// Of the clusters that hold these two rows.
struct Join {
  int a, b;
  double height;
};

// The mean and the size of each cluster that is left, in no order. A cluster is known by one of its rows.
class Means {
 public:
  explicit Means(Block x)
      : points_(gather_rows(x, indices(x.rows))), work_(x.rows, 2), names_(indices(x.rows)), places_(names_) {
    std::fill_n(sizes(), x.rows, 1);
  }

  // By Ward's distance, squared.
  Neighbour nearest(int name, int previous) {
    double* gaps = measure(points_.row(places_[name]));
    kernel::weigh_gaps(gaps, sizes(), sizes()[places_[name]], length(names_));
    gaps[places_[name]] = kInfinity;
    int best = kernel::position_of_least(gaps, length(names_));
    if (previous >= 0 && gaps[places_[previous]] <= gaps[best]) best = places_[previous];
    return {gaps[best], names_[best]};
  }

  void merge(int lost, int kept, double /*gap*/) {
    const int from = places_[lost];
    const int to = places_[kept];
    sizes()[to] += sizes()[from];
    const double share = sizes()[from] / sizes()[to];
    for (int j = 0; j < points_.cols; ++j) points_(to, j) += share * (points_(from, j) - points_(to, j));
    remove(from);
  }

  // Prim's spanning tree. Rows that it takes one after another are joined at the height of the later's edge,
  // which gives the same dendrogram as the edges themselves.
  std::vector<Join> span() {
    std::vector<Join> joins;
    double* reach = sizes();  // from the tree so far
    std::fill_n(reach, length(names_), kInfinity);
    for (int place = 0; length(names_) > 1;) {
      check_cancelled();
      const int name = names_[place];
      const Vector point = points_.row(place);
      remove(place);
      kernel::lower_to(reach, measure(point), length(names_));
      place = kernel::position_of_least(reach, length(names_));
      joins.push_back({name, names_[place], reach[place]});
    }
    return joins;
  }

 private:
  [[nodiscard]] double* sizes() const { return work_.col(1); }
  [[nodiscard]] double* measure(const Vector& point) const {
    kernel::squared_gaps(points_.top(length(names_)), point.data(), work_.columns(0, 1));
    return work_.data;
  }
  void remove(int place) {
    const int last = length(names_) - 1;
    for (int j = 0; j < points_.cols; ++j) points_(place, j) = points_(last, j);
    sizes()[place] = sizes()[last];
    places_[names_[place] = names_[last]] = place;
    names_.pop_back();
  }

  Matrix points_, work_;
  std::vector<int> names_, places_;
};

// The distance between every two clusters, brought up to date by Lance and Williams's rules. It is squared
// but for Average.
class Distances {
 public:
  Distances(Block x, Linkage linkage)
      : linkage_(linkage), names_(indices(x.rows)), sizes_(x.rows, 1), nearest_(x.rows, {kInfinity, -1}) {
    const size_t count = static_cast<size_t>(x.rows) * x.rows / 2;
    cells_ = std::make_unique_for_overwrite<double[]>(count);
    use_large_pages(cells_.get(), 8 * count);
    const Vector points = row_major(x);
    constexpr int kTile = 64;
    parallel_for(blocks_of(x.rows, kTile), [&](int tile) {
      const int first = tile * kTile;
      const Matrix own = gather_rows(x, std::span(names_).subspan(first, std::min(kTile, x.rows - first)));
      const Matrix gaps(own.rows, kTile);
      for (int start = first; start < x.rows; start += kTile) {
        const int others = std::min(kTile, x.rows - start);
        kernel::squared_gaps(own, &points[static_cast<size_t>(start) * x.cols], gaps.columns(0, others));
        for (int c = 0; c < others; ++c) {
          double* out = line(start + c) + first;
          const int wanted = std::min(own.rows, start + c - first);
          std::copy_n(gaps.col(c), wanted, out);
          if (linkage == Linkage::Average) kernel::roots(out, wanted);
        }
      }
    });
  }

  Neighbour nearest(int name, int previous) {
    Neighbour& best = nearest_[name];
    if (best.index < 0) {
      best.gap = kInfinity;
      visit(name, name, [&](int other, double gap, double) {
        if (gap < best.gap) best = {gap, other};
      });
    }
    return previous >= 0 && at(name, previous) <= best.gap ? Neighbour{at(name, previous), previous} : best;
  }

  // No merged cluster is nearer to another than both its parts were, so only their own neighbours need look
  // again.
  void merge(int lost, int kept, double gap) {
    names_.erase(std::ranges::lower_bound(names_, lost));
    const double a = sizes_[lost];
    const double b = sizes_[kept];
    Neighbour best{kInfinity, -1};
    visit(kept, lost, [&](int other, double& own, double theirs) {
      const double c = sizes_[other];
      if (linkage_ == Linkage::Ward) own = ((a + c) * theirs + (b + c) * own - c * gap) / (a + b + c);
      if (linkage_ == Linkage::Single) own = std::min(own, theirs);
      if (linkage_ == Linkage::Complete) own = std::max(own, theirs);
      if (linkage_ == Linkage::Average) own = (a * theirs + b * own) / (a + b);
      if (own < best.gap) best = {own, other};
      if (int& known = nearest_[other].index; known == lost || known == kept) known = -1;
    });
    sizes_[kept] = a + b;
    nearest_[kept] = best;
  }

 private:
  [[nodiscard]] double* line(ptrdiff_t name) const {
    return cells_.get() + name * (name - 1) / 2;
  }  // to the earlier ones
  [[nodiscard]] double& at(int a, int b) const { return a > b ? line(a)[b] : line(b)[a]; }

  // Calls `use` with each cluster but `a`, and its distances to `a` and to `b`.
  void visit(int a, int b, const auto& use) const {
    constexpr int kAhead = 24;
    for (int i = 0; i < length(names_); ++i) {
      if (i + kAhead < length(names_)) {
        __builtin_prefetch(&at(a, names_[i + kAhead]));
        if (b != a) __builtin_prefetch(&at(b, names_[i + kAhead]));
      }
      if (const int other = names_[i]; other != a) use(other, at(a, other), at(b, other));
    }
  }

  Linkage linkage_;
  std::unique_ptr<double[]> cells_;
  std::vector<int> names_;  // of the clusters that are left, in order
  Vector sizes_;
  std::vector<Neighbour> nearest_;  // where it is known
};

// Goes from neighbour to nearest neighbour until two are each other's, and merges those.
std::vector<Join> follow_chains(auto clusters, int rows) {
  std::vector<Join> joins;
  std::vector<int> chain;
  std::vector<bool> merged(rows);
  for (int first = 0; length(joins) + 1 < rows;) {
    check_cancelled();
    while (merged[first]) ++first;
    if (chain.empty()) chain.push_back(first);
    const int previous = length(chain) > 1 ? chain.rbegin()[1] : -1;
    const Neighbour next = clusters.nearest(chain.back(), previous);
    // Rounding may lead back further than one link.
    const auto known = std::ranges::find(chain, next.index);
    if (known == chain.end()) {
      chain.push_back(next.index);
      continue;
    }
    const auto [lost, kept] = std::minmax({chain.back(), next.index});
    chain.erase(known, chain.end());
    clusters.merge(lost, kept, next.gap);
    merged[lost] = true;
    joins.push_back({lost, kept, next.gap});
    report_progress(1 - std::pow(1 - 1.0 * length(joins) / rows, 2));
  }
  return joins;
}

}  // namespace

int most_rows_to_merge(Linkage linkage, int features) {
  return keeps_distances(linkage, features) ? 20'000 : 50'000;
}

Dendrogram dendrogram_of(Block x, Linkage linkage) {
  std::vector<Join> joins =
      keeps_distances(linkage, x.cols)
          ? follow_chains(Distances(x, linkage), x.rows)
          : (linkage == Linkage::Ward ? follow_chains(Means(x), x.rows) : Means(x).span());
  std::ranges::stable_sort(joins, {}, &Join::height);

  Dendrogram tree{std::vector<Dendrogram::Merge>(joins.size()), std::vector<int>(2 * x.rows - 1)};
  DisjointSets sets(x.rows);
  std::vector<int> nodes = indices(x.rows);  // of each set
  for (int m = 0; const Join& join : joins) {
    auto [a, b] = std::pair(nodes[sets.find(join.a)], nodes[sets.find(join.b)]);
    if (tree.size_of(a) < tree.size_of(b)) std::swap(a, b);
    tree.merges[m] = {a, b, linkage == Linkage::Average ? join.height : std::sqrt(std::max(0.0, join.height)),
                      tree.size_of(a) + tree.size_of(b)};
    nodes[sets.join(join.a, join.b)] = x.rows + m++;
  }
  for (int m = length(joins) - 1; m >= 0; --m) {
    tree.numbers[tree.merges[m].larger] = tree.numbers[x.rows + m];
    tree.numbers[tree.merges[m].smaller] = length(joins) - m;
  }
  return tree;
}

}  // namespace sx
