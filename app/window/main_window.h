// The window: it owns the document and everything that outlives a change of theme or language.
#pragma once
#include <QMainWindow>

#include "app/cli/command_line.h"
#include "app/window/dashboard.h"
#include "app/window/exporter.h"
#include "app/window/files.h"
#include "app/window/recovery.h"
#include "app/window/teaching.h"

namespace sx {

class MainWindow : public QMainWindow {
  Q_OBJECT
 public:
  MainWindow();
  ~MainWindow() override;

  // Opens what the command line asks for.
  void start(const CommandLine& line);

  // Makes every widget anew, in the present theme and language.
  void rebuild();
  void present(bool on);
  [[nodiscard]] bool presenting() const { return before_presenting_.has_value(); }
  // By steps, or with 0 back to the usual size. Presenting has a size of its own.
  void change_text_size(int steps);
  [[nodiscard]] Dashboard& dashboard() const { return *dashboard_; }

  Workbench bench;
  Studies studies{bench};
  FileTasks file_tasks{bench};
  Files files{bench.document, file_tasks, this};
  Exporter exporter{bench.document, file_tasks, this};
  Teaching teaching{bench, files, file_tasks, this};

 protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void show_title();
  void wire_lessons();
  void offer_recovery();
  void magnify();

  Recovery recovery_{bench.document};
  Dashboard* dashboard_ = nullptr;
  QObject* menus_ = nullptr;
  std::optional<QByteArray> before_presenting_;  // the window's geometry
  bool tabbing_ = false;                         // since the mouse was last pressed
  bool closing_ = false;                         // with any changes saved or given up
};

}  // namespace sx
