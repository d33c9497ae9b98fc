// `separatrix render`: the window's pictures, written to a file. Needs a QApplication, but no display.
#pragma once
#include "app/cli/command_line.h"

namespace sx {

int render_command(const CommandLine& line);

}  // namespace sx
