// What a random split hides where the rows form a series in time.
#pragma once
#include "core/training/setup.h"

namespace sx {

// Whether the split is random, though the dates stand in order, or rows that are near in time have like
// targets.
bool is_split_across_time(const Setup& setup);
// Of the same recipe, trained on the earlier rows and tested on the latest. NaN where it cannot be.
double score_in_time(const Setup& setup, const Plan& plan);
// A note where that is clearly worse than the test score.
Note flattered_by_time(Metric metric, double at_random, double in_time);

}  // namespace sx
