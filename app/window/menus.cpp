#include "app/window/menus.h"

#include <QDir>
#include <QMenuBar>
#include <QMessageBox>

#include "app/controls/draw_bar.h"
#include "app/controls/main_slider.h"
#include "app/widgets/glyphs.h"
#include "app/window/preferences.h"
#include "core/table/generators.h"
#include "core/training/changes.h"

namespace sx {

Menus::Menus(MainWindow& window)
    : window_(&window),
      document_(&window.bench.document),
      dashboard_(&window.dashboard()),
      toolbar_(window.addToolBar(QString())),
      pace_(new PaceControl(*document_)) {
  add_file_menu();
  add_edit_menu();
  add_run_menu();
  add_view_menu();
  add_lesson_menu();
  add_help_menu();
  add_toolbar();
  for (const auto signal :
       {&Document::edit_begun, &Document::playback_changed, &Document::setup_changed, &Document::view_changed,
        &Document::annotations_changed, &Document::layout_changed})
    connect(document_, signal, this, &Menus::sync);
  connect(&window.bench, &Workbench::brush_changed, this, &Menus::sync);
  connect(&window.bench.course, &Course::stepped, this, &Menus::sync);
  sync();
}

Menus::~Menus() {
  delete toolbar_;
  qDeleteAll(window_->menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
}

QAction* Menus::add(QMenu* menu, Item item) {
  QAction* action = menu->addAction(item.text, item.keys);
  window_->addAction(action);  // so that its keys work without the menu bar
  action->setObjectName(item.name);
  action->setCheckable(static_cast<bool>(item.checked));
  action->setToolTip(action->iconText() + (item.keys.isEmpty()
                                               ? QString()
                                               : " (" + item.keys.toString(QKeySequence::NativeText) + ')'));
  connect(action, &QAction::triggered, this, [this, act = item.act] {
    act();
    sync();
  });
  items_.emplace(*item.name == '\0' ? QString::number(items_.size()) : item.name,
                 std::pair(action, std::move(item)));
  return action;
}

bool Menus::marks_rows() const {
  return document_->annotations().selection ||
         (document_->annotations().probe && !dashboard_->stage->asking());
}

void Menus::sync() {
  const Needs at_hand =
      document_->snapshot() ? Needs::Run : (document_->setup() ? Needs::Table : Needs::Nothing);
  for (const auto& [name, entry] : items_) {
    const auto& [action, item] = entry;
    action->setEnabled(item.needs <= at_hand && (!item.enabled || item.enabled()));
    if (item.checked && item.needs <= at_hand) action->setChecked(item.checked());
  }
  const bool playing = document_->playback().playing;
  if (shown_playing_ == playing) return;
  shown_playing_ = playing;
  items_["play"].first->setIcon(icon_of(playing ? Glyph::Pause : Glyph::Play));
  items_["play"].first->setText(playing ? Tr::tr("Pause") : Tr::tr("Play"));
}

void Menus::add_file_menu() {
  Files* files = &window_->files;
  QMenu* menu = window_->menuBar()->addMenu(Tr::tr("&File"));
  add(menu, {"open", Tr::tr("Open…"), [=] { files->choose_and_open(); }, QKeySequence::Open, Needs::Nothing});
  QMenu* recent = menu->addMenu(Tr::tr("Open recent"));
  recent->setObjectName("recent");
  connect(menu, &QMenu::aboutToShow, this, [=, this] {
    recent->clear();
    for (const QString& path : Files::recent())
      recent->addAction(literal(QDir::toNativeSeparators(path), 200), this, [=] { files->open_path(path); });
    recent->setEnabled(!recent->isEmpty());
  });
  add_samples(samples_ = menu->addMenu(Tr::tr("Samples")));
  add(menu, {"paste", Tr::tr("Paste cells as a table"), [=] { files->paste(); }, QKeySequence::Paste,
             Needs::Nothing});
  const Test readable = [=] { return files->readable(); };
  add(menu,
      {"reload", Tr::tr("Reload"), [=] { files->reload(); }, QKeySequence::Refresh, Needs::Table, readable});
  add(menu, {"import", Tr::tr("Import options…"), [=] { files->show_import_dialog(); }, Qt::CTRL | Qt::Key_I,
             Needs::Table, readable});
  menu->addSeparator();
  add(menu, {"save", Tr::tr("Save project"), [=] { files->save(); }, QKeySequence::Save});
  add(menu,
      {"save-as", Tr::tr("Save project as…"), [=] { files->save_as(); }, Qt::CTRL | Qt::SHIFT | Qt::Key_S});
  add(menu, {"save-table", Tr::tr("Save table as…"), [this] { window_->exporter.save_table(); }});
  add(menu,
      {"predict", Tr::tr("Predict another file…"), [this] { window_->exporter.predict(); }, {}, Needs::Run});
  add(menu, {"save-predicted",
             Tr::tr("Save table with predictions…"),
             [this] { window_->exporter.save_predicted_table(); },
             {},
             Needs::Run});
  add(menu, {"save-report",
             Tr::tr("Save report…"),
             [this] {
               const ViewInput input = window_->bench.view_input();
               window_->exporter.save_report(input,
                                             window_->studies.result(view_named("leaderboard"), input));
             },
             {},
             Needs::Run});
  add_export_menu(menu->addMenu(Tr::tr("Export")));
  menu->addSeparator();
  add(menu, {"quit", Tr::tr("Quit"), [this] { window_->close(); }, Qt::CTRL | Qt::Key_Q, Needs::Nothing});
}

void Menus::add_samples(QMenu* menu) {
  const auto add_sample = [&](const QString& name, const QString& title) {
    add(menu,
        {.text = title, .act = [this, name] { window_->files.open_sample(name); }, .needs = Needs::Nothing})
        ->setObjectName("sample " + name);
  };
  for (bool classes = true; const Generator& generator : generators()) {
    if (classes != (generator.classes > 0)) menu->addSeparator();
    classes = generator.classes > 0;
    add_sample(generator.name, generator.title);
  }
  menu->addSeparator();
  for (const auto& [name, title] : sample_tables()) add_sample(name, title);
  menu->addSeparator();
  for (const auto& [name, title, kind] :
       {std::tuple("blank-classes", Tr::tr("Draw classes on a blank canvas"), Task::Classify),
        {"blank-curve", Tr::tr("Draw a curve on a blank canvas"), Task::Regress},
        {"blank-points", Tr::tr("Draw points to cluster"), Task::Cluster}}) {
    const Task task = kind;
    add(menu, {name,
               title,
               [window = window_, task] {
                 window->files.open(blank_experiment(task),
                                    [window] { window->bench.set_brush({Tool::Add}); });
               },
               {},
               Needs::Nothing});
  }
}

void Menus::add_export_menu(QMenu* menu) {
  Exporter* exporter = &window_->exporter;
  add(menu, {"save-plot", Tr::tr("What is on the stage…"),
             [=, this] { exporter->save_figure(dashboard_->stage->poster(false)); }, Qt::CTRL | Qt::Key_E});
  add(menu, {"save-dashboard", Tr::tr("Dashboard…"),
             [=, this] { exporter->save_figure(dashboard_->stage->poster(true)); }});
  add(menu, {"animate-plot",
             Tr::tr("Animated GIF of the stage…"),
             [=, this] { exporter->save_figure(dashboard_->stage->poster(false), true); },
             {},
             Needs::Run});
  add(menu, {"save-animation",
             Tr::tr("Animated GIF of the dashboard…"),
             [=, this] { exporter->save_figure(dashboard_->stage->poster(true), true); },
             {},
             Needs::Run});
  menu->addSeparator();
  add(menu, {"save-history", Tr::tr("History as CSV…"), [=] { exporter->save_history(); }, {}, Needs::Run});
  add(menu, {"save-weights",
             Tr::tr("Weights as CSV…"),
             [=] { exporter->save_weights(); },
             {},
             Needs::Run,
             [this] {
               const Model& model = *document_->snapshot()->model;
               const UnsupervisedModel* found = as_unsupervised(model);
               return model.weights() != nullptr || model.has_importances() ||
                      (found != nullptr && found->components() != nullptr);
             }});
  add(menu,
      {"save-script", Tr::tr("scikit-learn script…"), [=] { exporter->save_script(); }, {}, Needs::Run});
  menu->addSeparator();
  add(menu, {"as-shown",
             Tr::tr("Use the step on show, not the result"),
             [=] { exporter->as_shown = !exporter->as_shown; },
             {},
             Needs::Run,
             {},
             [=] { return exporter->as_shown; }});
}

void Menus::add_edit_menu() {
  Exporter* exporter = &window_->exporter;
  Workbench* bench = &window_->bench;
  QMenu* menu = window_->menuBar()->addMenu(Tr::tr("&Edit"));
  QUndoStack* stack = &document_->undo_stack;
  add(menu, {"undo", Tr::tr("Undo"), [this] { document_->undo(); }, QKeySequence::Undo, Needs::Table,
             [this] { return document_->can_undo(); }});
  add(menu,
      {"redo", Tr::tr("Redo"), [=] { stack->redo(); }, {}, Needs::Table, [=] { return stack->canRedo(); }})
      ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
  menu->addSeparator();
  add(menu, {"copy-plot", Tr::tr("Copy what is on the stage"),
             [=, this] { exporter->copy_figure(dashboard_->stage->poster(false)); },
             Qt::CTRL | Qt::SHIFT | Qt::Key_C});
  add(menu, {"copy-dashboard", Tr::tr("Copy dashboard"),
             [=, this] { exporter->copy_figure(dashboard_->stage->poster(true)); }});
  const Test linear = [this] { return document_->snapshot()->model->weights() != nullptr; };
  add(menu, {"copy-equation",
             Tr::tr("Copy equation"),
             [=] { exporter->copy_equation(false); },
             {},
             Needs::Run,
             linear});
  add(menu, {"copy-latex",
             Tr::tr("Copy equation as LaTeX"),
             [=] { exporter->copy_equation(true); },
             {},
             Needs::Run,
             linear});
  menu->addSeparator();
  const auto take = [=](Tool tool) { bench->set_brush({tool, bench->brush().target}); };
  add(menu, {"draw",
             Tr::tr("Draw"),
             [=] { take(bench->brush().tool == Tool::None ? Tool::Add : Tool::None); },
             Qt::Key_D,
             Needs::Table,
             {},
             [=] { return bench->brush().tool != Tool::None; }});
  QMenu* tools = menu->addMenu(Tr::tr("Drawing tool"));
  for (int id = 1; const auto& [name, help] : tool_names()) {
    const auto tool = static_cast<Tool>(id);
    add(tools, {.text = name,
                .act = [=] { take(tool); },
                .keys = Qt::Key_0 + id++,
                .checked = [=] { return bench->brush().tool == tool; }});
  }
  add(menu, {"deselect", Tr::tr("Select nothing"),
             [this] {
               document_->annotate([](Annotations& a) {
                 a.selection.reset();
                 a.probe.reset();
               });
             },
             Qt::Key_Escape, Needs::Table, [this] { return marks_rows(); }});
}

void Menus::add_run_menu() {
  Player* player = &document_->player;
  QMenu* menu = window_->menuBar()->addMenu(Tr::tr("&Run"));
  add(menu, {"play", Tr::tr("Play or pause"), [=] { player->toggle(); }, Qt::Key_Space, Needs::Run});
  add(menu, {"step", Tr::tr("Step forward"), [=] { player->step(1, false); }, Qt::Key_Period, Needs::Run})
      ->setIcon(icon_of(Glyph::Forward));
  add(menu, {"step-back", Tr::tr("Step back"), [=] { player->step(-1, false); }, Qt::Key_Comma, Needs::Run})
      ->setIcon(icon_of(Glyph::Back));
  add(menu,
      {"epoch", Tr::tr("One epoch forward"), [=] { player->step(1, true); }, Qt::Key_Greater, Needs::Run});
  add(menu,
      {"epoch-back", Tr::tr("One epoch back"), [=] { player->step(-1, true); }, Qt::Key_Less, Needs::Run});
  add(menu, {"rewind", Tr::tr("Back to the start"), [this] { document_->rewind(); }, Qt::Key_R, Needs::Run})
      ->setIcon(icon_of(Glyph::Rewind));
  add(menu, {"finish", Tr::tr("Train to the end"), [=] { player->finish(); }, Qt::Key_E, Needs::Run})
      ->setIcon(icon_of(Glyph::End));
  menu->addSeparator();
  add(menu, {"faster", Tr::tr("Faster"), [this] { pace_->nudge(1); }, Qt::Key_F, Needs::Nothing});
  add(menu, {"slower", Tr::tr("Slower"), [this] { pace_->nudge(-1); }, Qt::Key_S, Needs::Nothing});
  add(menu, {"raise", Tr::tr("Raise the main parameter"), [this] { dashboard_->model->nudge(1); },
             Qt::Key_BracketRight});
  add(menu, {"lower", Tr::tr("Lower the main parameter"), [this] { dashboard_->model->nudge(-1); },
             Qt::Key_BracketLeft});
  menu->addSeparator();
  const Test stops = [this] { return document_->experiment().recipe.preparation.validation > 0; };
  add(menu, {"stop-early",
             Tr::tr("Stop early"),
             [=, this] { stop_early(*document_, !stops()); },
             {},
             Needs::Table,
             [=, this] {
               return stops() || (document_->snapshot() && document_->setup()->data().has_target() &&
                                  !document_->snapshot()->demonstrates && !document_->snapshot()->instant);
             },
             stops});
  add(menu, {"pin", Tr::tr("Pin this run to compare"),
             [this] {
               document_->set({{kPin, {}}});
               dashboard_->stage->show_view(std::ranges::find(all_views_, Home::Compare, &View::home)->name);
             },
             Qt::Key_P, Needs::Run, [this] { return length(document_->experiment().pinned) < kMostPinned; }})
      ->setIconText(Tr::tr("Compare"));
  add(menu, {"unpin",
             Tr::tr("Unpin all"),
             [this] { document_->set({{kUnpin, {}}}); },
             {},
             Needs::Table,
             [this] { return !document_->experiment().pinned.empty(); }});
}

void Menus::add_toolbar() {
  toolbar_->setMovable(false);
  toolbar_->setIconSize({px(20), px(20)});
  const auto put = [this](std::initializer_list<const char*> names) {
    for (const char* name : names) {
      QAction* action = items_[name].first;
      toolbar_->addAction(action);
      toolbar_->widgetForAction(action)->setAccessibleName(action->iconText());
    }
  };
  window_->menuBar()->setVisible(!window_->presenting());
  if (window_->presenting()) {
    put({"rewind", "step-back", "play", "step", "finish"});
    pace_->setParent(toolbar_);
    pace_->hide();
    toolbar_->addWidget(new MainSlider(*document_));
    toolbar_->addWidget(dashboard_->stage->make_chooser());
    put({"leave"});
    return;
  }
  put({"open"});
  for (const auto& [menu, help] :
       {std::pair(samples_, Tr::tr("Built-in and generated tables, and a blank canvas.")),
        {lessons_, Tr::tr("A course of short lessons, and writing your own.")}}) {
    QToolButton* button = tool_button(menu->menuAction()->iconText().section('(', 0, 0) + " ▾", help);
    set_menu(button, menu);
    toolbar_->addWidget(button);
  }
  toolbar_->addSeparator();
  put({"rewind", "step-back", "play", "step", "finish"});
  toolbar_->addWidget(pace_);
  toolbar_->addWidget(new Caption);
  put({"pin", "draw", "table"});
}

}  // namespace sx
