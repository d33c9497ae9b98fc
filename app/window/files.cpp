#include "app/window/files.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QSettings>

#include "app/controls/import_dialog.h"
#include "core/lessons/lesson_file.h"
#include "core/notes/project.h"
#include "core/training/changes.h"

namespace sx {

namespace {
std::mutex saving;
}

Experiment opening_sample() {
  return {.source = Source::sample("moons"), .recipe = {.preparation = {.degree = 3}}};
}

Files::Files(Document& document, FileTasks& file_tasks, QWidget* window)
    : document_(&document), file_tasks_(&file_tasks), window_(window) {
  connect(&document, &Document::opened, this, [this] {
    remember(document_->project_path().isEmpty() ? document_->experiment().source.path
                                                 : document_->project_path());
    const std::function<void()> then = std::exchange(after_opening_, {});
    if (then) then();
  });
  connect(&document, &Document::open_failed, this, [this](const Experiment& experiment, const Note& cause) {
    after_opening_ = {};
    const QString& title = experiment.source.title;
    const Note named =
        cause.text().contains(title) ? cause : Note(kVerbatim, Tr::tr("%1: %2").arg(title, cause.text()));
    const auto report = [=, this] { Q_EMIT document_->failed(named.with({})); };
    if (!title.isEmpty() && options_may_help(cause))
      ask_how_to_read(experiment,
                      [this](const ImportDialog& answer) { document_->open(answer.experiment()); });
    if (document_->setup()) return report();
    after_opening_ = report;
    document_->open(opening_sample());
  });
}

QStringList Files::recent() { return QSettings().value("recent").toStringList(); }

void Files::remember(const QString& path) {
  if (path.isEmpty() || path.startsWith(':')) return;
  QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recent();
  paths.removeDuplicates();
  QSettings().setValue("recent", paths.mid(0, 10));
}

void Files::choose_and_open() {
  ask_for_path(window_, Tr::tr("Open"), table_filters(), {},
               [this](const QString& path) { open_path(path); });
}

void Files::open_path(const QString& path) {
  if (is_lesson(path)) return Q_EMIT lesson_chosen(path);
  if (!is_project(path)) return open({.source = Source::file(path)});
  ask_to_save(false, [=, this] {
    after_opening_ = {};
    document_->open_project(path);
  });
}

void Files::open(const Experiment& experiment, const std::function<void()>& then) {
  ask_to_save(false, [=, this] {
    after_opening_ = then;
    document_->open(experiment);
  });
}

void Files::open_sample(const QString& name) { open(next_sample(name, document_->setup().get())); }

void Files::reload() { document_->set({{kReload, {}}}); }

void Files::paste() {
  open(
      {.source = {.title = Tr::tr("Pasted cells"),
                  .pasted = std::make_shared<const QByteArray>(QApplication::clipboard()->text().toUtf8())}});
}

bool Files::readable() const {
  const Source& source = document_->experiment().source;
  return source.pasted || (!source.path.isEmpty() && !source.path.startsWith(':'));
}

void Files::ask_how_to_read(const Experiment& experiment,
                            const std::function<void(const ImportDialog&)>& then) {
  auto* dialog = new ImportDialog(experiment, window_);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &QDialog::accepted, this, [dialog, then] { then(*dialog); });
  dialog->open();
}

void Files::show_import_dialog() {
  ask_how_to_read(document_->experiment(),
                  [this](const ImportDialog& answer) { document_->set(answer.changes()); });
}

void Files::save(const std::function<void()>& then) {
  document_->when_current([=, this] {
    document_->project_path().isEmpty() ? save_as(then) : save_to(document_->project_path(), false, then);
  });
}

void Files::save_as(const std::function<void()>& then) {
  ask_for_path(window_, Tr::tr("Save project"), {Tr::tr("Separatrix project") + " (*.separatrix)"},
               suggested_name(*document_, ".separatrix"), [=, this](const QString& path) {
                 document_->when_current([=, this, opening = document_->project_file().opening] {
                   if (opening == document_->project_file().opening) return save_to(path, true, then);
                   Q_EMIT document_->failed(Note(say::kOpenedMeanwhile, QFileInfo(path).fileName()));
                 });
               });
}

void Files::save_to(const QString& path, bool chosen, const std::function<void()>& then) {
  file_tasks_->write(path, [=, this, project = document_->project(),
                            opening = document_->project_file().opening](const Worker::Post& post) {
    const std::scoped_lock one_at_a_time(saving);
    const QByteArray found = project_stamp(path);
    if (!chosen && !found.isEmpty() &&
        found != on_gui_thread(post, [this] { return document_->project_file().stamp; }))
      throw Error(say::kChangedOnDisk, QFileInfo(path).fileName());
    on_gui_thread(post, [=, this, stamp = save_project(project, path)] {
      document_->mark_saved({path, stamp, opening}, project);
      remember(path);
      if (then) then();
    });
  });
}

// A few moved sliders are not worth a question each time another table is opened. Drawn rows, pinned runs, a
// long training and changes to a project are.
void Files::ask_to_save(bool any_change, const std::function<void()>& then) {
  const Experiment& experiment = document_->experiment();
  const bool precious = any_change || document_->trained_long() || !experiment.edits.empty() ||
                        !experiment.pinned.empty() || experiment.source.stored ||
                        !document_->project_path().isEmpty();
  if (!document_->modified() || !precious) return then();
  ask_save_or_discard(
      window_, Tr::tr("Save your work on “%1” as a project?").arg(experiment.source.title.left(100)),
      [=, this] { save(then); }, then);
}

}  // namespace sx
