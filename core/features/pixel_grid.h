// Tables whose columns are a square of pixels, line by line, so that each row is a picture.
#pragma once
#include <optional>

#include "core/features/dataset.h"

namespace sx {

// How a picture is drawn, in pixels: the centre of its ink, the ink's extent, and the width of its strokes.
struct Ink {
  double x = 0, y = 0;
  double height = 0, widest = 0;
  double stroke = 1;
};
Ink ink_of(const Vector& shades, int side);

struct PixelGrid {
  int side = 0;
  std::vector<int> inputs;  // for each pixel; −1 for a constant column, which is no feature
  Vector constants;         // for each pixel that has no input
  Range values;
  bool inked = false;  // mostly blank, so that high values are ink rather than light
  Ink ink;             // as is usual among the training rows

  // Each pixel's share of `values`, from 0 to 1, given a coordinate on every input.
  [[nodiscard]] Vector shades(const Vector& coordinates) const;
  // And back. Inputs are as many as the dataset's.
  [[nodiscard]] Vector coordinates(const Vector& shades) const;
};

// Set where the features and the constant columns are a square of at least 25 numbers in which each is more
// like the one below it than like one half a line away.
const std::optional<PixelGrid>& pixel_grid(const Dataset& data);

}  // namespace sx
