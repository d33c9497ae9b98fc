// The window: it owns the document and everything that outlives a change of theme or language.
#pragma once
#include <QMainWindow>

#include "app/cli/call.h"
#include "app/window/dashboard.h"
#include "app/window/exporter.h"
#include "app/window/files.h"
#include "app/window/recovery.h"

namespace sx {

class MainWindow : public QMainWindow {
  Q_OBJECT
 public:
  MainWindow();
  ~MainWindow() override;

  // Opens what the command line asks for.
  void start(const Call& call);
  void open_lesson(const QString& name);
  // Makes every widget anew, in the present theme and language.
  void rebuild();
  [[nodiscard]] Dashboard& dashboard() const { return *dashboard_; }

  Workbench bench;
  Errands errands{bench};
  Files files{bench.document, errands, this};
  Exporter exporter{bench.document, errands, this};

 protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void show_title();
  void show_lesson(const QString& name);
  void offer_recovery();

  Recovery recovery_{bench.document};
  Dashboard* dashboard_ = nullptr;
  QObject* menus_ = nullptr;
  bool tabbing_ = false;  // since the mouse was last pressed
  bool closing_ = false;  // with any changes saved or given up
};

}  // namespace sx
