#include "core/math/panels.h"

#include "core/math/job.h"
#include "core/math/panels.h"
#include "core/math/statistics.h"

namespace sx {

using kernel::kPanelRows;

namespace {

// Writes at most kPanelRows points as a panel.
void fill_panel(Block points, const PanelUnits& units, float* panel) {
  const bool euclidean = units.metric == Norm::Euclidean;
  std::array<double, kPanelRows> norms{};
  for (int f = 0; f < points.cols; ++f) {
    const double* values = points.col(f);
    float* line = panel + static_cast<ptrdiff_t>(f + 1) * kPanelRows;
    const double centre = units.centre[f];
    const double shrink = 1 / units.unit;
    for (int i = 0; i < points.rows; ++i) {
      const double value = std::min(1e15, std::max(-1e15, (values[i] - centre) * shrink));
      line[i] = static_cast<float>(value);
      norms[i] += euclidean ? value * value : std::abs(value);
    }
  }
  std::fill_n(panel, kPanelRows, std::numeric_limits<float>::infinity());
  for (int i = 0; i < points.rows; ++i) {
    const bool too_far = units.rounding > 0 && !(norms[i] < 1e14);
    panel[i] =
        static_cast<float>(too_far ? -kInfinity : ((euclidean ? 1 : 0) - units.rounding) * norms[i] - 1e-30);
  }
}

}  // namespace

PanelUnits::PanelUnits(Block points, Norm kind, bool lowered)
    : metric(kind), centre(points.cols), rounding(lowered ? (points.cols + 8) * 0x1p-22 : 0) {
  const Matrix sample = gather_rows(points, even_sample(points.rows, 101));
  Vector reach(points.cols + 1, 1e-150);
  parallel_for(points.rows > 0 ? points.cols : 0, [&](int f) {
    centre[f] = median({sample.col(f), static_cast<size_t>(sample.rows)});
    double furthest = 0;
    for (int i = 0; i < points.rows; ++i) furthest = std::max(furthest, std::abs(points(i, f) - centre[f]));
    reach[f] = furthest;
  });
  unit = std::ranges::max(reach);
}

Queries::Queries(Block points, const PanelUnits& units)
    : own(points.rows),
      width_(points.cols),
      euclidean_(units.metric == Norm::Euclidean),
      dense_(static_cast<size_t>(points.rows) * width_) {
  std::vector<float> panel(static_cast<size_t>(width_ + 1) * kPanelRows);
  for (int first = 0; first < points.rows; first += kPanelRows) {
    const int count = std::min(kPanelRows, points.rows - first);
    fill_panel(points.slice(first, count), units, panel.data());
    for (int i = 0; i < count; ++i) {
      own[first + i] = panel[i];
      float* query = &dense_[static_cast<size_t>(first + i) * width_];
      for (int f = 0; f < width_; ++f)
        query[f] = (euclidean_ ? -2.0F : 1.0F) * panel[(f + 1) * kPanelRows + i];
    }
  }
  if (!euclidean_ || std::ranges::count(dense_, 0.0F) * 10 <= std::ssize(dense_) * 6) return;
  starts_.push_back(0);
  for (const float* query = dense_.data(); length(starts_) <= points.rows; query += width_) {
    for (int f = 0; f < width_; ++f) {
      if (query[f] != 0) entries_.push_back({(f + 1) * kPanelRows, query[f]});
    }
    if (entries_.size() % 2 == 1) entries_.push_back({kPanelRows, 0});
    starts_.push_back(length(entries_));
  }
  dense_ = {};
}

kernel::PanelScan Queries::job(const float* panel, int first, int count) const {
  if (starts_.empty())
    return {panel, width_, euclidean_, count, dense_.data() + static_cast<ptrdiff_t>(first) * width_};
  return {panel, width_, euclidean_, count, nullptr, entries_.data(), &starts_[first]};
}

Panels::Panels(Block points, const PanelUnits& units)
    : rows_(points.rows),
      width_(points.cols),
      gap_unit_(units.gap_unit()),
      storage_(kPanelRows / 2 * (width_ + 1), blocks_of(rows_, kPanelRows)),
      cells_(reinterpret_cast<float*>(storage_.data)) {
  parallel_blocks(rows_, 4 * kPanelRows, [&](int start, int count) {
    for (int first = start; first < start + count; first += kPanelRows)
      fill_panel(points.slice(first, std::min(kPanelRows, rows_ - first)), units,
                 cells_ + static_cast<size_t>(first) * (width_ + 1));
  });
}

template <class T>
void Panels::measure(const Queries& queries, int first, double factor, BasicBlock<T> out) const {
  std::vector<float> sums(static_cast<size_t>(out.cols) * kPanelRows);
  const auto scale = static_cast<T>(factor * gap_unit_);
  for (int row = 0; row < rows_; row += kPanelRows) {
    kernel::scan(queries.job(panel(row), first, out.cols), sums.data(), nullptr);
    for (int q = 0; q < out.cols; ++q) {
      const float* found = &sums[static_cast<size_t>(q) * kPanelRows];
      std::transform(
          found, found + std::min(kPanelRows, rows_ - row), out.col(q) + row,
          [scale, own = queries.own[first + q]](float sum) { return scale * std::abs(sum + own); });
    }
  }
}
template void Panels::measure(const Queries&, int, double, BasicBlock<float>) const;
template void Panels::measure(const Queries&, int, double, BasicBlock<double>) const;

}  // namespace sx
