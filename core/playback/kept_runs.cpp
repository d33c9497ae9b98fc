#include "core/playback/kept_runs.h"

namespace sx {

KeptRuns::KeptRuns(const Setup& setup, const std::vector<SnapshotPtr>& runs) {
  for (int i = 0; i < length(runs); ++i) {
    const bool begun = runs[i] && runs[i]->timeline.end > 0;
    fitted.push_back(begun ? setup.plans[i].data->fitted() : nullptr);
    timelines.push_back(begun ? std::optional(runs[i]->timeline) : std::nullopt);
  }
}

double KeptRuns::bytes() const {
  double total = 0;
  for (const std::optional<Timeline>& timeline : timelines) {
    if (!timeline) continue;
    total += sizeof(EpochRecord) * static_cast<double>(timeline->history.size());
    for (const auto& checkpoint : timeline->checkpoints) total += checkpoint->bytes;
    for (const auto& [name, arrays] : timeline->checkpoints.back()->state.arrays) {
      for (const Array& shared : arrays) total += 8.0 * length(*shared);
    }
  }
  for (const FittedPtr& own : fitted) total += own ? static_cast<double>(own->split.size()) : 0;
  return total;
}

}  // namespace sx
