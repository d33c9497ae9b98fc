#include "core/project/format1.h"

#include "core/notes/reading.h"
#include "core/project/preparation.h"
#include "core/project/schema.h"

namespace sx {
namespace {

using namespace Qt::StringLiterals;

QCborMap with_defaults(const QCborValue& saved, Options defaults) {
  for (const auto& [name, value] : cbor::to_options(saved)) defaults[name] = value;
  return cbor::of(defaults);
}

void spell_out_options(QCborMap& root) {
  Options defaults{{"scale", "standard"},
                   {"degree", "1"},
                   {"scale-terms", "yes"},
                   {"balanced", "no"},
                   {"validation", "0"}};
  QCborArray pinned;
  for (const QCborValue pin : root.value("pinned").toArray()) pinned << with_defaults(pin, defaults);
  root[u"pinned"_s] = pinned;
  defaults.insert({{"test", "0.2"}, {"split", "random"}, {"seed", "0"}});
  root[u"options"_s] = with_defaults(root.value("options"), defaults);
}

// Only the notes and an option told how numbers were spelled.
void add_marks(QCborMap& column, const QStringList& notes, const QString& option) {
  const auto wordings = [](const Code& code) { return QStringList{code.pattern, Tr::tr(code.pattern)}; };
  QString decimal = option;
  for (const QString& wording : wordings(say::kDecimalComma)) {
    if (notes.contains(wording)) decimal = ",";
  }
  for (const QString& wording : wordings(say::kThousands)) {
    const QString start = wording.section("%2", 0, 0).arg(column.value("name").toString());
    for (const QString& note : notes) {
      if (!note.startsWith(start)) continue;
      column[u"grouped"_s] = true;
      decimal = note.mid(start.size()).section(' ', 0, 0).left(8).contains(',') ? "." : ",";
    }
  }
  column[u"decimal"_s] = decimal;
}

// An edited label was an index into its column's levels.
void upgrade_table(QCborMap& root) {
  QCborMap table = root.value("table").toMap();
  QCborArray columns = table.value("columns").toArray();
  const QStringList notes = cbor::to_strings(table.value("notes"));
  for (QCborValueRef saved : columns) {
    QCborMap column = saved.toMap();
    if (column.value("kind") == 0)
      add_marks(column, notes, root.value("options").toMap().value("decimal").toString());
    saved = column;
  }
  table[u"columns"_s] = columns;
  root[u"table"_s] = table;

  QCborArray edits;
  for (QCborValue edit : root.value("edits").toArray()) {
    QCborMap cells;
    for (const auto& [index, cell] : edit.toMap().value("cells").toMap()) {
      const QCborValue column = columns.at(cbor::whole_in(index, 0, columns.size() - 1));
      const double value = cell.toDouble();
      if (column["kind"] == 0) {
        cells.insert(index.toInteger(), value);
      } else if (value >= 0 && value < length(column["levels"].toArray())) {
        cells.insert(index.toInteger(), column["levels"][static_cast<qint64>(value)]);
      }
    }
    edit[u"cells"_s] = cells;
    edits << edit;
  }
  root[u"edits"_s] = edits;
}

// Validation rows were drawn at random for every model and split, and added rows always trained.
Partition partition_of(const Setup& setup, const Roles& roles, double validation) {
  const Experiment& experiment = setup.experiment;
  const Table& source = *setup.source;
  Partition read = partition_rows(source, source, roles, experiment.split, 0, experiment.seed);
  read.validation =
      hold_out(read.train, source, roles, validation, {}, Random(experiment.seed, Stream::Validation));
  Partition result;
  for (const int row : partition_rows(source, *setup.table, roles, {0}, 0, 0).train) {
    (std::ranges::binary_search(read.test, row)
         ? result.test
         : (std::ranges::binary_search(read.validation, row) ? result.validation : result.train))
        .push_back(row);
  }
  return result;
}

// With the values that stood for parameters which came later.
QCborMap with_former_parameters(const QCborValue& settled, const QString& model) {
  Options former;
  if (model == "tree" || model == "forest" || model == "boosting") former["slack"] = "0";
  if (!former.empty() || model == "bayes") former["categories"] = "indicators";
  if (model == "perceptron") former["average"] = "no";
  if (model == "boosting") former["bins"] = "256";
  if (model == "forest") former["balancing"] = "weights";
  return with_defaults(settled, former);
}

// What each array of a state held, in order and round again. Names after a colon shared one array of numbers.
QStringList state_layout(const QString& model, const QString& optimizer) {
  if (optimizer == "exact") return {"solution", ":step"};
  const std::map<QString, QStringList> layouts{
      {"perceptron", {"weights", "before", "log", ":updates,mistakes,row,moved"}},
      {"lasso", {"weights", "pulls", ":term,before,rho"}},
      {"knn", {":rows,loss,correct"}},
      {"svm", {"slopes", "betas", ":rising,falling,amount"}},
      {"tree", {":splits"}},
      {"bayes", {":classes"}},
      {"forest", {"trees"}},
      {"boosting", {"trees"}}};
  return layouts.contains(model)
             ? layouts.at(model)
             : QStringList{
                   "weights",      "before",        "used_gradient",
                   "gradient",     "visited",       ":objective,loss,weighted_loss,correct,rate,best,stalled",
                   "first_moment", "second_moment", ":optimizer_steps"};
}

QCborMap with_named_state(QCborMap timeline, const QStringList& layout) {
  const QCborArray arrays = timeline.value("arrays").toArray();
  QCborArray checkpoints;
  for (QCborValue checkpoint : timeline.value("checkpoints").toArray()) {
    std::map<QString, QCborArray> lists;
    std::map<QString, Vector> numbers;
    for (int place = 0; const QCborValue index : checkpoint.toMap().value("state").toArray()) {
      const QString& entry = layout[place++ % layout.size()];
      if (!entry.startsWith(':')) {
        lists[entry] << index;
        continue;
      }
      const QStringList names = entry.mid(1).split(',');
      const Vector values = cbor::to_numbers(arrays.at(cbor::whole_in(index, 0, arrays.size() - 1)));
      Archive::require(length(values) == length(names));
      for (int i = 0; i < length(names); ++i) numbers[names[i]].push_back(values[i]);
    }
    QCborMap state;
    for (const auto& [name, list] : lists) state[name] = list;
    for (const auto& [name, values] : numbers) state[name] = cbor::of(values);
    checkpoint[u"state"_s] = state;
    checkpoints << checkpoint;
  }
  timeline[u"checkpoints"_s] = checkpoints;
  return timeline;
}

// A tree and Gaussian Bayes kept only how far they had got. The saved scores then vouch for the refit.
QCborMap with_fit(const QCborMap& saved, const Plan& plan) {
  Timeline timeline = cbor::to_timeline(saved, plan);
  Run again(plan);
  again.advance(timeline.end);
  timeline.checkpoints = again.timeline().checkpoints;
  return cbor::of(timeline);
}

// An exact solve kept its solution, but not the rank that it found.
QCborMap with_rank(const QCborMap& saved, const Plan& plan) {
  Timeline timeline = cbor::to_timeline(saved, plan);
  const Vector rank = Run(plan).timeline().checkpoints[0]->state.numbers.at("rank");
  for (auto& checkpoint : timeline.checkpoints) {
    auto ranked = std::make_shared<Checkpoint>(*checkpoint);
    ranked->state.numbers["rank"] = rank;
    checkpoint = ranked;
  }
  return cbor::of(timeline);
}

QCborMap upgraded_run(QCborMap run, const Recipe& recipe, const DatasetPtr& data, uint64_t seed) {
  const Algorithm algorithm =
      algorithm_named(recipe.model.isEmpty() ? default_model(data->roles.task) : recipe.model);
  const QCborMap settled = with_former_parameters(run.value("settled"), algorithm.name);
  run[u"settled"_s] = settled;
  if (!run.value("timeline").isMap()) return run;
  QCborMap timeline = with_named_state(run.value("timeline").toMap(),
                                       state_layout(algorithm.name, settled.value("optimizer").toString()));
  QCborArray changes = timeline.value("changes").toArray();
  for (QCborValueRef change : changes)
    change[u"settled"_s] = with_former_parameters(change.toMap().value("settled"), algorithm.name);
  timeline[u"changes"_s] = changes;
  const Plan plan{algorithm, data, resolve_settings(algorithm, *data, cbor::to_options(settled), seed)};
  if (algorithm.name == "tree" || algorithm.name == "bayes") timeline = with_fit(timeline, plan);
  if (settled.value("optimizer") == "exact") timeline = with_rank(timeline, plan);
  run[u"timeline"_s] = timeline;
  return run;
}

// It was on two columns or the principal components. On the best pair, with nothing else chosen, it is as the
// table opened.
QCborMap upgraded_view(QCborMap saved, const Dataset& data) {
  saved[u"projection"_s] = projection_names()[static_cast<int>(ProjectionKind::Columns)];
  Viewpoint view = cbor::to_view(saved, data);
  const Viewpoint opening = opening_view(data);
  if (saved.value("principal").toBool())
    return cbor::of(Viewpoint{view.choosing(ProjectionKind::Components).axes, view.range, view.equal_aspect});
  view.axes.held = !view.axes.slice.empty();
  return cbor::of(view == Viewpoint{{opening.axes.x, opening.axes.y}} ? opening : view);
}

}  // namespace

QCborMap upgraded_from_format_1(QCborMap root) {
  spell_out_options(root);
  upgrade_table(root);
  Setup setup{cbor::to_experiment(root)};
  const Experiment& experiment = setup.experiment;
  setup.source = load_table(experiment.source, experiment.seed);
  setup.table = apply_edits(setup.source, experiment.edits);
  const Roles roles = roles_for(experiment, *setup.source);
  QCborArray runs = root.value("runs").toArray();
  Archive::require(runs.size() == length(experiment.pinned) + 1);
  QCborArray preparations;
  for (int i = 0; i < runs.size(); ++i) {
    const Recipe& recipe = i == 0 ? experiment.recipe : experiment.pinned[i - 1];
    Preparation preparation = recipe.preparation;
    preparation.rounding = 0;  // any spread at all was scaled up
    preparation.always_scale_indicators = true;
    const auto data = std::make_shared<const Dataset>(
        setup.table, roles, partition_of(setup, roles, preparation.validation), preparation,
        recipe.model.isEmpty() || algorithm_named(recipe.model).linear);
    QCborMap run = upgraded_run(runs.at(i).toMap(), recipe, data, experiment.seed);
    if (data->train.size() > 0) {
      const QCborMap fitted = cbor::of(*data->fitted());
      qint64 index = 0;
      while (index < preparations.size() && preparations.at(index) != fitted) ++index;
      preparations[index] = fitted;
      run[u"preparation"_s] = index;
    }
    runs[i] = run;
    if (i == 0) root[u"view"_s] = upgraded_view(root.value("view").toMap(), *data);
  }
  root[u"runs"_s] = runs;
  root[u"preparations"_s] = preparations;
  return root;
}

}  // namespace sx
