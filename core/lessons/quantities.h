// The numbers of a run that a lesson can quote and set goals for.
#pragma once

#include "core/lessons/lesson.h"

namespace sx {

struct Quantity {
  QString name;
  QString title;
  bool share = false;  // so that it is written as a percentage
  std::function<double(const Snapshot&)> of;
  bool more_is_better = false;

  [[nodiscard]] QString text(double value) const;
};

// Those that this run has, its numeric parameters last.
std::vector<Quantity> quantities_of(const Snapshot& shown);

// What a step says about the runs as they stand.
struct StepReading {
  bool reached = false;  // whether every goal is
  QStringList goals;     // each with the present value
  QString text, explanation;
};

// A name after "B:" is of the first compared run, and so on. A name that is no quantity may be one of a
// view's choices. Braces around any other name stay as they are.
StepReading read_step(const LessonStep& step, const std::vector<SnapshotPtr>& runs, const Options& choices,
                      const QString& language);

}  // namespace sx
