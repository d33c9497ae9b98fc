#include "app/cli/opening.h"

#include <QElapsedTimer>

#include "app/cli/terminal.h"

namespace sx {

Project open_call(const Call& call, Timings& seconds) {
  const ProgressBar progress;
  QElapsedTimer clock;
  clock.start();
  Project project;
  Setup known{call.files.empty() ? Experiment{} : Experiment{.source = Source::file(call.files[0])}};
  if (!call.files.empty() && is_project(call.files[0])) {
    project = load_project(call.files[0]);
    known = *project.setup;
  } else {
    known.experiment = call.experiment(known.experiment);
    known.source = load_table(known.experiment.source, known.experiment.seed);
  }
  seconds.emplace_back("read", static_cast<double>(clock.nsecsElapsed()) / 1e9);
  if (!project.setup || !call.settings.empty()) {
    project.setup = set_up(project.setup ? call.experiment(known.experiment) : known.experiment, &known);
    project.timelines.assign(project.setup->plans.size(), {});
    if (call.has("save") || call.command == "render") project.view = opening_view(project.setup->data());
  }
  seconds.emplace_back("prepare", static_cast<double>(clock.nsecsElapsed()) / 1e9 - seconds[0].second);
  return project;
}

Run run_of(const Project& project, bool keep_history) {
  return project.timelines[0] ? project.run() : Run(project.setup->plan(), keep_history);
}

}  // namespace sx
