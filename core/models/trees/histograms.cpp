#include "core/models/trees/histograms.h"

#include "bit"
#include "core/math/job.h"
#include "core/models/trees/histograms.h"

namespace sx {
namespace {

constexpr int kGroupBins = 2560;

// A power of two, in which `largest` takes at most `bits`.
double unit_for(double largest, int bits) {
  return std::ldexp(1.0, std::max(-900, std::ilogb(std::max(largest, 1e-200)) + 1 - bits));
}

}  // namespace

FixedPoint::FixedPoint(int rows, double slope, double curvature)
    : row_bits_(std::bit_width(static_cast<unsigned>(rows))),
      slope_unit_(unit_for(slope, 62 - row_bits_)),
      curvature_unit_(unit_for(curvature, 63 - 2 * row_bits_)),
      per_slope_(1 / slope_unit_),
      per_curvature_(1 / curvature_unit_) {}

RowBins::RowBins(const std::vector<BinnedColumn>& columns) : first_bins_{0}, skipped_(columns.size(), -1) {
  for (int c = 0; c < length(columns); ++c) {
    first_bins_.push_back(size() + columns[c].bins());
    if (groups_.empty() || size() - first_bin(groups_.back().first) > kGroupBins) groups_.push_back({c});
    groups_.back().end = c + 1;
  }
  parallel_for(length(groups_), [&](int g) { fill(groups_[g], columns); });
}

void RowBins::fill(Group& group, const std::vector<BinnedColumn>& columns) {
  const int rows = length(columns[0].codes);
  const int width = group.end - group.first;
  size_t kept = static_cast<size_t>(rows) * width;
  for (int c = group.first; c < group.end; ++c) {
    std::array<int, kMostBins> counts{};
    for (const uint8_t code : columns[c].codes) ++counts[code];
    skipped_[c] = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    kept -= counts[skipped_[c]];
  }
  // Rows of unequal length cost a mispredicted branch each, which is worth some ten bins.
  const bool sparse = static_cast<double>(kept) / rows < width - 10;
  if (!sparse) std::fill_n(&skipped_[group.first], width, -1);
  group.bins.resize(sparse ? kept + 1 : static_cast<size_t>(rows) * width);
  uint16_t* next = group.bins.data();
  for (int row = 0; row < rows; ++row) {
    if (sparse) group.starts.push_back(next - group.bins.data());
    for (int c = group.first; c < group.end; ++c) {
      const int code = columns[c].codes[row];
      *next = first_bin(c) - first_bin(group.first) + code;
      next += code != skipped_[c] ? 1 : 0;
    }
  }
  if (sparse) group.starts.push_back(kept);
}

void RowBins::add(const Group& group, std::span<const int> rows, const PackedSums* slopes,
                  PackedSums* counted) {
  constexpr size_t kLookAhead = 12;
  const size_t width = group.end - group.first;
  const uint32_t* starts = group.starts.empty() ? nullptr : group.starts.data();
  const uint16_t* bins = group.bins.data();
  const auto start_of = [=](int row) { return bins + (starts != nullptr ? starts[row] : row * width); };
  for (size_t i = 0; i < rows.size(); ++i) {
    const int coming = rows[std::min(i + kLookAhead, rows.size() - 1)];
    __builtin_prefetch(start_of(coming));
    __builtin_prefetch(slopes + coming);
    const PackedSums slope = slopes[rows[i]];
    const uint16_t* end = start_of(rows[i] + 1);
#pragma GCC unroll 4
    for (const uint16_t* bin = start_of(rows[i]); bin < end; ++bin) counted[*bin] += slope;
  }
}

Histogram RowBins::count(std::span<const int> rows, const PackedSums* slopes, PackedSums total,
                         bool parallel) const {
  const int threads = parallel && rows.size() * skipped_.size() > 30'000 ? thread_count() : 1;
  // The threads share out the groups where there are many, and otherwise the rows.
  const bool by_rows = length(groups_) < 4 * threads;
  std::vector<Histogram> parts(by_rows ? threads : 1);
  for (Histogram& part : parts) part.resize(size());
  const auto task = [&](int t) {
    const size_t first = by_rows ? rows.size() * t / threads : 0;
    const size_t end = by_rows ? rows.size() * (t + 1) / threads : rows.size();
    for (int g = by_rows ? 0 : t; g < length(groups_); g += by_rows ? 1 : threads)
      add(groups_[g], rows.subspan(first, end - first), slopes,
          &parts[by_rows ? t : 0][first_bin(groups_[g].first)]);
  };
  parallel_for(threads, task);
  Histogram& sums = parts[0];
  for (size_t t = 1; t < parts.size(); ++t) {
    for (size_t bin = 0; bin < sums.size(); ++bin) sums[bin] += parts[t][bin];
  }
  for (int c = 0; c < length(skipped_); ++c) {
    if (skipped_[c] >= 0)
      sums[first_bin(c) + skipped_[c]] =
          total - std::accumulate(sums.data() + first_bin(c), sums.data() + first_bin(c + 1), PackedSums{});
  }
  return std::move(sums);
}

}  // namespace sx
