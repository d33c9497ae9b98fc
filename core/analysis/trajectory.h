// The weights of a run, update by update at first and then at each checkpoint. They are found by replaying
// it.
#pragma once

#include "core/training/run.h"

namespace sx {

struct Waypoint {
  int64_t step = 0;
  Vector weights;
  Score train, test;  // of single updates, where they are asked for
};

class Trajectory {
 public:
  // Catches up with a run whose model has weights, keeping whatever still holds.
  void follow(const Snapshot& run, bool scored = false);

  // As far as the run has been, which may be beyond the step on show.
  [[nodiscard]] const std::vector<Waypoint>& waypoints() const { return waypoints_; }
  // Up to this step no update is left out.
  [[nodiscard]] int64_t complete_until() const { return complete_; }

  // How many of a run's first steps are followed one by one.
  static int64_t single_steps(const Snapshot& run, bool scored);

 private:
  void forget_what_changed(const Snapshot& run);
  void add_updates(const Snapshot& run, bool scored);
  void add_checkpoints(const Snapshot& run);

  DatasetPtr data_;
  std::vector<Change> changes_;
  std::shared_ptr<Trainer> reader_;  // of checkpoints
  std::vector<Waypoint> waypoints_;
  int64_t complete_ = -1;
};

}  // namespace sx
