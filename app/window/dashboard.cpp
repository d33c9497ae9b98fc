#include "app/window/dashboard.h"

#include <QScrollBar>
#include <QSettings>

#include "app/controls/data_panel.h"
#include "app/controls/transport.h"
#include "core/analysis/failures.h"

namespace sx {

Dashboard::~Dashboard() { delete card_; }

Dashboard::Dashboard(Workbench& bench, Studies& studies, bool presenting)
    : recovery(new Banner(bench.document, false)),
      problem(new Banner(bench.document, false)),
      advice(new Banner(bench.document, false)),
      diagnosis(new Banner(bench.document, true)),
      model(new ModelPanel(bench.document)),
      stage(new Stage(bench, studies, presenting)),
      table(new TableGrid),
      status(new StatusLine(bench, presenting)),
      lesson(new LessonBar(bench.course, bench.document, presenting ? 13 : 14)),
      editor(new LessonEditor(bench.course, bench.document)),
      bench_(&bench),
      document_(&bench.document),
      columns_(new QSplitter),
      presenting_(presenting),
      sidebar_(new QScrollArea) {
  auto* layout = box_layout<QVBoxLayout>(this, {}, 0);
  auto* rule = new QFrame;
  rule->setObjectName("rule");
  rule->setFixedHeight(1);
  layout->addWidget(lesson);
  layout->addWidget(editor);
  layout->addWidget(columns_, 1);
  for (QWidget* part : std::initializer_list<QWidget*>{rule, new TimelineBar(bench.document), status})
    layout->addWidget(part);
  columns_->setHandleWidth(1);
  columns_->setChildrenCollapsible(false);
  for (QWidget* column : std::initializer_list<QWidget*>{make_sidebar(), make_middle(), stage->side})
    columns_->addWidget(column);
  columns_->setStretchFactor(1, 1);
  stage->side->setMinimumWidth(px(320));
  columns_moved_ = columns_->restoreState(QSettings().value("columns").toByteArray());
  connect(columns_, &QSplitter::splitterMoved, this, [this] { columns_moved_ = true; });
  stage->side->restoreState(QSettings().value("side").toByteArray());
  if (presenting) columns_->widget(0)->hide();
  if (presenting) stage->side->hide();
  connect(stage->map, &MapArea::announced, status, &StatusLine::announce);
  connect(document_, &Document::edits_set_aside, status,
          [this] { status->announce(Tr::tr("Your edits to rows were set aside. Undo brings them back.")); });

  // While drawing, the fit is in flux; in a lesson, its faults are the point. But a run that blew up must say
  // so.
  const auto diagnose = [this] {
    const SnapshotPtr run = document_->snapshot();
    const bool quiet = run && run->timeline.outcome != Outcome::Diverged &&
                       (bench_->brush().tool != Tool::None || bench_->course.active());
    diagnosis->show_note(quiet ? Note() : bench_->assessor.diagnosis());
  };
  connect(document_, &Document::playback_changed, this, diagnose);
  connect(&bench.assessor, &Assessor::changed, this, diagnose);
  connect(&bench, &Workbench::brush_changed, this, diagnose);
  connect(document_, &Document::failed, problem, [this](const Note& cause) {
    problem->show_note({});
    problem->show_note(cause);
  });
  connect(&document_->undo_stack, &QUndoStack::indexChanged, problem, [this] { problem->show_note({}); });
  connect(document_, &Document::replacing, this, [this] {
    problem->show_note({});
    advice->show_note({});
    dismissed_.clear();
    delete card_;
  });
  connect(&bench.course, &Course::stepped, this, &Dashboard::show_course);
  show_course();

  connect(document_, &Document::setup_changed, this, &Dashboard::refresh_table);
  connect(document_, &Document::setup_changed, this, &Dashboard::point_out_note);
  connect(document_, &Document::annotations_changed, this, &Dashboard::refresh_table);
  connect(advice, &Banner::dismissed, this, [this] {
    dismissed_.emplace_back(advice->note().code, advice->note().arguments.value(0));
    point_out_note();
  });
  connect(table, &TableGrid::change_wanted, this, [this](const Remedy& changes) { document_->set(changes); });
  connect(&bench.assessor, &Assessor::changed, this, &Dashboard::refresh_table);
  connect(table, &TableGrid::rows_selected, document_, &Document::select);
}

QWidget* Dashboard::make_sidebar() {
  auto* page = new QWidget;
  sections_ = box_layout<QVBoxLayout>(page, {12, 10, 12, 10}, 12);
  sections_->addWidget(new DataPanel(*document_));
  sections_->addWidget(model);
  sections_->addStretch();
  sidebar_->setWidget(page);
  sidebar_->setWidgetResizable(true);
  sidebar_->setFrameShape(QFrame::NoFrame);
  sidebar_->setFocusPolicy(Qt::NoFocus);
  sidebar_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  auto* column = new QWidget;
  column->setMinimumWidth(px(256));
  auto* layout = box_layout<QVBoxLayout>(column, {}, 0);
  layout->addWidget(sidebar_, 1);
  layout->addWidget(inset(diagnosis, {8, 4, 8, 8}));
  return column;
}

QWidget* Dashboard::make_middle() {
  auto* top = new QWidget;
  top->setMinimumSize(px(320), px(200));
  top->setAutoFillBackground(true);
  top->setBackgroundRole(QPalette::Base);
  auto* layout = box_layout<QVBoxLayout>(top, {}, 0);
  for (QWidget* bar : std::initializer_list<QWidget*>{
           inset(recovery, {8, 8, 8, 2}), inset(problem, {8, 8, 8, 2}), inset(advice, {8, 8, 8, 2})})
    layout->addWidget(bar);
  layout->addWidget(stage, 1);
  auto* middle = new QSplitter(Qt::Vertical);
  middle->setHandleWidth(1);
  middle->setChildrenCollapsible(false);
  middle->addWidget(top);
  middle->addWidget(table);
  middle->setSizes({2000, 1100});
  table->hide();
  return middle;
}

// Until the user has moved them, the columns keep widths that let the main plot dominate.
void Dashboard::resizeEvent(QResizeEvent* /*event*/) {
  const int left = std::min(px(296), width() * 24 / 100);
  const int right = std::max(std::min(px(384), width() * 30 / 100), width() * 26 / 100);
  if (!columns_moved_) columns_->setSizes({left, width() - left - right - 2, right});
}

void Dashboard::show_table(bool shown) {
  table->setVisible(shown);
  refresh_table();
}

void Dashboard::refresh_table() {
  if (table->isHidden() || !document_->setup()) return table->show_table(nullptr, {});
  const Dataset& shown = document_->setup()->data();
  const std::shared_ptr<const Assessment> assessed = bench_->assessor.assessment();
  const bool predicts = assessed && &assessed->model->data() == &shown && document_->snapshot() &&
                        document_->snapshot()->has_learned();
  if (predicted_for_ != shown.table || !document_->snapshot() || !document_->snapshot()->has_learned())
    predicted_.reset();
  table->show_table(predicted_ ? predicted_ : shown.table, shown.roles, length(shown.table->columns));
  if (predicts && (predicted_by_.lock() != assessed->model || (!predicted_ && !predicter_.busy())) &&
      !document_->playback().playing) {
    predicted_by_ = assessed->model;
    predicter_.run([this, assessed](const Worker::Post& post) {
      post([this, source = assessed->model->data().table,
            whole = std::make_shared<const Table>(table_with_predictions(*assessed))] {
        predicted_ = whole;
        predicted_for_ = source;
        refresh_table();
      });
    });
  }
  table->mark_rows(document_->annotations().selection);
}

// A lesson's table is as the lesson wants it.
void Dashboard::point_out_note() {
  const Notes& notes = document_->notes();
  const auto found = std::ranges::find_if(notes, [this](const Note& note) {
    return !note.remedy.empty() &&
           std::ranges::count(dismissed_, std::pair(note.code, note.arguments.value(0))) == 0;
  });
  if (advice->isHidden()) advice->show_note({});
  advice->show_note(found == notes.end() || presenting_ || bench_->course.active() ? Note() : *found);
}

void Dashboard::show_course() {
  const Course& course = bench_->course;
  lesson->setVisible(course.active());
  editor->setVisible(!course.active() && course.draft && !presenting_);
  if (course.draft) editor->show_draft();
}

void Dashboard::show_help(const HelpPage& page) {
  delete card_;
  card_ = new HelpCard(page);
  if (presenting_) return static_cast<QBoxLayout*>(layout())->insertWidget(0, card_);
  sections_->insertWidget(0, card_);
  // A card leaves room for one section, and it speaks of the model.
  sections_->removeWidget(model);
  sections_->insertWidget(1, model);
  connect(card_, &QObject::destroyed, sections_, [this] {
    sections_->removeWidget(model);
    sections_->insertWidget(sections_->count() - 1, model);
  });
  sidebar_->verticalScrollBar()->setValue(0);
}

void Dashboard::remember_layout() const {
  if (presenting_) return;
  QSettings settings;
  if (columns_moved_ && !stage->side->isHidden()) settings.setValue("columns", columns_->saveState());
  settings.setValue("side", stage->side->saveState());
}

}  // namespace sx
