// `separatrix render`: the window's pictures, written to a file. Needs a QApplication, but no display.
#pragma once
#include "app/cli/call.h"

namespace sx {

int render_command(const Call& call);

}  // namespace sx
