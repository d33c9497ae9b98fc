#include "app/window/recovery.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace sx {
namespace {

QDir recovery_folder() {
  return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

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
  connect(&document.undo_stack, &QUndoStack::cleanChanged, this, &Recovery::schedule);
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
  writer_->run([path = path_, project = document_->project(), unsaved = document_->modified()](
                   const Worker::Post&) { unsaved ? save_project(project, path) : discard(path); });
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
  document_->open_project(path, {}, true);
}

// Only once the copy is open, and so is being kept again, may it be written over or deleted.
void Recovery::take_over() {
  const QString path = std::exchange(adopting_, {});
  if (path.isEmpty() || !document_->experiment().source.stored || !document_->modified()) return;
  writer_->run([old = std::exchange(path_, path)](const Worker::Post&) { discard(old); });
  lock_ = lock_for(path_);
}

void Recovery::discard(const QString& path) { QFile::remove(path); }

}  // namespace sx
