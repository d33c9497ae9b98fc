// A scikit-learn script that rebuilds the preparation, the split and the model.
#pragma once
#include "core/training/setup.h"

namespace sx {

// Writes the script and, beside it as NAME.table.csv, the rows it needs with the part each belongs to.
void export_script(const Plan& plan, const QString& path);
QString script_table_path(const QString& script_path);

}  // namespace sx
