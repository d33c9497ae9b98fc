#include <QApplication>

#include "app/cli/commands.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "core/notes/project.h"
#include "core/system/system.h"

namespace {

// Where Qt finds no display it would abort, advising a reinstall.
void report_missing_display(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*text*/) {
  if (type == QtFatalMsg) std::_Exit(sx::guarded([]() -> int { throw sx::Error(sx::say::kNoDisplay); }));
}

int show_window(const sx::CommandLine& command_line) {
  sx::apply_theme(command_line.value("theme"));
  sx::MainWindow window;
  window.start(command_line);
  window.show();
  return QApplication::exec();
}

}  // namespace

int main(int argc, char** argv) {
  return sx::guarded([&] {
    const sx::CommandLine command_line = sx::CommandLine::parse(sx::program_arguments(argc, argv));
    int qt_argc = 1;  // the options are all ours
    if (!command_line.command.isEmpty() && command_line.command != "render" &&
        command_line.command != "report") {
      const QCoreApplication application(qt_argc, argv);
      return sx::run_command(command_line);
    }
    if (!command_line.command.isEmpty()) {
      qputenv("QT_QPA_PLATFORM", sx::windowless_platform());
      qInstallMessageHandler(
          [](QtMsgType, const QMessageLogContext&, const QString&) {});  // standard error is for our notes
    }
    const QtMessageHandler usual = qInstallMessageHandler(report_missing_display);
    const QApplication application(qt_argc, argv);
    qInstallMessageHandler(usual);
    QApplication::setOrganizationName("separatrix");
    QApplication::setApplicationName("separatrix");
    QApplication::setDesktopFileName("separatrix");
    sx::load_shipped_fonts();
    sx::apply_language();
    return command_line.command.isEmpty() ? show_window(command_line) : sx::run_command(command_line);
  });
}
