// The container of Office's older formats: a small file system of chained sectors, after [MS-CFB].
#pragma once
#include <QString>

#include <optional>
#include <string>
#include <string_view>

namespace sx {

bool is_compound(std::string_view bytes);
// The stream of that name, if there is one. Throws Error where the file is damaged.
std::optional<std::string> compound_stream(std::string_view bytes, const QString& name);

// These throw Error where they would pass the end.
std::string_view part_of(std::string_view bytes, size_t start, size_t size);
uint64_t little_endian(std::string_view bytes, size_t start, size_t size);

}  // namespace sx
