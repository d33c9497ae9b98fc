#include "app/window/files.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMessageBox>
#include <QSettings>

#include "app/panels/import_dialog.h"

namespace sx {

Experiment opening_sample() {
  return {.source = Source::sample("moons"), .recipe = {.preparation = {.degree = 3}}};
}

Files::Files(Document& document, Errands& errands, QWidget* window)
    : document_(&document), errands_(&errands), window_(window) {
  connect(&document, &Document::opened, this, [this] {
    remember(document_->project_path().isEmpty() ? document_->experiment().source.path
                                                 : document_->project_path());
    if (after_opening_) std::exchange(after_opening_, {})();
  });
  connect(&document, &Document::open_failed, this, [this](const Experiment& experiment, const Note& cause) {
    after_opening_ = {};
    const QString& title = experiment.source.title;
    const Note named =
        cause.text().contains(title) ? cause : Note(kVerbatim, Tr::tr("%1: %2").arg(title, cause.text()));
    const auto report = [=, this] { Q_EMIT document_->failed(named.with({})); };
    if (options_may_help(cause))
      ask_how_to_read(experiment, [this](const Experiment& chosen) { document_->open(chosen); });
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
  if (!is_project(path)) return open({.source = Source::file(path)});
  settle_changes(false, [=, this] {
    after_opening_ = {};
    document_->open_project(path);
  });
}

void Files::open(const Experiment& experiment, const std::function<void()>& then) {
  settle_changes(false, [=, this] {
    after_opening_ = then;
    document_->open(experiment);
  });
}

// The model stays, where it suits the sample; so does the degree, from one generator to the next.
void Files::open_sample(const QString& name) {
  Experiment next{.source = Source::sample(name)};
  const SetupPtr& now = document_->setup();
  const Task task = roles_for(next, *load_table(next.source, 0)).task;
  if (now && now->data().roles.task == task) {
    next.recipe.model = now->experiment.recipe.model;
    if (!next.source.generator.isEmpty() && !now->experiment.source.generator.isEmpty())
      next.recipe.preparation.degree = now->experiment.recipe.preparation.degree;
  }
  open(next);
}

void Files::paste() {
  open(
      {.source = {.title = Tr::tr("Pasted cells"),
                  .pasted = std::make_shared<const QByteArray>(QApplication::clipboard()->text().toUtf8())}});
}

bool Files::readable() const {
  const Source& source = document_->experiment().source;
  return source.pasted || (!source.path.isEmpty() && !source.path.startsWith(':'));
}

// Edits belong to row numbers, which may now be those of other rows.
void Files::reload() {
  if (!document_->experiment().edits.empty())
    Q_EMIT errands_->announced(Tr::tr("Your edits to rows were set aside. Undo brings them back."));
  document_->edit(Tr::tr("reload"), [](Experiment& experiment) {
    experiment.source.stored.reset();
    experiment.edits.clear();
    ++experiment.source.revision;
  });
}

void Files::ask_how_to_read(const Experiment& experiment,
                            const std::function<void(const Experiment&)>& then) {
  auto* dialog = new ImportDialog(experiment, window_);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &QDialog::accepted, this, [dialog, then] { then(dialog->experiment()); });
  dialog->open();
}

void Files::show_import_dialog() {
  ask_how_to_read(document_->experiment(), [this](const Experiment& chosen) {
    document_->edit(Tr::tr("import"), [&](Experiment& experiment) {
      experiment = chosen;
      if (chosen.source != document_->experiment().source) experiment.edits.clear();
    });
  });
}

void Files::save(const std::function<void()>& then) {
  document_->when_current([=, this] {
    document_->project_path().isEmpty() ? save_as(then) : save_to(document_->project_path(), then);
  });
}

void Files::save_as(const std::function<void()>& then) {
  ask_for_path(window_, Tr::tr("Save project"), {Tr::tr("Separatrix project") + " (*.separatrix)"},
               suggested_name(*document_, ".separatrix"), [=, this](const QString& path) {
                 document_->when_current([=, this] { save_to(path, then); });
               });
}

void Files::save_to(const QString& path, const std::function<void()>& then) {
  errands_->write(path, [=, this, project = document_->project()](const Worker::Post& post) {
    save_project(project, path);
    on_gui_thread(post, [=, this] {
      document_->mark_saved(path, project);
      remember(path);
      if (then) then();
    });
  });
}

// A few moved sliders are not worth a question each time another table is opened. Drawn rows, pinned runs and
// changes to a project are.
void Files::settle_changes(bool any_change, const std::function<void()>& then) {
  const Experiment& experiment = document_->experiment();
  const bool precious = any_change || !experiment.edits.empty() || !experiment.pinned.empty() ||
                        experiment.source.stored || !document_->project_path().isEmpty();
  if (!document_->modified() || !precious) return then();
  auto* question = new QMessageBox(QMessageBox::NoIcon, "Separatrix", {},
                                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
  question->setAttribute(Qt::WA_DeleteOnClose);
  question->setTextFormat(Qt::PlainText);
  question->setText(Tr::tr("Save your work on “%1” as a project?").arg(experiment.source.title.left(100)));
  connect(question, &QDialog::finished, this, [=, this](int answer) {
    if (answer == QMessageBox::Save) save(then);
    if (answer == QMessageBox::Discard) then();
  });
  question->open();
}

}  // namespace sx
