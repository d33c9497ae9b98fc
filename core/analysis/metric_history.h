// A run's past by a measure or a threshold that training did not keep track of.
#pragma once
#include "core/training/run.h"

namespace sx {

// Scores the run's checkpoints, ever more sparsely, on samples of its rows, and keeps what it has found.
class MetricHistory {
 public:
  // Whether the run's own history serves instead.
  static bool is_recorded(const Snapshot& run);
  // On the training rows and on the test rows.
  std::array<Trace, 2> of(const Snapshot& run);

 private:
  struct Scored {
    std::shared_ptr<const Checkpoint> at;
    std::array<Prediction, 2> said;
    std::optional<Judging> by;
    std::array<double, 2> values{};
  };
  void score(Scored& point, const Plan& plan) const;

  DatasetPtr data_;
  std::array<Rows, 2> rows_;
  std::map<int64_t, Scored> points_;  // by step
};

}  // namespace sx
