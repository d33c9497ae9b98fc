#include "core/models/unsupervised/lloyd.h"

#include "core/math/job.h"
#include "core/math/kernels.h"

namespace sx {

Lloyd::Lloyd(const RowStore& store, Vector start)
    : centres(std::move(start)),
      sizes(length(centres) / store.columns.cols),
      store_(&store),
      clusters_(store.columns.rows, -1),
      leads_(clusters_.size()) {
  assign({});
}

// A centre is the mean of the rows that it had, so only those that come and go pull on it.
void Lloyd::assign(const Vector& losses) {
  const int width = store_->columns.cols;
  const int k = length(sizes);
  const int cells = length(centres);
  const int batch = width > 128 ? 2 * kLanes : (width > 16 ? 64 : kBlockRows);  // stays in cache
  const auto task = static_cast<int>(std::max(512.0, std::max(length(clusters_) / 64.0, 2e5 / (cells + 10))));
  // The pulls, each cluster's gain in rows, the change in the inertia, and the rows that changed.
  Sums sums = parallel_sum<Sums>(length(clusters_), task, [&](int first, int count) {
    Sums part(cells + k + 2);
    std::vector<int> doubtful(count);
    int wanted = 0;
    for (int i = first; i < first + count; ++i) {
      doubtful[wanted] = i;
      wanted += losses.empty() || (leads_[i] -= losses[clusters_[i]]) <= 0 ? 1 : 0;
    }
    if (wanted == 0) return part;
    const bool every = 4 * wanted > 3 * count && width <= 128;  // quicker than picking them out
    if (every) std::iota(doubtful.begin(), doubtful.begin() + (wanted = count), first);

    const Matrix scratch(batch, width + k + 3);
    const OutBlock found = scratch.columns(width + k, 3);
    for (int start = 0; start < wanted; start += batch) {
      const int size = std::min(batch, wanted - start);
      for (int i = 0; i < size && !every; ++i) {
        const double* row = store_->row(doubtful[start + i]);
        for (int j = 0; j < width; ++j) scratch(i, j) = row[j];
      }
      const OutBlock gaps = scratch.top(size).columns(width, k);
      kernel::squared_gaps(
          every ? store_->columns.slice(first + start, size) : scratch.top(size).columns(0, width),
          centres.data(), gaps);
      kernel::nearest_two(gaps, found.col(0), found.col(1), found.col(2));
      for (int i = 0; i < size; ++i) {
        const int row = doubtful[start + i];
        leads_[row] = found(i, 2) * (1 - 1e-9) - found(i, 1);
        const auto count_in = [&](int cluster, double sign) {
          const double* values = store_->row(row);
          const double* centre = &centres[static_cast<size_t>(cluster) * width];
          double* pull = &part[static_cast<size_t>(cluster) * width];
          for (int j = 0; j < width; ++j) pull[j] += sign * (values[j] - centre[j]);
          part[cells + cluster] += sign;
          part[cells + k] += sign * gaps(i, cluster);
        };
        const int now = static_cast<int>(found(i, 0));
        const int before = std::exchange(clusters_[row], now);
        if (before == now) continue;
        if (before >= 0) count_in(before, -1);
        count_in(now, 1);
        ++part.back();
      }
    }
    return part;
  });
  for (int c = 0; c < k; ++c) sizes[c] += static_cast<int>(sums[cells + c]);
  inertia = std::max(0.0, inertia + sums[cells + k]);
  changed = static_cast<int>(sums.back());
  sums.resize(cells);
  pulls_ = std::move(sums);
}

void Lloyd::move_to(Vector moved) {
  const int width = store_->columns.cols;
  Vector shifts(sizes.size());
  for (int i = 0; i < length(moved); ++i)
    shifts[i / width] += (moved[i] - centres[i]) * (moved[i] - centres[i]);
  for (int c = 0; c < length(sizes); ++c) {
    inertia -= sizes[c] * shifts[c];
    shifts[c] = std::sqrt(shifts[c]);
  }
  Vector losses = shifts;
  for (int c = 0; c < length(sizes); ++c) {
    double other = 0;
    for (int o = 0; o < length(sizes); ++o) other = o == c ? other : std::max(other, shifts[o]);
    losses[c] += other;
  }
  centres = std::move(moved);
  assign(losses);
}

void Lloyd::revive(Vector& moved) const {
  const ptrdiff_t width = store_->columns.cols;
  Vector gaps(clusters_.size());
  for (int i = 0; i < length(gaps); ++i) {
    for (int j = 0; j < width; ++j)
      gaps[i] += std::pow(store_->row(i)[j] - centres[clusters_[i] * width + j], 2);
  }
  for (int c = 0; c < length(sizes); ++c) {
    if (sizes[c] > 0) continue;
    const auto furthest = std::ranges::max_element(gaps);
    // Where every row is on a centre but for rounding, there is nothing left to share out.
    if (std::exchange(*furthest, 0) >
        1e-20 * std::inner_product(centres.begin(), centres.end(), centres.begin(), 0.0))
      std::copy_n(store_->row(static_cast<int>(furthest - gaps.begin())), width, moved.begin() + c * width);
  }
}

void Lloyd::iterate() {
  Vector moved = centres;
  for (int i = 0; i < length(moved); ++i)
    moved[i] += pulls_[i] / std::max(1, sizes[i / store_->columns.cols]);
  if (std::ranges::count(sizes, 0) > 0) revive(moved);
  move_to(std::move(moved));
}

void Lloyd::resume(Vector moved, double known_inertia) {
  move_to(std::move(moved));
  inertia = known_inertia;
}

}  // namespace sx
