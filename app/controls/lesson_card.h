// A lesson's text and its things to try, or a model's help page.
#pragma once
#include <QFrame>

#include "app/document/document.h"
#include "core/training/lessons.h"

namespace sx {

class LessonCard : public QFrame {
  Q_OBJECT
 public:
  // A `brief` one is a line of the things to try.
  LessonCard(const Lesson& lesson, Document& document, bool brief);
  const QString name;
};

// What the plan's algorithm does, and what each of its parameters means.
Lesson help_page(const Plan& plan);

}  // namespace sx
