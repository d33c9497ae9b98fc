#include "core/project/project.h"

#include <QFile>

#include "core/notes/project.h"
#include "core/notes/training.h"
#include "core/project/envelope.h"
#include "core/project/format1.h"
#include "core/project/preparation.h"
#include "core/project/schema.h"
#include "core/table/csv_writer.h"

namespace sx {
namespace {

// With every guess spelled out, so that a later version that guesses otherwise opens the same experiment.
Options spelled_out(const Setup& setup) {
  Experiment experiment = setup.experiment;
  experiment.roles = {
      setup.data().has_target() ? setup.data().target_name() : known_labels(setup.data()).name,
      setup.data().feature_columns(), setup.data().roles.task};
  experiment.recipe.model = setup.plan().algorithm.name;
  return every_option(experiment);
}

Project project_of(const QCborValue& root) {
  Experiment experiment = cbor::to_experiment(root);
  std::vector<FittedPtr> preparations;
  for (const QCborValue saved : root["preparations"].toArray())
    preparations.push_back(cbor::to_fitted(saved));
  const QCborArray runs = root["runs"].toArray();
  std::vector<FittedPtr> fitted;
  for (const QCborValue run : runs) {
    const bool blocked = run["preparation"].isUndefined() && !run["timeline"].isMap();
    fitted.push_back(blocked ? nullptr
                             : preparations[cbor::whole_in(run["preparation"], 0, length(preparations) - 1)]);
  }
  const SetupPtr draft = set_up(experiment, nullptr, fitted);
  Archive::require(runs.size() == length(draft->plans) && runs.size() == length(experiment.pinned) + 1);
  for (int i = 0; i < runs.size(); ++i) {
    Options& parameters = (i == 0 ? experiment.recipe : experiment.pinned[i - 1]).parameters;
    parameters = cbor::with_resolved(draft->plans[i], parameters, runs[i]["settled"]);
  }
  Project project{set_up(experiment, draft.get(), fitted),
                  cbor::to_view(root["view"], draft->data()),
                  {},
                  cbor::to_layout(root["layout"])};
  for (int i = 0; i < runs.size(); ++i) {
    std::optional<Timeline>& timeline = project.timelines.emplace_back();
    if (!runs[i]["timeline"].isMap()) continue;
    timeline = cbor::to_timeline(runs[i]["timeline"], project.setup->plans[i]);
    // A run that cannot be taken up fails here, not later.
    Run run(project.setup->plans[i], *timeline);
    run.check_score();
    std::ignore = run.snapshot();
  }
  return project;
}

}  // namespace

Run Project::run() const {
  if (!timelines[0]) throw Error(say::kNothingTrained);
  return {setup->plan(), *timelines[0]};
}

SnapshotPtr Project::trained(bool as_shown) const {
  SnapshotPtr run = this->run().snapshot();
  if (!as_shown) run = result_of(run);
  if (!run->has_learned() || (run->timeline.end == 0 && run->timeline.outcome == Outcome::EpochLimit))
    throw Error(say::kNothingTrained);
  return run;
}

QByteArray project_stamp(const QString& path) {
  QFile file(path);
  return file.size() > 0 && file.open(QIODevice::ReadOnly) ? file.read(envelope::kSize) : QByteArray();
}

bool is_project(const QString& path) {
  QFile file(path);
  // A pipe has no size, and must not lose its first bytes to this question.
  return path.endsWith(".separatrix", Qt::CaseInsensitive) ||
         (file.size() > 0 && file.open(QIODevice::ReadOnly) &&
          file.read(envelope::kSignature.size()) == envelope::kSignature);
}

QByteArray project_bytes(const Project& project) {
  const Setup& setup = *project.setup;
  const Source& source = setup.experiment.source;
  QCborArray pinned;
  QCborArray runs;
  QCborArray preparations;
  std::map<FittedPtr, qint64> places;  // runs that share a preparation store it once
  for (int i = 0; i < length(setup.plans); ++i) {
    QCborMap run{{"settled", cbor::resolved_values(setup.plans[i].settings)}};
    if (!setup.plans[i].blocker) {
      const FittedPtr& fitted = setup.plans[i].data->fitted();
      if (places.try_emplace(fitted, preparations.size()).second) preparations << cbor::of(*fitted);
      run[QString("preparation")] = places[fitted];
    }
    if (project.timelines[i]) run[QString("timeline")] = cbor::of(*project.timelines[i]);
    runs << run;
    if (i > 0) pinned << cbor::of(every_option({.recipe = setup.experiment.pinned[i - 1]}));
  }
  QCborMap root{{"title", source.title},
                {"table", cbor::of(*setup.source)},
                {"edits", cbor::of(setup.experiment.edits)},
                {"options", cbor::of(spelled_out(setup))},
                {"pinned", pinned},
                {"view", cbor::of(project.view)},
                {"layout", cbor::of(project.layout)},
                {"preparations", preparations},
                {"runs", runs}};
  if (!source.generator.isEmpty())
    root[QString("generator")] = QCborMap{{"name", source.generator}, {"noise", source.noise}};
  return envelope::around(root.toCborValue().toCbor());
}

Project parse_project(QByteArrayView bytes) {
  const QByteArrayView body = envelope::body_of(bytes);
  try {
    QCborParserError fault;
    QCborMap root = QCborValue::fromCbor(body.data(), body.size(), &fault).toMap();
    Archive::require(fault.error == QCborError::NoError);  // Qt crashes on adding to a map that it half read
    if (envelope::version_of(bytes) == 1) root = upgraded_from_format_1(root);
    return project_of(root);
  } catch (const UsageError& error) {
    // The options came from the file, not from the user. One that is unknown here is of a later version.
    const Note& cause = error.note();
    if (cause.is(say::kBadChoice)) throw Error(say::kNewerSetting, cause.arguments[1]);
    if (cause.is(say::kNotForModel)) throw Error(say::kNewerSetting, cause.arguments[0]);
    throw Error(say::kDamagedProject);
  }
}

QByteArray save_project(const Project& project, const QString& path) {
  const QByteArray bytes = project_bytes(project);
  if (bytes.size() > kMostBytes) throw Error(say::kProjectTooLarge);
  save_file(path, [&](QIODevice& out) { out.write(bytes); });
  return bytes.first(envelope::kSize);
}

Project load_project(const QString& path) {
  Project project;
  with_file(path, [&](QByteArrayView bytes) {
    if (!bytes.startsWith(envelope::kSignature) && !is_project(path)) throw Error(say::kNotAProject, path);
    project = parse_project(bytes);
  });
  return project;
}

}  // namespace sx
