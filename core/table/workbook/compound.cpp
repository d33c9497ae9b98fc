#include "core/table/workbook/compound.h"

#include "core/notes/formats.h"

namespace sx {
namespace {

constexpr uint64_t kLastSector = 0xFFFFFFFA;  // higher numbers end a chain
constexpr size_t kEntrySize = 128;

[[noreturn]] void cut_short() { throw Error(say::kDamagedFile, Tr::tr("it ends too soon")); }

// `table` gives each sector's successor.
std::string follow(std::string_view sectors, size_t sector_size, std::string_view table, uint64_t first) {
  std::string joined;
  for (uint64_t at = first; at <= kLastSector; at = little_endian(table, 4 * at, 4)) {
    if (joined.size() >= sectors.size() || at * sector_size >= sectors.size()) cut_short();
    joined += sectors.substr(at * sector_size, sector_size);
  }
  return joined;
}

// The header lists the table's first 109 sectors, and a chain of further sectors the rest.
std::string allocation_table(std::string_view header, std::string_view sectors, size_t sector_size) {
  std::string list(part_of(header, 76, 436));
  for (uint64_t at = little_endian(header, 68, 4); at <= kLastSector && list.size() < sectors.size();) {
    list += part_of(sectors, at * sector_size, sector_size - 4);
    at = little_endian(sectors, (at + 1) * sector_size - 4, 4);
  }
  std::string table;
  for (size_t i = 0; i < little_endian(header, 44, 4) && table.size() < sectors.size(); ++i) {
    const size_t start = little_endian(list, 4 * i, 4) * sector_size;
    if (start >= sectors.size()) cut_short();
    table += sectors.substr(start, sector_size);
  }
  return table;
}

}  // namespace

std::string_view part_of(std::string_view bytes, size_t start, size_t size) {
  if (start > bytes.size() || size > bytes.size() - start) cut_short();
  return bytes.substr(start, size);
}

uint64_t little_endian(std::string_view bytes, size_t start, size_t size) {
  uint64_t value = 0;
  for (int shift = 0; const char byte : part_of(bytes, start, size))
    value |= uint64_t{static_cast<uint8_t>(byte)} << 8 * shift++;
  return value;
}

bool is_compound(std::string_view bytes) { return bytes.starts_with("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"); }

std::optional<std::string> compound_stream(std::string_view bytes, const QString& name) {
  const size_t sector_size = little_endian(bytes, 30, 2) == 12 ? 4096 : 512;
  const std::string_view sectors = bytes.substr(part_of(bytes, 0, sector_size).size());
  const std::string table = allocation_table(bytes, sectors, sector_size);
  const auto chain = [&](uint64_t first) { return follow(sectors, sector_size, table, first); };
  const std::string directory = chain(little_endian(bytes, 48, 4));
  for (size_t at = kEntrySize; at + kEntrySize <= directory.size(); at += kEntrySize) {
    QString own;
    for (size_t i = 0; i < 64 && little_endian(directory, at + i, 2) != 0; i += 2)
      own += QChar(static_cast<char16_t>(little_endian(directory, at + i, 2)));
    if (directory[at + 66] != 2 || own.compare(name, Qt::CaseInsensitive) != 0) continue;
    const uint64_t first = little_endian(directory, at + 116, 4);
    const uint64_t size = little_endian(directory, at + 120, 4);
    // Short streams share the root entry's, in sectors of 64 bytes.
    std::string stream = size >= 4096 ? chain(first)
                                      : follow(chain(little_endian(directory, 116, 4)), 64,
                                               chain(little_endian(bytes, 60, 4)), first);
    stream.resize(part_of(stream, 0, size).size());
    return stream;
  }
  return {};
}

}  // namespace sx
