#include "core/models/neighbours/neighbours.h"

#include <nanoflann.hpp>
#include <tbb/parallel_sort.h>

#include <bit>

#include "core/math/job.h"
#include "core/math/random.h"
#include "core/math/statistics.h"

namespace sx {
namespace {

// nanoflann calls the members of these three by name.
struct Cloud {
  const double* data;
  size_t count;
  size_t width;
  mutable size_t reads = 0;
  bool building = true;

  [[nodiscard]] size_t kdtree_get_point_count() const { return count; }
  [[nodiscard]] double kdtree_get_pt(size_t index, size_t dimension) const {
    if (building && ++reads % (1 << 20) == 0) check_cancelled();
    return data[index * width + dimension];
  }
  static bool kdtree_get_bbox(auto& /*box*/) { return false; }
};

template <Norm kMetric>
struct Gap {
  using ElementType = double;
  using DistanceType = double;
  const Cloud& cloud;

  explicit Gap(const Cloud& points) : cloud(points) {}
  static double accum_dist(double a, double b, size_t /*dimension*/) {
    return kMetric == Norm::Euclidean ? (a - b) * (a - b) : std::abs(a - b);
  }
  [[nodiscard]] double evalMetric(const double* query, uint32_t index, size_t width) const {
    return between(query, cloud.data + index * width, width);
  }
  static double between(const double* a, const double* b, size_t width) {
    double sum = 0;
    for (size_t j = 0; j < width; ++j) sum += accum_dist(a[j], b[j], j);
    return sum;
  }
};

// Just above a bound, so that rounding in the tree's own sums cannot prune a tie.
double just_above(double gap) { return gap * (1 + 1e-12) + std::numeric_limits<double>::min(); }

struct NearestRows {
  using DistanceType = double;
  const NeighbourIndex& index;
  size_t k;
  std::vector<Neighbour>& best;  // in order
  double bound = kInfinity;

  static void sort() {}
  [[nodiscard]] bool full() const { return best.size() == k; }
  [[nodiscard]] double worstDist() const { return bound; }
  bool addPoint(double gap, uint32_t site) {
    for (const int row : index.rows_at(static_cast<int>(site))) {
      if (full() && !(Neighbour{gap, row} < best.back())) break;
      keep_nearest(best, static_cast<int>(k), {gap, row});
    }
    if (full()) bound = just_above(best.back().gap);
    return true;
  }
};

struct SitesWithin {
  using DistanceType = double;
  double bound;
  std::vector<Neighbour>& found;

  static void sort() {}
  static bool full() { return true; }
  [[nodiscard]] double worstDist() const { return bound; }
  bool addPoint(double gap, uint32_t site) {
    found.push_back({gap, static_cast<int>(site)});
    return true;
  }
};

// Along a Z-shaped curve through the points' space, so that near ones are mostly near in the list.
std::vector<int> spatial_order(const Vector& coordinates, int width) {
  const int count = length(coordinates) / width;
  const int bits = 24 / width;
  std::vector<uint64_t> keys(count);
  for (int j = 0; j < width; ++j) {
    Vector sample;
    for (const size_t i : even_sample(count, 1000)) sample.push_back(coordinates[i * width + j]);
    const Vector ends = quantiles(sample, {0.002, 0.998});
    std::vector<uint64_t> spread(1 << std::min(bits, 12));  // each step's bits, `width` apart
    for (size_t step = 1; step < spread.size(); ++step) spread[step] = spread[step / 2] << width | (step & 1);
    for (size_t i = 0; i < keys.size(); ++i) {
      const double share = Range{ends[0], ends[1]}.share(coordinates[i * width + j]);
      keys[i] |= spread[static_cast<size_t>(share > 0 ? std::min(share, 1.0) * (length(spread) - 1) : 0)]
                 << (32 + j);
    }
  }
  for (size_t i = 0; i < keys.size(); ++i) keys[i] |= i;
  tbb::parallel_sort(keys);
  std::vector<int> order(count);
  std::ranges::transform(keys, order.begin(),
                         [](uint64_t key) { return static_cast<int>(key & 0xFFFFFFFF); });
  return order;
}

}  // namespace

struct NeighbourIndex::Tree {
  template <Norm kMetric>
  using Index = nanoflann::KDTreeSingleIndexAdaptor<Gap<kMetric>, Cloud, -1, uint32_t>;

  Cloud cloud;
  std::optional<Index<Norm::Euclidean>> euclidean;
  std::optional<Index<Norm::Manhattan>> manhattan;

