// Opening tables and projects, and saving projects, without ever losing work unasked.
#pragma once
#include "app/window/file_tasks.h"

namespace sx {

class ImportDialog;

class Files : public QObject {
  Q_OBJECT
 public:
  Files(Document& document, FileTasks& file_tasks, QWidget* window);

  void choose_and_open();
  void open_path(const QString& path);
  // `then` runs once it is open.
  void open(const Experiment& experiment, const std::function<void()>& then = {});
  void open_sample(const QString& name);
  void paste();
  void reload();
  void show_import_dialog();
  [[nodiscard]] bool readable() const;  // whether the open table came from text that can be read again

  void save(const std::function<void()>& then = {});
  void save_as(const std::function<void()>& then = {});
  // Calls `then` at once, or after the user has saved or given up their changes.
  void ask_to_save(bool any_change, const std::function<void()>& then);
  [[nodiscard]] static QStringList recent();

  static void remember(const QString& path);

 Q_SIGNALS:
  void lesson_chosen(const QString& path);

 private:
  // Unless the path was `chosen` just now, what another has written there is not replaced.
  void save_to(const QString& path, bool chosen, const std::function<void()>& then);
  void ask_how_to_read(const Experiment& experiment, const std::function<void(const ImportDialog&)>& then);

  Document* document_;
  FileTasks* file_tasks_;
  QWidget* window_;
  std::function<void()> after_opening_;
};

// What the window shows when it is given no file.
Experiment opening_sample();

}  // namespace sx
