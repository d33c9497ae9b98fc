#include "app/controls/lesson_bar.h"

#include <QBoxLayout>

#include "app/drawing/theme.h"
#include "core/analysis/sweep.h"

namespace sx {

std::vector<Parameter> lesson_controls(const Plan& plan) {
  std::vector<Parameter> all;
  if (plan.algorithm.linear) all.push_back(sweepable(plan)[0]);
  std::ranges::copy_if(plan.settings.table, std::back_inserter(all),
                       [](const Parameter& p) { return p.shown && p.choices.size() != 1; });
  return all;
}

LessonBar::LessonBar(Course& course, Document& document, int letters)
    : course_(&course),
      document_(&document),
      text_(paragraph({})),
      goals_(paragraph({}, "hint")),
      actions_(box_layout<QHBoxLayout>(nullptr, {}, 5)),
      controls_(new Form),
      place_(new Caption(34)),
      solve_(new QPushButton(Tr::tr("Show me"))),
      back_(new QPushButton(Tr::tr("Back"))),
      next_(new QPushButton) {
  setObjectName("card");
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  text_->setObjectName("lesson text");
  text_->setFont(plot_font(px(letters)));
  text_->setAlignment(Qt::AlignTop);
  goals_->setWordWrap(false);
  text_->setMinimumHeight(2 * text_->fontMetrics().lineSpacing());
  auto* words = box_layout<QHBoxLayout>(nullptr, {}, 6);
  words->addWidget(text_, 1);
  words->addWidget(leave_ = tool_button("×", Tr::tr("Leave the lesson"), [this] { course_->close(); }), 0,
                   Qt::AlignTop);
  auto* line = box_layout<QHBoxLayout>(nullptr, {}, 6);
  line->addLayout(actions_);
  line->addWidget(controls_, 6);
  line->addWidget(goals_, 4);
  line->addWidget(place_, 2);
  for (QPushButton* button : {solve_, back_, next_}) line->addWidget(button);
  auto* layout = box_layout<QVBoxLayout>(this, {12, 6, 6, 6}, 3);
  layout->addLayout(words);
  layout->addLayout(line);
  describe(solve_, solve_->text(), Tr::tr("Make a change that reaches the goal."));
  describe(back_, back_->text(), Tr::tr("The step before."));
  next_->setObjectName("next");
  connect(solve_, &QPushButton::clicked, this, [this] { course_->solve(); });
  connect(back_, &QPushButton::clicked, this, [this] { Q_EMIT step_wanted(course_->index() - 1); });
  connect(next_, &QPushButton::clicked, this, [this] { Q_EMIT step_wanted(course_->index() + 1); });
  connect(controls_, &Form::changed, this, [this](const QString& name, const QString& value, int gesture) {
    course_->try_out({{name, value}}, gesture);
  });
  connect(&course, &Course::stepped, this, &LessonBar::show_step);
  connect(&course, &Course::read, this, &LessonBar::show_reading);
  connect(&document, &Document::setup_changed, this, &LessonBar::show_controls);
  show_step();
}

QPushButton* LessonBar::add_button(const QString& label, const std::function<void()>& clicked) {
  QPushButton* button = buttons_.emplace_back(new QPushButton(literal(label)));
  describe(button, label, label);
  button->setMinimumWidth(px(40));
  connect(button, &QPushButton::clicked, this, clicked);
  actions_->addWidget(button);
  return button;
}

void LessonBar::show_step() {
  for (QPushButton* button : std::exchange(buttons_, {})) delete button;
  if (!course_->active()) return;
  const LessonStep& step = course_->step();
  const QString& language = course_->language();
  const int count = length(course_->lesson().steps);
  setAccessibleName(course_->lesson().title.in(language));
  place_->set_text(QString("%1/%2  %3").arg(course_->index() + 1).arg(count).arg(accessibleName()));
  for (int i = 0; i < length(step.answers); ++i)
    add_button(step.answers[i].in(language), [this, i] { course_->answer(i); })->setObjectName("answer");
  for (const LessonButton& button : step.buttons)
    add_button(button.label.in(language), [this, changes = button.changes] { course_->try_out(changes); });
  back_->setEnabled(course_->index() > 0);
  leave_->setText(course_->draft ? Tr::tr("Back to writing") : "×");
  next_->setText(course_->index() + 1 < count
                     ? Tr::tr("Next")
                     : (course_->lesson().name.isEmpty() ? Tr::tr("Finish") : Tr::tr("Next lesson")));
  describe(next_, next_->text(), Tr::tr("Go on, whether or not this step is done."));
  show_reading();
}

void LessonBar::show_reading() {
  if (!course_->active()) return;
  const LessonStep& step = course_->step();
  const StepReading& reading = course_->reading();
  const int answered = course_->answered();
  QString text = course_->question();
  if (course_->explains() && step.has_task()) {
    const QString verdict = answered < 0
                                ? Tr::tr("✓ Done.")
                                : (answered == step.right ? Tr::tr("✓ Right.") : Tr::tr("✗ Not so."));
    text = verdict + ' ' + (reading.explanation.isEmpty() ? text : reading.explanation);
  } else if (course_->explains() && !reading.explanation.isEmpty()) {
    text += ' ' + reading.explanation;
  }
  text_->setText(text);
  const bool waits = answered >= 0 && !course_->explains();
  goals_->setText(waits ? Tr::tr("Watch, or press E to skip to the end.") : reading.goals.join('\n'));
  describe(text_, text, course_->question());
  // The answers give nothing away until the picture has.
  for (int i = 0; i < length(step.answers); ++i) {
    const QString mark = course_->explains() && i == step.right
                             ? "✓ "
                             : (i == answered ? (course_->explains() ? "✗ " : "● ") : "");
    buttons_[i]->setText(mark + literal(step.answers[i].in(course_->language())));
    const Theme theme = Theme::current();
    const QColor colour = i == step.right ? theme.sign_colour(-1) : theme.alarm;
    buttons_[i]->setStyleSheet(
        course_->explains() && !mark.isEmpty()
            ? QString("color: %1; border-color: %1; font-weight: 600").arg(colour.name())
            : QString());
    buttons_[i]->setEnabled(answered < 0 || !mark.isEmpty());
  }
  solve_->setVisible(!step.goals.empty() && !reading.reached);
  next_->setDefault(course_->explains());
  show_controls();
}

void LessonBar::show_controls() {
  if (!course_->active() || !document_->setup()) return;
  std::vector<Entry> entries;
  for (const Parameter& parameter : lesson_controls(document_->setup()->plan())) {
    if (course_->step().controls.contains(parameter.name)) entries.emplace_back(parameter);
  }
  controls_->set_columns(std::max(1, length(entries)), px(110));
  controls_->show_entries(entries);
  controls_->setMinimumWidth(px(length(entries) > 1 ? 440 : 280));
  controls_->setVisible(!entries.empty());
}

}  // namespace sx
