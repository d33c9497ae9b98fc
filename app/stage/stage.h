// The middle of the window: the map, another view, or the two side by side. It hands the other views to the
// side column.
#pragma once

#include "app/stage/map_area.h"
#include "app/stage/side_column.h"

namespace sx {

class Stage : public QWidget {
  Q_OBJECT
 public:
  Stage(Workbench& bench, Studies& studies, bool presenting);

  [[nodiscard]] const std::vector<View>& offered() const { return offered_; }  // the map first
  [[nodiscard]] bool offers(const QString& name) const {
    return std::ranges::count(offered_, name, &View::name) > 0;
  }
  [[nodiscard]] Pane* staged() const { return staged_; }
  [[nodiscard]] bool asking() const { return asking_; }  // whether a view on show is about the probe
  // The figure under the pointer or with the focus, else the stage's own.
  [[nodiscard]] Figure& figure_in_use() const;
  void zoom(double factor);
  // In the side column, or on the stage while that is folded away.
  void open_tab(Home home);
  // Where it is already, or else in the side column.
  void show_view(const QString& name);
  // Puts on the stage the view in use, or the side column's; or sends back the one that is there.
  void toggle(bool alone);
  void show_next(int direction);  // of all the views in turn
  [[nodiscard]] Poster poster(bool with_side) const;
  // A list of the views that puts one on the stage, with a button for the map beside it.
  QWidget* make_chooser();

  MapArea* const map;
  SideColumn* const side;  // which its owner places

 Q_SIGNALS:
  void arranged();

 protected:
  void resizeEvent(QResizeEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void arrange();
  Pane* pane_of(const View& view);

  Workbench* bench_;
  Document* document_;
  Studies* studies_;
  bool presenting_;
  std::vector<View> offered_;
  std::map<QString, Pane*> panes_;  // made when first shown
  Pane* staged_ = nullptr;
  std::vector<Pane*> aside_;
  bool asking_ = false;
  QBoxLayout* halves_;
  QWidget* half_;
  QVBoxLayout* slot_;
};

}  // namespace sx
