// The commands that need no window.
#pragma once
#include "app/cli/command_line.h"

namespace sx {

// Returns the exit status of `work`, printing any error: 1 for the file or the fit, 2 for a wrong call.
int guarded(const std::function<int()>& work);
int run_command(const CommandLine& line);

}  // namespace sx
