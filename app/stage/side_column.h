// Right of the stage: two charts, and a tab for each other kind of view that applies.
#pragma once

#include <QButtonGroup>
#include <QSplitter>
#include <QTabBar>

#include "app/stage/pane.h"

namespace sx {

class SideColumn : public QSplitter {
  Q_OBJECT
 public:
  explicit SideColumn(Document& document);

  // Of these views, returns those that it has put on show.
  std::vector<Pane*> show_views(const std::vector<View>& offered,
                                const std::function<Pane*(const View&)>& pane_of);
  [[nodiscard]] const QString& tab() const { return tab_; }  // the view in it
  void open_tab(Home home);

 private:
  void show_siblings();
  void resizeEvent(QResizeEvent* event) override;

  Document* document_;
  QVBoxLayout* charts_;
  QWidget* tab_line_;
  QTabBar* tabs_;
  QWidget* sibling_line_;
  QToolButton* more_;
  std::vector<View> in_tab_;
  QButtonGroup siblings_;
  QVBoxLayout* body_;
  std::vector<View> offered_;
  QString tab_;
  std::map<Home, QString> last_in_;  // each tab
};

// Those that have a tab, in order.
std::vector<Home> tabbed_homes();

}  // namespace sx
