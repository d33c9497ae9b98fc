#include "app/cli/analysis.h"

#include <QElapsedTimer>

#include "app/cli/opening.h"
#include "app/cli/report_text.h"
#include "app/cli/terminal.h"
#include "app/figures/report.h"
#include "core/analysis/leaderboard.h"
#include "core/explanation/attribution.h"
#include "core/explanation/columns.h"
#include "core/explanation/counterfactual.h"
#include "core/explanation/dependence.h"
#include "core/explanation/importance.h"
#include "core/models/decision.h"
#include "core/notes/project.h"
#include "core/notes/training.h"
#include "core/notes/usage.h"

namespace sx {
namespace {

constexpr double kEffort = 4e11;

Project opened(const CommandLine& line) {
  Timings seconds;
  Project project = open_project(line, seconds);
  if (project.setup->plan().blocker) throw Error(project.setup->plan().blocker);
  print(project.setup->notes());
  return project;
}

SnapshotPtr result_for(const Project& project) {
  Run run = run_of(project, false);
  run.seek(run.timeline().fit_step());
  if (!run.trainer().demonstrates()) run.finish();
  return result_of(run.snapshot());
}

void add_importances(const Snapshot& run, Members& members, QString& text) {
  const Dataset& data = *run.plan.data;
  const Importances found = importances_of(*run.model, run.plan.metric(), kEffort);
  Members alone;
  QStringList groups;
  for (const Importance& one : found.columns)
    alone.emplace_back(name_of(one, data),
                       object({{"mean", json(one.mean)}, {"deviation", json(one.deviation)}}));
  for (const Importance& group : found.groups) {
    QStringList names;
    for (const int place : group.columns) names << alone[place].first;
    groups << object(
        {{"columns", json(names)}, {"mean", json(group.mean)}, {"deviation", json(group.deviation)}});
  }
  members.insert(members.end(), {{"measure", json(metric_name(found.metric))},
                                 {"rows", json(found.rows)},
                                 {"importance", object(alone, "\n  ")},
                                 {"groups", array(groups)}});
  std::vector<QStringList> rows{
      {"shuffled column", "worsens " + metric_name(found.metric) + " by", "deviation"}};
  for (const Importance& one : found.ranked())
    rows.push_back({name_of(one, data).left(60), brief(one.mean, 3), brief(one.deviation, 2)});
  text += columns_text(rows);
}

QString flip_json(const Model& model, const Vector& from, QString& text) {
  const Dataset& data = model.data();
  const std::optional<Vector> to = counterfactual_of(model, from);
  if (!to) return "null";
  Members changes;
  QStringList words;
  for (int i = 0; i < length(from); ++i) {
    const Input& input = data.encoding.inputs[i];
    if ((*to)[i] == from[i]) continue;
    changes.emplace_back(input.name, input.categorical || input.part != DatePart::None
                                         ? json(input.label((*to)[i]))
                                         : json((*to)[i]));
    words << input.name + " = " + input.label((*to)[i]);
  }
  const QString other = data.target_label(*predict_one(model, data.encoding.encode(*to)).value());
  text += printable(QString("it would be “%1” with %2").arg(other, listed(words, 10))) + '\n';
  return object({{"prediction", json(other)}, {"changes", object(changes)}});
}

QString row_json(const ModelPtr& model, int row, QString& text) {
  const Dataset& data = model->data();
  const Matrix features = data.features_of({row});
  if (!all_finite(features.row(0))) throw Error(say::kUnpredictedRows, 1);
  const double said = *predict_all(*model, features).value();
  const int label = data.classes > 2 ? static_cast<int>(said) : std::max(0, data.classes - 1);
  const Attribution found = attribution_of(model, features, label, kEffort / 4);
  const QString unit = unit_text(found, data, label);
  Members contributions;
  std::vector<QStringList> rows;
  const QStringList names = data.feature_columns();
  std::vector<int> order = indices(length(names));
  std::ranges::stable_sort(order, std::greater{},
                           [&](int place) { return std::abs(found.values(0, place)); });
  for (const int place : order) {
    contributions.emplace_back(names[place], json(found.values(0, place)));
    const Column& column = data.table->columns[data.roles.features[place]];
    rows.push_back({column.name + " = " + column.label(column.values[row]), brief(found.values(0, place))});
  }
  rows.insert(rows.begin(), {{QString("row %1").arg(row + 1), unit}, {"base", brief(found.base(0))}});
  rows.push_back({"output", brief(found.output(0))});
  text += '\n' + columns_text(rows);
  Members members{{"number", json(row + 1)},
                  {"prediction", data.classifies() ? json(data.target_label(said)) : json(said)},
                  {"unit", json(unit)},
                  {"exact", json(found.exact)},
                  {"base", json(found.base(0))},
                  {"contributions", object(contributions)},
                  {"output", json(found.output(0))}};
  if (data.classifies()) members.emplace_back("flip", flip_json(*model, data.coordinates(row), text));
  return object(members, "\n  ");
}

// Of more than two classes, for the last.
QString dependence_json(const Model& model, const QString& name, QString& text) {
  const Dataset& data = model.data();
  const auto input = static_cast<int>(data.input_names().indexOf(name));
  if (input < 0) throw UsageError(say::kBadChoice, "dependence", name, listed(data.input_names(), 20));
  const Input& own = data.encoding.inputs[input];
  const int label = std::max(0, data.classes - 1);
  const Dependence found = dependence_of(model, input, label, kEffort);
  const QString unit = unit_text({.unit = Attribution::Unit::Probability}, data, label);
  QStringList points;
  std::vector<QStringList> rows{{name, unit}};
  for (int g = 0; g < length(found.grid); ++g) {
    points << object({{"value", own.categorical || own.part != DatePart::None ? json(own.label(found.grid[g]))
                                                                              : json(found.grid[g])},
                      {"mean", json(found.mean[g])}});
    rows.push_back({own.label(found.grid[g]), brief(found.mean[g])});
  }
  text += '\n' + columns_text(rows);
  return object({{"column", json(name)}, {"unit", json(unit)}, {"points", array(points)}});
}

}  // namespace

int compare_command(const CommandLine& line) {
  const int folds = folds_of(line);
  const SetupPtr setup = opened(line).setup;
  require_target(*setup, line.command);
  Leaderboard board;
  {
    const ProgressBar progress;
    board = leaderboard(*setup, folds);
  }
  QStringList models;
  std::vector<QStringList> rows{{"model", metric_name(board.metric), "deviation", "seconds", ""}};
  for (const Standing& s : board.standings) {
    if (s.failure) {
      print(Notes{Note(kVerbatim, s.model + ": " + s.failure.text())});
      continue;
    }
    models << object({{"model", json(s.model)},
                      {"mean", json(s.mean)},
                      {"deviation", json(s.deviation)},
                      {"seconds", json(s.seconds)},
                      {"folds", json(summarize(s.scores).count)},
                      {"dropped", json(s.dropped)},
                      {"too_close", json(s.close)}});
    rows.push_back({s.model, brief(s.mean), s.dropped ? "" : brief(s.deviation, 2), brief(s.seconds, 2),
                    s.dropped ? "slow and behind: dropped" : (s.close ? "too close to call" : "")});
  }
  if (models.empty()) throw Error(board.standings[0].failure);
  print(line.has("json") ? document({{"measure", json(metric_name(board.metric))},
                                     {"folds", json(board.folds)},
                                     {"rows", json(board.rows)},
                                     {"models", '[' + models.join(",\n  ") + ']'}})
                         : columns_text(rows));
  return 0;
}

int explain_command(const CommandLine& line) {
  const Project project = opened(line);
  require_target(*project.setup, line.command);
  const Table& table = *project.setup->table;
  const auto row =
      static_cast<int>(Parameter{.name = "row", .valid = {1, 1.0 * table.rows()}, .whole = true}.parse(
          line.value("row", "1"))) -
      1;
  Members members{{"model", json(project.setup->plan().algorithm.name)}};
  QString text;
  {
    const ProgressBar progress;
    const SnapshotPtr run = result_for(project);
    add_importances(*run, members, text);
    if (line.has("dependence"))
      members.emplace_back("dependence", dependence_json(*run->model, line.value("dependence"), text));
    if (line.has("row")) members.emplace_back("row", row_json(run->model, row, text));
  }
  print(line.has("json") ? document(members) : text);
  return 0;
}

int report_command(const CommandLine& line) {
  figure_format(line.value("output"), {"pdf", "html"});
  const bool compares =
      Parameter{.name = "compare", .choices = {"no", "yes"}}.parse(line.value("compare", "no")) > 0;
  const Project project = opened(line);
  const ProgressBar progress;
  const ViewInput input{.setup = project.setup,
                        .runs = {result_for(project)},
                        .viewpoint = project.view,
                        .theme = Theme::of(false)};
  Draw leaderboard;
  if (compares) require_target(*project.setup, "--compare");
  if (compares) view_named("leaderboard").study.run(input, [&](const Draw& found) { leaderboard = found; });
  save_report(input, leaderboard, line.value("output"),
              [](const Page& page) { return paint_image(page, 2); });
  return 0;
}

}  // namespace sx
