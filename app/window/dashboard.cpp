#include "app/window/dashboard.h"

#include <QScrollBar>
#include <QSettings>

#include "app/panels/data_panel.h"
#include "app/panels/draw_bar.h"
#include "app/panels/transport.h"

namespace sx {
namespace {

// Hidden and shown with the banner, so that the margins go too.
QWidget* inset(Banner* banner, const QMargins& margins) {
  auto* frame = new QWidget;
  box_layout<QVBoxLayout>(frame, margins, 0)->addWidget(banner);
  QObject::connect(banner, &Banner::shown_changed, frame, &QWidget::setVisible);
  frame->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  frame->hide();
  return frame;
}

}  // namespace

Dashboard::~Dashboard() { delete card_; }

Dashboard::Dashboard(Workbench& bench)
    : recovery(new Banner(bench.document, false)),
      problem(new Banner(bench.document, false)),
      untrue(new Banner(bench.document, false)),
      diagnosis(new Banner(bench.document, true)),
      model(new ModelPanel(bench.document)),
      axes(new AxesBar(bench.document)),
      side(new SideColumn(bench, [this] { return plot().frame(); })),
      table(new TableGrid),
      status(new StatusLine(bench)),
      bench_(&bench),
      document_(&bench.document),
      columns_(new QSplitter),
      sidebar_(new QScrollArea) {
  auto* layout = box_layout<QVBoxLayout>(this, {}, 0);
  auto* rule = new QFrame;
  rule->setObjectName("rule");
  rule->setFixedHeight(1);
  layout->addWidget(columns_, 1);
  for (QWidget* part : std::initializer_list<QWidget*>{rule, new TimelineBar(bench.document), status})
    layout->addWidget(part);
  columns_->setHandleWidth(1);
  columns_->setChildrenCollapsible(false);
  for (QWidget* column : std::initializer_list<QWidget*>{make_sidebar(), make_middle(), side})
    columns_->addWidget(column);
  columns_->setStretchFactor(1, 1);
  side->setMinimumWidth(320);
  columns_moved_ = columns_->restoreState(QSettings().value("columns").toByteArray());
  connect(columns_, &QSplitter::splitterMoved, this, [this] { columns_moved_ = true; });
  side->restoreState(QSettings().value("side").toByteArray());
  arrange_plots();

  // While drawing, the fit is in flux; in a lesson, its faults are the point. But a run that blew up must say
  // so.
  const auto diagnose = [this] {
    const SnapshotPtr run = document_->snapshot();
    const bool quiet = run && run->timeline.outcome != Outcome::Diverged &&
                       (bench_->brush().tool != Tool::None || !lesson().isEmpty());
    diagnosis->show_note(quiet ? Note() : bench_->verdict.diagnosis());
  };
  connect(document_, &Document::playback_changed, this, diagnose);
  connect(&bench.verdict, &Verdict::changed, this, diagnose);
  connect(&bench, &Workbench::brush_changed, this, diagnose);
  connect(document_, &Document::failed, problem, [this](const Note& cause) {
    problem->show_note({});
    problem->show_note(cause);
  });
  connect(&document_->undo_stack, &QUndoStack::indexChanged, problem, [this] { problem->show_note({}); });
  connect(document_, &Document::replacing, this, [this] {
    problem->show_note({});
    delete card_;
  });
  connect(document_, &Document::setup_changed, this, &Dashboard::arrange_plots);
  connect(document_, &Document::setup_changed, this, &Dashboard::refresh_table);
  connect(document_, &Document::setup_changed, this, &Dashboard::point_out_note);
  connect(document_, &Document::annotations_changed, this, &Dashboard::refresh_table);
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
  column->setMinimumWidth(256);
  auto* layout = box_layout<QVBoxLayout>(column, {}, 0);
  layout->addWidget(sidebar_, 1);
  layout->addWidget(inset(diagnosis, {8, 4, 8, 8}));
  return column;
}

QWidget* Dashboard::make_middle() {
  auto* top = new QWidget;
  top->setMinimumWidth(320);
  top->setAutoFillBackground(true);
  top->setBackgroundRole(QPalette::Base);
  auto* layout = box_layout<QVBoxLayout>(top, {}, 0);
  for (QWidget* bar :
       std::initializer_list<QWidget*>{inset(recovery, {8, 8, 8, 2}), inset(problem, {8, 8, 8, 2}),
                                       inset(untrue, {8, 8, 8, 2}), new DrawBar(*bench_), axes})
    layout->addWidget(bar);
  layout->addLayout(grid_ = box_layout<QGridLayout>(nullptr, {}, 0), 1);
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
  const int left = std::min(296, width() * 24 / 100);
  const int right = std::max(std::min(384, width() * 30 / 100), width() * 26 / 100);
  if (!columns_moved_) columns_->setSizes({left, width() - left - right - 2, right});
}

void Dashboard::arrange_plots() {
  const int count = document_->setup() ? length(document_->setup()->plans) : 1;
  if (count == length(plots_)) return;
  if (count > 1 && length(plots_) == 1) side->show_pane("compare");
  for (; length(plots_) > count; plots_.pop_back()) delete plots_.back();
  while (length(plots_) < count) {
    SceneView* added = plots_.emplace_back(new SceneView(*bench_, length(plots_)));
    connect(added, &Figure::resized, this, &Dashboard::place_plots, Qt::QueuedConnection);
    connect(added, &SceneView::announced, status, &StatusLine::announce);
    if (length(plots_) == 1) connect(added, &SceneView::frame_shown, this, &Dashboard::judge_picture);
    connect(added, &SceneView::slice_wanted, axes, &AxesBar::slice_through);
    connect(added, &SceneView::asked, this, [this](const Probe& probe, bool on_row) {
      if (on_row && axes->slicing()) return axes->slice_through(probe.coordinates);
      document_->annotate([&](Annotations& a) { a.probe = probe; });
      side->show_pane("ask");
    });
  }
  place_plots();
}

// A projection that the user chose may show next to nothing of the model.
void Dashboard::judge_picture() {
  const Frame& frame = *plot().frame();
  const View& view = frame.scene.view;
  const bool chosen = !view.automatic && !view.pending && hides_inputs(view.axes, *frame.scene.plan.data);
  if (chosen && frame.scene.model() && (!frame.exact || std::isnan(frame.agreement.value)))
    return;  // not known yet
  untrue->show_note(chosen ? warning_of(frame.agreement) : Note(), Tr::tr("Show a true picture"), [this] {
    const Dataset& dataset = document_->setup()->data();
    document_->set_view(length(dataset.encoding.inputs) > 2 ? document_->view().choosing(ProjectionKind::Auto)
                                                            : opening_view(dataset));
  });
}

void Dashboard::place_plots() {
  const int columns = grid_for(length(plots_), grid_->geometry().size()).width();
  for (int i = 0; i < length(plots_); ++i) {
    if (const QLayoutItem* there = grid_->itemAtPosition(i / columns, i % columns);
        there != nullptr && there->widget() == plots_[i])
      continue;
    grid_->removeWidget(plots_[i]);
    grid_->addWidget(plots_[i], i / columns, i % columns);
  }
}

void Dashboard::show_table(bool shown) {
  table->setVisible(shown);
  refresh_table();
}

void Dashboard::refresh_table() {
  if (table->isHidden() || !document_->setup()) return table->show_table(nullptr, {});
  table->show_table(document_->setup()->table, document_->setup()->data().roles);
  table->mark_rows(document_->annotations().selection);
}

// The first note that one click can deal with, once for each reading of a table.
void Dashboard::point_out_note() {
  if (std::exchange(noted_, document_->setup()->source) == noted_) return;
  const Notes& notes = document_->notes();
  const auto found = std::ranges::find_if(notes, [](const Note& note) { return !note.remedy.empty(); });
  if (found != notes.end()) problem->show_note(*found);
}

void Dashboard::show_lesson(const Lesson& lesson) {
  delete card_;
  sections_->insertWidget(0, card_ = new LessonCard(lesson, *document_));
  // A card leaves room for one section, and it speaks of the model.
  sections_->removeWidget(model);
  sections_->insertWidget(1, model);
  connect(card_, &QObject::destroyed, sections_, [this] {
    sections_->removeWidget(model);
    sections_->insertWidget(sections_->count() - 1, model);
  });
  sidebar_->verticalScrollBar()->setValue(0);
  if (!lesson.view.isEmpty()) side->show_pane(lesson.view);
}

Poster Dashboard::poster(Poster::Content content) const {
  Poster result{content, content == Poster::Content::Main ? grid_->geometry().size().expandedTo({300, 300})
                                                          : QSize(1280, 720)};
  for (const SceneView* view : plots_) {
    if (const std::optional<Scene> scene = view->scene()) result.scenes.push_back(*scene);
  }
  for (const Figure* chart : side->findChildren<Figure*>()) {
    if (chart->isVisible() && content == Poster::Content::Dashboard)
      result.charts.push_back(chart->drawing());
  }
  return result;
}

void Dashboard::remember_layout() const {
  QSettings settings;
  if (columns_moved_) settings.setValue("columns", columns_->saveState());
  settings.setValue("side", side->saveState());
}

}  // namespace sx
