// The finished model by which a projection is aimed, arranged and judged.
#pragma once
#include "core/training/run.h"

namespace sx {

struct Guide {
  DatasetPtr data;  // whose rows are shown
  ModelPtr model;   // null without a target, where a picture that a model had arranged would beg the question
  bool provisional = false;  // a preview, made from fewer rows or fewer steps
  bool needs_plane = false;  // as the Algorithm's

  [[nodiscard]] Prediction predict(const std::vector<int>& rows) const {
    return predict_all(*model, data->features_of(rows));
  }
};
// The current run's first, then those of the runs that are compared with it.
using Guides = std::vector<Guide>;

// The run's own model if that is finished. Otherwise the plan is fitted, and with a limit on the `seconds`, a
// slow one only as a preview.
Guide guide_for(const Plan& plan, const SnapshotPtr& run, double seconds = kInfinity);

}  // namespace sx
