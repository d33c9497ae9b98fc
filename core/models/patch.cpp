#include "core/models/patch.h"

#include <numeric>

#include "core/math/job.h"
#include "core/math/kernels.h"

namespace sx {

int Patch::size() const {
  return std::accumulate(tiles.begin(), tiles.end(), 0,
                         [](int sum, const Tile& t) { return sum + t.weights.rows; });
}

Vector Patch::point(const Tile& tile, int index) const {
  Vector features(rows.rows);
  for (int p = 0; p < length(tile.parts); ++p) {
    if (const double weight = tile.weights(index, p); weight != 0)
      kernel::add_scaled(weight, rows.col(used[tile.parts[p]]), rows.rows, features.data());
  }
  return features;
}

Matrix Patch::own_rows() const {
  const Matrix table(rows.rows, length(used) + 1);
  for (int u = 0; u < length(used); ++u) std::copy_n(rows.col(used[u]), rows.rows, table.col(u));
  return table;
}

Matrix Patch::through(Block units) const {
  constexpr int kAtOnce = 12;
  const Matrix table(units.cols, length(used) + 1);
  const Matrix some(rows.rows, kAtOnce);
  for (int first = 0; first < length(used); first += kAtOnce) {
    const int count = std::min(kAtOnce, length(used) - first);
    for (int u = 0; u < count; ++u) std::copy_n(rows.col(used[first + u]), rows.rows, some.col(u));
    kernel::cross(units.slice(1, rows.rows), some.columns(0, count), table.col(first), table.stride);
  }
  for (int unit = 0; unit < units.cols; ++unit) table(unit, length(used)) = units(0, unit);
  return table;
}

Matrix Patch::through(std::span<const double> units) const {
  const Matrix padded(rows.rows + 1, length(units) / (rows.rows + 1), rows.rows + 1);
  std::ranges::copy(units, padded.data);
  return through(Block(padded));
}

void Patch::blend(Block table, const std::function<void(int, OutBlock)>& use) const {
  const Matrix values(kBlockRows + kLanes, table.rows);
  Vector weights;
  int first = 0;
  int count = 0;
  for (const Tile& tile : tiles) {
    if (count + tile.weights.rows > kBlockRows) {
      check_cancelled();
      use(first, values.top(count));
      first += std::exchange(count, 0);
    }
    const size_t width = tile.parts.size() + 1;
    weights.resize(width * table.rows);
    for (size_t p = 0; p < width; ++p) {
      const double* part = table.col(p == 0 ? table.cols - 1 : tile.parts[p - 1]);
      for (int v = 0; v < table.rows; ++v) weights[v * width + p] = part[v];
    }
    kernel::affine(tile.weights, weights.data(), values.slice(count, tile.weights.rows));
    count += tile.weights.rows;
  }
  use(first, values.top(count));
}

}  // namespace sx
