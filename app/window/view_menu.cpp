// The View menu: the projection, what the plot shows, the theme and the language.
#include <QActionGroup>
#include <QMenuBar>
#include <QSettings>

#include "app/window/menus.h"
#include "app/window/preferences.h"

namespace sx {

void Menus::change_view(const std::function<void(View&)>& change) {
  View view = document_->view();
  view.range.reset();
  change(view);
  document_->set_view(view);
}

void Menus::add_view_menu() {
  QMenu* menu = window_->menuBar()->addMenu(Tr::tr("&View"));
  const auto axes = [this] { return document_->view().axes; };
  const Test equal = [this] { return has_equal_aspect(document_->view(), document_->setup()->plan()); };
  const Test many = [this] {
    return length(document_->setup()->data().encoding.inputs) > 2 &&
           document_->setup()->data().train.size() > 0;
  };
  const Test sliced = [this] { return dashboard_->axes->slice_button()->isEnabled(); };
  add(menu, {"zoom-in", Tr::tr("Zoom in"), [this] { dashboard_->plot().zoom(1.4); }})
      ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
  add(menu, {"zoom-out", Tr::tr("Zoom out"), [this] { dashboard_->plot().zoom(1 / 1.4); }, Qt::Key_Minus});
  add(menu, {"fit", Tr::tr("Fit to the points"), [this] { change_view([](View&) {}); }, Qt::Key_0});
  add(menu, {"equal",
             Tr::tr("Equal aspect"),
             [=, this] { change_view([&](View& v) { v.equal_aspect = !equal(); }); },
             {},
             Needs::Table,
             {},
             equal});
  add(menu, {"scaled",
             Tr::tr("Scaled units"),
             [this] { change_view([](View& v) { v.axes.scaled = !v.axes.scaled; }); },
             {},
             Needs::Table,
             {},
             [=] { return axes().scaled; }});
  add(menu, {"swap",
             Tr::tr("Swap the axes"),
             [this] {
               change_view([](View& v) {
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
    add(projections, {.text = title,
                      .act = [=, this] { document_->set_view(document_->view().choosing(kind)); },
                      .enabled = many,
                      .checked = [=, this] { return document_->view().chosen() == kind; }})
        ->setObjectName("projection " + projection_names()[index++]);
  }
  add(menu, {"disagreeing", Tr::tr("Select rows that the map misstates"),
             [this] { dashboard_->plot().select_disagreeing(); }, Qt::Key_M, Needs::Run,
             [=, this] { return hides_inputs(axes(), document_->setup()->data()); }});
  add(menu, {"pairs",
             Tr::tr("Best pairs…"),
             [this] {
               QMetaObject::invokeMethod(dashboard_->axes->pairs_button(), &QToolButton::showMenu,
                                         Qt::QueuedConnection);
             },
             {},
             Needs::Table,
             [=] { return many() && sliced(); }});
  add(menu, {"slice",
             Tr::tr("Slice sliders"),
             [this] { dashboard_->axes->slice_button()->click(); },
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
  QMenu* views = menu->addMenu(Tr::tr("Side view"));
  QTabWidget* tabs = &dashboard_->side->tabs();
  for (int i = 0; i < tabs->count(); ++i) {
    add(views, {.text = tabs->tabText(i),
                .act = [=] { tabs->setCurrentIndex(i); },
                .keys = Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + i),
                .enabled = [=] { return tabs->isTabVisible(i); }});
  }
  menu->addSeparator();
  add_preferences(menu);
}

void Menus::add_preferences(QMenu* menu) {
  // Later, since the action that asks for it is among what goes.
  const auto rebuild = [window = window_] {
    QMetaObject::invokeMethod(window, &MainWindow::rebuild, Qt::QueuedConnection);
  };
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
