// The map of each run, under the bars that choose its projection and draw on it.
#pragma once

#include "app/controls/axes_bar.h"
#include "app/stage/map_view.h"
#include "app/widgets/banner.h"

namespace sx {

class MapArea : public QWidget {
  Q_OBJECT
 public:
  MapArea(Workbench& bench, bool presenting);

  [[nodiscard]] MapView& first() const { return *maps_[0]; }

  Banner* const untrue;  // where the chosen projection is
  AxesBar* const axes;

 Q_SIGNALS:
  void asked();
  void announced(const QString& text);

 private:
  void make_maps();
  void place_maps();
  void judge_picture();

  Workbench* bench_;
  Document* document_;
  QGridLayout* grid_;
  std::vector<MapView*> maps_;
};

}  // namespace sx
