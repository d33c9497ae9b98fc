// The score and the loss of each epoch, for one run or for several that are compared.
#pragma once
#include "app/plots/drawing.h"
#include "core/training/run.h"

namespace sx {

enum class Charted : uint8_t { Score, Loss };

// The current run comes first; any may be null.
Drawing history_chart(const std::vector<SnapshotPtr>& runs, Charted what, const Theme& theme);
QString score_name(const Dataset& data);
Ruler score_ruler(const Dataset& data);
Ruler parameter_ruler(const Parameter& parameter, Range range);

}  // namespace sx
