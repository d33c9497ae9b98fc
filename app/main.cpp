#include <QApplication>

#include "app/cli/commands.h"

int main(int argc, char** argv) {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  return sx::guarded([] { return sx::run_command(sx::Call::parse(QCoreApplication::arguments())); });
}
