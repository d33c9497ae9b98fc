// The part of the lesson editor that says what a student does in one step: nothing, a prediction or a goal.
#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

#include "app/document/course.h"

namespace sx {

class TaskEditor : public QWidget {
  Q_OBJECT
 public:
  TaskEditor(Course& course, Document& document);

  void show_step();  // the draft's selected one

 Q_SIGNALS:
  void changed();

 private:
  enum Task : uint8_t { Look, Predict, Reach };
  struct GoalLine {
    QComboBox* quantity;
    QComboBox* test;
    QLineEdit* value;
  };
  [[nodiscard]] LessonStep* step() const;
  void choose_task(int task);
  void choose_quantity(int line, const QString& name);
  void take_goals();
  void take_answers();
  void show_right();

  Course* course_;
  Document* document_;
  QComboBox* task_;
  QComboBox* control_;
  std::array<GoalLine, kMostGoals> goals_{};
  std::array<QLineEdit*, kMostAnswers> answers_{};
  QComboBox* right_;
  QPushButton* outcome_;
  std::map<QString, bool> shares_;     // by the quantity's name
  const LessonStep* shown_ = nullptr;  // only to tell when another is selected
  bool typed_ = true;                  // whether the first goal's number is the teacher's own
  Worker measurer_;
};

}  // namespace sx
