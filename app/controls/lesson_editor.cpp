#include "app/controls/lesson_editor.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPointer>

#include "app/drawing/theme.h"
#include "app/widgets/controls.h"
#include "core/notes/project.h"

namespace sx {

LessonEditor::LessonEditor(Course& course, Document& document)
    : course_(&course),
      document_(&document),
      text_(make_text(&LessonStep::text, "text", Tr::tr("What the student reads first"))),
      explanation_(
          make_text(&LessonStep::explanation, "explanation", Tr::tr("The explanation, shown afterwards"))),
      task_(new TaskEditor(course, document)) {
  setObjectName("card");
  setAccessibleName(Tr::tr("Write a lesson"));
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  QToolButton* number = tool_button("{…}", Tr::tr("Put a live number into the explanation."));
  auto* numbers = new QMenu(number);
  set_menu(number, numbers);
  connect(numbers, &QMenu::aboutToShow, this, [this, numbers] {
    numbers->clear();
    for (const Quantity& quantity :
         document_->snapshot() ? quantities_of(*document_->snapshot()) : std::vector<Quantity>())
      numbers->addAction(literal(quantity.title), this,
                         [this, name = quantity.name] { explanation_->insertPlainText('{' + name + '}'); });
  });
  auto* texts = box_layout<QHBoxLayout>(nullptr, {}, 4);
  for (QWidget* part : std::initializer_list<QWidget*>{text_, explanation_, number})
    texts->addWidget(need_a_step_.emplace_back(part));
  auto* step = box_layout<QVBoxLayout>(nullptr, {}, 4);
  step->addLayout(texts);
  step->addWidget(task_);
  auto* body = box_layout<QHBoxLayout>(nullptr, {}, 6);
  auto* layout = box_layout<QVBoxLayout>(this, {8, 6, 6, 8}, 5);
  layout->addWidget(make_heading());
  body->addWidget(make_list());
  body->addLayout(step, 1);
  layout->addLayout(body);
  connect(task_, &TaskEditor::changed, this, &LessonEditor::show_list);
  connect(&document, &Document::setup_changed, task_, [this] {
    if (course_->draft) task_->show_step();
  });
}

LessonDraft& LessonEditor::draft() const {
  return course_->draft.value();
}  // NOLINT(bugprone-unchecked-optional-access): shown only with one

QWidget* LessonEditor::make_heading() {
  auto* heading = new QWidget;
  auto* line = box_layout<QHBoxLayout>(heading, {}, 4);
  line->addWidget(title_ = new QLineEdit, 1);
  title_->setMaxLength(100);
  describe(title_, Tr::tr("Title"), Tr::tr("The lesson's title."));
  connect(title_, &QLineEdit::textEdited, this,
          [this](const QString& text) { draft().lesson.title.set(course_->language(), text); });
  const auto add = [&](const QString& label, const QString& help, const std::function<void()>& act) {
    auto* button = new QPushButton(label);
    describe(button, label, help);
    connect(button, &QPushButton::clicked, this, act);
    line->addWidget(button);
    return button;
  };
  add(Tr::tr("Add step"),
      Tr::tr(
          "Keep what the window shows now as a new step: the table, the settings, the view and the moment."),
      [this] { capture(true); })
      ->setDefault(true);
  need_a_step_.insert(
      need_a_step_.end(),
      {add(Tr::tr("Retake"), Tr::tr("Put what the window shows now in the place of this step's scene."),
           [this] { capture(false); }),
       add(Tr::tr("Try it"), Tr::tr("Take the lesson as a student, from this step."),
           [this] { Q_EMIT trial_wanted(); }),
       add(Tr::tr("Save…"), Tr::tr("Save the lesson with its table, as one file."),
           [this] { Q_EMIT saving_wanted(); }),
       add(Tr::tr("Slides…"), Tr::tr("Save the lesson as a PDF, one page a step."),
           [this] { Q_EMIT slides_wanted(); })});
  line->addWidget(tool_button("×", Tr::tr("Stop writing"), [this] { Q_EMIT closing_wanted(); }));
  return heading;
}

QWidget* LessonEditor::make_list() {
  auto* part = new QWidget;
  part->setFixedWidth(px(260));
  auto* line = box_layout<QHBoxLayout>(part, {}, 2);
  line->addWidget(list_ = new QListWidget, 1);
  list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  describe(list_, Tr::tr("Steps"), Tr::tr("The steps. Double-click one to see its scene."));
  connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
    draft().selected = row;
    show_step();
  });
  connect(list_, &QListWidget::activated, this, [this] { Q_EMIT scene_wanted(); });
  auto* buttons = box_layout<QVBoxLayout>(nullptr, {}, 0);
  const auto remove = [this] {
    draft().keep_for_undo();
    draft().lesson.steps.erase(draft().lesson.steps.begin() + draft().selected);
    draft().selected = std::min(draft().selected, length(draft().lesson.steps) - 1);
    show_draft();
  };
  for (QToolButton* button : {tool_button("↑", Tr::tr("Move this step up"), [this] { move_step(-1); }),
                              tool_button("↓", Tr::tr("Move this step down"), [this] { move_step(1); }),
                              tool_button("−", Tr::tr("Remove this step"), remove)})
    buttons->addWidget(need_a_step_.emplace_back(button));
  buttons->addWidget(
      undo_ = tool_button("↶", Tr::tr("Take back the last removal, retake or change of task"), [this] {
        std::tie(draft().lesson, draft().selected) = draft().earlier.back();
        draft().earlier.pop_back();
        show_draft();
      }));
  buttons->addStretch();
  line->addLayout(buttons);
  return part;
}

