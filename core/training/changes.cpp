#include "core/training/changes.h"

#include "core/notes/preparing.h"

namespace sx {
namespace {

bool cuts_cells(const QString& option) {
  return QStringList{"encoding", "separator", "decimal", "header", "skip", "sheet"}.contains(option);
}

bool asks_for_target(const Setup& shown) {
  return std::ranges::any_of(shown.data().notes,
                             [](const Note& note) { return note.is(say::kUnclearTarget); });
}

// Whether naming this target would only reset what was chosen for it.
bool keeps_target(const Experiment& experiment, const QString& name, const Setup& shown) {
  const QString& held = experiment.roles.target;
  return shown.data().has_target() && name == shown.data().target_name() && !asks_for_target(shown) &&
         (held.isEmpty() || held == name);
}

// What one control cannot say, since it changes one thing at a time.
void follow_control(Experiment& experiment, const QString& name, const QString& value, const Setup& shown) {
  Preparation& preparation = experiment.recipe.preparation;
  if (name == "target" || name == "features" || name == "kind") preparation.terms.clear();
  if (name == "target" || name == "task") preparation.log_target = false;
  if (name == "target") experiment.judging = {};
  if (name == "target" && experiment.roles.features) preparation.degree = 1;  // all columns come back
  if (((name == "task" && value != "cluster") || name == "kind" || name == "features" ||
       name == "log-target") &&
      experiment.roles.target.isEmpty())
    experiment.roles.target = shown.data().target_name();
  if ((name == "kind" || name == "features") && !shown.data().has_target())
    experiment.roles.task = Task::Cluster;
  if (const Parameter* parameter = shown.plan().settings.find(name)) {
    for (const QString& moot : parameter->resets) experiment.recipe.parameters.erase(moot);
  }
  if (name == "target" || name == "features" || name == "kind") {
    experiment.recipe.parameters.erase(kCentres);
    for (Recipe& pinned : experiment.pinned) pinned.parameters.erase(kCentres);
  }
  // A placed start numbers the weights, which these change.
  const Parameter* changed = shown.plan().settings.find(name);
  if (changed != nullptr ? changed->role != Role::Complexity
                         : QStringList{"threshold", "measure"}.contains(name))
    return;
  for (const QString& moot : start_names()) {
    experiment.recipe.parameters.erase(moot);
    for (Recipe& pinned : experiment.pinned) {
      if (changed == nullptr) pinned.parameters.erase(moot);
    }
  }
}

// Compared runs with the same weights start from the same place.
void share_start(Experiment& experiment, const QString& name, const Setup& shown) {
  for (int i = 0; i < length(experiment.pinned) && i + 1 < length(shown.plans); ++i) {
    if (!same_weights(shown.plans[i + 1], shown.plan())) continue;
    Options& theirs = experiment.pinned[i].parameters;
    theirs.erase(name);
    if (experiment.recipe.parameters.contains(name) && shown.plans[i + 1].settings.find(name) != nullptr)
      theirs[name] = experiment.recipe.parameters[name];
  }
}

void drop_unsuited_model(Experiment& experiment, const Setup& shown, Task task) {
  Recipe& recipe = experiment.recipe;
  const Algorithm algorithm = recipe.model.isEmpty() ? shown.plan().algorithm : algorithm_named(recipe.model);

  if (!algorithm.does(task)) recipe = {.preparation = {.scaling = recipe.preparation.scaling}};
  if (task != Task::Regress) recipe.preparation.log_target = false;
  if (task != Task::Classify) recipe.preparation.balanced = false;
}

// The target's kind decides the task, and a feature that becomes free text is a feature no longer.
void follow_kind(Experiment& experiment, const QString& item, const Setup& shown) {
  const QString column = item.section('=', 0, -2);
  const QString kind = item.section('=', -1);
  if (shown.data().has_target() && column == shown.data().target_name()) {
    experiment.judging = {};
    experiment.roles.task = kind == "number" || kind == "date" ? Task::Regress : Task::Classify;
    drop_unsuited_model(experiment, shown, *experiment.roles.task);
  } else if (auto& features = experiment.roles.features; features && kind == "text" && features->size() > 1) {
    features->removeAll(column);
  }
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

void change_option(Experiment& experiment, const QString& name, const QString& value, const Setup* shown) {
  const Experiment before = experiment;
  QString held = every_option(experiment)[name];

  if (shown != nullptr && value != held) follow_control(experiment, name, value, *shown);
  if (name == "sample" || (cuts_cells(name) && value != held && !experiment.source.stored)) {
    experiment.edits.clear();
    experiment.roles = {};
    if (shown != nullptr) experiment.judging = {};
    experiment.recipe.preparation.terms.clear();
  }
  if (shown != nullptr && name == "sheet" && value != held) {  // another table altogether
    experiment = {.source = experiment.source, .split = {experiment.split.test}, .seed = experiment.seed};
    experiment.source.reading = {.encoding = experiment.source.reading.encoding};
  }
  if (shown != nullptr && name == "kind" && !value.isEmpty())
    follow_kind(experiment, split_list(value).value(0), *shown);
  if (name == "target") experiment.roles = {};
  if (name == "model") experiment.recipe.parameters.clear();
  if (name == "model" && shown != nullptr && !value.isEmpty() &&
      !algorithm_named(value).does(shown->data().roles.task)) {
    experiment.judging = {};
    experiment.recipe.preparation.log_target = false;
  }
  if (name == "degree") experiment.recipe.preparation.terms.clear();
  set_option(experiment, name,
             adds_on(name) && !held.isEmpty() && !value.isEmpty() ? held + ',' + value : value);

  if (shown != nullptr && start_names().contains(name)) share_start(experiment, name, *shown);
  renew_generated(experiment, before);
}

}  // namespace

void change_experiment(Experiment& experiment, const Remedy& changes, const Setup* shown) {
  std::vector<Recipe>& pinned = experiment.pinned;
  const auto sets_task = [](const auto& change) {
    return change.first == "target" || change.first == "task";
  };
  const bool names_model = std::ranges::count(changes, "model", &Remedy::value_type::first) > 0;
  const bool names_task = std::ranges::count(changes, "task", &Remedy::value_type::first) > 0;
  auto task_changes = std::ranges::count_if(changes, sets_task);
  for (const auto& change : changes) {
    const auto& [name, value] = change;
    if (name == kReload) {
      experiment.source.stored.reset();
      ++experiment.source.revision;
      experiment.edits.clear();
    } else if (name == kPin) {
      if (length(pinned) < kMostPinned)
        pinned.push_back(value.isEmpty() ? experiment.recipe : Recipe{value, experiment.recipe.preparation});
    } else if (name == kUnpin) {
      if (value.isEmpty()) pinned.clear();
      if (value.toInt() < length(pinned)) pinned.erase(pinned.begin() + value.toInt());
    } else if (name != "target" || shown == nullptr || names_task ||
               !keeps_target(experiment, value, *shown)) {
      change_option(experiment, name, value, shown);
    }
    task_changes -= sets_task(change) ? 1 : 0;
    if (sets_task(change) && task_changes == 0 && shown != nullptr && !names_model)
      drop_unsuited_model(experiment, *shown, assign_roles(*shown->source, experiment.roles).task);
  }
}

Experiment next_sample(const QString& name, const Setup* open) {
  Experiment next{.source = Source::sample(name)};
  if (open == nullptr) return next;
  const Task task = roles_for(next, *load_table(next.source, 0)).task;
  // A generator's classes make good clusters.
  if (!open->data().has_target() && task == Task::Classify && !next.source.generator.isEmpty())
    next.roles.task = Task::Cluster;
  if (open->data().roles.task != next.roles.task.value_or(task)) return next;
  next.recipe.model = open->experiment.recipe.model;
  if (!next.source.generator.isEmpty() && !open->experiment.source.generator.isEmpty())
    next.recipe.preparation.degree = open->experiment.recipe.preparation.degree;
  return next;
}

}  // namespace sx
