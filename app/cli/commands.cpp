#include "app/cli/commands.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFile>
#include <QFileInfo>

#include "app/cli/analysis.h"
#include "app/cli/cluster_reports.h"
#include "app/cli/opening.h"
#include "app/cli/render.h"
#include "app/cli/reports.h"
#include "app/cli/terminal.h"
#include "core/notes/preparing.h"
#include "core/notes/project.h"
#include "core/notes/reading.h"
#include "core/notes/training.h"
#include "core/notes/usage.h"
#include "core/project/numbers.h"
#include "core/project/predictions.h"
#include "core/project/script.h"
#include "core/table/csv_writer.h"

namespace sx {
namespace {

int inspect(const CommandLine& line) {
  const auto [saved, opened, experiment] = open_source(line);
  Roles roles;
  TablePtr table = opened.source;
  Notes notes = table->notes;
  try {
    roles = roles_for(experiment, *table);
    notes.insert(notes.end(), roles.notes.begin(), roles.notes.end());
    const SetupPtr setup = set_up(experiment, &opened);
    table = setup->table;
    notes = setup->notes();
  } catch (const UsageError&) {
    throw;
  } catch (const Error& error) {
    if (std::ranges::count(notes, error.note()) == 0)
      notes.push_back(error.note());  // the file was read, and that is what was asked
  }
  const Report report = inspect_report(*table, roles, notes);
  print(notes);
  print(line.has("json") ? report.json : report.text);
  return 0;
}

int fit_command(const CommandLine& line) {
  std::optional<double> miss_cost;
  if (line.has("miss-cost"))
    miss_cost = Parameter{.name = "miss-cost", .valid = {1e-6, 1e6}}.parse(line.value("miss-cost"));
  Timings seconds;
  Project project = open_project(line, seconds);
  if (miss_cost) require_target(*project.setup, "--miss-cost");
  QElapsedTimer clock;
  clock.start();
  SnapshotPtr snapshot;
  Notes notes;
  Report report;
  {
    const ProgressBar progress;
    notes = project.setup->notes();
    Run run = run_of(project, line.has("history") || line.has("save"));
    run.seek(run.timeline().fit_step());
    if (!run.trainer().demonstrates() || line.has("history")) run.finish();
    seconds.emplace_back("fit", static_cast<double>(clock.nsecsElapsed()) / 1e9);
    snapshot = run.snapshot();
    notes.insert(notes.end(), snapshot->notes.begin(), snapshot->notes.end());
    report = fit_report(*project.setup, *snapshot, notes,
                        {line.has("timings") ? seconds : Timings{}, line.has("json"), miss_cost});
  }
  print(notes);
  print(line.has("json") ? report.json : report.text);
  if (line.has("history"))
    save_file(line.value("history"), [&](QIODevice& out) { write_history(*snapshot, out); });
  if (line.has("weights-csv"))
    save_file(line.value("weights-csv"), [&](QIODevice& out) { write_weights(*snapshot->model, out); });
  project.timelines[0] = snapshot->timeline;
  if (line.has("save")) save_project(project, line.value("save"));
  return snapshot->timeline.outcome == Outcome::Diverged ? 1 : 0;
}

int sweep_command(const CommandLine& line) {
  const int folds = folds_of(line);
  Timings seconds;
  const SetupPtr setup = open_project(line, seconds).setup;
  if (setup->plan().blocker) throw Error(setup->plan().blocker);
  const Plan& plan = setup->plan();
  if (line.has("and") || line.has("folds") || line.value("over") == "rows")
    require_target(*setup, line.has("and") ? "--and" : (line.has("folds") ? "--folds" : "--over rows"));
  const bool learning = line.value("over") == "rows" && !line.has("and");
  const auto first = learning ? std::pair<QString, Vector>{} : parse_sweep(plan, line.value("over"));
  const auto second = line.has("and") ? parse_sweep(plan, line.value("and")) : std::pair<QString, Vector>{};
  if (!learning && first.first == second.first) throw UsageError(say::kBadRange, line.value("and"));
  print(setup->notes());
  Report report;
  {
    const ProgressBar progress;
    report = !plan.data->has_target()
                 ? cluster_sweep_report(plan, first.first, first.second)
                 : sweep_report(plan,
                                line.has("and")
                                    ? sweep_pair(plan, first, second, folds, kMostRows)
                                    : std::vector{learning ? learning_curve(plan, folds, kMostRows)
                                                           : sweep(plan, first.first, first.second, folds)},
                                second);
  }
  print(line.has("json") ? report.json : report.text);
  return 0;
}

SnapshotPtr trained_run(const CommandLine& line, const Project& project) {
  return project.trained(
      Parameter{.name = "at", .choices = {"result", "shown"}}.parse(line.value("at", "result")) == 1);
}

int predict(const CommandLine& line) {
  const Project project = load_project(line.files[0]);
  Source source = line.experiment({.source = Source::file(line.files[1])}).source;
  source.reading = reading_like(project.setup->experiment, source.reading);
  StandardOutput out;
  print(write_predictions(*trained_run(line, project)->model, source, out));

  return 0;
}

int export_command(const CommandLine& line) {
  const Project project = load_project(line.files[0]);
  const QString table = export_script(*trained_run(line, project), project.setup->experiment.source.reading,
                                      line.value("output"));
  print(Notes{Note(say::kScriptTable, table)});
  return 0;
}

// The same for every name of a file, whether or not it exists yet.
QString real_path(const QString& path) {
  const QFileInfo file(path);
  return file.exists() ? file.canonicalFilePath()
                       : QDir(file.absoluteDir().canonicalPath()).filePath(file.fileName());
}

// Before any work, so that none is lost to a name.
void check_outputs(const CommandLine& line) {
  std::map<QString, QString> flags;  // by real path
  for (const QString flag : {"history", "weights-csv", "save", "output", "positions"}) {
    if (!line.has(flag)) continue;
    const QString path = line.value(flag);
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(line.files.value(0)) &&
        !(flag == "save" && is_project(line.files[0])))
      throw UsageError(say::kWouldOverwrite, line.files[0]);
    require_writable(path);
    if (const auto [earlier, first] = flags.emplace(real_path(path), flag); !first && !is_stream(path))
      throw UsageError(say::kSameOutput, earlier->second, flag, path);
  }
}

}  // namespace

int guarded(const std::function<int()>& work) {
  const auto fail = [](const Note& note, int status) {
    print("separatrix: " + printable(note.text()) + '\n', stderr);
    return status;
  };
  try {
    return work();
  } catch (const UsageError& error) {
    return fail(error.note(), 2);
  } catch (const Error& error) {
    return fail(error.note(), 1);
  } catch (const std::bad_alloc&) {
    return fail(Note(say::kOutOfMemory), 1);
  }
}

int run_command(const CommandLine& line) {
  check_outputs(line);
  if (line.command == "inspect") return inspect(line);
  if (line.command == "fit") return fit_command(line);
  if (line.command == "sweep") return sweep_command(line);
  if (line.command == "compare") return compare_command(line);
  if (line.command == "explain") return explain_command(line);
  if (line.command == "report") return report_command(line);
  if (line.command == "predict") return predict(line);
  if (line.command == "render") return render_command(line);
  if (line.command == "export") return export_command(line);
  if (line.command == "help") print(usage_text());
  if (line.command == "version") print("separatrix " SEPARATRIX_VERSION "\n");
  return 0;
}

}  // namespace sx
