// What the user says about how to read a file.
#pragma once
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
  QStringList kinds;        // as COLUMN=KIND, of which the last for a column counts
  std::optional<DateOrder> dates;
  QString sheet;  // by name, or by number from 1
  int depth = 0;  // of archives around the file
  // If set, known columns are read as in training, and a row of gaps alone is a row.
  std::shared_ptr<const Schema> schema;

  // What stands for a missing value in one column, from both lists.
  [[nodiscard]] QStringList missing_for(const QString& column) const;
  // For each column. Throws UsageError where one is named that the table lacks.
  [[nodiscard]] std::vector<std::optional<Kind>> kinds_in(const Table& table) const;
  bool operator==(const ReadOptions&) const = default;
};

}  // namespace sx
