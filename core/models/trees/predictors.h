// The features as a tree searches them. A category is one column of codes, however many indicators it has.
#pragma once

#include "core/models/parameters.h"
#include "core/models/trees/tree.h"
#include "cstdint"
#include "vector"

namespace sx {

struct Predictor {
  int feature = 0;
  int levels = 0;  // the indicators from `feature` on that it stands for; none for a number
};
std::vector<Predictor> predictors_of(const Dataset& data, const Settings& settings);

// For each training row, which of the indicators is set; `levels` where none is.
std::vector<uint8_t> level_codes(const Dataset& data, Predictor category);
// The split that sends the rows of one level to the right.
NodeSplit level_split(const Dataset& data, int indicator, double slack, double gain);

// Each number cut into ranges of about equally many rows, or a range to a value if there are few.
struct BinnedColumn : Predictor {
  std::vector<uint8_t> codes;
  std::vector<Range> ranges;  // of the values in each bin of a number

  [[nodiscard]] int bins() const { return levels > 0 ? levels + 1 : length(ranges); }
};
inline constexpr int kMostBins = 256;
const std::vector<BinnedColumn>& bins_of(const Dataset& data, const Settings& settings, int most = kMostBins);

// Parts a number between two of its bins, or takes the level `right` from a category.
struct BinCut {
  const BinnedColumn* column = nullptr;
  int left = 0;
  int right = 0;

  // A test of whether a row goes right.
  [[nodiscard]] auto test() const {
    const unsigned span = column->levels > 0 ? 0 : kMostBins;
    return [codes = column->codes.data(), low = right, span](int row) {
      return static_cast<unsigned>(codes[row] - low) <= span;
    };
  }
  [[nodiscard]] NodeSplit split(const Dataset& data, double slack, double gain) const;
};

}  // namespace sx
