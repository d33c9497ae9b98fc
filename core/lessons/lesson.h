// A lesson: some steps, each of which sets the whole scene, asks something and then explains.
// docs/teaching.md describes its file.
#pragma once

#include "core/project/project.h"

namespace sx {

// Plain text, by two-letter language. A text that has only one stands under the empty name.
struct Wording {
  std::map<QString, QString> texts;

  // In that language, else in English, else in any.
  [[nodiscard]] QString in(const QString& language) const;
  void set(const QString& language, const QString& text);
  bool operator==(const Wording&) const = default;
};

// A quantity of the run, as quantities.h names it, against a number.
struct Goal {
  enum class Test : uint8_t { AtLeast, AtMost, Equal };
  QString quantity;
  Test test = Test::AtLeast;
  double value = 0;

  bool operator==(const Goal&) const = default;
};

struct LessonButton {
  Wording label;
  Options changes;

  bool operator==(const LessonButton&) const = default;
};

struct LessonStep {
  static constexpr int64_t kEnd = -1;

  // The scene.
  Options options;  // as on the command line; among them `sample`, unless there is a table
  TablePtr table;
  QString table_title;
  Edits edits;
  std::vector<Options> compared;  // what each pinned run has otherwise
  int64_t at = kEnd;              // the step on show
  ViewLayout layout;
  QString axes = "auto";
  std::optional<bool> equal_aspect;
  Vector probe;  // the coordinates that the model is asked about

  // What the student does: nothing, a prediction or a goal.
  Wording text;
  QStringList controls;  // parameters to offer
  std::vector<LessonButton> buttons;
  std::vector<Wording> answers;
  int right = 0;
  std::vector<Goal> goals;  // all at once
  Options outcome;          // the changes, or a view's choices, that reveal the answer or reach the goal
  Wording explanation;      // with {quantity} for a live number

  [[nodiscard]] bool has_task() const { return !answers.empty() || !goals.empty(); }
  // Makes the outcome's choices in a layout, and returns its other changes.
  Options outcome_in(ViewLayout& shown) const;
  [[nodiscard]] bool probe_fits(const Dataset& data) const;
  [[nodiscard]] Experiment experiment() const;  // throws UsageError
  bool operator==(const LessonStep&) const = default;
};

struct Lesson {
  QString name;  // of a built-in one
  Wording title;
  Wording chapter;
  std::vector<LessonStep> steps;

  bool operator==(const Lesson&) const = default;
};

inline constexpr int kMostLessonSteps = 100;
inline constexpr int kLongestLessonText = 500;
inline constexpr int kMostAnswers = 3;
inline constexpr int kLongestAnswer = 60;
inline constexpr int kMostGoals = 2;

// In an order in which none clears another.
Remedy changes_of(const Options& options);

// The step's scene with its runs trained; if `solved`, as it is once its task is done. Throws Error.
Project scene_of(const LessonStep& step, bool solved = false);
// One for each of its plans; null where that has no run.
std::vector<SnapshotPtr> runs_of(const Project& scene);
// Without training anything, the first thing in the lesson that cannot work as it is written, if any.
Note fault_of(const Lesson& lesson);
// Puts what is open in the place of the step's scene, and leaves the rest.
void capture_scene(LessonStep& step, const Project& open);
// The changes that lead from one experiment to another on the same table.
Options changes_between(const Experiment& from, const Experiment& to);

}  // namespace sx
