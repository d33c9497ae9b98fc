// Points that are each a weighted sum of a few shared rows, as neighbouring pixels are. Whatever is linear in
// the features is worked out for the rows alone and then blended, so a point need not cost one operation for
// each feature.
#pragma once
#include <functional>

#include "core/math/matrix.h"

namespace sx {

struct Patch {
  // At most kBlockRows points. Each one's first `blended` weights add up to 1, and so do any others.
  struct Tile {
    Matrix weights;          // a line for each point, a column for each part
    std::vector<int> parts;  // indices into `used`
    int blended = 0;
  };

  Matrix rows;            // a column of features for each
  std::vector<int> used;  // the columns of `rows` that the tiles draw on
  std::vector<Tile> tiles;

  [[nodiscard]] int size() const;
  [[nodiscard]] Vector point(const Tile& tile, int index) const;

  // A table has a column of values for each used row, and a last one that is added to every blend.
  [[nodiscard]] Matrix own_rows() const;
  // Of b + w·x for each unit, which is a column (b, w…) or a run of that length.
  [[nodiscard]] Matrix through(Block units) const;
  [[nodiscard]] Matrix through(std::span<const double> units) const;
  // Calls `use` with the blended values, a line for each point, for at most kBlockRows points at a time and
  // in order. `first` is not aligned, so whatever is written from there needs kLanes rows to spare.
  void blend(Block table, const std::function<void(int first, OutBlock values)>& use) const;
};

}  // namespace sx
