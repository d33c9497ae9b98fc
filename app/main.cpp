#include <QCoreApplication>

#include "app/cli/commands.h"

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  return sx::guarded([] { return sx::run_command(sx::Call::parse(QCoreApplication::arguments())); });
}
