// Quotation marks as people and databases write them, brought to the rules of CSV.
#pragma once
#include <string>
#include <string_view>

namespace sx {

// The line with \" as "", and with a cell such as `"Mini" rod` quoted whole. Empty where it needs neither.
std::string with_regular_quotes(std::string_view line, char separator);

}  // namespace sx
