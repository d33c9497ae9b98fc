#include "core/training/changes.h"

namespace sx {
namespace {

void forget_columns(Experiment& experiment) {
  experiment.roles = {};
  experiment.recipe.preparation.terms.clear();
}

bool cuts_cells(const QString& option) {
  return QStringList{"encoding", "separator", "decimal", "header", "skip"}.contains(option);
}

// Before `name` takes a new value.
void drop_dependents(Experiment& experiment, const QString& name, const Setup* known) {
  if (cuts_cells(name) && !experiment.source.stored) {
    experiment.edits.clear();
    forget_columns(experiment);
  }
  if (name == "target") forget_columns(experiment);
  if (known == nullptr) return;
  if (name == "task" && experiment.roles.target.isEmpty())
    experiment.roles.target = known->data().target_name();
  if (const Parameter* parameter = known->plan().settings.find(name)) {
    for (const QString& moot : parameter->resets) experiment.recipe.parameters.erase(moot);
  }
}

void drop_unsuited_model(Experiment& experiment, const Setup& known) {
  Recipe& recipe = experiment.recipe;
  const Algorithm algorithm = recipe.model.isEmpty() ? known.plan().algorithm : algorithm_named(recipe.model);
  if (algorithm.does(assign_roles(*known.source, experiment.roles).task)) return;
  recipe = {.preparation = {.scaling = recipe.preparation.scaling}};
}

// A project keeps its generated rows, until they would be others.
void renew_generated(Experiment& experiment, const Experiment& before) {
  Source& source = experiment.source;
  if (source.generator.isEmpty()) return;
  if (source.size != before.source.size) experiment.edits.clear();
  if (source.size != before.source.size || source.noise != before.source.noise ||
      experiment.seed != before.seed)
    source.stored.reset();
}

void change_option(Experiment& experiment, const QString& name, const QString& value, const Setup* known) {
  const Experiment before = experiment;
  QString held = every_option(experiment)[name];
  if (name == "target" && known != nullptr && held.isEmpty()) held = known->data().target_name();
  if (value != held) drop_dependents(experiment, name, known);
  if (name == "sample") {
    experiment.edits.clear();
    forget_columns(experiment);
  }
  if (name == "model") experiment.recipe.parameters.clear();
  if (name == "features" || name == "degree") experiment.recipe.preparation.terms.clear();
  set_option(experiment, name,
             adds_on(name) && !held.isEmpty() && !value.isEmpty() ? held + ',' + value : value);

  renew_generated(experiment, before);
}

}  // namespace

void change_experiment(Experiment& experiment, const Remedy& changes, const Setup* known) {
  std::vector<Recipe>& pinned = experiment.pinned;
  const auto sets_task = [](const auto& change) {
    return change.first == "target" || change.first == "task";
  };
  auto task_changes = std::ranges::count_if(changes, sets_task);
  for (const auto& change : changes) {
    const auto& [name, value] = change;
    if (name == kReload) {
      experiment.source.stored.reset();
      ++experiment.source.revision;
      experiment.edits.clear();
    } else if (name == kPin) {
      if (length(pinned) < kMostPinned) pinned.push_back(experiment.recipe);
    } else if (name == kUnpin) {
      if (value.isEmpty()) pinned.clear();
      if (value.toInt() < length(pinned)) pinned.erase(pinned.begin() + value.toInt());
    } else {
      change_option(experiment, name, value, known);
    }
    task_changes -= sets_task(change) ? 1 : 0;
    if (sets_task(change) && task_changes == 0 && known != nullptr) drop_unsuited_model(experiment, *known);
  }
}

Experiment next_sample(const QString& name, const Setup* open) {
  Experiment next{.source = Source::sample(name)};
  if (open == nullptr || open->data().roles.task != roles_for(next, *load_table(next.source, 0)).task)
    return next;
  next.recipe.model = open->experiment.recipe.model;
  if (!next.source.generator.isEmpty() && !open->experiment.source.generator.isEmpty())
    next.recipe.preparation.degree = open->experiment.recipe.preparation.degree;
  return next;
}

}  // namespace sx
