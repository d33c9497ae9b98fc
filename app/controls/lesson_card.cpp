#include "app/controls/lesson_card.h"

#include <QPushButton>

#include "app/drawing/theme.h"
#include "app/widgets/controls.h"

namespace sx {

LessonCard::LessonCard(const Lesson& lesson, Document& document, bool brief) : name(lesson.name) {
  setObjectName("card");
  setAccessibleName(lesson.title);
  QBoxLayout* layout = box_layout<QVBoxLayout>(this, {10, 6, 6, brief ? 6 : 10}, 6);
  if (brief) layout->setDirection(QBoxLayout::RightToLeft);
  auto* heading = new QHBoxLayout;
  QLabel* title = paragraph(lesson.title);
  title->setFont(plot_font(px(13), true));
  heading->addWidget(title, 1);
  title->setHidden(brief);
  heading->addWidget(tool_button("×", Tr::tr("Dismiss"), [this] { deleteLater(); }), 0, Qt::AlignTop);
  layout->addLayout(heading);
  for (const QString& text : brief ? QStringList() : lesson.paragraphs) {
    QLabel* label = paragraph(text);
    label->setFont(plot_font(px(12)));
    layout->addWidget(label);
  }
  for (const LessonStep& step : lesson.tries) {
    auto* button = new QPushButton(literal(step.label));
    button->setFont(plot_font(px(12)));
    button->setMinimumWidth(40);
    describe(button, step.label, step.label);
    connect(button, &QPushButton::clicked, this, [&document, step] {
      document.set(step.changes);
      document.when_current([&document] {
        if (const SnapshotPtr run = document.snapshot();
            run && !run->has_learned() && !document.playback().playing)
          document.player.play();
      });
    });
    layout->insertWidget(brief ? 1 : layout->count(), button, brief ? 1 : 0);
  }
}

Lesson help_page(const Plan& plan) {
  Lesson page{.title = plan.algorithm.title, .paragraphs = {plan.algorithm.help}};
  for (const Parameter& parameter : plan.settings.table) {
    if (parameter.shown && !parameter.rare)
      page.paragraphs << Tr::tr("%1: %2").arg(parameter.label, parameter.help);
  }
  return page;
}

}  // namespace sx
