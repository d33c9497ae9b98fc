// Every action, in the menu bar and the toolbar. Deleting this takes them away again.
#pragma once
#include <QMenu>
#include <QToolBar>

#include "app/controls/transport.h"
#include "app/window/main_window.h"

namespace sx {

class Menus : public QObject {
  Q_OBJECT
 public:
  explicit Menus(MainWindow& window);
  ~Menus() override;

 private:
  using Test = std::function<bool()>;
  enum class Needs : uint8_t { Nothing, Table, Run };
  struct Item {
    const char* name = "";  // for finding it, whatever the language
    QString text;
    std::function<void()> act;
    QKeySequence keys;
    Needs needs = Needs::Table;
    Test enabled;
    Test checked;
  };
  QAction* add(QMenu* menu, Item item);
  void add_file_menu();
  void add_export_menu(QMenu* menu);
  void add_samples(QMenu* menu);
  void add_edit_menu();
  void add_run_menu();
  void add_view_menu();
  void add_stage_items(QMenu* menu);
  void add_preferences(QMenu* menu);
  void add_lesson_menu();
  void add_help_menu();
  void add_toolbar();
  void change_view(const std::function<void(Viewpoint&)>& change);
  // Whether there is a selection, or a probe that no view is about.
  [[nodiscard]] bool marks_rows() const;
  void sync();

  MainWindow* window_;
  Document* document_;
  Dashboard* dashboard_;
  QToolBar* toolbar_;
  PaceControl* pace_;
  std::map<QString, std::pair<QAction*, Item>> items_;
  std::vector<View> all_views_ = views();
  QMenu* samples_ = nullptr;
  QMenu* lessons_ = nullptr;
  std::optional<bool> shown_playing_;
};

}  // namespace sx
