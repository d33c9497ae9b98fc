// Everything between the toolbar and the foot of the window, put in its place and wired together.
#pragma once
#include <QPointer>
#include <QScrollArea>

#include "app/controls/help_card.h"
#include "app/controls/lesson_bar.h"
#include "app/controls/lesson_editor.h"
#include "app/controls/model_panel.h"
#include "app/controls/status_line.h"
#include "app/stage/stage.h"
#include "app/widgets/banner.h"
#include "app/widgets/table_grid.h"

namespace sx {

class Dashboard : public QWidget {
  Q_OBJECT
 public:
  // While presenting, only the stage, the timeline and the scores show.
  Dashboard(Workbench& bench, Studies& studies, bool presenting);
  ~Dashboard() override;

  void show_help(const HelpPage& page);
  void show_course();  // the lesson that is being taken, or else the one that is being written
  void show_table(bool shown);

  [[nodiscard]] MapView& plot() const { return stage->map->first(); }
  void remember_layout() const;

  Banner* const recovery;
  Banner* const problem;  // with the file, or with what was just asked for

  Banner* const advice;     // on the table: one note at a time that a click can deal with
  Banner* const diagnosis;  // of the run
  ModelPanel* const model;
  Stage* const stage;
  TableGrid* const table;
  StatusLine* const status;
  LessonBar* const lesson;
  LessonEditor* const editor;

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  QWidget* make_sidebar();
  QWidget* make_middle();

  void refresh_table();
  void point_out_note();

  Workbench* bench_;
  Document* document_;
  QSplitter* columns_;
  bool columns_moved_ = false;
  bool presenting_;

  QScrollArea* sidebar_;
  QVBoxLayout* sections_ = nullptr;

  QPointer<HelpCard> card_;

  TablePtr predicted_, predicted_for_;  // the table with the model's columns, and without
  std::weak_ptr<const Model> predicted_by_;
  Worker predicter_;

  std::vector<std::pair<const Code*, QString>>
      dismissed_;  // notes of the open table, by their first argument
};

}  // namespace sx
