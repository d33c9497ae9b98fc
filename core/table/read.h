// Bytes to Table. Every function throws Error for a file it cannot read, and can be cancelled.
#pragma once
#include <QByteArrayView>

#include <functional>
#include <optional>

#include "core/table/schema.h"

namespace sx {

// What is left unset is worked out from the file.
struct ReadOptions {
  QString encoding;
  char separator = 0;  // ' ' means runs of spaces and tabs
  char decimal = 0;
  std::optional<bool> header;
  std::optional<int> skip;  // lines above the table
  QStringList missing;      // further words or numbers that stand for a missing value
  QStringList missing_in;   // the same for one column each, as COLUMN=VALUE
  QStringList keep;         // usual spellings of a missing value that are labels here, such as NA
  // If set, known columns are read as in training, and a row of gaps alone is a row.
  std::shared_ptr<const Schema> schema;

  // What stands for a missing value in one column, from both lists.
  [[nodiscard]] QStringList missing_for(const QString& column) const;
  bool operator==(const ReadOptions&) const = default;
};

// Calls `use` with the file's bytes, after checking that it exists and is within the size limit.
void with_file(const QString& path, const std::function<void(QByteArrayView)>& use);

// Stops after `most_rows` rows where that is given, for a preview.
Table read_table(QByteArrayView bytes, const ReadOptions& options, std::optional<int> most_rows = {});

// Calls `row` with the untyped cells of each row that read_table yields, one for each column, in order.
void read_cells(QByteArrayView bytes, const ReadOptions& options,
                const std::function<void(std::span<const std::string_view>)>& row);

// Whether other ReadOptions might read a file that failed with this error.
bool options_may_help(const Note& error);

// Blanks the cells that the options call missing, and renews the notes on far-out values.
void treat_as_missing(Table& table, const ReadOptions& options);

}  // namespace sx
