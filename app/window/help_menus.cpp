// The Lessons and Help menus.
#include <QMenuBar>

#include "app/window/main_window.h"
#include "app/window/menus.h"
#include "core/lessons/lesson_file.h"

namespace sx {

void Menus::add_lesson_menu() {
  Teaching* teaching = &window_->teaching;
  const Course* course = &window_->bench.course;
  lessons_ = window_->menuBar()->addMenu(Tr::tr("&Lessons"));
  QAction* resume = add(lessons_, {"continue",
                                   Tr::tr("Continue the course"),
                                   [=] { teaching->take(*Teaching::next_in_course()); },
                                   {},
                                   Needs::Nothing});
  lessons_->addSeparator();
  QMenu* chapter = nullptr;
  std::vector<QAction*> entries;
  for (const Lesson& lesson : built_in_lessons()) {
    if (const QString title = literal(lesson.chapter.in(course->language()));
        chapter == nullptr || chapter->title() != title)
      chapter = lessons_->addMenu(title);
    entries.push_back(
        add(chapter, {.act = [teaching, &lesson] { teaching->take(lesson); }, .needs = Needs::Nothing}));
    entries.back()->setObjectName("lesson " + lesson.name);
  }
  const auto show_progress = [=] {
    const Lesson* next = Teaching::next_in_course();
    resume->setVisible(next != nullptr);
    for (int i = 0; const Lesson& lesson : built_in_lessons()) {
      const LessonProgress progress = LessonProgress::of(lesson);
      const QString title = literal(lesson.title.in(course->language()));
      const QString done = progress.completes(lesson)
                               ? "✓"
                               : QString("%1/%2").arg(length(progress.done)).arg(length(lesson.steps));
      entries[i]->setText(QString("%1. %2").arg(i + 1).arg(title) +
                          (progress.done.empty() ? QString() : '\t' + done));
      if (&lesson == next)
        resume->setText(
            (i == 0 && progress.done.empty() ? Tr::tr("Begin the course: %1") : Tr::tr("Continue: %1"))
                .arg(title));
      ++i;
    }
  };
  connect(lessons_, &QMenu::aboutToShow, this, show_progress);
  show_progress();
  lessons_->addSeparator();
  const Test taking = [=] { return course->active(); };
  add(lessons_, {"lesson-next", Tr::tr("Next step"), [=] { teaching->go_to(course->index() + 1); }, Qt::Key_N,
                 Needs::Nothing, taking});
  add(lessons_, {"lesson-back", Tr::tr("Step before"), [=] { teaching->go_to(course->index() - 1); },
                 Qt::SHIFT | Qt::Key_N, Needs::Nothing, taking});
  add(lessons_, {"lesson-slides",
                 Tr::tr("Save this lesson as slides…"),
                 [=] { teaching->save_slides(); },
                 {},
                 Needs::Nothing,
                 taking});
  lessons_->addSeparator();
  add(lessons_, {"lesson-write", Tr::tr("Write a lesson"), [=] { teaching->write(false); }});
  add(lessons_, {"lesson-edit",
                 Tr::tr("Edit this lesson"),
                 [=] { teaching->write(true); },
                 {},
                 Needs::Nothing,
                 taking});
}

void Menus::add_help_menu() {
  QMenu* menu = window_->menuBar()->addMenu(Tr::tr("&Help"));
  add(menu,
      {"model-help", Tr::tr("About this model"),
       [this] { dashboard_->show_help(help_page(document_->setup()->plan())); }, QKeySequence::HelpContents});
  add(menu,
      {"plot-help", Tr::tr("Using the plot"), [this] {
         dashboard_->show_help(
             {.title = Tr::tr("Using the plot"),
              .paragraphs = {
                  Tr::tr("Click to ask the model. Drag to pan, turn the wheel to zoom, and "
                         "double-click to fit. Drag with Shift to select rows."),
                  Tr::tr("Tab reaches every plot. There the arrow keys move the pointer, "
                         "Enter clicks, and Shift with an arrow pans."),
                  Tr::tr("Right-click any plot to copy or save it."),
                  Tr::tr("V puts a view beside the map, and Shift+V alone on the stage. F11 presents.")}});
       }});
  add(menu,
      {"about",
       Tr::tr("About Separatrix"),
       [this] {
         dashboard_->show_help(
             {.title = "Separatrix " SEPARATRIX_VERSION,
              .paragraphs = {
                  Tr::tr("Watch a model learn. Free software under the GNU GPL, version 3 or later, built on "
                         "Qt, QCustomPlot and Eigen."),
                  Tr::tr("The iris table is by Fisher and Anderson, the wine table by Forina and others, and "
                         "the diabetes table by Efron, Hastie, Johnstone and Tibshirani."),
                  Tr::tr("The digits are by Alpaydin and Kaynak, and the breast cancer table by Wolberg, "
                         "Street and "
                         "Mangasarian, both under CC BY 4.0.")}});
       },
       {},
       Needs::Nothing});
}

}  // namespace sx
