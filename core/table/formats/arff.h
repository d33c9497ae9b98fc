// Weka's ARFF format, dense or sparse.
#pragma once
#include "core/table/formats/readers.h"

namespace sx {

bool is_arff(std::string_view text);
TableText read_arff(std::string_view text, const ReadOptions& options);

}  // namespace sx
