#include "app/controls/task_editor.h"

#include <QBoxLayout>
#include <QRegularExpressionValidator>

#include "app/controls/lesson_bar.h"
#include "app/drawing/theme.h"
#include "core/notes/project.h"

namespace sx {
namespace {

QComboBox* named_list(QBoxLayout& line, const char* name, const QString& help, int stretch) {
  QComboBox* list = new_list();
  list->setObjectName(name);
  describe(list, help, help);
  line.addWidget(list, stretch);
  return list;
}

// A name that the open run lacks stays as it is.
void offer(QComboBox& list, const std::vector<std::pair<QString, QString>>& titles_and_names,
           const QString& chosen) {
  list.clear();
  for (const auto& [title, name] : titles_and_names) list.addItem(title, name);
  if (list.findData(chosen) < 0) list.addItem(chosen, chosen);
  list.setCurrentIndex(list.findData(chosen));
}

}  // namespace

TaskEditor::TaskEditor(Course& course, Document& document)
    : course_(&course), document_(&document), outcome_(new QPushButton) {
  auto* lines = box_layout<QVBoxLayout>(this, {}, 4);
  auto* first = box_layout<QHBoxLayout>(nullptr, {}, 4);
  auto* second = box_layout<QHBoxLayout>(nullptr, {}, 4);
  lines->addLayout(first);
  lines->addLayout(second);
  task_ = named_list(*first, "task", Tr::tr("What the student does in this step."), 1);
  task_->addItems(
      {Tr::tr("The student looks"), Tr::tr("The student predicts"), Tr::tr("The student reaches a goal")});
  connect(task_, &QComboBox::activated, this, &TaskEditor::choose_task);
  control_ = named_list(*first, "control", Tr::tr("A parameter to offer beside the text."), 1);
  connect(control_, &QComboBox::activated, this, [this] {
    step()->controls =
        control_->currentIndex() > 0 ? QStringList{control_->currentData().toString()} : QStringList();
  });
  first->addWidget(outcome_, 1);
  outcome_->setObjectName("outcome");
  describe(outcome_, Tr::tr("Keep as the outcome"),
           Tr::tr("Change the settings to what reveals the answer or reaches the goal, then press this."));
  connect(outcome_, &QPushButton::clicked, this, [this] {
    LessonStep& edited = *step();
    const Experiment scene = edited.experiment();
    const Experiment& now = document_->experiment();
    if (now.edits != scene.edits || now.pinned != scene.pinned ||
        (edited.table ? edited.table != document_->setup()->source
                      : now.source.generator != scene.source.generator))
      return Q_EMIT document_->failed(Note(say::kOutcomeIsSettings));
    edited.outcome = changes_between(scene, now);
    for (const auto& [name, value] : document_->layout().choices) {
      if (edited.layout.choices[name] != value) edited.outcome[name] = value;
    }
    // A goal that has not been typed follows the outcome.
    if (!edited.goals.empty() && !typed_) choose_quantity(0, QString(edited.goals[0].quantity));
    show_step();
  });
  for (int i = 0; i < length(goals_); ++i) {
    GoalLine& goal = goals_[i];
    goal = {named_list(*second, "quantity", Tr::tr("What the goal is about."), 4),
            named_list(*second, "test", Tr::tr("At least, at most or exactly."), 0), new QLineEdit};
    goal.test->addItems({"≥", "≤", "="});
    goal.test->setFixedWidth(px(48));
    goal.value->setFixedWidth(px(64));
    goal.value->setValidator(new QRegularExpressionValidator(
        QRegularExpression(R"(-?\d{0,12}[.,]?\d{0,12}(e-?\d{0,2})? ?%?)"), goal.value));
    describe(goal.value, Tr::tr("Goal"), Tr::tr("A number, or a percentage such as 90%."));
    second->addWidget(goal.value);
    connect(goal.quantity, &QComboBox::activated, this,
            [this, i] { choose_quantity(i, goals_[i].quantity->currentData().toString()); });
    connect(goal.test, &QComboBox::activated, this, &TaskEditor::take_goals);
    connect(goal.value, &QLineEdit::textEdited, this, &TaskEditor::take_goals);
  }
  for (int i = 0; i < length(answers_); ++i) {
    second->addWidget(answers_[i] = new QLineEdit, 2);
    answers_[i]->setMaxLength(kLongestAnswer);
    answers_[i]->setPlaceholderText(Tr::tr("Answer %1").arg(i + 1));
    describe(answers_[i], answers_[i]->placeholderText(), Tr::tr("One of the answers to choose from."));
    connect(answers_[i], &QLineEdit::textEdited, this, &TaskEditor::take_answers);
  }
  right_ = named_list(*second, "right", Tr::tr("Which answer is right."), 2);
  connect(right_, &QComboBox::activated, this, [this](int index) { step()->right = index; });
}

LessonStep* TaskEditor::step() const {
  std::optional<LessonDraft>& draft = course_->draft;
  return draft && draft->selected >= 0 ? &draft->lesson.steps[draft->selected] : nullptr;
}

void TaskEditor::choose_task(int task) {
  if (course_->draft && step()->has_task()) course_->draft->keep_for_undo();
  LessonStep& edited = *step();
  if (task != Reach) edited.goals.clear();
  if (task != Predict) std::tie(edited.answers, edited.right) = std::pair(std::vector<Wording>(), 0);
  if (task == Look) edited.outcome.clear();
  if (task == Predict && edited.answers.empty())
    edited.answers = {{{{{}, Tr::tr("Yes")}}}, {{{{}, Tr::tr("No")}}}};
  if (task == Reach && edited.goals.empty() && document_->snapshot()) {
    choose_quantity(0, quantities_of(*document_->snapshot())[0].name);
    typed_ = false;
  }
  show_step();
  Q_EMIT changed();
}

// A goal begins at a round number near the open run's result, which is found off this thread.
void TaskEditor::choose_quantity(int line, const QString& name) {
  std::vector<Goal>& goals = step()->goals;
  goals.resize(std::max(length(goals), line + 1));
  goals[line] = {name};
  if (name.isEmpty()) goals.erase(goals.begin() + line);
  show_step();
  if (name.isEmpty() || !document_->snapshot()) return;
  measurer_.run([this, line, name, shown = document_->snapshot(),
                 selected = course_->draft->selected](const Worker::Post& post) {
    Run whole(shown->plan, shown->timeline);
    if (!shown->demonstrates) whole.finish();
    const SnapshotPtr run = whole.snapshot();
    const std::vector<Quantity> all = quantities_of(*run);
    const auto found = std::ranges::find(all, name, &Quantity::name);
    const double now = found != all.end() ? found->of(*run) : 0;
    const bool more = found != all.end() && found->more_is_better;
    const double unit = std::isnormal(now) && now != std::round(now)
                            ? std::pow(10, std::floor(std::log10(std::abs(now))) - 1)
                            : 1;
    const double round =
        std::isfinite(now) ? (more ? std::floor(now / unit) : std::ceil(now / unit)) * unit : 0;
    post([=, this] {
      if (step() == nullptr || course_->draft->selected != selected || line >= length(step()->goals)) return;
      step()->goals[line] = {name, more ? Goal::Test::AtLeast : Goal::Test::AtMost,
                             QString::number(round, 'g', 10).toDouble()};
      show_step();
    });
  });
}

void TaskEditor::take_goals() {
  typed_ = true;
  for (int i = 0; i < std::min(length(goals_), length(step()->goals)); ++i) {
    QString typed = goals_[i].value->text().replace(',', '.');
    const double unit = typed.endsWith('%') ? 100 : 1;
    step()->goals[i].test = static_cast<Goal::Test>(goals_[i].test->currentIndex());
    const double number = typed.remove('%').toDouble();
    // No share is above 1, so 90 can only mean 90%.
    step()->goals[i].value = number / (number > 1 && shares_[step()->goals[i].quantity] ? 100 : unit);
  }
}

// An answer that is left blank at the end is none.
void TaskEditor::take_answers() {
  std::vector<Wording>& answers = step()->answers;
  answers.resize(std::max(answers.size(), answers_.size()));
  for (int i = 0; i < length(answers_); ++i) answers[i].set(course_->language(), answers_[i]->text());
  while (length(answers) > 2 && answers.back().in({}).isEmpty()) answers.pop_back();
  step()->right = std::min(step()->right, length(answers) - 1);
  show_right();
}

void TaskEditor::show_right() {
  QStringList rights;
  for (int i = 1; i <= length(step()->answers); ++i) rights << Tr::tr("Answer %1 is right").arg(i);
  fill_list(*right_, rights, step()->right);
}

void TaskEditor::show_step() {
  if (std::exchange(shown_, step()) != step()) typed_ = true;
  const LessonStep blank;
  const LessonStep& shown = step() != nullptr ? *step() : blank;
  setEnabled(step() != nullptr);
  const Task task = !shown.goals.empty() ? Reach : (shown.answers.empty() ? Look : Predict);
  task_->setCurrentIndex(task);
  outcome_->setEnabled(task != Look);
  QStringList kept;
  for (const auto& [name, value] : shown.outcome) kept << (name + ' ' + value).trimmed();
  outcome_->setText(kept.empty() ? Tr::tr("Keep as the outcome")
                                 : literal(Tr::tr("Outcome: %1").arg(kept.join(", ")), 44));

  std::vector<std::pair<QString, QString>> controls{{Tr::tr("No slider"), {}}};
  std::vector<std::pair<QString, QString>> quantities;

  if (const SnapshotPtr run = document_->snapshot()) {
    for (const Parameter& parameter : lesson_controls(run->plan))
      controls.emplace_back(parameter.label, parameter.name);
    for (const Quantity& quantity : quantities_of(*run))
      shares_[quantities.emplace_back(quantity.title, quantity.name).second] = quantity.share;
  }
  offer(*control_, controls, shown.controls.value(0));
  for (int i = 0; i < length(goals_); ++i) {
    const Goal goal = i < length(shown.goals) ? shown.goals[i] : Goal{};
    if (i == 1) quantities.emplace(quantities.begin(), Tr::tr("and nothing else"), QString());
    offer(*goals_[i].quantity, quantities, goal.quantity);
    goals_[i].test->setCurrentIndex(static_cast<int>(goal.test));
    goals_[i].value->setText(shares_[goal.quantity] ? QString::number(100 * goal.value, 'g', 10) + '%'
                                                    : exact(goal.value));
    goals_[i].quantity->setVisible(task == Reach);
    goals_[i].test->setVisible(i < length(shown.goals));
    goals_[i].value->setVisible(i < length(shown.goals));
  }
  for (int i = 0; i < length(answers_); ++i) {
    answers_[i]->setText(i < length(shown.answers) ? shown.answers[i].in(course_->language()) : QString());
    answers_[i]->setVisible(task == Predict);
  }
  right_->setVisible(task == Predict);
  if (task == Predict) show_right();
}

}  // namespace sx
