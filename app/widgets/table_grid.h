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
  // Columns from `own_columns` on are the model's, and have no kind or role to change.
  void show_table(const TablePtr& table, const std::optional<Roles>& roles, int own_columns = kMostColumns);
  void sort_by(const QString& column, Qt::SortOrder order);  // gaps go last
  // Rows selected elsewhere are listed alone; those selected here are only marked.
  void mark_rows(const Selection& selection);

 Q_SIGNALS:
  void rows_selected(const std::vector<int>& rows);
  void change_wanted(const sx::Remedy& changes);  // from the menu of a column's header

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

 private:
  void show_column_menu(int column);
  void list_rows();

  class Cells;
  class Header;
  Cells* cells_;
  Header* header_;
  bool selecting_ = false;
  std::vector<int> only_;  // the rows that were selected elsewhere, if any
  Worker sorter_;
  Worker worker_;
};

}  // namespace sx
