// The step of a lesson, above the stage: its words, what the student can do, and Back and Next.
#pragma once

#include <QFrame>
#include <QPushButton>

#include "app/document/course.h"
#include "app/widgets/form.h"

namespace sx {

class LessonBar : public QFrame {
  Q_OBJECT
 public:
  LessonBar(Course& course, Document& document, int letters);

 Q_SIGNALS:
  // One past the last step stands for the end of the lesson.
  void step_wanted(int index);

 private:
  void show_step();
  void show_reading();
  void show_controls();
  QPushButton* add_button(const QString& label, const std::function<void()>& clicked);

  Course* course_;
  Document* document_;
  QLabel* text_;
  QLabel* goals_;
  QHBoxLayout* actions_;
  Form* controls_;
  Caption* place_;
  std::vector<QPushButton*> buttons_;  // the answers first
  QToolButton* leave_ = nullptr;
  QPushButton* solve_;
  QPushButton* back_;
  QPushButton* next_;
};

// The parameters that a step can offer, as they stand.
std::vector<Parameter> lesson_controls(const Plan& plan);

}  // namespace sx
