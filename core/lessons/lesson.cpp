#include "core/lessons/lesson.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "core/analysis/sweep.h"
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

// Changes that clear others, in the order in which they must be made.
const QStringList kClearing{"sample",    "target", "task", "model",    "degree",
                            "optimizer", "kernel", "init", "features", "clusters"};

// With no timelines.
Project untrained_scene(const LessonStep& step, bool solved) {
  Project scene{.setup = set_up(step.experiment()), .layout = step.layout};
  if (solved && !step.outcome.empty()) {
    Experiment changed = scene.setup->experiment;
    change_experiment(changed, changes_of(step.outcome_in(scene.layout)), scene.setup.get());
    scene.setup = set_up(changed, scene.setup.get());
  }
  if (scene.setup->plan().blocker) throw Error(scene.setup->plan().blocker);
  try {
    scene.view = viewpoint_named(scene.setup->data(), step.axes);
  } catch (const UsageError&) {
    if (!solved || step.outcome.empty()) throw;
    scene.view = opening_view(scene.setup->data());  // the outcome has taken an axis away
  }
  scene.view.equal_aspect = step.equal_aspect;
  return scene;
}

// Goals and sliders may be about the run as it opens, or as the outcome makes it.
void check(const LessonStep& step) {
  std::map<QString, bool> shares;
  QStringList parameters{kDegree};
  for (const bool solved : {false, true}) {
    const SetupPtr setup = untrained_scene(step, solved).setup;
    for (int i = 0; i < length(setup->plans); ++i) {
      if (setup->plans[i].blocker) continue;
      for (const Quantity& quantity : quantities_of(*Run(setup->plans[i], false).snapshot())) {
        shares[QString(QChar('A' + i)) + ':' + quantity.name] = quantity.share;
        if (i == 0) shares[quantity.name] = quantity.share;
      }
    }
    for (const Parameter& parameter : setup->plan().settings.table) parameters << parameter.name;
    for (const LessonButton& button : solved ? std::vector<LessonButton>() : step.buttons) {
      Experiment tried = setup->experiment;
      change_experiment(tried, changes_of(button.changes), setup.get());
      set_up(tried, setup.get());
    }
  }
  for (const Goal& goal : step.goals) {
    if (!shares.contains(goal.quantity) && !step.layout.choices.contains(goal.quantity))
      throw Error(say::kUnknownQuantity, goal.quantity);
    if (shares.contains(goal.quantity) && shares.at(goal.quantity) && goal.value > 1)
      throw Error(say::kGoalIsShare, goal.quantity, goal.value);
  }
  // Other braces are the teacher's own text.
  static const QRegularExpression score(R"(\{((?:[A-E]:)?(?:train|test)-[\w-]+)\})");
  for (const Wording& wording : {step.text, step.explanation}) {
    for (const auto& [language, text] : wording.texts) {
      for (const QRegularExpressionMatch& match : score.globalMatch(text)) {
        if (!shares.contains(match.captured(1))) throw Error(say::kUnknownQuantity, match.captured(1));
      }
    }
  }
  for (const QString& control : step.controls) {
    if (!parameters.contains(control)) throw Error(say::kUnknownControl, control);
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
  Remedy changes(options.begin(), options.end());
  std::ranges::stable_sort(
      changes, {}, [&](const auto& change) { return static_cast<size_t>(kClearing.indexOf(change.first)); });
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

Options LessonStep::outcome_in(ViewLayout& shown) const {
  Options changes = outcome;
  for (const auto& [name, value] : layout.choices) {
    if (const auto chosen = changes.extract(name)) shown.choices[name] = chosen.mapped();
  }
  return changes;
}

Project scene_of(const LessonStep& step, bool solved) {
  Project scene = untrained_scene(step, solved);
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
  }
  return scene;
}

std::vector<SnapshotPtr> runs_of(const Project& scene) {
  std::vector<SnapshotPtr> runs;
  for (const std::optional<Timeline>& timeline : scene.timelines)
    runs.push_back(timeline ? Run(scene.setup->plans[runs.size()], *timeline).snapshot() : nullptr);
  return runs;
}

Note fault_of(const Lesson& lesson) {
  for (int i = 0; i < length(lesson.steps); ++i) {
    try {
      check(lesson.steps[i]);
    } catch (const Error& error) {
      return Note(say::kFaultInStep, i + 1, error.note().text());
    }
  }
  return {};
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
  step.equal_aspect = open.view.equal_aspect;
}

Options changes_between(const Experiment& from, const Experiment& to) {
  const Options wanted = spelled(to);
  Options changes = differences(spelled(from), wanted);
  // What a change clears must be given again.
  if (std::ranges::any_of(kClearing, [&](const QString& name) { return changes.contains(name); }))
    changes.insert(wanted.begin(), wanted.end());
  changes.erase("sample");
  return changes;
}

}  // namespace sx
