// A run's history and a model's weights as CSV.
#pragma once
#include <QIODevice>

#include "core/training/run.h"

namespace sx {

void write_history(const Snapshot& snapshot, QIODevice& out);
// Each term's weight on the scaled terms and its coefficient in the file's units; else feature importances.
void write_weights(const Model& model, QIODevice& out);

}  // namespace sx
