#include "core/models/unsupervised/density_scan.h"

#include "core/math/job.h"
#include "core/models/unsupervised/disjoint_sets.h"
#include "core/models/unsupervised/silhouette.h"

namespace sx {

Clustering density_clusters(const Dataset& data, double radius, int neighbours) {
  const NeighbourIndex& index = training_index(data);
  const int sites = index.site_count();
  std::vector<int> own(sites);
  for (int s = 0; s < sites; ++s) own[s] = length(index.rows_at(s));
  std::vector<int> counts = own;
  const auto is_core = [&](int site) { return counts[site] >= neighbours; };

  // One pass over the pairs, in any order. Only those of a site that has few neighbours so far need keeping.
  DisjointSets sets(sites);
  std::vector<std::pair<int, int>> undecided;
  std::mutex counting;
  constexpr int kBatch = 128;
  parallel_for_with_progress(blocks_of(sites, kBatch), [&](int batch) {
    const auto pairs = index.pairs_within(batch * kBatch, std::min(kBatch, sites - batch * kBatch), radius);
    const std::scoped_lock lock(counting);
    for (const auto& [a, b] : pairs) {
      counts[a] += own[b];
      counts[b] += own[a];
    }
    for (const auto& [a, b] : pairs) {
      if (is_core(a) && is_core(b)) {
        sets.join(a, b);
      } else {
        undecided.emplace_back(a, b);
      }
    }
  });
  for (const auto& [a, b] : undecided) {
    if (is_core(a) && is_core(b)) sets.join(a, b);
  }

  std::vector<int> site_of(data.train.size());
  for (int s = 0; s < sites; ++s) {
    for (const int row : index.rows_at(s)) site_of[row] = s;
  }
  Clustering found;
  std::vector<int> numbers(sites, kNoise);
  for (const int site : site_of) {
    if (!is_core(site)) continue;
    int& number = numbers[sets.find(site)];
    if (number == kNoise) number = found.count++;
    numbers[site] = number;
  }
  for (auto [edge, core] : undecided) {
    if (is_core(edge)) std::swap(edge, core);
    if (!is_core(edge) && is_core(core) && (numbers[edge] == kNoise || numbers[core] < numbers[edge]))
      numbers[edge] = numbers[core];
  }
  for (const int site : site_of) {
    found.of_row.push_back(numbers[site]);
    found.border.push_back(numbers[site] != kNoise && !is_core(site));
  }
  return found;
}

const Vector& core_distances(const Dataset& data, int neighbours) {
  return data.cached(
      [&] {
        const NeighbourIndex& index = training_index(data);
        const Matrix sample = gather_rows(data.train.features,
                                          scattered_sample(data.train.size(), index.narrow() ? 1000 : 200));
        Vector distances(sample.rows);
        parallel_blocks(sample.rows, 104, [&](int first, int count) {
          for (const std::vector<Neighbour>& near :
               index.nearest(sample.slice(first, count), std::min(neighbours, data.train.size())))
            distances[first++] = index.distance(near.back().gap);
        });
        std::ranges::sort(distances);
        return distances;
      },
      neighbours);
}

double radius_for(const Vector& core_distances, double share) {
  double radius = core_distances[static_cast<size_t>(share * (length(core_distances) - 1))];
  if (radius == 0)
    radius = *std::upper_bound(core_distances.begin(), core_distances.end() - 1, 0);  // most rows repeat
  if (!(radius > 1e-150)) return 0.5;
  const double unit = std::pow(10, std::floor(std::log10(radius)) - 1);
  return QString::number((std::floor(radius / unit) + 1) * unit, 'g', 3).toDouble();
}

double suggested_radius(const Dataset& data, int neighbours) {
  return data.cached(
      [&] {
        const Vector& distances = core_distances(data, neighbours);
        const int rows = data.train.size();
        const bool small =
            rows <= (data.train.features.cols <= 5 ? 20'000 : std::sqrt(1e9 / data.train.features.cols));
        for (int percent = 99; small && percent > 20; percent -= 7) {
          const double radius = radius_for(distances, percent / 100.0);
          if (std::ranges::count_if(density_clusters(data, radius, neighbours).sizes(),
                                    [&](int size) { return 20 * size >= rows; }) > 1)
            return radius;
        }
        return radius_for(distances, 0.95);
      },
      neighbours);
}

std::vector<int> rows_around(const Dataset& data, int row, double radius) {
  const Block x = data.train.features;
  const Matrix gaps(x.rows, 1);
  kernel::squared_gaps(x, x.row(row).data(), gaps);
  std::vector<int> found(x.rows + kLanes);
  found.resize(kernel::at_most(gaps.data, x.rows, radius * radius, found.data()));
  return found;
}

}  // namespace sx
