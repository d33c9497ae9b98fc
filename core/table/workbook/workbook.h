// Workbooks, whatever their format, and which of their sheets holds the table.
#pragma once
#include "core/table/formats/readers.h"
#include "core/table/workbook/worksheet.h"

namespace sx {

struct Workbook {
  struct Tab {
    QString name;
    bool hidden = false;
    std::function<Worksheet()> read;  // while the workbook's bytes last
  };
  std::vector<Tab> tabs;
};

bool is_xlsx(std::string_view bytes);
bool is_xls(std::string_view bytes);
bool is_ods(std::string_view bytes);
Workbook open_xlsx(std::string_view bytes);
Workbook open_xls(std::string_view bytes);
Workbook open_ods(std::string_view bytes);

// Of the sheet that the options name, else of the first that holds a table.
TableText text_of(const Workbook& workbook, const ReadOptions& options);

}  // namespace sx
