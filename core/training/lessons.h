// The built-in lessons: each an Experiment, a few paragraphs and some changes to try.
#pragma once
#include "core/training/experiment.h"

namespace sx {

// Steps may be taken in any order, so each sets all that it depends on.
struct LessonStep {
  QString label;
  Remedy changes;
};

struct Lesson {
  QString name;
  QString title;
  QStringList paragraphs;  // plain text
  Remedy options;
  std::vector<LessonStep> tries;
  QString view;         // to show
  bool staged = false;  // beside the map, rather than in the side column

  [[nodiscard]] Experiment experiment() const;
};

// In teaching order. `language` is a code such as "zh" or "zh_CN"; an unknown one gives English.
std::vector<Lesson> lessons(const QString& language = "en");

}  // namespace sx
