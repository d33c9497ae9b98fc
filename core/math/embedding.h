// t-SNE: places in the plane at which rows that are neighbours stay neighbours.
#pragma once
#include <array>
#include <cstdint>

#include "core/math/matrix.h"

namespace sx {

using Place = std::array<float, 2>;

struct EmbeddingOptions {
  bool compact = false;  // draws the clusters together, so that they fill the picture rather than the gaps
  std::vector<std::pair<int, int>> ties;  // pairs that attract a little, however unlike they are
  std::vector<Place> start;               // an earlier embedding to touch up, if any
};

// The same on any number of threads. The widest spread is horizontal.
std::vector<Place> embed(Block points, const EmbeddingOptions& options = {});

}  // namespace sx
