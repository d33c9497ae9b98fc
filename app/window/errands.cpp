#include "app/window/errands.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

#include "core/notes/project.h"

namespace sx {

void Errands::run(const char* label, Worker::Work work) {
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

void Errands::write(const QString& path, const Worker::Work& work) {
  const QFileInfo file(path);
  if (file.exists() && file == QFileInfo(bench_->document.experiment().source.path))
    return Q_EMIT bench_->document.failed(Note(say::kWouldOverwrite, file.fileName()));
  run(QT_TRANSLATE_NOOP("sx::Tr", "Saving…"), [this, work, name = file.fileName()](const Worker::Post& post) {
    work(post);
    post([this, name] { Q_EMIT announced(Tr::tr("Saved “%1”.").arg(name)); });
  });
}

bool Errands::busy() const { return std::ranges::any_of(findChildren<Worker*>(), &Worker::busy); }

void ask_for_path(QWidget* parent, const QString& title, const QStringList& filters, const QString& suggested,
                  const std::function<void(const QString&)>& chosen) {
  auto* dialog = new QFileDialog(parent, title, QSettings().value("folder").toString());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setNameFilters(filters);
  dialog->setFileMode(suggested.isEmpty() ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
  if (!suggested.isEmpty()) {
    const auto take_ending = [dialog](const QString& filter) {
      dialog->setDefaultSuffix(filter.section("*.", 1).chopped(1));
    };
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggested);
    take_ending(filters[0]);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, take_ending);
  }
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, [chosen](const QString& path) {
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
    chosen(path);
  });
  dialog->open();
}

QString suggested_name(const Document& document, const QString& ending) {
  static const QRegularExpression unsafe(R"([/\\:*?"<>|])");
  return QFileInfo(QString(document.experiment().source.title).replace(unsafe, "-")).completeBaseName() +
         ending;
}

QStringList table_filters() {
  return {Tr::tr("Tables and projects") + " (*.csv *.tsv *.txt *.data *.dat *.arff *.separatrix)",
          Tr::tr("All files") + " (*)"};
}

}  // namespace sx
