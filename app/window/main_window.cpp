#include "app/window/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

#include "app/window/menus.h"
#include "app/window/preferences.h"

namespace sx {
namespace {

QString dropped_file(const QDropEvent& event) { return event.mimeData()->urls().value(0).toLocalFile(); }

}  // namespace

MainWindow::MainWindow() {
  setAcceptDrops(true);
  setContextMenuPolicy(Qt::NoContextMenu);
  setWindowIcon(QIcon(":/separatrix.svg"));
  if (!restoreGeometry(QSettings().value("window").toByteArray()))
    resize(QSize(1440, 860).boundedTo(screen()->availableSize()));
  rebuild();
  connect(&bench.document, &Document::setup_changed, this, &MainWindow::show_title);
  connect(&bench.document.undo_stack, &QUndoStack::cleanChanged, this, &MainWindow::show_title);
  connect(&errands, &Errands::announced, this, [this](const QString& text) {
    dashboard_->status->announce(text);
    show_title();
  });
  connect(&errands, &Errands::finished, this, [this] {
    if (may_close_ && !errands.busy()) close();
  });
  connect(&exporter, &Exporter::noted, this,
          [this](const QString& text) { dashboard_->problem->offer(text); });
}

// The widgets go before the document that they show.
MainWindow::~MainWindow() {
  bench.document.undo_stack.disconnect();
  delete menus_;
  delete dashboard_;
  qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::rebuild() {
  const bool table_shown = dashboard_ != nullptr && !dashboard_->table->isHidden();
  const QString lesson = dashboard_ != nullptr ? dashboard_->lesson() : QString();
  if (dashboard_ != nullptr) dashboard_->remember_layout();
  delete menus_;
  delete dashboard_;
  bench.document.annotate([](Annotations& a) { a = {a.selection}; });
  setCentralWidget(dashboard_ = new Dashboard(bench));
  dashboard_->show_table(table_shown);
  menus_ = new Menus(*this);
  bench.document.announce();
  show_lesson(lesson);
  dashboard_->plot().setFocus();
}

void MainWindow::show_title() {
  const Document& document = bench.document;
  QString name = document.project_path().isEmpty() ? document.experiment().source.title
                                                   : QFileInfo(document.project_path()).fileName();
  setWindowTitle(name.replace("[*]", "[*][*]") + "[*] – Separatrix");
  setWindowModified(document.modified());
}

void MainWindow::start(const Call& call) {
  Document& document = bench.document;
  const QString path = call.files.value(0);
  if (call.has("play")) {
    connect(
        &document, &Document::opened, this,
        [this] {
          bench.document.player.set_pace(1);
          bench.document.player.play();
        },
        Qt::SingleShotConnection);
  }
  if (is_project(path)) {
    document.open_project(path, [call](Experiment& experiment) { experiment = call.experiment(experiment); });
  } else {
    const bool plain = path.isEmpty() && call.settings.empty();
    document.open(
        plain ? opening_sample()
              : call.experiment({.source = path.isEmpty() ? opening_sample().source : Source::file(path)}));
  }
  offer_recovery();
}

void MainWindow::offer_recovery() {
  const QString path = Recovery::orphan();
  if (path.isEmpty()) return;
  Banner* banner = dashboard_->recovery;
  banner->offer(Tr::tr("Separatrix closed unexpectedly with unsaved work."), Tr::tr("Bring it back"),
                [this, path] { files.settle_changes(false, [this, path] { recovery_.adopt(path); }); });
  connect(banner, &Banner::dismissed, this, [path] { Recovery::discard(path); });
}

void MainWindow::show_lesson(const QString& name) {
  if (name.isEmpty()) return;
  for (const Lesson& lesson : lessons(language_in_use())) {
    if (lesson.name == name) dashboard_->show_lesson(lesson);
  }
}

void MainWindow::open_lesson(const QString& name) {
  for (const Lesson& lesson : lessons()) {
    if (lesson.name == name) files.open(lesson.experiment(), [this, name] { show_lesson(name); });
  }
}

bool MainWindow::event(QEvent* event) {
  if (event->type() == ExportEvent::kType) {
    const auto* request = static_cast<ExportEvent*>(event);
    request->copy ? exporter.copy_figure(request->composer) : exporter.save_figure(request->composer);
  }
  // Space plays, except on a button or list that the keyboard has reached.
  const bool space =
      event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
  if (space && (qobject_cast<QAbstractButton*>(focusWidget()) != nullptr ||
                qobject_cast<QComboBox*>(focusWidget()) != nullptr)) {
    event->accept();
    return true;
  }
  return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (!may_close_ && bench.document.modified()) {
    event->ignore();
    return files.settle_changes(true, [this] {
      may_close_ = true;
      QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
  }
  may_close_ = errands.busy();  // and then it closes once the last file is written
  event->setAccepted(!may_close_);
  QSettings().setValue("window", saveGeometry());
  dashboard_->remember_layout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!dropped_file(*event).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) { files.open_path(dropped_file(*event)); }

}  // namespace sx
