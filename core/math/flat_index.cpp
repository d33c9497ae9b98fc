#include "core/math/flat_index.h"

#include <cmath>

#include "core/math/job.h"
#include "core/math/kernels.h"
#include "core/math/statistics.h"

namespace sx {

using kernel::kPanelRows;

FlatIndex::FlatIndex(Block points, Metric metric)
    : metric_(metric),
      rows_(points.rows),
      centre_(points.cols),
      panels_(static_cast<size_t>(blocks_of(rows_, kPanelRows)) * kPanelRows * (points.cols + 1)) {
  Vector reach(points.cols + 1, 1e-150);
  parallel_for(points.cols, [&](int f) {
    const Summary summary = summarize({points.col(f), static_cast<size_t>(rows_)});
    centre_[f] = summary.mean;
    reach[f] = summary.range.size();
  });
  unit_ = std::ranges::max(reach);
  parallel_blocks(rows_, kPanelRows, [&](int first, int count) {
    float* panel = &panels_[static_cast<size_t>(first) * (points.cols + 1)];
    std::fill_n(panel, kPanelRows, std::numeric_limits<float>::infinity());
    for (int i = 0; i < count; ++i)
      panel[i] = convert(points, first + i, 1, panel + kPanelRows + i, kPanelRows);
  });
}

float FlatIndex::convert(Block points, int row, float factor, float* out, ptrdiff_t stride) const {
  const bool euclidean = metric_ == Metric::Euclidean;
  const double shrink = 1 / unit_;
  double norm = 0;
  for (int f = 0; f < points.cols; ++f) {
    const double value = std::clamp((points(row, f) - centre_[f]) * shrink, -1e30, 1e30);
    out[f * stride] = factor * static_cast<float>(value);
    norm += euclidean ? value * value : std::abs(value);
  }
  // A query too far out for single precision is offered every row.
  if (!(norm < 1e20)) return -std::numeric_limits<float>::infinity();
  const double rounding = (points.cols + 8) * 0x1p-22;
  return static_cast<float>(((euclidean ? 1 : 0) - rounding) * norm - 1e-30);
}

void FlatIndex::search(Block queries, const Offer& offer) const {
  const bool euclidean = metric_ == Metric::Euclidean;
  const double unit = euclidean ? unit_ * unit_ : unit_;
  std::vector<float> converted(static_cast<size_t>(queries.rows) * queries.cols);
  std::vector<float> own(queries.rows);
  for (int q = 0; q < queries.rows; ++q)
    own[q] = convert(queries, q, euclidean ? -2 : 1, &converted[static_cast<size_t>(q) * queries.cols], 1);
  std::vector<float> bounds(queries.rows, std::numeric_limits<float>::infinity());
  const std::function<void(int, int, float)> found = [&](int query, int row, float sum) {
    if (row >= rows_) return;
    const double bound = offer(query, row, std::max(0.0F, sum + own[query]) * unit) / unit - own[query];
    if (bound < 1e30) bounds[query] = static_cast<float>(bound);
  };
  for (int first = 0; first < rows_; first += kPanelRows) {
    check_cancelled();
    kernel::scan({&panels_[static_cast<size_t>(first) * (queries.cols + 1)], first, queries.cols, euclidean,
                  converted.data(), bounds, found});
  }
}

std::vector<Neighbour> FlatIndex::nearest(Block queries, int k) const {
  std::vector<Neighbour> all(static_cast<size_t>(queries.rows) * k);
  parallel_blocks(queries.rows, kBlockRows, [&](int first, int count) {
    std::vector<std::vector<Neighbour>> best(count);
    search(queries.slice(first, count),
           [&](int query, int row, double gap) { return keep_nearest(best[query], k, {gap, row}); });
    for (int q = 0; q < count; ++q) std::ranges::copy(best[q], &all[static_cast<size_t>(first + q) * k]);
  });
  return all;
}

}  // namespace sx
