#include "core/training/setup.h"

#include "core/models/log_target.h"
#include "core/notes/ranking.h"
#include "core/notes/training.h"
#include "core/table/generators.h"
#include "core/training/giveaways.h"

namespace sx {
namespace {

// Of the parts of a Preparation that this kind of model uses.
Preparation effective(const Recipe& recipe, const Algorithm& algorithm, bool validates) {
  Preparation preparation = recipe.preparation;
  if (!algorithm.linear)
    preparation = {.scaling = preparation.scaling,
                   .balanced = preparation.balanced,
                   .validation = preparation.validation,
                   .log_target = preparation.log_target};
  if (!validates) preparation.validation = 0;
  if (algorithm.only == Task::Cluster) preparation = {.scaling = preparation.scaling};
  return preparation;
}

Plan plan_for(const Setup& setup, const Recipe& recipe, const Roles& roles, const std::vector<Plan>& reusable,
              const FittedPtr& saved) {
  const Experiment& experiment = setup.experiment;
  Plan plan{algorithm_named(recipe.model.isEmpty() ? default_model(roles.task) : recipe.model)};
  if (recipe.preparation.log_target) {  // these shortcuts would be in the logarithm's units
    plan.algorithm.family = nullptr;
    plan.algorithm.path = nullptr;
  }
  // A saved run keeps its validation rows, whatever use it makes of them.
  const bool had_validation = std::ranges::any_of(reusable, [&](const Plan& other) {
    return other.algorithm.name == plan.algorithm.name && other.settings.given() == recipe.parameters &&
           other.data->validation.size() > 0;
  });
  const Preparation preparation = effective(
      recipe, plan.algorithm,
      saved ? saved->split.contains(2) : had_validation || plan.algorithm.stops_early(recipe.parameters));
  const Dataset* same_rows = nullptr;
  for (const Plan& other : reusable) {
    const Dataset& data = *other.data;
    if (data.roles != roles || data.preparation.validation != preparation.validation) continue;
    same_rows = &data;
    const bool same_encoding = other.algorithm.linear == plan.algorithm.linear ||
                               std::ranges::none_of(data.encoding.inputs, &Input::categorical);
    if (data.preparation == preparation && same_encoding && (!saved || data.fitted() == saved))
      plan.data = other.data;
  }
  if (!plan.data) {
    Partition partition = partition_rows(*setup.source, *setup.table, roles, experiment.split,
                                         preparation.validation, experiment.seed);
    // A project's own split serves every model that is tried on it.
    if (same_rows != nullptr) {
      partition.train = same_rows->train.ids;
      partition.test = same_rows->test.ids;
      partition.validation = same_rows->validation.ids;
    }
    plan.data = std::make_shared<Dataset>(setup.table, roles, std::move(partition), preparation,
                                          plan.algorithm.linear, saved);
  }
  plan.judging = experiment.judging;
  try {
    plan.settings = resolve_settings(plan.algorithm, *plan.data, recipe.parameters, experiment.seed);
  } catch (const UsageError&) {
    throw;
  } catch (const Error& error) {
    plan.blocker = error.note();
  }
  return plan;
}

// What does not suit is refused if it is new, and dropped if it was set for an earlier target.
Judging suited(Judging judging, const Judging& earlier, const Dataset& data) {
  if (!data.has_target()) return {};
  if (judging.metric && !suits(*judging.metric, data) && data.classes != 1) {
    if (judging.metric != earlier.metric)
      throw UsageError(say::kWrongMetric, metric_name(*judging.metric), data.target_name());
    judging.metric.reset();
  }
  if (judging.threshold && (!data.classifies() || data.classes > 2)) {
    if (judging.threshold != earlier.threshold) throw UsageError(say::kThresholdNeedsTwo, data.target_name());
    judging.threshold.reset();
  }
  return judging;
}

}  // namespace

std::unique_ptr<Trainer> Plan::start() const {
  if (blocker) throw Error(blocker);
  return data->preparation.log_target ? start_on_logarithm(algorithm, data, settings)
                                      : algorithm.start(data, settings);
}

Notes Setup::notes() const {
  Notes all = source->notes;
  all.insert(all.end(), data().notes.begin(), data().notes.end());
  if (const Note& repeats = data().cached([&] { return repeated_rows(data()); })) all.push_back(repeats);
  if (const Note skew = skewed_target(data()); skew && experiment.source.generator.isEmpty())
    all.push_back(skew);
  std::ranges::copy(giveaways_in(data()).notes, std::back_inserter(all));
  return ranked(std::move(all));
}

void with_bytes(const Source& source, const std::function<void(QByteArrayView)>& use) {
  source.pasted ? use(*source.pasted) : with_file(source.path, use);
}

TablePtr load_table(const Source& source, uint64_t seed) {
  if (source.stored && source.reading.missing.empty() && source.reading.missing_in.empty() &&
      source.reading.kinds.empty())
    return source.stored;
  auto table = std::make_shared<Table>();
  if (source.stored) {
    *table = *source.stored;
    apply_options(*table, source.reading);
  } else if (!source.generator.isEmpty()) {
    *table = generate(generator_named(source.generator), source.size, source.noise, Random(seed));
    if (!source.reading.kinds.empty()) apply_options(*table, {.kinds = source.reading.kinds});
  } else {
    with_bytes(source, [&](QByteArrayView bytes) { *table = read_table(bytes, source.reading); });
  }
  return table;
}

Roles roles_for(const Experiment& experiment, const Table& table) {
  RoleChoice choice = experiment.roles;
  if (const QString& model = experiment.recipe.model; !model.isEmpty()) {
    const Algorithm algorithm = algorithm_named(model);
    if (choice.task && !algorithm.does(*choice.task))
      throw UsageError(say::kWrongTask, model, task_names()[static_cast<int>(*choice.task)]);
    if (algorithm.only) choice.task = algorithm.only;
  }
  if (experiment.recipe.preparation.log_target && !choice.task) choice.task = Task::Regress;
  // Whatever only a prediction uses asks for one.
  const Recipe& recipe = experiment.recipe;
  const bool needs_target = !recipe.model.isEmpty() ||
                            recipe.preparation != Preparation{.scaling = recipe.preparation.scaling} ||
                            experiment.judging != Judging{};
  if (const QString& name = experiment.source.generator; !name.isEmpty() && choice.target.isEmpty()) {
    const Generator generator = generator_named(name);
    if (generator.clustered && !needs_target && !choice.task) choice.task = Task::Cluster;
    if (choice.task == Task::Cluster && generator.classes > 0 &&
        !choice.features.value_or(QStringList()).contains("y"))
      choice.target = "y";
  }
  Roles roles = assign_roles(table, choice, needs_target);
  // No test row's group is known from training, so it could say nothing.
  if (experiment.split.by == SplitBy::Group && roles.target >= 0 && !choice.features &&
      length(roles.features) > 1)
    std::erase(roles.features, table.find(experiment.split.column));
  return roles;
}

Plan plan_beside(const Setup& setup, const Recipe& recipe) {
  return plan_for(setup, recipe, setup.data().roles, setup.plans, nullptr);
}

SetupPtr set_up(const Experiment& experiment, const Setup* previous, const std::vector<FittedPtr>& saved) {
  auto setup = std::make_shared<Setup>(Setup{experiment});
  const Setup nothing;
  const Setup& old = previous != nullptr ? *previous : nothing;
  const bool same_seed = old.experiment.seed == experiment.seed;
  const bool same_source = old.source && old.experiment.source == experiment.source &&
                           (same_seed || experiment.source.generator.isEmpty());
  setup->source = same_source ? old.source : load_table(experiment.source, experiment.seed);
  const bool same_table = same_source && old.table && old.experiment.edits == experiment.edits;
  setup->table = same_table ? old.table : apply_edits(setup->source, experiment.edits);

  // Finding the roles reads every column, which a dragged slider cannot wait for.
  const bool same_roles = same_source && !old.plans.empty() && old.experiment.roles == experiment.roles &&
                          old.experiment.split == experiment.split &&
                          old.experiment.recipe.model == experiment.recipe.model &&
                          old.experiment.recipe.preparation == experiment.recipe.preparation;
  const Roles roles = same_roles ? old.data().roles : roles_for(experiment, *setup->source);
  std::vector<Plan> reusable =
      same_table && same_seed && old.experiment.split == experiment.split ? old.plans : std::vector<Plan>{};
  const auto next_saved = [&] {
    return setup->plans.size() < saved.size() ? saved[setup->plans.size()] : nullptr;
  };
  setup->plans.push_back(plan_for(*setup, experiment.recipe, roles, reusable, next_saved()));
  setup->plans[0].judging = setup->experiment.judging =
      suited(experiment.judging, old.experiment.judging, setup->data());
  setup->experiment.pinned.clear();
  for (const Recipe& recipe : experiment.pinned) {
    reusable.push_back(setup->plans.back());
    try {
      if (!recipe.model.isEmpty() && !algorithm_named(recipe.model).does(roles.task)) continue;
      setup->plans.push_back(plan_for(*setup, recipe, roles, reusable, next_saved()));
      setup->experiment.pinned.push_back(recipe);
    } catch (const Error&) {
      continue;  // a pin that the new columns or task leave without meaning is dropped
    }
  }
  return setup;
}

Plan replan(const Plan& plan, DatasetPtr data, const Options& parameters) {
  Settings settings = resolve_settings(plan.algorithm, *data, parameters, plan.settings.seed);
  return {plan.algorithm, std::move(data), std::move(settings), {}, plan.judging};
}

bool same_weights(const Plan& a, const Plan& b) {
  if (a.blocker || b.blocker || a.algorithm.objective == nullptr ||
      a.algorithm.objective != b.algorithm.objective || a.data->preparation != b.data->preparation)
    return false;
  return std::ranges::all_of(a.settings.table, [&](const Parameter& own) {
    const Parameter* other = b.settings.find(own.name);
    return (own.role != Role::Complexity && own.role != Role::Constraint) ||
           (other != nullptr && other->value == own.value);
  });
}

}  // namespace sx
