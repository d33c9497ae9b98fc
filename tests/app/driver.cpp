#include "tests/app/driver.h"

#include "app/window/preferences.h"

namespace sx {

void Driver::SetUp() {
  qputenv("XDG_DATA_HOME", folder.path().toLocal8Bit());
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
  choose_language("en");
  set_magnification(1);
  apply_theme("light");
}

void Driver::TearDown() { window.reset(); }

void Driver::launch(const QStringList& arguments) {
  window.reset();
  window = std::make_unique<MainWindow>();
  window->resize(1280, 720);
  window->start(CommandLine::parse(QStringList{"separatrix"} + arguments));
  window->show();
  window->activateWindow();
  ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
  settle();
}

void Driver::wait_until(const std::function<bool()>& done) {
  if (!QTest::qWaitFor(done, 240'000)) throw std::runtime_error("the window never got there");
}

void Driver::settle() {
  wait_until([this] {
    const auto current = [](const MapView* view) {
      const std::optional<Scene> wanted = view->scene();
      const FramePtr& shown = view->frame();
      if (!view->isVisible()) return true;
      return wanted && shown && shown->exact && shown->scene.snapshot == wanted->snapshot &&
             shown->scene.plan.data == wanted->plan.data && shown->scene.view == wanted->view &&
             !wanted->view.pending && !shown->scene.playing && shown->scene.size == wanted->size;
    };
    return !window->bench.busy() && !document().playback().playing &&
           std::ranges::all_of(window->findChildren<Pane*>(), &Pane::up_to_date) &&
           std::ranges::all_of(window->findChildren<MapView*>(), current);
  });
}

void Driver::play_to_the_end() {
  QTest::keyClick(find<Slider>("pace"), Qt::Key_End);
  trigger("play");
  settle();
}

QAbstractButton* Driver::button(const QString& text, const QObject* within) {
  for (QAbstractButton* found :
       (within != nullptr ? within : window.get())->findChildren<QAbstractButton*>()) {
    if (found->isVisible() && found->text().remove('&').startsWith(text)) return found;
  }
  throw std::runtime_error("no button says " + text.toStdString());
}

void Driver::click(const QString& text, const QObject* within) {
  QAbstractButton* target = button(text, within);
  QTest::mouseClick(target, Qt::LeftButton, {}, {8, target->height() / 2});
}

void Driver::trigger(const QString& action) {
  auto* found = window->findChild<QAction*>(action);
  if (found == nullptr || !found->isEnabled()) throw std::runtime_error("cannot " + action.toStdString());
  found->trigger();
}

void Driver::pick(QComboBox* list, const QString& text) {
  const int index = list->findText(text, Qt::MatchStartsWith);
  ASSERT_GE(index, 0) << text.toStdString();
  list->showPopup();
  list->view()->setCurrentIndex(list->model()->index(index, 0));
  QTest::keyClick(list->view(), Qt::Key_Return);
}

void Driver::choose(const QString& control, const QString& text) {
  pick(find<QComboBox>({}, find<Control>(control)), text);
  settle();
}

void Driver::type(const QString& control, const QString& text) {
  auto* box = find<QLineEdit>({}, find<Control>(control));
  box->selectAll();
  QTest::keyClicks(box, text);
  QTest::keyClick(box, Qt::Key_Return);
  settle();
}

Slider* Driver::slider(const QString& control) { return find<Slider>({}, find<Control>(control)); }

void Driver::tick(const QString& checklist, const QString& text) {
  QMenu* menu = find<Checklist>(checklist)->menu();
  menu->popup({});
  auto* list = find<QListWidget>({}, menu);
  QListWidgetItem* item = list->findItems(text, Qt::MatchExactly).value(0);
  ASSERT_NE(item, nullptr);
  QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
  menu->close();
  settle();
}

void Driver::drag(QWidget* widget, const std::vector<QPoint>& through, Qt::KeyboardModifiers modifiers) {
  QTest::mousePress(widget, Qt::LeftButton, modifiers, through.front());
  for (const QPoint at : through) QTest::mouseMove(widget, at);
  QTest::mouseRelease(widget, Qt::LeftButton, modifiers, through.back());
}

void Driver::hover(QWidget* widget, QPoint at) {
  QMouseEvent move(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton, {}, {});
  QApplication::sendEvent(widget, &move);
}

void Driver::show_view(const QString& name) {
  window->dashboard().stage->show_view(name);
  settle();
}

void Driver::answer_file_dialog(const QString& path) {
  auto* name = find<QLineEdit>("fileNameEdit", find<QFileDialog>());
  name->setText(path);
  QTest::keyClick(name, Qt::Key_Return);
}

QString Driver::write(const QString& name, const QByteArray& bytes) {
  QFile file(folder.filePath(name));
  EXPECT_TRUE(file.open(QIODevice::WriteOnly));
  file.write(bytes);
  return file.fileName();
}

QByteArray Driver::read(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QPoint Driver::pixel_of_row(int row) {
  const Cloud& cloud = plot().frame()->cloud();
  const int index = cloud.index_of(row);
  return pixel_of({cloud.x[index], cloud.y[index]});
}

QPoint Driver::cell_saying(const Figure& figure, const QString& text) {
  for (const Cell& cell : figure.drawing().cells) {
    if (cell.readout.value(0).startsWith(text)) return cell.box.center().toPoint();
  }
  throw std::runtime_error("no cell says " + text.toStdString());
}

int Driver::selected() {
  const Selection& selection = document().annotations().selection;
  return selection ? static_cast<int>(std::ranges::count(*selection, true)) : 0;
}

}  // namespace sx

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  QApplication::setOrganizationName("separatrix-tests");
  const QApplication application(argc, argv);
  QApplication::setQuitOnLastWindowClosed(false);
  return RUN_ALL_TESTS();
}
