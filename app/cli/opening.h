// What a command works on: a table with the call's options, or a project with them applied on top.
#pragma once
#include "app/cli/call.h"
#include "app/cli/reports.h"
#include "core/project/project.h"

namespace sx {

struct Opened {
  Project saved;          // without a setup where the source is a table
  Setup known;            // as far as it has been carried out, which is at least the reading
  Experiment experiment;  // with the call's options
};
Opened open_source(const Call& call);
Project open_call(const Call& call, Timings& seconds);
// The project's saved run, or a new one.
Run run_of(const Project& project, bool keep_history);

}  // namespace sx
