// Why a run is going badly, with the change that cures it.
#pragma once
#include "core/training/run.h"

namespace sx {

// What the history and settings show. Quick enough for every frame.
Note diagnose_training(const Snapshot& snapshot);
// Whether a finished model is too simple, too flexible or useless. Remedies are chosen by cross-validation
// on training rows, so this may take a while.
Note diagnose_fit(const Setup& setup, const Snapshot& snapshot);

}  // namespace sx
