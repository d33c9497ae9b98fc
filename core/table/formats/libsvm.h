// LIBSVM's sparse format: a label, then INDEX:VALUE for each feature that is not 0.
#pragma once
#include "core/table/formats/readers.h"

namespace sx {

bool is_libsvm(std::string_view text);
TableText read_libsvm(std::string_view text, const ReadOptions& options);

}  // namespace sx
