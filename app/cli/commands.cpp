#include "app/cli/commands.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFile>
#include <QFileInfo>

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

int inspect(const Call& call) {
  const auto [saved, opened, experiment] = open_source(call);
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
    notes.push_back(error.note());  // the file was read, and that is what was asked
  }
  const Report report = inspect_report(*table, roles, notes);
  print(notes);
  print(call.has("json") ? report.json : report.text);
  return 0;
}

int fit_command(const Call& call) {
  Timings seconds;
  Project project = open_call(call, seconds);
  QElapsedTimer clock;
  clock.start();
  SnapshotPtr snapshot;
  Notes notes;
  Report report;
  {
    const ProgressBar progress;
    Run run = run_of(project, call.has("history") || call.has("save"));
    run.seek(run.timeline().fit_step());
    if (!run.trainer().demonstrates() || call.has("history")) run.finish();
    seconds.emplace_back("fit", static_cast<double>(clock.nsecsElapsed()) / 1e9);
    snapshot = run.snapshot();
    notes = project.setup->notes();
    notes.insert(notes.end(), snapshot->notes.begin(), snapshot->notes.end());
    report = fit_report(*project.setup, *snapshot, notes, call.has("timings") ? seconds : Timings{});
  }
  print(notes);
  print(call.has("json") ? report.json : report.text);
  if (call.has("history"))
    save_file(call.value("history"), [&](QIODevice& out) { write_history(*snapshot, out); });
  if (call.has("weights-csv"))
    save_file(call.value("weights-csv"), [&](QIODevice& out) { write_weights(*snapshot->model, out); });
  project.timelines[0] = snapshot->timeline;
  if (call.has("save")) save_project(project, call.value("save"));
  return snapshot->timeline.outcome == Outcome::Diverged ? 1 : 0;
}

int sweep_command(const Call& call) {
  const auto folds = static_cast<int>(
      Parameter{.name = "folds", .valid = {2, 1000}, .whole = true}.parse(call.value("folds", "5")));
  Timings seconds;
  const SetupPtr setup = open_call(call, seconds).setup;
  if (setup->plan().blocker) throw Error(setup->plan().blocker);
  const auto [parameter, values] = parse_sweep(setup->plan(), call.value("over"));
  print(setup->notes());
  Report report;
  {
    const ProgressBar progress;
    report = sweep_report(setup->plan(), sweep(setup->plan(), parameter, values, folds));
  }
  print(call.has("json") ? report.json : report.text);
  return 0;
}

SnapshotPtr trained_run(const Call& call, const Project& project) {
  return project.trained(
      Parameter{.name = "at", .choices = {"result", "shown"}}.parse(call.value("at", "result")) == 1);
}

int predict(const Call& call) {
  const Project project = load_project(call.files[0]);
  Source source = call.experiment({.source = Source::file(call.files[1])}).source;
  source.reading = reading_like(project.setup->experiment, source.reading);
  QFile out;
  out.open(stdout, QIODevice::WriteOnly);
  print(write_predictions(*trained_run(call, project)->model, source, out));
  if (!out.flush() || std::ferror(stdout) != 0)
    throw Error(say::kCannotWrite, "standard output", qt_error_string());
  return 0;
}

int export_command(const Call& call) {
  const Project project = load_project(call.files[0]);
  const QString table = export_script(*trained_run(call, project), project.setup->experiment.source.reading,
                                      call.value("output"));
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
void check_outputs(const Call& call) {
  std::map<QString, QString> flags;  // by real path
  for (const QString flag : {"history", "weights-csv", "save", "output", "positions"}) {
    if (!call.has(flag)) continue;
    const QString path = call.value(flag);
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(call.files.value(0)) &&
        !(flag == "save" && is_project(call.files[0])))
      throw UsageError(say::kWouldOverwrite, call.files[0]);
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

int run_command(const Call& call) {
  check_outputs(call);
  if (call.command == "inspect") return inspect(call);
  if (call.command == "fit") return fit_command(call);
  if (call.command == "sweep") return sweep_command(call);
  if (call.command == "predict") return predict(call);
  if (call.command == "render") return render_command(call);
  if (call.command == "export") return export_command(call);
  if (call.command == "help") print(usage_text());
  if (call.command == "version") print("separatrix " SEPARATRIX_VERSION "\n");
  return 0;
}

}  // namespace sx