QPlainTextEdit* LessonEditor::make_text(Wording LessonStep::* field, const QString& name,
                                        const QString& hint) {
  auto* edit = new QPlainTextEdit;
  edit->setObjectName(name);
  edit->setPlaceholderText(hint);
  edit->setTabChangesFocus(true);
  edit->setFixedHeight(px(62));
  describe(edit, hint, Tr::tr("Plain text, of at most %1 characters.").arg(kLongestLessonText));
  connect(edit, &QPlainTextEdit::textChanged, this, [=, this] {
    if (const qsizetype excess = edit->toPlainText().size() - kLongestLessonText; excess > 0) {
      // From what has just been typed or pasted.
      QTextCursor cursor = edit->textCursor();
      const int end = std::max(cursor.position(), static_cast<int>(excess));
      cursor.setPosition(end);
      cursor.setPosition(end - static_cast<int>(excess), QTextCursor::KeepAnchor);
      cursor.removeSelectedText();
      return Q_EMIT document_->failed(Note(say::kLessonTextTooLong, kLongestLessonText));
    }
    if (draft().selected < 0) return;
    (draft().lesson.steps[draft().selected].*field).set(course_->language(), edit->toPlainText());
    show_list();
  });
  return edit;
}

void LessonEditor::capture(bool as_new) {
  document_->when_current([this, as_new, alive = QPointer(this)] {
    if (alive.isNull() || !course_->draft) return;
    std::vector<LessonStep>& steps = draft().lesson.steps;
    if (as_new && length(steps) == kMostLessonSteps)
      return Q_EMIT document_->failed(Note(say::kTooManySteps, kMostLessonSteps));
    if (as_new) steps.emplace(steps.begin() + ++draft().selected);
    if (draft().selected < 0) return;
    if (!as_new) draft().keep_for_undo();
    LessonStep& step = steps[draft().selected];
    step.outcome.clear();  // it was a change from the scene that goes
    capture_scene(step, document_->project());
    if (document_->playback().playing) step.at = LessonStep::kEnd;  // only a pause chooses a moment
    const std::optional<Probe>& probe = document_->annotations().probe;
    step.probe = probe ? probe->coordinates : Vector();
    show_draft();
    text_->setFocus();
  });
}

void LessonEditor::move_step(int by) {
  std::vector<LessonStep>& steps = draft().lesson.steps;
  const int to = std::clamp(draft().selected + by, 0, length(steps) - 1);
  std::swap(steps[std::exchange(draft().selected, to)], steps[to]);
  show_draft();
}

void LessonEditor::show_draft() {
  title_->setText(draft().lesson.title.in(course_->language()));
  show_list();
  show_step();
}

void LessonEditor::show_list() {
  const QSignalBlocker quiet(list_);
  list_->clear();
  for (const LessonStep& step : draft().lesson.steps) {
    const QString text = step.text.in(course_->language()).simplified();
    list_->addItem(QString("%1. %2")
                       .arg(list_->count() + 1)
                       .arg((step.at == LessonStep::kEnd ? QString() : Tr::tr("[at step %1] ").arg(step.at)) +
                            (text.isEmpty() ? Tr::tr("(no text yet)") : text.left(60))));
  }
  list_->setCurrentRow(draft().selected);
  undo_->setEnabled(!draft().earlier.empty());
}

void LessonEditor::show_step() {
  const bool any = draft().selected >= 0;
  for (QWidget* widget : need_a_step_) widget->setEnabled(any);
  for (const auto& [edit, field] :
       {std::pair(text_, &LessonStep::text), {explanation_, &LessonStep::explanation}}) {
    const QSignalBlocker quiet(edit);
    edit->setPlainText(any ? (draft().lesson.steps[draft().selected].*field).in(course_->language())
                           : QString());
  }
  task_->show_step();
}

}  // namespace sx
