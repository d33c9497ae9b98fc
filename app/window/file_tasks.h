// Work that writes something for the user. Each piece has its own worker, so none displaces another.
#pragma once
#include <future>

#include "app/document/workbench.h"

namespace sx {

class FileTasks : public QObject {
  Q_OBJECT
 public:
  explicit FileTasks(Workbench& bench) : bench_(&bench) {}

  // `label` is as for Workbench::track.
  void run(const char* label, Worker::Work work);
  // Unless `path` is the table that was read, runs `work` and then says that it was saved.
  void write(const QString& path, const Worker::Work& work);
  [[nodiscard]] bool busy() const;

 Q_SIGNALS:
  void announced(const QString& text);
  void finished();

 private:
  Workbench* bench_;
};

// For a job: waits for `task` to run on the GUI thread, and returns its result.
template <class Task>
auto on_gui_thread(const Worker::Post& post, Task task) {
  const auto packaged = std::make_shared<std::packaged_task<decltype(task())()>>(std::move(task));
  auto result = packaged->get_future();
  post([packaged] { (*packaged)(); });
  while (result.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) check_cancelled();
  return result.get();
}

// `path` ending as one of the filters does: as typed, or else as the `selected` one.
QString with_ending(const QString& path, const QStringList& filters, const QString& selected);
// A file dialog that does not block. With a `suggested` name it saves.
void ask_for_path(QWidget* parent, const QString& title, const QStringList& filters, const QString& suggested,
                  const std::function<void(const QString&)>& chosen);
void ask_save_or_discard(QWidget* parent, const QString& text, const std::function<void()>& save,
                         const std::function<void()>& discard);
QString safe_name(QString title);  // for a file
// A file name for something made from the open table.
QString suggested_name(const Document& document, const QString& ending);
QStringList table_filters();

}  // namespace sx
