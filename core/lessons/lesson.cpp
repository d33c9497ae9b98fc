#include "core/lessons/lesson.h"

#include <QFileInfo>

#include "core/lessons/quantities.h"
#include "core/math/job.h"
#include "core/notes/project.h"
#include "core/projection/naming.h"
#include "core/training/changes.h"

namespace sx {
namespace {

void set_options(Experiment& experiment, const Options& options) {
  for (const auto& [name, value] : changes_of(options)) set_option(experiment, name, value);
}

Options differences(const Options& from, const Options& to) {
  Options changes;
  for (const auto& [name, value] : from) {
    if (!to.contains(name)) changes[name] = {};
  }
  for (const auto& [name, value] : to) {
    if (!from.contains(name) || from.at(name) != value) changes[name] = value;
  }
  return changes;
}

void require_quantities(const LessonStep& step, const Snapshot& run) {
  QStringList names;
  for (const Quantity& quantity : quantities_of(run)) names << quantity.name;
  for (const Goal& goal : step.goals) {
    // The task may be to change the model, or a goal be about a compared run.
    const bool elsewhere = step.outcome.contains("model") || goal.quantity.contains(':') ||
                           step.layout.choices.contains(goal.quantity);
    if (!elsewhere && !names.contains(goal.quantity))
      throw Error(say::kUnknownQuantity, goal.quantity, listed(names, 30));
  }
}

// With the sample's name, where the table is one.
Options spelled(const Experiment& experiment) {
  Options options = options_of(experiment);
  const Source& source = experiment.source;
  if (source.path.startsWith(':')) options["sample"] = QFileInfo(source.path).baseName();
  if (!source.generator.isEmpty())
    options.insert({{"sample", source.generator},
                    {"rows", QString::number(source.size)},
                    {"noise", exact(source.noise)}});
  return options;
}

}  // namespace

QString Wording::in(const QString& language) const {
  for (const QString& key : {language.left(2), QString("en")}) {
    if (texts.contains(key)) return texts.at(key);
  }
  return texts.empty() ? QString() : texts.begin()->second;
}

void Wording::set(const QString& language, const QString& text) {
  if (text == in(language)) return;
  if (texts.size() > 1) {
    texts[language.left(2)] = text;
  } else {
    texts = {{{}, text}};
  }
}

Remedy changes_of(const Options& options) {
  const QStringList first{"sample", "target", "task", "model", "degree", "optimizer", "init"};
  Remedy changes(options.begin(), options.end());
  std::ranges::stable_sort(
      changes, {}, [&](const auto& change) { return static_cast<size_t>(first.indexOf(change.first)); });
  return changes;
}

Experiment LessonStep::experiment() const {
  Experiment result{.source = {.title = table_title, .stored = table}, .edits = edits};
  set_options(result, options);
  for (const Options& own : compared) {
    Experiment other{.recipe = result.recipe};
    set_options(other, own);
    result.pinned.push_back(other.recipe);
  }
  return result;
}

bool LessonStep::probe_fits(const Dataset& data) const {
  const std::vector<Input>& inputs = data.encoding.inputs;
  return std::ranges::equal(probe, inputs, [](double place, const Input& input) {
    return std::isfinite(place) && (input.levels.empty() || (place >= 0 && place < length(input.levels)));
  });
}

Project scene_of(const LessonStep& step, bool solved) {
  Project scene{.setup = set_up(step.experiment()), .layout = step.layout};
  if (solved && !step.outcome.empty()) {
    Experiment changed = scene.setup->experiment;
    Options changes = step.outcome;
    for (const auto& [name, value] : step.layout.choices) {
      if (const auto chosen = changes.extract(name)) scene.layout.choices[name] = chosen.mapped();
    }
    change_experiment(changed, changes_of(changes), scene.setup.get());
    scene.setup = set_up(changed, scene.setup.get());
  }
  if (scene.setup->plan().blocker) throw Error(scene.setup->plan().blocker);
  try {
    scene.view = viewpoint_named(scene.setup->data(), step.axes);
  } catch (const UsageError&) {
    if (!solved || step.outcome.empty()) throw;
    scene.view = opening_view(scene.setup->data());  // the outcome has taken an axis away
  }
  const bool to_the_end = step.at == LessonStep::kEnd || (solved && step.has_task());
  for (const Plan& plan : scene.setup->plans) {
    std::optional<Timeline>& timeline = scene.timelines.emplace_back();
    if (plan.blocker) continue;
    Run run(plan);
    if (to_the_end && !run.trainer().demonstrates()) run.finish();
    // Compared runs stand at the same epoch.
    if (!to_the_end && length(scene.timelines) == 1) run.advance(step.at);
    if (!to_the_end && length(scene.timelines) > 1)
      run.advance(step.at / Run(scene.setup->plan(), false).steps_per_epoch() * run.steps_per_epoch());
    timeline = run.timeline();
    if (length(scene.timelines) == 1 && !solved) require_quantities(step, *run.snapshot());
  }
  return scene;
}

void capture_scene(LessonStep& step, const Project& open) {
  const Experiment& experiment = open.setup->experiment;
  step.options = spelled(experiment);
  step.table = step.options.contains("sample") ? nullptr : open.setup->source;
  step.table_title = step.table ? experiment.source.title : QString();
  step.edits = experiment.edits;
  step.compared.clear();
  for (const Recipe& pinned : experiment.pinned)
    step.compared.push_back(differences(options_of(experiment.recipe), options_of(pinned)));
  const std::optional<Timeline>& run = open.timelines[0];
  step.at = !run || (run->outcome != Outcome::Running && run->position == run->result) ? LessonStep::kEnd
                                                                                       : run->position;
  step.layout = open.layout;
  step.axes = name_of(open.view, open.setup->data());
}

Options changes_between(const Experiment& from, const Experiment& to) {
  const Options wanted = spelled(to);
  Options changes = differences(spelled(from), wanted);
  // These clear others, which must then be given again.
  if (changes.contains("model") || changes.contains("target") || changes.contains("degree"))
    changes.insert(wanted.begin(), wanted.end());
  changes.erase("sample");
  return changes;
}

}  // namespace sx
