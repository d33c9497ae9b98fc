// Repeated far-out values, such as −200 or 9999, that probably stand for a missing one.
#pragma once
#include "core/table/table.h"

namespace sx {

// One note for each such value, naming its columns.
Notes note_sentinels(const std::vector<Column>& columns);

}  // namespace sx
