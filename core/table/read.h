// Bytes to Table. Every function throws Error for a file it cannot read, and can be cancelled.
#pragma once
#include <QByteArrayView>

#include <functional>
#include <optional>

#include "core/table/formats/readers.h"

namespace sx {

// Calls `use` with the file's bytes, after checking that it exists and is within the size limit.
void with_file(const QString& path, const std::function<void(QByteArrayView)>& use);

// Stops after `most_rows` rows where that is given, for a preview.
Table read_table(const TableText& text, const ReadOptions& options, std::optional<int> most_rows = {});
Table read_table(QByteArrayView bytes, const ReadOptions& options);

// Calls `row` with the untyped cells of each row that read_table yields, one for each column, in order.
void read_cells(const TableText& text, const ReadOptions& options,
                const std::function<void(std::span<const std::string_view>)>& row);

// Whether other ReadOptions might read a file that failed with this error.
bool options_may_help(const Note& error);

// For a table whose file is no longer at hand: changes the kinds and blanks the cells that the options name.
void apply_options(Table& table, const ReadOptions& options);

}  // namespace sx
