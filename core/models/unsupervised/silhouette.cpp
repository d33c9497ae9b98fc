#include "core/models/unsupervised/silhouette.h"

#include "core/math/job.h"
#include "core/math/random.h"

namespace sx {

std::vector<int> scattered_sample(int count, int most) {
  if (count <= most) return indices(count);
  std::vector<int> picks(most);
  for (int64_t i = 0; i < most; ++i) {
    const auto from = static_cast<int>(i * count / most);
    const auto to = static_cast<int>((i + 1) * count / most);
    picks[i] = from + static_cast<int>(uniform_of(i) * (to - from));
  }
  return picks;
}

Silhouettes silhouettes_of(Block x, const Clustering& clustering, int most) {
  if (std::ranges::count(clustering.of_row, kUnreached) > 0) return {};
  std::vector<int> members = indices(x.rows);
  std::erase_if(members, [&](int row) { return clustering.of_row[row] < 0; });
  Silhouettes result{scattered_sample(length(members), most), {}, kNaN, length(members) > most};
  for (int& row : result.rows) row = members[row];
  const auto cluster_of = [&](int row) { return clustering.of_row[row]; };
  std::ranges::stable_sort(result.rows, {}, cluster_of);
  const int count = length(result.rows);
  std::vector<int> starts;
  for (int i = 0; i < count; ++i) {
    if (i == 0 || cluster_of(result.rows[i]) != cluster_of(result.rows[i - 1])) starts.push_back(i);
  }
  if (length(starts) < 2) return {};
  starts.push_back(count);

  const Matrix rows = gather_rows(x, result.rows);
  result.values.resize(count);
  parallel_blocks(count, 32, [&](int first, int size) {
    const Matrix gaps(count, size);
    kernel::squared_gaps(rows, row_major(rows.slice(first, size)).data(), gaps);
    for (int i = first; i < first + size; ++i) {
      double own = kNaN;  // the mean distance within its cluster, and to the nearest other
      double other = kInfinity;
      for (int c = 0; c + 1 < length(starts); ++c) {
        const int run = starts[c + 1] - starts[c];
        const double sum = kernel::roots(gaps.col(i - first) + starts[c], run);
        if (i >= starts[c] && i < starts[c + 1]) {
          own = sum / (run - 1);
        } else {
          other = std::min(other, sum / run);
        }
      }
      const double value = (other - own) / std::max(own, other);
      result.values[i] = std::isfinite(value) ? value : 0;  // by convention, for a row on its own
    }
  });
  result.mean = summarize(result.values).mean;
  return result;
}

const Silhouettes& silhouettes_of(const UnsupervisedModel& model) {
  return model.cached([&] {
    const Block x = model.data().train.features;
    const auto most = static_cast<int>(std::clamp(std::sqrt(8e8 / x.cols), 1000.0, 5000.0));
    return model.clustering() != nullptr ? silhouettes_of(x, *model.clustering(), most) : Silhouettes{};
  });
}

}  // namespace sx
