#include "core/project/project.h"

#include <QCryptographicHash>
#include <QFile>
#include <QtEndian>

#include "core/analysis/pairs.h"
#include "core/notes/project.h"
#include "core/project/cbor.h"
#include "core/table/csv_writer.h"
#include "core/table/generators.h"

namespace sx {
namespace {

constexpr QByteArrayView kMagic("\x89SEPARATRIX\n");
constexpr quint32 kVersion = 1;
constexpr qsizetype kDigestAt = kMagic.size() + 4;
constexpr qsizetype kBodyAt = kDigestAt + 16;

QByteArray digest_of(QByteArrayView body) { return QCryptographicHash::hash(body, QCryptographicHash::Md5); }

// With every guess spelled out, so that a later version that guesses otherwise opens the same experiment.
Options spelled_out(const Setup& setup) {
  Experiment experiment = setup.experiment;
  QStringList features;
  for (const Input& input : setup.data().encoding.inputs) features << input.name;
  experiment.roles = {setup.data().target_name(), features, setup.data().roles.task};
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
    std::ignore = Run(project.setup->plans[i], *timeline)
                      .snapshot();  // a run that cannot be taken up fails here, not later
  }
  return project;
}

}  // namespace

View opening_view(const Dataset& data) {
  View view{default_axes(data)};
  if (length(data.encoding.inputs) > 2) view.axes = {ranked_pairs(data)[0].x, ranked_pairs(data)[0].y};
  return view;
}

Run Project::run() const {
  if (!timelines[0]) throw Error(say::kNothingTrained);
  return {setup->plan(), *timelines[0]};
}

bool is_project(const QString& path) {
  QFile file(path);
  return path.endsWith(".separatrix") ||
         (file.size() > 0 && file.open(QIODevice::ReadOnly) && file.read(kMagic.size()) == kMagic);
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
  const QByteArray body = root.toCborValue().toCbor();
  const quint32 version = qToLittleEndian(kVersion);
  return kMagic.toByteArray() + QByteArray(reinterpret_cast<const char*>(&version), sizeof version) +
         digest_of(body) + body;
}

Project parse_project(QByteArrayView bytes) {
  Archive::require(bytes.size() > kBodyAt && bytes.startsWith(kMagic));
  const auto version = qFromLittleEndian<quint32>(bytes.data() + kMagic.size());
  if (version > kVersion) throw Error(say::kNewerProject, version, kVersion);
  const QByteArrayView body = bytes.sliced(kBodyAt);
  Archive::require(digest_of(body) == bytes.sliced(kDigestAt, kBodyAt - kDigestAt));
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
    if (!is_project(path)) throw Error(say::kNotAProject, path);
    project = parse_project(bytes);
  });
  return project;
}

}  // namespace sx
