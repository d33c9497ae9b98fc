// Where the table stands in a text: its separator, its header and its first row.
#pragma once
#include "core/table/read.h"
#include "core/table/splitter.h"

namespace sx {

struct Layout {
  Dialect dialect;
  int width = 0;
  QStringList names;                // one for each column, empty where the file gives none
  std::vector<std::string> header;  // its cells, by which a repeat of it is known
  std::vector<bool> numeric;        // whether a column begins with numbers
  std::vector<bool> dated;          // or with dates
  bool has_header = false;
  bool rows_only = false;       // with no comments, totals or footnotes
  bool total_is_label = false;  // "Total" begins ordinary rows too
  const Schema* schema = nullptr;
  std::string_view body;
  qint64 first_line = 1;  // of the body
  Notes notes;
};

Layout find_layout(const TableText& source, const ReadOptions& options);

}  // namespace sx
