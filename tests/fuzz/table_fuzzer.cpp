// Any bytes give a sound Table or an Error. Run it with ./dev fuzz table.
#include <QSet>

#include <cmath>
#include <cstdlib>

#include "core/table/read.h"
#include "tests/core/table/packing.h"

namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

void check(const sx::Table& table) {
  const QStringList names = table.names();
  require(table.rows() > 0 && QSet<QString>(names.begin(), names.end()).size() == names.size());
  for (const sx::Column& column : table.columns) {
    require(sx::length(column.values) == table.rows());
    for (const double value : column.values)
      require(column.numeric() || std::isnan(value) || (value >= 0 && value < sx::length(column.levels)));
  }
}

// The last byte chooses the options; a line feed leaves them all unset.
sx::ReadOptions options_from(unsigned last) {
  const unsigned bits = last ^ '\n';
  sx::ReadOptions options;
  options.separator = "\0,; "[bits & 3U];
  if ((bits & 4U) != 0) options.header = (bits & 8U) != 0;
  if ((bits & 16U) != 0) options.skip = 1;
  if ((bits & 32U) != 0) options.decimal = ',';
  if ((bits & 64U) != 0) options.missing = {"1", "a"};
  if ((bits & 128U) != 0) options.encoding = "GB18030";
  return options;
}

// No mutation gets past a zip archive's checksums, so bare XML is packed into a workbook first.
std::string file_of(const std::string& input) {
  if (input.starts_with("<row")) return sx::xlsx_of(input);
  return input.starts_with("<table") ? sx::ods_of(input) : input;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string file = file_of({reinterpret_cast<const char*>(data), size});
  const QByteArrayView bytes(file.data(), std::ssize(file));
  const sx::ReadOptions options = options_from(size > 0 ? data[size - 1] : '\n');
  sx::Table table;
  try {
    table = sx::read_table(bytes, options);
  } catch (const sx::Error& error) {
    require(!error.note().text().isEmpty());
    return 0;
  }
  check(table);
  int rows = 0;
  sx::read_cells(sx::table_text(bytes, options), options, [&](std::span<const std::string_view> cells) {
    require(sx::length(cells) == sx::length(table.columns));
    ++rows;
  });
  require(rows == table.rows());
  return 0;
}
