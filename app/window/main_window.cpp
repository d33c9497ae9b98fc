#include "app/window/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

#include "app/window/menus.h"
#include "app/window/preferences.h"
#include "core/lessons/lesson_file.h"

namespace sx {
namespace {

QString dropped_file(const QDropEvent& event) { return event.mimeData()->urls().value(0).toLocalFile(); }

// Space, letters and the page keys are shortcuts, except in the table and on a control that the keyboard has
// reached.
bool takes_key(const QWidget* focused, const QKeyEvent& key, bool tabbed) {
  if (key.key() == Qt::Key_PageUp || key.key() == Qt::Key_PageDown)
    return qobject_cast<const TableGrid*>(focused) != nullptr ||
           (tabbed && qobject_cast<const Slider*>(focused) != nullptr);
  if (!tabbed) return false;
  if (qobject_cast<const QAbstractButton*>(focused) != nullptr) return key.key() == Qt::Key_Space;
  return qobject_cast<const QComboBox*>(focused) != nullptr && key.modifiers() == Qt::NoModifier &&
         (key.key() == Qt::Key_Space || (key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z));
}

}  // namespace

MainWindow::MainWindow() {
  setAcceptDrops(true);
  setContextMenuPolicy(Qt::NoContextMenu);
  setWindowIcon(QIcon(":/separatrix.svg"));
  if (!restoreGeometry(QSettings().value("window").toByteArray()))
    resize(QSize(1440, 860).boundedTo(screen()->availableSize() - QSize(16, 48)));  // room for the frame
  qApp->installEventFilter(this);
  rebuild();
  connect(&bench.document, &Document::playback_changed, this, &MainWindow::show_title);
  connect(&bench.document, &Document::saved_changed, this, &MainWindow::show_title);
  connect(&file_tasks, &FileTasks::announced, this, [this](const QString& text) {
    dashboard_->status->announce(text);
    show_title();
  });
  connect(&file_tasks, &FileTasks::finished, this, [this] {
    if (closing_ && !file_tasks.busy()) close();
  });
  connect(&bench.document, &Document::failed, this, [this] { closing_ = false; });
  connect(&bench.document, &Document::edit_begun, this, [this] { closing_ = false; });
  connect(&bench.document, &Document::replacing, this, [this] { exporter.as_shown = false; });
  connect(&exporter, &Exporter::noted, this,
          [this](const QString& text) { dashboard_->problem->offer(text); });
}

// The widgets go before the document that they show.
MainWindow::~MainWindow() {
  bench.document.undo_stack.disconnect();
  bench.document.disconnect(this);
  delete menus_;
  delete dashboard_;
  qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::rebuild() {
  const bool table_shown = dashboard_ != nullptr && !dashboard_->table->isHidden();

  if (dashboard_ != nullptr) dashboard_->remember_layout();
  delete menus_;
  delete dashboard_;
  magnify();
  bench.course.set_language(language_in_use());
  bench.document.annotate([](Annotations& a) { a = {a.selection, a.probe}; });
  setCentralWidget(dashboard_ = new Dashboard(bench, studies, presenting()));
  dashboard_->show_table(table_shown);
  menus_ = new Menus(*this);
  bench.document.announce();
  wire_lessons();
  offer_recovery();
  dashboard_->plot().setFocus();
}

void MainWindow::magnify() {
  const double wanted = magnification_for(presenting(), screen()->size());
  if (wanted == magnification()) return;
  set_magnification(wanted);
  Theme::current().apply();
}

void MainWindow::present(bool on) {
  if (on == presenting()) return;
  const QByteArray geometry = before_presenting_.value_or(saveGeometry());
  before_presenting_ = on ? std::optional(geometry) : std::nullopt;
  rebuild();
  if (on) return showFullScreen();
  showNormal();
  restoreGeometry(geometry);
}

void MainWindow::change_text_size(int steps) {
  step_text_size(presenting(), screen()->size(), steps);
  rebuild();
}

void MainWindow::show_title() {
  const Document& document = bench.document;
  QString name = document.project_path().isEmpty() ? document.experiment().source.title
                                                   : QFileInfo(document.project_path()).fileName();
  setWindowTitle(name.replace("[*]", "[*][*]") + "[*] – Separatrix");
  if (isWindowModified() != document.modified()) setWindowModified(document.modified());
}

void MainWindow::start(const CommandLine& line) {
  Document& document = bench.document;
  const QString path = line.files.value(0);
  if (line.has("play")) {
    connect(
        &document, &Document::opened, this,
        [this] {
          bench.document.player.set_pace(1);
          bench.document.player.play();
        },
        Qt::SingleShotConnection);
  }
  if (is_lesson(path)) {
    teaching.open_path(path);
  } else if (is_project(path)) {
    document.open_project(path, line.settings);
  } else {
    const bool plain = path.isEmpty() && line.settings.empty();
    document.open(
        plain ? opening_sample()
              : line.experiment({.source = path.isEmpty() ? opening_sample().source : Source::file(path)}));
  }
}

void MainWindow::offer_recovery() {
  const QString path = Recovery::orphan();
  if (path.isEmpty()) return;
  Banner* banner = dashboard_->recovery;
  banner->offer(Tr::tr("Separatrix closed unexpectedly with unsaved work."), Tr::tr("Bring it back"),
                [this, path] { files.ask_to_save(false, [this, path] { recovery_.adopt(path); }); });
  banner->name_dismissal(Tr::tr("Discard it"));
  connect(banner, &Banner::dismissed, this, [path] { Recovery::discard(path); });
}

void MainWindow::wire_lessons() {
  const LessonEditor* editor = dashboard_->editor;
  connect(dashboard_->lesson, &LessonBar::step_wanted, &teaching, &Teaching::go_to);
  connect(editor, &LessonEditor::scene_wanted, &teaching, &Teaching::show_scene);
  connect(editor, &LessonEditor::trial_wanted, &teaching, &Teaching::try_draft);
  connect(editor, &LessonEditor::saving_wanted, &teaching, [this] { teaching.save(); });
  connect(editor, &LessonEditor::slides_wanted, &teaching, &Teaching::save_slides);
  connect(editor, &LessonEditor::closing_wanted, &teaching, [this] { teaching.stop_writing(); });
  connect(&teaching, &Teaching::draft_changed, dashboard_, &Dashboard::show_course);
}

bool MainWindow::event(QEvent* event) {
  if (event->type() == ExportEvent::kType) {
    const auto* request = static_cast<ExportEvent*>(event);
    using enum ExportEvent::Way;
    request->way == Copy ? exporter.copy_figure(request->poster)
                         : exporter.save_figure(request->poster, request->way == Animate);
  }
  if (event->type() == QEvent::ShortcutOverride &&
      takes_key(focusWidget(), *static_cast<QKeyEvent*>(event), tabbing_)) {
    event->accept();
    return true;
  }
  return QMainWindow::event(event);
}

bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::MouseButtonPress) tabbing_ = false;
  if (event->type() == QEvent::KeyPress && (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab ||
                                            static_cast<QKeyEvent*>(event)->key() == Qt::Key_Backtab))
    tabbing_ = true;
  return false;
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (teaching.unsaved()) {
    event->ignore();
    return teaching.stop_writing(
        [this] { QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection); });
  }
  if (!closing_ && bench.document.modified()) {
    event->ignore();
    return files.ask_to_save(true, [this] {
      closing_ = true;
      QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
  }
  closing_ = file_tasks.busy();  // and then it closes once the last file is written
  event->setAccepted(!closing_);
  QSettings().setValue("window", before_presenting_.value_or(saveGeometry()));
  dashboard_->remember_layout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!dropped_file(*event).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) { files.open_path(dropped_file(*event)); }

}  // namespace sx
