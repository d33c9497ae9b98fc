// The View menu: the stage, the projection, what the plot shows, the theme and the language.
#include <QActionGroup>
#include <QMenuBar>
#include <QSettings>

#include "app/window/menus.h"
#include "app/window/preferences.h"

namespace sx {

void Menus::change_view(const std::function<void(Viewpoint&)>& change) {
  Viewpoint view = document_->view();
  view.range.reset();
  change(view);
  document_->set_view(view);
}

void Menus::add_view_menu() {
  QMenu* menu = window_->menuBar()->addMenu(Tr::tr("&View"));
  add_stage_items(menu);
  menu->addSeparator();
  const auto axes = [this] { return document_->view().axes; };
  const Test equal = [this] { return has_equal_aspect(document_->view(), document_->setup()->plan()); };
  const Test many = [this] {
    return length(document_->setup()->data().encoding.inputs) > 2 &&
           document_->setup()->data().train.size() > 0;
  };
  const Test guided = [=, this] { return many() && document_->setup()->data().has_target(); };
  const Test sliced = [this] { return dashboard_->stage->map->axes->slice_button()->isEnabled(); };
  add(menu, {"zoom-in", Tr::tr("Zoom in"), [this] { dashboard_->stage->zoom(1.4); }})
      ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
  add(menu, {"zoom-out", Tr::tr("Zoom out"), [this] { dashboard_->stage->zoom(1 / 1.4); }, Qt::Key_Minus});
  add(menu, {"fit", Tr::tr("Fit to the points"),
             [this] {
               change_view([](Viewpoint&) {});
               if (const Pane* staged = dashboard_->stage->staged()) staged->figure->reset_zoom();
             },
             Qt::Key_0});
  add(menu, {"equal",
             Tr::tr("Equal aspect"),
             [=, this] { change_view([&](Viewpoint& v) { v.equal_aspect = !equal(); }); },
             {},
             Needs::Table,
             {},
             equal});
  add(menu, {"scaled",
             Tr::tr("Scaled units"),
             [this] { change_view([](Viewpoint& v) { v.axes.scaled = !v.axes.scaled; }); },
             {},
             Needs::Table,
             {},
             [=] { return axes().scaled; }});
  add(menu, {"swap",
             Tr::tr("Swap the axes"),
             [this] {
               change_view([](Viewpoint& v) {
                 v = v.choosing(ProjectionKind::Columns);
                 std::swap(v.axes.x, v.axes.y);
               });
             },
             {},
             Needs::Table,
             [=] { return axes().y >= 0 && axes().kind == ProjectionKind::Columns; }});
  menu->addSeparator();
  QMenu* projections = menu->addMenu(Tr::tr("Projection"));
  for (int index = 0; const QString& title : projection_titles()) {
    const auto kind = static_cast<ProjectionKind>(index);
    add(projections,
        {.text = title,
         .act = [=, this] { document_->set_view(document_->view().choosing(kind)); },
         .enabled = kind == ProjectionKind::Plane || kind == ProjectionKind::Atlas ? guided : many,
         .checked = [=, this] { return document_->view().chosen() == kind; }})
        ->setObjectName("projection " + projection_names()[index++]);
  }
  add(menu, {"disagreeing", Tr::tr("Select rows that the map misstates"),
             [this] { dashboard_->plot().select_disagreeing(); }, Qt::Key_M, Needs::Run,
             [=, this] { return hides_inputs(axes(), document_->setup()->data()); }});
  add(menu, {"pairs",
             Tr::tr("Best pairs…"),
             [this] {
               QMetaObject::invokeMethod(dashboard_->stage->map->axes->pairs_button(), &QToolButton::showMenu,
                                         Qt::QueuedConnection);
             },
             {},
             Needs::Table,
             [=] { return guided() && sliced(); }});
  add(menu, {"slice",
             Tr::tr("Slice sliders"),
             [this] { dashboard_->stage->map->axes->slice_button()->click(); },
             {},
             Needs::Table,
             sliced});
  add(menu, {"only",
             Tr::tr("Train on these axes only"),
             [this] { train_on_axes(*document_); },
             {},
             Needs::Table,
             sliced});
  menu->addSeparator();
  add(menu, {"table",
             Tr::tr("Table"),
             [this] { dashboard_->show_table(dashboard_->table->isHidden()); },
             Qt::Key_T,
             Needs::Table,
             {},
             [this] { return !dashboard_->table->isHidden(); }});
  add(menu, {"notes", Tr::tr("Notes on the data…"),
             [this] {
               QMetaObject::invokeMethod(dashboard_->status->notes_button(), &QToolButton::showMenu,
                                         Qt::QueuedConnection);
             },
             Qt::Key_N, Needs::Table, [this] { return !document_->notes().empty(); }});
  menu->addSeparator();
  add_preferences(menu);
}

void Menus::add_stage_items(QMenu* menu) {
  Stage* stage = dashboard_->stage;
  const auto present = [window = window_](bool on) {
    QMetaObject::invokeMethod(window, [=] { window->present(on); }, Qt::QueuedConnection);
  };
  const bool presenting = window_->presenting();
  add(menu, {"present",
             Tr::tr("Present"),
             [=] { present(!presenting); },
             Qt::Key_F11,
             Needs::Nothing,
             {},
             [=] { return presenting; }});
  if (presenting) {
    // Escape first clears the selection.
    add(menu, {"leave", Tr::tr("Leave"), [=] { present(false); }, {}, Needs::Nothing})
        ->setToolTip(Tr::tr("Stop presenting (F11)"));
    add(menu, {.text = Tr::tr("Leave"),
               .act = [=] { present(false); },
               .keys = Qt::Key_Escape,
               .enabled = [this] { return !marks_rows(); }});
  }
  add(menu, {"stage", Tr::tr("Put beside the map, or send back"), [=] { stage->toggle(false); }, Qt::Key_V,
             Needs::Run});
  add(menu, {"stage-alone", Tr::tr("Put on the stage alone, or send back"), [=] { stage->toggle(true); },
             Qt::SHIFT | Qt::Key_V, Needs::Run});
  add(menu, {"next-view", Tr::tr("Next view on the stage"), [=] { stage->show_next(1); }, Qt::Key_PageDown,
             Needs::Run});
  add(menu, {"previous-view", Tr::tr("Previous view on the stage"), [=] { stage->show_next(-1); },
             Qt::Key_PageUp, Needs::Run});
  QMenu* tabs = menu->addMenu(Tr::tr("Side view"));
  for (int key = Qt::Key_1; const Home home : tabbed_homes()) {
    add(tabs, {.text = tab_text(home).first,
               .act = [=] { stage->open_tab(home); },
               .keys = Qt::ALT | static_cast<Qt::Key>(key++),
               .enabled = [=] { return std::ranges::count(stage->offered(), home, &View::home) > 0; }});
  }
}

void Menus::add_preferences(QMenu* menu) {
  // Later, since the action that asks for it is among what goes.
  const auto rebuild = [window = window_] {
    QMetaObject::invokeMethod(window, &MainWindow::rebuild, Qt::QueuedConnection);
  };
  for (const auto& [steps, text, key] : {std::tuple(1, Tr::tr("Larger text"), Qt::Key_Plus),
                                         {-1, Tr::tr("Smaller text"), Qt::Key_Minus},
                                         {0, Tr::tr("Usual text size"), Qt::Key_0}}) {
    const auto change = [window = window_, by = steps] {
      QMetaObject::invokeMethod(window, [=] { window->change_text_size(by); }, Qt::QueuedConnection);
    };
    QAction* action =
        add(menu, {.text = text, .act = change, .keys = Qt::CTRL | key, .needs = Needs::Nothing});
    action->setObjectName(QString("text %1").arg(steps));
    if (steps > 0) action->setShortcuts({Qt::CTRL | key, Qt::CTRL | Qt::Key_Equal});
  }
  add(menu, {"dark",
             Tr::tr("Dark theme"),
             [=] {
               QSettings().setValue("theme", Theme::current().dark ? "light" : "dark");
               apply_theme();
               rebuild();
             },
             {},
             Needs::Nothing,
             {},
             [] { return Theme::current().dark; }});
  QMenu* languages = menu->addMenu(Tr::tr("Language"));
  for (const auto& [code, name] :
       {std::pair(QString(), Tr::tr("As the system")), {"en", "English"}, {"zh_CN", "简体中文"}}) {
    QAction* action = languages->addAction(name, this, [=, this, wanted = code] {
      choose_language(wanted);
      document_->reword();
      rebuild();
    });
    action->setObjectName("language " + code);
    action->setCheckable(true);
    action->setChecked(chosen_language() == code);
  }
}

}  // namespace sx
