// The commands that compare, explain and report.
#pragma once
#include "app/cli/command_line.h"

namespace sx {

int compare_command(const CommandLine& line);
int explain_command(const CommandLine& line);
int report_command(const CommandLine& line);

}  // namespace sx
