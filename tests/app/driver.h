// The real window, driven as a user would through Qt Test.
#pragma once
#include <gmock/gmock.h>

#include <QTemporaryDir>
#include <QTest>
#include <QtWidgets>

#include "app/window/main_window.h"
#include "tests/reference.h"

namespace sx {

class Driver : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  // A new window, as if started with these arguments.
  void launch(const QStringList& arguments = {});
  // Waits until nothing is being worked on and the plots show the document as it is.
  void settle();
  static void wait_until(const std::function<bool()>& done);
  void play_to_the_end();

  template <class Widget>
  Widget* find(const QString& name = {}, const QObject* within = nullptr) {
    for (Widget* found : (within != nullptr ? within : window.get())
                             ->findChildren<Widget*>(name.isEmpty() ? QString() : name)) {
      if (found->isVisible()) return found;
    }
    throw std::runtime_error("nothing visible is named " + name.toStdString());
  }
  QAbstractButton* button(const QString& text, const QObject* within = nullptr);
  void click(const QString& text, const QObject* within = nullptr);
  void trigger(const QString& action);
  static void pick(QComboBox* list, const QString& text);
  void choose(const QString& control, const QString& text);
  void type(const QString& control, const QString& text);
  Slider* slider(const QString& control);
  void tick(const QString& checklist, const QString& text);
  static void drag(QWidget* widget, const std::vector<QPoint>& through, Qt::KeyboardModifiers modifiers = {});
  static void hover(QWidget* widget, QPoint at);
  void show_view(const QString& name);
  Figure* figure_in(const QString& view) { return find<Pane>(view)->figure; }
  QString side_text() { return figure_in(stage().side->tab())->drawing().plain; }
  Stage& stage() { return *window->dashboard().stage; }
  // Types a path into the file dialog that is open.
  void answer_file_dialog(const QString& path);

  QString write(const QString& name, const QByteArray& bytes);
  static QByteArray read(const QString& path);
  Document& document() { return window->bench.document; }
  const Snapshot& run() { return *document().snapshot(); }
  const Dataset& dataset() { return document().setup()->data(); }
  MapView& plot() { return window->dashboard().plot(); }
  QPoint pixel_of(Point at) { return plot().canvas().to_pixel(at).toPoint(); }
  QPoint pixel_of_row(int row);
  int selected();
  // The middle of the first cell whose readout starts so.
  static QPoint cell_saying(const Figure& figure, const QString& text);

  QTemporaryDir folder;
  std::unique_ptr<MainWindow> window;
};

MATCHER_P(Says, part, "") { return arg.contains(QString(part)); }

}  // namespace sx
