#include "core/math/flat_index.h"

#include <cmath>

#include "bit"
#include "core/math/job.h"
#include "core/math/kernels.h"
#include "core/math/statistics.h"

namespace sx {

using kernel::kPanelRows;

namespace {

// Calls `offer` with each query, row and sum where that does not exceed the query's bound, which it may
// lower.
void scan_panels(const Panels& panels, const Queries& queries, int rows, const std::vector<float>& bounds,
                 const auto& offer) {
  std::vector<float> sums(bounds.size() * kPanelRows);
  std::vector<uint64_t> near(bounds.size());
  for (int first = 0; first < rows; first += kPanelRows) {
    check_cancelled();
    kernel::PanelScan job = queries.job(panels.panel(first), 0, length(bounds));
    job.bounds = bounds.data();
    kernel::scan(job, sums.data(), near.data());
    for (int query = 0; query < length(bounds); ++query) {
      for (; near[query] != 0; near[query] &= near[query] - 1) {
        const int i = std::countr_zero(near[query]);
        const float sum = sums[query * kPanelRows + i];
        if (first + i < rows && !(sum > bounds[query])) offer(query, first + i, sum);
      }
    }
  }
}

}  // namespace

std::vector<std::vector<Neighbour>> FlatIndex::search(Block points, int k, bool with_doubtful) const {
  const Queries queries(points, units_);
  std::vector<std::vector<Neighbour>> lists(points.rows);
  std::vector<float> bounds(points.rows, std::numeric_limits<float>::infinity());
  const auto offer = [&](int query, int row, float sum) {
    std::vector<Neighbour>& list = lists[query];
    const double own = queries.own[query];
    const Neighbour found{std::max(0.0, sum + own), row};
    double bound = keep_nearest(list, with_doubtful ? length(list) + 1 : k, found);
    if (with_doubtful) {
      // A row is no further from the centre than the query is plus their gap, which limits its rounding.
      const double reach = units_.metric == Norm::Euclidean ? std::abs(own) : std::abs(own) / units_.rounding;
      bound = length(list) < k ? kInfinity
                               : list[k - 1].gap + 8 * units_.rounding * (list[k - 1].gap + reach) + 1e-29;
      while (list.back().gap > bound) list.pop_back();
    }
    if (bound - own < 1e30) bounds[query] = static_cast<float>(bound - own);
  };
  scan_panels(panels_, queries, panels_.rows(), bounds, offer);
  return lists;
}

std::vector<Neighbour> FlatIndex::nearest(Block queries, int k) const {
  std::vector<Neighbour> all(static_cast<size_t>(queries.rows) * k);
  parallel_blocks(queries.rows, kBlockRows, [&](int first, int count) {
    Neighbour* next = &all[static_cast<size_t>(first) * k];
    for (const std::vector<Neighbour>& list : search(queries.slice(first, count), k, false)) {
      for (const Neighbour& found : list) *next++ = {found.gap * units_.gap_unit(), found.index};
    }
  });
  return all;
}

void FlatIndex::within(Block points, double gap, int rows,
                       const std::function<void(int, int, bool)>& use) const {
  const Queries queries(points, units_);
  const double limit = gap / units_.gap_unit();
  std::vector<float> bounds(points.rows);
  for (int q = 0; q < points.rows; ++q)
    bounds[q] = std::nextafter(static_cast<float>(std::min(1e30, limit - queries.own[q])), 1e38F);
  scan_panels(panels_, queries, rows, bounds, [&](int query, int row, float sum) {
    const double own = queries.own[query];
    use(query, row, sum + own + 8 * units_.rounding * (limit + std::abs(own)) + 1e-29 < limit);
  });
}

}  // namespace sx
