// The lesson that is being taken, how far the student has come in each, and the lesson that is being written.
#pragma once

#include "app/document/document.h"
#include "core/lessons/quantities.h"

namespace sx {

// Of the built-in lessons, which is remembered between runs of the program.
struct LessonProgress {
  QList<int> done;  // the steps
  int last = 0;     // that was on show

  static LessonProgress of(const Lesson& lesson);
  [[nodiscard]] bool completes(const Lesson& lesson) const { return length(done) >= length(lesson.steps); }
};

struct LessonDraft {
  Lesson lesson;
  Lesson saved;
  int selected = -1;
  std::vector<std::pair<Lesson, int>>
      earlier;  // with the selected step, before each change that lost something

  void keep_for_undo() { earlier.emplace_back(lesson, selected); }
};

class Course : public QObject {
  Q_OBJECT
 public:
  explicit Course(Document& document);

  // Opening anything else ends the lesson.
  void open(const Lesson& lesson, int index);

  void close();
  void answer(int index);
  void solve();
  // A change from one of the step's own controls, whose result is shown from the start of the run.
  void try_out(const Options& changes, int gesture = 0);
  void set_language(const QString& code);

  [[nodiscard]] bool active() const { return !lesson_.steps.empty(); }
  [[nodiscard]] const Lesson& lesson() const { return lesson_; }
  [[nodiscard]] int index() const { return index_; }
  [[nodiscard]] const LessonStep& step() const { return lesson_.steps[index_]; }
  [[nodiscard]] const QString& language() const { return language_; }
  [[nodiscard]] QString question() const { return question_.in(language_); }
  [[nodiscard]] int answered() const { return answered_; }  // or −1
  [[nodiscard]] const StepReading& reading() const { return reading_; }
  // Whether the task is done and the reading is of the state that the explanation speaks of.
  [[nodiscard]] bool explains() const { return explains_; }

  std::optional<LessonDraft> draft;

 Q_SIGNALS:
  void stepped();  // also when the lesson has ended
  void read();

 private:
  void update();
  void remember(bool done);

  Document& document_;
  Lesson lesson_;
  QString language_;
  Wording question_;
  int index_ = 0;
  int answered_ = -1;
  bool arriving_ = false;
  bool explains_ = false;
  int pending_ = 0;  // changes whose runs have yet to be set going
  std::optional<Experiment> revealed_;
  StepReading reading_;

 public:
  Worker reader;
};

}  // namespace sx
