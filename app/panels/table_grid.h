// The cells of a Table, under a header that shows each column's kind, role, gaps and histogram.
#pragma once
#include <QTableView>

#include "app/document/worker.h"
#include "core/picture/points.h"

namespace sx {

class TableGrid : public QTableView {
  Q_OBJECT
 public:
  TableGrid();
  ~TableGrid() override;

  // Without roles, as in a preview, none are shown.
  void show_table(const TablePtr& table, const std::optional<Roles>& roles);
  void mark_rows(const Selection& selection);

 private:
  class Cells;
  class Header;
  Cells* cells_;
  Header* header_;
  Worker worker_;
};

}  // namespace sx
