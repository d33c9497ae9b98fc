// Everything between the toolbar and the foot of the window, put in its place and wired together.
#pragma once
#include <QPointer>
#include <QScrollArea>

#include "app/panels/axes_bar.h"
#include "app/panels/banner.h"
#include "app/panels/lesson_card.h"
#include "app/panels/model_panel.h"
#include "app/panels/side_column.h"
#include "app/panels/status_line.h"
#include "app/panels/table_grid.h"
#include "app/plots/poster.h"
#include "app/plots/scene_view.h"

namespace sx {

class Dashboard : public QWidget {
  Q_OBJECT
 public:
  explicit Dashboard(Workbench& bench);
  ~Dashboard() override;

  void show_lesson(const Lesson& lesson);
  [[nodiscard]] QString lesson() const { return card_ ? card_->name : QString(); }
  void show_table(bool shown);
  [[nodiscard]] Poster poster(Poster::Content content) const;
  [[nodiscard]] SceneView& plot() const { return *plots_[0]; }
  void remember_layout() const;

  Banner* const recovery;
  Banner* const problem;    // with the file, or with what was just asked for
  Banner* const untrue;     // where the chosen projection is
  Banner* const diagnosis;  // of the run
  ModelPanel* const model;
  AxesBar* const axes;
  SideColumn* const side;
  TableGrid* const table;
  StatusLine* const status;

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  QWidget* make_sidebar();
  QWidget* make_middle();
  void arrange_plots();
  void place_plots();
  void judge_picture();
  void refresh_table();
  void point_out_note();

  Workbench* bench_;
  Document* document_;
  QSplitter* columns_;
  bool columns_moved_ = false;
  QScrollArea* sidebar_;
  QVBoxLayout* sections_ = nullptr;
  QGridLayout* grid_ = nullptr;
  QPointer<LessonCard> card_;
  std::vector<SceneView*> plots_;
  TablePtr noted_;  // the source whose notes have been pointed out
};

}  // namespace sx
