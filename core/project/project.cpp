#include "core/project/project.h"

#include <QFile>

#include "core/notes/project.h"
#include "core/project/cbor.h"
#include "core/project/envelope.h"
#include "core/table/csv_writer.h"
#include "core/table/generators.h"

namespace sx {
namespace {

// With every guess spelled out, so that a later version that guesses otherwise opens the same experiment.
Options spelled_out(const Setup& setup) {
  Experiment experiment = setup.experiment;
  experiment.roles = {setup.data().target_name(), setup.data().input_names(), setup.data().roles.task};
  experiment.recipe.model = setup.plan().algorithm.name;
  return options_of(experiment);
}

void apply_options(Experiment& experiment, const QCborValue& options) {
  for (const auto& [name, value] : cbor::to_options(options)) set_option(experiment, name, value);
}

Project project_of(const QCborValue& root) {
  Experiment experiment;
  apply_options(experiment, root["options"]);
  Source& source = experiment.source;
  source.title = root["title"].toString();
  source.stored = cbor::to_table(root["table"]);
  if (const QCborValue generator = root["generator"]; generator.isMap()) {
    source.generator = generator_named(generator["name"].toString()).name;
    source.size = source.stored->rows();
    source.noise = generator["noise"].toDouble();
    Archive::require(std::isfinite(source.noise) && source.noise >= 0);
  }
  experiment.edits = cbor::to_edits(root["edits"], *source.stored);
  for (const QCborValue pin : root["pinned"].toArray()) {
    Experiment pinned;
    apply_options(pinned, pin);
    experiment.pinned.push_back(pinned.recipe);
  }
  const SetupPtr draft = set_up(experiment);
  const QCborArray runs = root["runs"].toArray();
  Archive::require(length(experiment.pinned) <= kMostPinned && runs.size() == length(draft->plans) &&
                   runs.size() == length(experiment.pinned) + 1);
  for (int i = 0; i < runs.size(); ++i) {
    Options& parameters = (i == 0 ? experiment.recipe : experiment.pinned[i - 1]).parameters;
    parameters = cbor::with_settled(draft->plans[i], parameters, runs[i]["settled"]);
  }
  Project project{set_up(experiment, draft.get()), cbor::to_view(root["view"], draft->data()), {}};
  for (int i = 0; i < runs.size(); ++i) {
    std::optional<Timeline>& timeline = project.timelines.emplace_back();
    if (!runs[i]["timeline"].isMap()) continue;
    timeline = cbor::to_timeline(runs[i]["timeline"], project.setup->plans[i]);
    // A run that cannot be taken up fails here, not later.
    const ModelPtr model = Run(project.setup->plans[i], *timeline).snapshot()->model;
    const size_t weights = model->weights() != nullptr ? model->weights()->values.size() : 0;
    for (const auto& checkpoint : timeline->checkpoints)
      Archive::require(checkpoint->weights.empty() || checkpoint->weights.size() == weights);
  }
  return project;
}

}  // namespace

Run Project::run() const {
  if (!timelines[0]) throw Error(say::kNothingTrained);
  return {setup->plan(), *timelines[0]};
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
  for (int i = 0; i < length(setup.plans); ++i) {
    QCborMap run{{"settled", cbor::settled_values(setup.plans[i].settings)}};
    if (project.timelines[i]) run[QString("timeline")] = cbor::of(*project.timelines[i]);
    runs << run;
    if (i > 0) pinned << cbor::of(options_of(setup.experiment.pinned[i - 1]));
  }
  QCborMap root{{"title", source.title},
                {"table", cbor::of(*setup.source)},
                {"edits", cbor::of(setup.experiment.edits)},
                {"options", cbor::of(spelled_out(setup))},
                {"pinned", pinned},
                {"view", cbor::of(project.view)},
                {"runs", runs}};
  if (!source.generator.isEmpty())
    root[QString("generator")] = QCborMap{{"name", source.generator}, {"noise", source.noise}};
  return envelope::around(root.toCborValue().toCbor());
}

Project parse_project(QByteArrayView bytes) {
  const QByteArrayView body = envelope::body_of(bytes);
  try {
    return project_of(QCborValue::fromCbor(body.data(), body.size()));
  } catch (const UsageError&) {
    throw Error(say::kDamagedProject);  // the options came from the file, not from the user
  }
}

void save_project(const Project& project, const QString& path) {
  const QByteArray bytes = project_bytes(project);
  if (bytes.size() > kMostBytes) throw Error(say::kProjectTooLarge);
  save_file(path, [&](QIODevice& out) { out.write(bytes); });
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
