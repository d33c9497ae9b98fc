#include "core/models/neighbours/tile_candidates.h"

namespace sx {

void TileCandidates::count(const KnnModel& model, const Candidate& candidate, int rows) {
  if (!std::isnan(candidate.y)) return vote(model, candidate.y, rows);
  for (const int row : model.index.rows_at(candidate.site).first(rows))
    vote(model, model.data().train.y()[row], 1);
}

double CandidateFilter::kth_gap(const TileCandidates& candidates) {
  const int size = length(candidates.open);
  int needed = candidates.needed;
  if (candidates.single()) {
    if (needed > size) return kInfinity;
    scratch_.resize(size + kLanes);
    std::copy_n(gaps_.begin(), size, scratch_.begin());
    return kernel::kth_smallest(scratch_.data(), size, needed);
  }
  ranked_.clear();
  for (int i = 0; i < size; ++i) ranked_.push_back({gaps_[i], i});
  std::ranges::partial_sort(ranked_, ranked_.begin() + std::min(needed, size));
  for (const Neighbour& next : ranked_) {
    needed -= candidates.open[next.index].count;
    if (needed <= 0) return next.gap;
  }
  return kInfinity;
}

double CandidateFilter::narrow(const TileCandidates& above, const MapTile& tile, TileCandidates& here) {
  const std::vector<Candidate>& candidates = above.open;
  const int size = length(candidates);
  const double half_u = (tile.width - 1) / 2.0 * lattice_.pitch_u;
  const double half_v = (tile.height - 1) / 2.0 * lattice_.pitch_v;
  const double u = (tile.left - lattice_.origin_u) * lattice_.pitch_u + half_u;
  const double v = (tile.top - lattice_.origin_v) * lattice_.pitch_v + half_v;
  if (length(gaps_) < size) gaps_.resize(size);
  if (length(slack_) < size) slack_.resize(size);
  for (int i = 0; i < size; ++i) {
    const Candidate& c = candidates[i];
    gaps_[i] = (c.u - u) * (c.u - u) + (c.v - v) * (c.v - v) + c.height;
  }
  const double kth = kth_gap(above);
  // Squared distances, less that to one reference point, vary linearly over the tile. The nearer the
  // reference is to the candidates that matter, the tighter the bounds.
  double mean_u = 0;
  double mean_v = 0;
  double near = 0;
  for (int i = 0; i < size; ++i) {
    const double in = gaps_[i] <= kth ? 1 : 0;
    mean_u += in * candidates[i].u;
    mean_v += in * candidates[i].v;
    near += in;
  }
  mean_u /= near;
  mean_v /= near;
  const double rounding = 1e-9 * (std::abs(kth) + u * u + v * v) +
                          1e-7 * (lattice_.pitch_u * lattice_.pitch_u + lattice_.pitch_v * lattice_.pitch_v);
  double highest = -kInfinity;  // that the k-th neighbour can be
  double lowest = kInfinity;
  for (int i = 0; i < size; ++i) {
    slack_[i] =
        2 * (std::abs(candidates[i].u - mean_u) * half_u + std::abs(candidates[i].v - mean_v) * half_v) +
        rounding;
    highest = std::max(highest, gaps_[i] <= kth ? gaps_[i] + slack_[i] : -kInfinity);
    lowest = std::min(lowest, gaps_[i] >= kth ? gaps_[i] - slack_[i] : kInfinity);
  }

  here.votes = above.votes;
  here.needed = above.needed;
  here.open.clear();
  for (int i = 0; i < size; ++i) {
    if (gaps_[i] - slack_[i] > highest) continue;
    // Weighted votes change from pixel to pixel, so none can be counted early.
    if (gaps_[i] + slack_[i] < lowest && !model_.by_distance) {
      here.count(model_, candidates[i], candidates[i].count);
    } else {
      here.open.push_back(candidates[i]);
    }
  }
  return rounding;
}

}  // namespace sx
