#include "app/cli/command_line.h"

#include <QCommandLineParser>

#include "core/notes/usage.h"
#include "core/training/changes.h"
#include "core/training/setup.h"

namespace sx {
namespace {

struct Command {
  QString name;
  QString usage;
  int files = 1;
  QStringList flags;
  QString required;
};

const std::vector<Command> kCommands{
    {"", "[FILE] [options] [--play] [--theme light|dark]", 1, {"play", "theme"}, {}},
    {"inspect", "inspect FILE [options] [--json]", 1, {"json"}, {}},
    {"fit",
     "fit FILE [options] [--json] [--timings] [--miss-cost X] "
     "[--history OUT.csv] [--weights-csv OUT.csv] [--save PROJECT]",
     1,
     {"json", "timings", "miss-cost", "history", "weights-csv", "save"},
     {}},
    {"sweep",
     "sweep FILE [options] --over k=1..50|rows [--and NAME=1..9] [--folds 5] [--json]",
     1,
     {"over", "and", "folds", "json"},
     "over"},
    {"compare", "compare FILE [options] [--folds 5] [--json]", 1, {"folds", "json"}, {}},
    {"explain",
     "explain FILE [options] [--row N] [--dependence COLUMN] [--json]",
     1,
     {"row", "dependence", "json"},
     {}},
    {"report",
     "report FILE [options] --output OUT.pdf|html [--compare no|yes]",
     1,
     {"output", "compare"},
     "output"},
    {"predict", "predict PROJECT FILE [reading options] [--at result|shown]", 2, {"at"}, {}},
    {"render",
     "render FILE [options] --output OUT.png|svg|pdf|gif [--plot NAME|A,B|list] [--choose NAME=VALUE,…] "
     "[--size 1000x800] [--zoom 1] [--caption no|yes] [--seconds 6] [--axes "
     "auto|X,Y|pca|plane|atlas|feature-atlas] [--hold no|yes] [--points yes|no] [--positions OUT.csv] "
     "[--theme light|dark]\n  separatrix render --lesson NAME|FILE|list --output OUT.pdf",
     1,
     {"lesson", "output", "size", "zoom", "plot", "choose", "caption", "seconds", "axes", "hold", "points",
      "positions", "theme"},
     "output"},
    {"export", "export PROJECT --output OUT.py [--at result|shown]", 1, {"output", "at"}, "output"},
};
const QStringList kSwitches{"play", "json", "timings", "help", "version"};
const QStringList kReadingOptions{"encoding",   "separator", "decimal", "header", "skip", "missing",
                                  "missing-in", "keep",      "sheet",   "dates",  "kind"};

// A saved model is used as it is, so only the way its new file is read can be set.
bool takes_setting(const Command& command, const QString& name) {
  return command.name == "predict" ? kReadingOptions.contains(name) : command.name != "export";
}

Experiment few_points() {
  Experiment experiment{.source = Source::sample("unequal")};
  experiment.source.size = 20;
  return experiment;
}

// Each model's parameter table, as it stands for a small sample of each task.
std::vector<std::pair<QString, std::vector<Parameter>>> parameter_tables() {
  std::vector<std::pair<QString, std::vector<Parameter>>> tables;
  std::map<Task, SetupPtr> samples{{Task::Classify, set_up({.source = Source::sample("moons")})},
                                   {Task::Regress, set_up({.source = Source::sample("line")})},
                                   {Task::Cluster, set_up(few_points())}};
  for (const Algorithm& algorithm : catalog()) {
    std::vector<Parameter>& table = tables.emplace_back(algorithm.name, std::vector<Parameter>()).second;
    for (const auto& [task, sample] : samples) {
      if (!algorithm.does(task)) continue;
      for (const Parameter& parameter : resolve_settings(algorithm, sample->data(), {}, 0).table) {
        if (std::ranges::count(table, parameter.name, &Parameter::name) == 0) table.push_back(parameter);
      }
    }
  }
  return tables;
}

}  // namespace

QStringList command_names() {
  QStringList names;
  for (const Command& command : std::span(kCommands).subspan(1)) names << command.name;
  return names;
}

CommandLine CommandLine::parse(const QStringList& arguments) {
  QStringList settings;
  for (const auto& option : experiment_options()) settings << option.first;
  for (const auto& [model, table] : parameter_tables()) {
    for (const Parameter& parameter : table) settings << parameter.name;
  }
  QStringList names = settings + kSwitches;
  for (const Command& command : kCommands) names << command.flags;
  names.removeDuplicates();
  QCommandLineParser parser;
  for (const QString& name : names) {
    parser.addOption({name == "help" ? QStringList{name, "h"} : QStringList{name},
                      {},
                      kSwitches.contains(name) ? "" : "value"});
  }
  if (!parser.parse(arguments)) throw UsageError(say::kSeeHelp, parser.errorText());

  CommandLine line{.files = parser.positionalArguments()};
  if (command_names().contains(arguments.value(1))) line.command = line.files.takeFirst();
  for (const char* name : {"help", "version"}) {
    if (parser.isSet(name)) return {.command = name};
  }
  const Command& command = *std::ranges::find(kCommands, line.command, &Command::name);
  for (const QString& name : names) {
    if (!parser.isSet(name)) continue;
    if (command.flags.contains(name)) {
      line.flags[name] = parser.value(name);
    } else if (settings.contains(name) && takes_setting(command, name)) {
      line.settings.emplace_back(name, adds_on(name) ? parser.values(name).join(',') : parser.value(name));
    } else {
      throw UsageError(say::kNotForCommand, name, command.usage);
    }
  }
  // A sample comes first, since it replaces the whole source.
  std::ranges::stable_partition(line.settings, [](const auto& setting) { return setting.first == "sample"; });
  const bool lesson = line.has("lesson");
  if (lesson && (!line.files.empty() || !line.settings.empty() ||
                 line.flags.size() > 1 + line.flags.count("output") + line.flags.count("theme")))
    throw UsageError(say::kLessonAlone);
  const int sources = length(line.files) + (parser.isSet("sample") || lesson ? 1 : 0);
  if (line.command.isEmpty() && sources > 1)
    throw UsageError(say::kSeeHelp, Note(say::kWrongFiles, command.usage + '.').text());
  if (!line.command.isEmpty() && sources != command.files) throw UsageError(say::kWrongFiles, command.usage);
  if (!command.required.isEmpty() && !line.has(command.required) && line.value("plot") != "list" &&
      line.value("lesson") != "list")
    throw UsageError(say::kMissingOption, command.required, command.usage);
  if (!parser.value("model").isEmpty()) algorithm_named(parser.value("model"));
  if (line.has("theme"))
    std::ignore = Parameter{.name = "theme", .choices = {"light", "dark"}}.parse(line.value("theme"));
  const bool generated = !line.experiment({}).source.generator.isEmpty();
  for (const char* name : {"rows", "noise"}) {
    if (parser.isSet(name) && sources > 0 && !generated) throw UsageError(say::kNeedsGenerator, name);
  }
  return line;
}

Experiment CommandLine::experiment(Experiment base) const {
  change_experiment(base, settings);
  return base;
}

QString usage_text() {
  QStringList lines{"Separatrix: watch a model learn.", ""};
  for (const Command& command : kCommands) lines << "  separatrix " + command.usage;
  lines << "" << "Options:";
  for (const auto& [name, help] : experiment_options()) lines << "  --" + name + ' ' + help;
  lines << "" << "Models and their parameters:";
  for (const auto& [model, table] : parameter_tables()) {
    lines << "  --model " + model;
    for (const Parameter& p : table) {
      if (p.choices.size() != 1)
        lines << "      --" + p.name + ' ' +
                     (p.choices.empty() ? (p.whole ? "N" : "X") : p.choices.join('|')) + "  " + p.help;
    }
  }
  return lines.join('\n') + '\n';
}

}  // namespace sx
