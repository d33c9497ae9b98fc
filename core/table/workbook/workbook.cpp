#include "core/table/workbook/workbook.h"

#include "core/notes/formats.h"
#include "core/notes/reading.h"

namespace sx {
namespace {

std::pair<int, Worksheet> first_table(const Workbook& workbook) {
  std::pair<int, Worksheet> best;
  int best_merit = -1;
  for (const bool hidden : {false, true}) {
    for (int i = 0; i < length(workbook.tabs) && best_merit < (hidden ? 0 : 2); ++i) {
      if (workbook.tabs[i].hidden != hidden) continue;
      Worksheet sheet = workbook.tabs[i].read();
      const int merit = sheet.empty() ? -1 : sheet.tabular_columns();
      if (merit <= best_merit) continue;
      best_merit = merit;
      best = {i, std::move(sheet)};
    }
  }
  return best;
}

}  // namespace

TableText text_of(const Workbook& workbook, const ReadOptions& options) {
  QStringList names;
  for (const Workbook::Tab& tab : workbook.tabs) names << tab.name;
  const int named = options.sheet.isEmpty() ? -1 : sheet_named(options.sheet, names);
  auto [index, sheet] = named < 0 ? first_table(workbook) : std::pair(named, workbook.tabs[named].read());
  if (sheet.empty()) throw named < 0 ? Error(say::kNoRows) : Error(say::kEmptySheet, names[named]);
  TableText result = TableText::written(sheet.text(options.schema != nullptr));
  result.sheets = names;
  result.sheet = index;
  if (sheet.uncomputed > 0) result.notes.emplace_back(say::kUncomputed, sheet.uncomputed);
  if (named < 0 && names.size() > 1) {
    const QString name = names.takeAt(index);
    result.notes.emplace_back(say::kChosenSheet, name, listed(names));
  }
  return result;
}

}  // namespace sx
