// What a command works on: a table with the command line's options, or a project with them applied on top.
#pragma once
#include "app/cli/command_line.h"
#include "app/cli/reports.h"
#include "core/project/project.h"

namespace sx {

struct Opened {
  Project saved;          // without a setup where the source is a table
  Setup known;            // as far as it has been carried out, which is at least the reading
  Experiment experiment;  // with the command line's options
};
Opened open_source(const CommandLine& line);
Project open_project(const CommandLine& line, Timings& seconds);
// The project's saved run, or a new one.
int folds_of(const CommandLine& line);
Run run_of(const Project& project, bool keep_history);

// Throws UsageError, which names `what`.
void require_target(const Setup& setup, const QString& what);

}  // namespace sx
