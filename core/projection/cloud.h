// Where every row is drawn.
#pragma once
#include "core/projection/projection.h"

namespace sx {

// The training rows, then the validation rows, then the test rows. Rows that share a value on an axis with
// few values are spread around it, the more widely the more of them there are, and always the same way.
struct Cloud {
  explicit Cloud(const Projection& projection);
  [[nodiscard]] int size() const { return length(row); }
  [[nodiscard]] int index_of(int id) const;  // −1 if the row is left out
  // The part of the dataset that holds a point, and its place there.
  [[nodiscard]] std::pair<const Rows*, int> source(int index) const;
  [[nodiscard]] Matrix features_of(std::span<const int> points) const;
  // In the view's pixels. An outlier is brought in to the edge of any view that holds all the other rows.
  [[nodiscard]] Point pixel_of(int index, const Viewport& view) const;

  const Dataset* data;
  Vector x, y;
  std::vector<int> row;
  std::vector<uint8_t> colour;    // a class, or a step of the ramp
  std::vector<uint8_t> presence;  // 255, or where the other features are held, fading with distance from them
  Range x_range, y_range;         // without the outliers
  std::array<Range, 2> fitted;    // those with a margin
  std::vector<int> outliers;
};

// A numeric target's colours. The training rows' quartiles are evenly spaced along the ramp, so that a skewed
// target does not come out all in one colour.
struct ColourScale {
  std::array<double, 5> marks{0, 0.25, 0.5, 0.75, 1};  // rising

  [[nodiscard]] Range range() const { return {marks.front(), marks.back()}; }
  [[nodiscard]] double share(double value) const;  // of the ramp
};
const ColourScale& colour_scale(const Dataset& data);

}  // namespace sx
