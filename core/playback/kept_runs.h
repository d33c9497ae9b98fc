// Runs that were put aside, for undo to bring back.
#pragma once

#include "core/training/run.h"

namespace sx {

// Runs without their prepared rows, which are large and can be made again from what was fitted.
struct KeptRuns {
  std::vector<FittedPtr> fitted;                   // one for each plan
  std::vector<std::optional<Timeline>> timelines;  // unset where it had not begun
  bool replace = false;                            // even a run that could go on

  KeptRuns() = default;
  KeptRuns(const Setup& setup, const std::vector<SnapshotPtr>& runs);
  [[nodiscard]] double bytes() const;
};

}  // namespace sx
