// A scikit-learn script that rebuilds the preparation, the split and the model.
#pragma once
#include "core/training/run.h"

namespace sx {

// Writes the script and, beside it, the rows it needs with the part each belongs to. Their file is
// NAME.table.csv, numbered if another has that name; its path is returned.
QString export_script(const Snapshot& run, const ReadOptions& reading, const QString& path);

}  // namespace sx
