// Names for runs, in the words of the window.
#pragma once

#include "core/training/run.h"

namespace sx {

// Such as "epoch 12, step 3".
QString position_text(const Snapshot& run);
// For each plan: first what sets it apart from the others, then its model and its other chosen settings.
QStringList titles_of(const std::vector<Plan>& plans);

}  // namespace sx
