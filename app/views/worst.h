// The held-out rows with the largest errors.
#pragma once
#include "core/analysis/assessment.h"

namespace sx {

// A line for each of these places among them, with the values of the two most telling features.
Grid worst_grid(const Assessment& assessment, const std::vector<int>& places);

}  // namespace sx
