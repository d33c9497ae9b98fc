// Applying a trained model to another file.
#pragma once
#include <QIODevice>

#include "core/models/model.h"
#include "core/training/experiment.h"

namespace sx {

// Writes each row of the file as CSV with `prediction` and `p(CLASS)` added, and returns what is worth
// noting. Columns match by name, or by position where either table has no header. Throws Error before writing
// anything.
Notes write_predictions(const Model& model, const Source& source, QIODevice& out);
// The words that were missing values or labels in training are so in the new file too.
ReadOptions reading_like(const Experiment& trained_on, ReadOptions options);

}  // namespace sx
