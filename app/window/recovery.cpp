#include "app/window/recovery.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

#include "core/notes/project.h"

namespace sx {
namespace {

QDir recovery_folder() {
  return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

// Which project, if any, a copy is of. A project itself holds no path.
QSettings origin_of(const QString& copy) { return {copy + ".ini", QSettings::IniFormat}; }

// Null where a running program holds it.
std::unique_ptr<QLockFile> lock_for(const QString& path) {
  auto lock = std::make_unique<QLockFile>(path + ".lock");
  lock->setStaleLockTime(0);
  return lock->tryLock() ? std::move(lock) : nullptr;
}

}  // namespace

Recovery::Recovery(Document& document)
    : document_(&document),
      path_(recovery_folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".separatrix")) {
  calm_.setSingleShot(true);
  connect(&document, &Document::opened, this, &Recovery::take_over);
  connect(&calm_, &QTimer::timeout, this, &Recovery::keep);
  connect(&document, &Document::playback_changed, this, &Recovery::schedule);
  connect(&document, &Document::saved_changed, this, &Recovery::schedule);
}

Recovery::~Recovery() {
  writer_.reset();
  discard(path_);
}

void Recovery::schedule() {
  if (!document_->setup() || (!document_->modified() && !lock_)) return;
  const Table& table = *document_->setup()->table;
  // A large table takes a while to write, and a long run is written again and again.
  const bool costly =
      static_cast<double>(table.rows()) * length(table.columns) > 1e6 || document_->playback().playing;
  const int delay = !document_->modified() ? 50 : (costly ? 30'000 : 2000);
  if (!calm_.isActive() || calm_.remainingTime() > delay) calm_.start(delay);
}

void Recovery::keep() {
  if (!document_->current()) return schedule();
  if (!lock_) {
    recovery_folder().mkpath(".");
    lock_ = lock_for(path_);
  }
  writer_->run(
      [path = path_, project = document_->project(), file = document_->project_file(),
       unsaved = document_->modified()](const Worker::Post&) {
        if (!unsaved) return discard(path);
        save_project(project, path);
        QSettings origin = origin_of(path);
        origin.setValue("path", file.path.isEmpty() ? QString() : QFileInfo(file.path).absoluteFilePath());
        origin.setValue("stamp", file.stamp);
      },
      [this](const Note& cause) {
        if (!warned_) Q_EMIT document_->failed(Note(say::kNoRecovery, cause.text()));
        warned_ = true;
      });
  if (!document_->modified()) lock_.reset();
}

QString Recovery::orphan() {
  for (const QFileInfo& file : recovery_folder().entryInfoList({"*.separatrix"}, QDir::Files, QDir::Time)) {
    if (lock_for(file.filePath())) return file.filePath();
  }
  return {};
}

void Recovery::adopt(const QString& path) {
  adopting_ = path;
  const QSettings origin = origin_of(path);
  document_->open_project(path, {},
                          ProjectFile{origin.value("path").toString(), origin.value("stamp").toByteArray()});
}

// Only once the copy is open, and so is being kept again, may it be written over or deleted.
void Recovery::take_over() {
  const QString path = std::exchange(adopting_, {});
  if (path.isEmpty() || !document_->experiment().source.stored || !document_->modified()) return;
  writer_->run([old = std::exchange(path_, path)](const Worker::Post&) { discard(old); });
  lock_ = lock_for(path_);
}

void Recovery::discard(const QString& path) {
  QFile::remove(path);
  QFile::remove(path + ".ini");
}

}  // namespace sx
