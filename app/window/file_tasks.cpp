#include "app/window/file_tasks.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>

#include "core/notes/project.h"

namespace sx {
namespace {

void ask_to_replace(QWidget* parent, const QString& path, const std::function<void(const QString&)>& chosen) {
  auto* question =
      new QMessageBox(QMessageBox::NoIcon, "Separatrix", {}, QMessageBox::Yes | QMessageBox::No, parent);
  question->setAttribute(Qt::WA_DeleteOnClose);
  question->setTextFormat(Qt::PlainText);
  question->setText(Tr::tr("“%1” exists already. Replace it?").arg(QFileInfo(path).fileName()));
  question->setDefaultButton(QMessageBox::No);
  QObject::connect(question, &QDialog::finished, parent, [=](int answer) {
    if (answer == QMessageBox::Yes) chosen(path);
  });
  question->open();
}

}  // namespace

QString with_ending(const QString& path, const QStringList& filters, const QString& selected) {
  const auto ending_of = [](const QString& filter) { return filter.section('*', 1).chopped(1); };
  const QString wanted = ending_of(filters.contains(selected) ? selected : filters[0]);
  const auto typed = std::ranges::find_if(
      filters, [&](const QString& filter) { return path.endsWith(ending_of(filter), Qt::CaseInsensitive); });
  if (typed == filters.end()) return path + wanted;
  // The first ending came with the suggested name, and gives way to a format that was picked since.
  return typed == filters.begin() && ending_of(*typed) != wanted
             ? path.chopped(ending_of(*typed).size()) + wanted
             : path;
}

void FileTasks::run(const char* label, Worker::Work work) {
  auto* worker = new Worker;
  worker->setParent(this);
  bench_->track(*worker, label);
  connect(worker, &Worker::busy_changed, this, [this, worker](bool busy) {
    if (busy) return;
    worker->delete_when_idle();
    Q_EMIT finished();
  });
  worker->run(std::move(work), [this](const Note& cause) { Q_EMIT bench_->document.failed(cause); });
}

void FileTasks::write(const QString& path, const Worker::Work& work) {
  const QFileInfo file(path);
  if (file.exists() && file == QFileInfo(bench_->document.experiment().source.path))
    return Q_EMIT bench_->document.failed(Note(say::kWouldOverwrite, file.fileName()));
  run(QT_TRANSLATE_NOOP("sx::Tr", "Saving…"), [this, work, name = file.fileName()](const Worker::Post& post) {
    work(post);
    post([this, name] { Q_EMIT announced(Tr::tr("Saved “%1”.").arg(name)); });
  });
}

bool FileTasks::busy() const { return std::ranges::any_of(findChildren<Worker*>(), &Worker::busy); }

void ask_for_path(QWidget* parent, const QString& title, const QStringList& filters, const QString& suggested,
                  const std::function<void(const QString&)>& chosen) {
  auto* dialog = new QFileDialog(parent, title, QSettings().value("folder").toString());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setNameFilters(filters);
  dialog->setFileMode(suggested.isEmpty() ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
  if (!suggested.isEmpty()) {
    // The ending is settled afterwards, since the desktops' own dialogs add none.
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(suggested);
  }
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString& typed) {
    QSettings().setValue("folder", QFileInfo(typed).absolutePath());
    if (suggested.isEmpty()) return chosen(typed);
    const QString path = with_ending(typed, filters, dialog->selectedNameFilter());
    QFileInfo(path).isFile() ? ask_to_replace(parent, path, chosen) : chosen(path);
  });
  dialog->open();
}

void ask_save_or_discard(QWidget* parent, const QString& text, const std::function<void()>& save,
                         const std::function<void()>& discard) {
  auto* question = new QMessageBox(QMessageBox::NoIcon, "Separatrix", {},
                                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
  question->setAttribute(Qt::WA_DeleteOnClose);
  question->setTextFormat(Qt::PlainText);
  question->setText(text);
  QObject::connect(question, &QDialog::finished, parent, [=](int answer) {
    if (answer == QMessageBox::Save) save();
    if (answer == QMessageBox::Discard) discard();
  });
  question->open();
}

QString safe_name(QString title) {
  static const QRegularExpression unsafe(R"([/\\:*?"<>|])");
  return title.replace(unsafe, "-");
}

QString suggested_name(const Document& document, const QString& ending) {
  return QFileInfo(safe_name(document.experiment().source.title)).completeBaseName() + ending;
}

QStringList table_filters() {
  return {Tr::tr("Tables, projects and lessons") + " (*." + table_extensions().join(" *.") +
              " *.separatrix *.lesson)",
          Tr::tr("All files") + " (*)"};
}

}  // namespace sx
