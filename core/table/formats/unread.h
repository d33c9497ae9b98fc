// Known formats that are not read, each refused by name and with its remedy.
#pragma once
#include "core/table/formats/archive.h"

namespace sx {

// Both throw Error for a format that they know.
void refuse_unread_format(std::string_view bytes);
void refuse_unread_package(const std::vector<Member>& members);

}  // namespace sx
