// The header of Weka's ARFF format.
#pragma once
#include "core/table/layout.h"

namespace sx {

bool is_arff(std::string_view text);
Layout arff_layout(std::string_view text, qint64 first_line, const ReadOptions& options);

}  // namespace sx