  void search(auto& results, const double* query) const {
    if (euclidean) euclidean->findNeighbors(results, query, {});
    if (manhattan) manhattan->findNeighbors(results, query, {});
  }
};

NeighbourIndex::NeighbourIndex(Block points, Norm metric)
    : metric_(metric), width_(points.cols), tree_(std::make_unique<Tree>()) {
  group_rows(points);
  if (narrow()) build_tree();
  // A tree prunes little until the rows far outnumber the corners of their space.
  if (narrow() && (width_ <= 5 || site_count() >= 1 << 2 * width_)) return;
  std::vector<int> firsts(site_count());
  for (int s = 0; s < site_count(); ++s) firsts[s] = rows_at(s)[0];
  flat_.emplace(!narrow() && site_count() == points.rows ? points : Block(gather_rows(points, firsts)),
                metric);
}

void NeighbourIndex::build_tree() {
  // Sites are renumbered first, so that those of a leaf are close together in memory.
  Vector coordinates;
  std::vector<int> starts{0};
  std::vector<int> rows;
  coordinates.reserve(coordinates_.size());
  for (const int old : spatial_order(coordinates_, width_)) {
    coordinates.insert(coordinates.end(), site(old), site(old) + width_);
    std::ranges::copy(rows_at(old), std::back_inserter(rows));
    for (const int own : rows_at(old)) site_of_[own] = length(starts) - 1;
    starts.push_back(length(rows));
  }

  coordinates_ = std::move(coordinates);
  starts_ = std::move(starts);
  rows_ = std::move(rows);
  tree_->cloud = {coordinates_.data(), static_cast<size_t>(site_count()), static_cast<size_t>(width_)};
  const nanoflann::KDTreeSingleIndexAdaptorParams leaves(24);
  if (metric_ == Norm::Euclidean) tree_->euclidean.emplace(width_, tree_->cloud, leaves);
  if (metric_ == Norm::Manhattan) tree_->manhattan.emplace(width_, tree_->cloud, leaves);
  tree_->cloud.building = false;
}

NeighbourIndex::~NeighbourIndex() = default;

void NeighbourIndex::group_rows(Block points) {
  std::vector<int> slots(std::bit_ceil(2 * static_cast<size_t>(points.rows) + 1), -1);
  site_of_.resize(points.rows);
  std::vector<int> counts;
  coordinates_ = row_major(points);
  for (int i = 0; i < points.rows; ++i) {
    const double* point = site(i);
    uint64_t hash = 0;
    for (int j = 0; j < width_; ++j)
      hash = std::rotl(hash, 23) * 5 + scramble(1 + std::bit_cast<uint64_t>(point[j]));
    const auto slot = [&]() -> int& { return slots[hash & (slots.size() - 1)]; };
    while (slot() >= 0 && !std::equal(point, point + width_, site(slot()))) ++hash;
    if (slot() < 0) {
      slot() = length(counts);
      counts.push_back(0);
      if (slot() < i) std::copy_n(point, width_, &coordinates_[static_cast<size_t>(slot()) * width_]);
    }
    ++counts[site_of_[i] = slot()];
  }
  coordinates_.resize(counts.size() * width_);
  starts_.assign(1, 0);
  std::partial_sum(counts.begin(), counts.end(), std::back_inserter(starts_));
  rows_.resize(points.rows);
  for (int i = 0; i < points.rows; ++i) rows_[starts_[site_of_[i] + 1] - counts[site_of_[i]]--] = i;
}

double NeighbourIndex::distance(double gap) const {
  return metric_ == Norm::Euclidean ? std::sqrt(gap) : gap;
}

void NeighbourIndex::nearest(const double* query, int k, std::vector<Neighbour>& out) const {
  if (!narrow()) {
    out = nearest(Block{query, 1, width_, 1}, k)[0];
    return;
  }
  out.clear();
  NearestRows results{*this, static_cast<size_t>(k), out};
  tree_->search(results, query);
  // So far away that every distance overflows, all rows tie.
  for (int next = 0; length(out) < k; ++next) out.push_back({std::numeric_limits<double>::max(), next});
}

std::vector<std::vector<Neighbour>> NeighbourIndex::nearest(Block queries, int k) const {
  std::vector<std::vector<Neighbour>> found(queries.rows);
  std::vector<Vector> points(queries.rows);
  for (int q = 0; q < queries.rows; ++q) points[q] = queries.row(q);
  if (!flat_ || (narrow() && queries.rows < 16)) {
    for (int q = 0; q < queries.rows; ++q) {
      check_cancelled();
      nearest(points[q].data(), k, found[q]);
    }
    return found;
  }
  for (int q = 0; const std::vector<Neighbour>& shortlist : flat_->shortlists(queries, k)) {
    NearestRows results{*this, static_cast<size_t>(k), found[q]};
    for (const Neighbour& near : shortlist)
      results.addPoint(std::min(std::numeric_limits<double>::max(), gap(points[q].data(), site(near.index))),
                       near.index);
    ++q;
  }
  return found;
}

double NeighbourIndex::gap(const double* a, const double* b) const {
  return metric_ == Norm::Euclidean ? Gap<Norm::Euclidean>::between(a, b, width_)
                                    : Gap<Norm::Manhattan>::between(a, b, width_);
}

void NeighbourIndex::sites_within(const double* query, double radius, std::vector<Neighbour>& out) const {
  out.clear();
  SitesWithin results{just_above(metric_ == Norm::Euclidean ? radius * radius : radius), out};
  tree_->search(results, query);
}

std::vector<std::pair<int, int>> NeighbourIndex::pairs_within(int first, int count, double radius) const {
  std::vector<std::pair<int, int>> pairs;
  const double limit = radius * radius;
  if (flat_) {
    const Matrix points(count, width_);
    for (int i = 0; i < count; ++i) points.set_row(i, {site(first + i), site(first + i) + width_});
    flat_->within(points, limit, first + count, [&](int query, int other, bool certain) {
      if (other < first + query && (certain || gap(site(first + query), site(other)) <= limit))
        pairs.emplace_back(first + query, other);
    });
    return pairs;
  }
  std::vector<Neighbour> found;
  for (int own = first; own < first + count; ++own) {
    sites_within(site(own), radius, found);
    for (const Neighbour& other : found) {
      if (other.index < own && other.gap <= limit) pairs.emplace_back(own, other.index);
    }
  }
  return pairs;
}

}  // namespace sx
