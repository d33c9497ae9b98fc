// Right of the main plot: the two charts, and the tabs of whichever side views apply to the run.
#pragma once
#include <QButtonGroup>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

#include "app/panels/pane.h"
#include "app/plots/figure.h"
#include "app/plots/scene.h"

namespace sx {

class SideColumn : public QSplitter {
  Q_OBJECT
 public:
  SideColumn(Workbench& bench, const std::function<FramePtr()>& main_frame);

  // Now, or as soon as the named pane applies.
  void show_pane(const QString& name);
  [[nodiscard]] bool offers(const QString& name) const;
  [[nodiscard]] QTabWidget& tabs() const { return *tabs_; }

 private:
  // The panes of one tab, with a button for each.
  struct Group {
    std::vector<Pane*> panes;
    QWidget* bar;
    QButtonGroup* buttons;
    QStackedWidget* stack;
  };
  void add_group(const QString& title, const QString& help, const std::vector<Pane*>& panes);
  void show_charts();
  void show_tabs();

  Document* document_;
  Figure* score_;
  Figure* loss_;
  Pane* family_;
  QTabWidget* tabs_;
  std::vector<Group> groups_;
  QString wanted_;
};

}  // namespace sx
