// Opening, writing, saving and exporting lessons, without losing a draft or the work that is open.
#pragma once

#include "app/document/workbench.h"
#include "app/window/file_tasks.h"
#include "app/window/files.h"

namespace sx {

class Teaching : public QObject {
  Q_OBJECT
 public:
  Teaching(Workbench& bench, Files& files, FileTasks& file_tasks, QWidget* window);

  // Where the student left it, unless they have finished it.
  void take(const Lesson& lesson);
  void open_path(const QString& path);
  void go_to(int index);
  // The first built-in lesson that is not finished, or null.
  [[nodiscard]] static const Lesson* next_in_course();

  // A new one, or the one that is being taken.
  void write(bool from_open_lesson);
  void show_scene();
  void try_draft();
  void save(const std::function<void()>& then = {});
  void save_slides();

  void stop_writing(const std::function<void()>& then = {});
  [[nodiscard]] bool unsaved() const;

 Q_SIGNALS:
  void draft_changed();

 private:
  void leave_scene(const std::function<void()>& then);
  // Calls `then` at once, or after the user has saved the draft or given it up.
  void ask_to_keep(const std::function<void()>& then);
  [[nodiscard]] QString file_name(const Lesson& lesson, const QString& ending) const;

  Course* course_;
  Document* document_;
  Files* files_;
  FileTasks* file_tasks_;
  QWidget* window_;
  Note fault_;                     // of the lesson that is being opened
  int wanted_ = -1, failed_ = -1;  // steps
  Worker loader_;
};

}  // namespace sx
