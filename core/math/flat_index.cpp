#include "core/math/flat_index.h"

#include <cmath>

#include "bit"
#include "core/math/job.h"
#include "core/math/kernels.h"
#include "core/math/statistics.h"

namespace sx {

using kernel::kPanelRows;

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
  std::vector<float> sums(static_cast<size_t>(points.rows) * kPanelRows);
  std::vector<uint64_t> near(points.rows);
  for (int first = 0; first < panels_.rows(); first += kPanelRows) {
    check_cancelled();
    kernel::PanelScan job = queries.job(panels_.panel(first), 0, points.rows);
    job.bounds = bounds.data();
    kernel::scan(job, sums.data(), near.data());
    for (int query = 0; query < points.rows; ++query) {
      for (; near[query] != 0; near[query] &= near[query] - 1) {
        const int i = std::countr_zero(near[query]);
        const float sum = sums[query * kPanelRows + i];
        if (first + i < panels_.rows() && !(sum > bounds[query])) offer(query, first + i, sum);
      }
    }
  }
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

}  // namespace sx
