#include "core/math/statistics.h"

#include <cmath>
#include <numeric>

#include "bit"
#include "core/math/job.h"
#include "core/math/kernels.h"

namespace sx {

Range Range::padded(double margin) const {
  const double reach = std::max(std::abs(low), std::abs(high));
  const double room = size() > reach * 1e-14 ? size() * margin : (reach > 0 ? reach * 0.1 : 1);
  return {low - room, high + room};
}

Summary summarize(std::span<const double> values) {
  if (values.empty()) return {};
  Range range;
  if (!kernel::bounds(values, range.low, range.high)) {
    Vector finite(values.begin(), values.end());
    std::erase_if(finite, [](double v) { return !std::isfinite(v); });
    return summarize(finite);
  }
  Summary result{length(values)};
  result.range = range;
  result.mean = range.low;
  if (range.low == range.high) return result;
  // In units of a power of two near the largest value, which loses nothing and cannot overflow.
  const double unit = std::ldexp(1.0, std::max(-1000, std::ilogb(std::max(-range.low, range.high))));
  const double shrink = 1 / unit;
  double mean = 0;
  for (const double v : values) mean += v * shrink;
  mean /= result.count;
  double squares = 0;
  double drift = 0;
  for (const double v : values) {
    const double difference = v * shrink - mean;
    squares += difference * difference;
    drift += difference;
  }
  drift /= result.count;
  result.mean = (mean + drift) * unit;
  result.deviation = std::sqrt(std::max(0.0, squares / result.count - drift * drift)) * unit;
  return result;
}

std::vector<Summary> summarize_columns(Block x) {
  std::vector<Summary> summaries(x.cols);
  parallel_for(x.cols, [&](int j) { summaries[j] = summarize({x.col(j), static_cast<size_t>(x.rows)}); });
  return summaries;
}

Vector quantiles(std::span<const double> values, const Vector& shares, int sample) {
  Vector sorted;
  for (const int i : even_sample(length(values), sample)) {
    if (std::isfinite(values[i])) sorted.push_back(values[i]);
  }
  std::ranges::sort(sorted);
  Vector found;
  for (const double share : shares)
    found.push_back(sorted.empty() ? 0 : sorted[std::lround(share * (length(sorted) - 1))]);
  return found;
}

double median(std::span<const double> values) {
  // A sample brackets the middle, so that most values are only counted.
  Range bracket{-std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
  for (bool sampled = values.size() > 1000;; sampled = false) {
    Range within = bracket;
    if (sampled) {
      const int size = static_cast<int>(4 * std::sqrt(values.size()));
      const double doubt = 1.6 / std::sqrt(size);
      const Vector ends = quantiles(values, {0.5 - doubt, 0.5 + doubt}, size);
      within = {ends[0], ends[1]};
    }
    const auto middle = std::make_unique_for_overwrite<double[]>(values.size());
    size_t kept = 0;
    size_t below = 0;
    size_t finite = 0;
    for (const double v : values) {
      const auto usable = static_cast<size_t>(std::abs(v) <= bracket.high);
      middle[kept] = v;
      kept += static_cast<size_t>(v >= within.low) & static_cast<size_t>(v <= within.high);
      below += usable & static_cast<size_t>(v < within.low);
      finite += usable;
    }
    if (finite == 0) return 0;
    if ((finite - 1) / 2 < below || finite / 2 >= below + kept) continue;
    if (within.size() == 0) return within.low;
    double* upper = &middle[finite / 2 - below];
    std::nth_element(middle.get(), upper, middle.get() + kept);
    return finite % 2 == 1 ? *upper : std::midpoint(*std::max_element(middle.get(), upper), *upper);
  }
}

Vector distinct_values(std::span<const double> values, int most) {
  Vector seen;
  std::array<double, 256> recents;
  recents.fill(kNaN);
  for (const double v : values) {
    // Most values were met lately.
    double& recent = recents[std::bit_cast<uint64_t>(v) * 0x9E3779B97F4A7C15ULL >> 56];
    if (std::exchange(recent, v) == v || !std::isfinite(v)) continue;
    const int below = rank_among(seen, v);
    if (below < length(seen) && seen[below] == v) continue;
    seen.insert(seen.begin() + below, v);
    if (length(seen) > most) break;
  }
  return seen;
}

Sums& Sums::operator+=(const Sums& other) {
  for (size_t i = 0; i < size(); ++i) (*this)[i] += other[i];
  return *this;
}

void mirror_upper(Vector& square, int size) {
  parallel_blocks(size, 64, [&](ptrdiff_t first, int count) {
    for (ptrdiff_t i = 0; i < first + count; ++i) {
      for (ptrdiff_t j = std::max(first, i + 1); j < first + count; ++j)
        square[i * size + j] = square[j * size + i];
    }
  });
}

Vector squared_rows(Block x) {
  Vector sums(x.rows);
  for (int j = 0; j < x.cols; ++j)
    std::transform(sums.begin(), sums.end(), x.col(j), sums.begin(),
                   [](double sum, double v) { return sum + v * v; });
  return sums;
}

Matrix affine_of(Block x, const Vector& weights) {
  const Matrix out(x.rows, length(weights) / (x.cols + 1));
  parallel_blocks(x.rows, x.cols > 100 ? 64 : 16 * kBlockRows, [&](int first, int count) {
    kernel::affine(x.slice(first, count), weights.data(), out.slice(first, count));
  });
  return out;
}

Matrix times(Block x, const std::vector<Vector>& vectors) {
  Vector weights;
  for (const Vector& v : vectors) {
    weights.push_back(0);
    weights.insert(weights.end(), v.begin(), v.end());
  }
  return affine_of(x, weights);
}

std::vector<Vector> cross_products(Block x, Block y) {
  Vector all(static_cast<size_t>(x.cols) * y.cols);
  parallel_blocks(x.cols, 16, [&](int first, int count) {
    kernel::cross(x.columns(first, count), y, &all[first], x.cols);
  });
  std::vector<Vector> products;
  for (auto next = all.begin(); next != all.end(); next += x.cols) products.emplace_back(next, next + x.cols);
  return products;
}

int task_rows(int rows, double width) {
  const int tasks = static_cast<int>(std::clamp(4e6 / width, 2.0, 64.0));
  return std::max(8, blocks_of(blocks_of(rows, kBlockRows), tasks)) * kBlockRows;
}

void add_gram(Block x, double* out) {
  // Two tiles stay in the second-level cache while they are multiplied.
  constexpr int kTile = 96;
  constexpr int kRun = 2 * kBlockRows;
  const int tiles = blocks_of(x.cols, kTile);
  parallel_for(tiles * tiles, [&](int pair) {
    const int a = pair % tiles * kTile;
    const int b = pair / tiles * kTile;
    for (int first = 0; a <= b && first < x.rows; first += kRun) {
      const Block run = x.slice(first, std::min(kRun, x.rows - first));
      kernel::cross(run.columns(a, std::min(kTile, x.cols - a)), run.columns(b, std::min(kTile, x.cols - b)),
                    out + static_cast<ptrdiff_t>(b) * x.cols + a, x.cols, a == b);
    }
  });
}

Scatter scatter_of(Block x, const double* y) {
  const int size = x.cols + (y != nullptr ? 1 : 0);
  const size_t cells = static_cast<size_t>(size) * size;
  const auto column = [&](int j) { return j < x.cols ? x.col(j) : y; };
  // One pass: products about the first rows' mean, which is near enough to the true one to correct after.
  Vector shift(size);
  const int head = std::min(x.rows, 4 * kBlockRows);
  for (int j = 0; j < size; ++j) shift[j] = summarize({column(j), static_cast<size_t>(head)}).mean;
  // The cores share out the columns of a wide table, and the rows of a narrow one.
  const bool wide = size > 200;
  const int run = wide ? std::clamp(x.rows, 1, 8 * kBlockRows) : kBlockRows;
  Sums sums = parallel_sum<Sums>(
      x.rows, wide ? x.rows : task_rows(x.rows, static_cast<double>(cells)), [&](int first, int count) {
        Sums part(cells + size);
        const Matrix shifted(run, size);
        for (int start = first; start < first + count; start += run) {
          check_cancelled();
          const OutBlock block = shifted.top(std::min(run, first + count - start));
          for (int j = 0; j < size; ++j) {
            std::transform(column(j) + start, column(j) + start + block.rows, block.col(j),
                           [by = shift[j]](double v) { return v - by; });
            part[cells + j] += kernel::sum(block.col(j), block.rows);
          }
          add_gram(block, part.data());
        }
        return part;
      });
  const double n = std::max(1, x.rows);
  for (int j = 0; j < size; ++j) {
    for (int i = 0; i <= j; ++i)
      sums[static_cast<size_t>(j) * size + i] -= sums[cells + i] * sums[cells + j] / n;
    shift[j] += sums[cells + j] / n;
  }
  sums.resize(cells);
  mirror_upper(sums, size);
  return {size, std::move(shift), std::move(sums)};
}

}  // namespace sx
