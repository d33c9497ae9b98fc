#include "app/cli/opening.h"

#include <QElapsedTimer>

#include "app/cli/terminal.h"
#include "core/notes/training.h"
#include "core/notes/usage.h"

namespace sx {
namespace {

// An Experiment keeps its terms while another model is tried, but a command must not ignore an option.
void refuse_unused(const CommandLine& line, const Algorithm& algorithm) {
  const Options nothing{{"test", "0"},        {"validation", "0"}, {"split", "random"}, {"balanced", "no"},
                        {"log-target", "no"}, {"measure", {}},     {"threshold", {}}};
  for (const auto& [name, value] : line.settings) {
    if (algorithm.only == Task::Cluster && nothing.contains(name) && value != nothing.at(name) &&
        !(name == "test" && value.toDouble() == 0))
      throw UsageError(say::kNeedsTarget, "--" + name);
    if (!algorithm.linear && QStringList{"degree", "terms", "scale-terms"}.contains(name))
      throw UsageError(say::kNotForModel, name, algorithm.name);
  }
}

}  // namespace

Opened open_source(const CommandLine& line) {
  if (!line.files.empty() && is_project(line.files[0])) {
    const Project saved = load_project(line.files[0]);
    return {saved, *saved.setup, line.experiment(saved.setup->experiment)};
  }
  const Experiment experiment =
      line.experiment(line.files.empty() ? Experiment{} : Experiment{.source = Source::file(line.files[0])});
  return {{}, {experiment, load_table(experiment.source, experiment.seed)}, experiment};
}

Project open_project(const CommandLine& line, Timings& seconds) {
  const ProgressBar progress;
  QElapsedTimer clock;
  clock.start();
  auto [project, known, experiment] = open_source(line);
  seconds.emplace_back("read", static_cast<double>(clock.nsecsElapsed()) / 1e9);
  if (!project.setup || !line.settings.empty()) {
    project.setup = set_up(experiment, &known);
    refuse_unused(line, project.setup->plan().algorithm);
    // Another threshold or measure leaves a saved run as it is.
    const bool only_judges = std::ranges::all_of(line.settings, [](const auto& setting) {
      return setting.first == "threshold" || setting.first == "measure";
    });
    if (!only_judges || project.timelines.empty()) project.timelines.assign(project.setup->plans.size(), {});
    const bool keeps_view = !known.plans.empty() && known.data().roles == project.setup->data().roles;
    if (!keeps_view && (line.has("save") || line.command == "render" || line.command == "report"))
      project.view = opening_view(project.setup->data());
    if (keeps_view) project.view = carried_over(project.view, project.setup->data()).outdated();
  }
  seconds.emplace_back("prepare", static_cast<double>(clock.nsecsElapsed()) / 1e9 - seconds[0].second);
  return project;
}

int folds_of(const CommandLine& line) {
  return static_cast<int>(
      Parameter{.name = "folds", .valid = {2, 1000}, .whole = true}.parse(line.value("folds", "5")));
}

Run run_of(const Project& project, bool keep_history) {
  return project.timelines[0] ? project.run() : Run(project.setup->plan(), keep_history);
}

void require_target(const Setup& setup, const QString& what) {
  if (!setup.data().has_target()) throw UsageError(say::kNeedsTarget, what);
}

}  // namespace sx
