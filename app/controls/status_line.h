// The foot of the window: rows and scores, the notes on the data, and the progress of any long work.
#pragma once
#include <QProgressBar>
#include <QScrollArea>

#include "app/controls/note_list.h"
#include "app/document/workbench.h"
#include "app/widgets/controls.h"

namespace sx {

class StatusLine : public QWidget {
  Q_OBJECT
 public:
  explicit StatusLine(Workbench& bench, bool presenting);
  // Stands in for the scores for a few seconds.
  void announce(const QString& text);
  [[nodiscard]] QString text() const { return scores_->text(); }
  [[nodiscard]] QToolButton* notes_button() const { return notes_; }

 private:
  void show_scores();

  void show_activity();

  Workbench* bench_;
  Caption* scores_;
  QLabel* activity_;
  QProgressBar* progress_;
  QToolButton* cancel_;
  QToolButton* notes_;
  NoteList* list_;
  Caption* headline_ = nullptr;  // the scores alone, while presenting
  QString rows_;
  QTimer announcing_, watching_;
};

}  // namespace sx
