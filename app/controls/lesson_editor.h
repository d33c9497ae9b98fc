// Writing a lesson, above the stage: each step keeps whatever the window shows, with some words and a task.
#pragma once

#include <QFrame>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QToolButton>

#include "app/controls/task_editor.h"

namespace sx {

class LessonEditor : public QFrame {
  Q_OBJECT
 public:
  LessonEditor(Course& course, Document& document);

  void show_draft();

 Q_SIGNALS:
  void scene_wanted();  // of the selected step
  void trial_wanted();
  void saving_wanted();
  void slides_wanted();
  void closing_wanted();

 private:
  [[nodiscard]] LessonDraft& draft() const;
  QWidget* make_heading();
  QWidget* make_list();
  QPlainTextEdit* make_text(Wording LessonStep::* field, const QString& name, const QString& hint);
  void capture(bool as_new);
  void move_step(int by);
  void show_list();
  void show_step();

  Course* course_;
  Document* document_;
  QLineEdit* title_ = nullptr;
  QListWidget* list_ = nullptr;
  QToolButton* undo_ = nullptr;
  QPlainTextEdit* text_;
  QPlainTextEdit* explanation_;
  TaskEditor* task_;
  std::vector<QWidget*> need_a_step_;
};

}  // namespace sx
