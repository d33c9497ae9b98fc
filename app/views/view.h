// A view: one picture of a run, and all that the window and the command line may know about it.
#pragma once

#include <any>

#include "app/drawing/drawing.h"
#include "app/map/annotations.h"
#include "core/analysis/assessment.h"
#include "core/models/unsupervised/unsupervised.h"
#include "core/picture/relief.h"
#include "core/training/run.h"

namespace sx {

// A list to choose from, above the view.
struct Choice {
  QString name;
  QString help;
  QStringList values;
  QStringList captions;  // if they differ from the values
  int usual = 0;
  bool slider = false;  // for many values in order
};

// All that a view may read. Any thread may hold it.
struct ViewInput {
  SetupPtr setup;
  std::vector<SnapshotPtr> runs;  // one for each plan; null where it has no run
  Viewpoint viewpoint;
  Annotations annotations;
  Options choices;
  Theme theme;
  QSize size;
  double ratio = 1;  // device pixels for each logical one
  double zoom = 1;
  Turn turn;
  std::shared_ptr<const Assessment> assessment;  // for a view that `judges`
  int index = 0;                                 // of the run, for a view drawn `for_each_run`
  bool in_window = false;
  bool playing = false;
  bool vector = false;
  bool with_points = true;
  std::shared_ptr<std::any> memory = std::make_shared<std::any>();

  [[nodiscard]] const Snapshot& run() const { return *runs[0]; }
  [[nodiscard]] const Plan& plan() const { return setup->plan(); }
  [[nodiscard]] const Dataset& data() const { return setup->data(); }
  [[nodiscard]] const UnsupervisedModel& unsupervised() const {
    return *as_unsupervised(*run().model);
  }  // without a target
  // Roughly the operations that a drawing may take: few while it has to follow a run.
  [[nodiscard]] double effort() const { return playing ? 5e9 : 1e11; }
  [[nodiscard]] int chosen(const Choice& choice) const;
  // What the view keeps from one drawing to the next.
  template <class Kept>
  [[nodiscard]] Kept& remembered() const {
    if (!memory->has_value()) memory->emplace<Kept>();
    return std::any_cast<Kept&>(*memory);
  }
};

// What `make` gives, kept by the view for as long as the key stays the same.
template <class Key, class Make>
const auto& kept_for(const ViewInput& input, const Key& key, const Make& make) {
  auto& kept = input.remembered<std::optional<std::pair<Key, decltype(make())>>>();
  if (!kept || kept->first != key) kept.emplace(key, make());
  return kept->second;
}

using Draw = std::function<Drawing(const ViewInput&)>;

// Slow work that a view needs, which is kept for as long as its key stays the same.
struct Study {
  Experiment (*key)(const ViewInput&) = nullptr;
  // Hands over how to draw what it has found, perhaps several times as that grows.
  void (*run)(const ViewInput&, const std::function<void(const Draw&)>& found) = nullptr;
  const char* activity = QT_TRANSLATE_NOOP("sx::Tr", "Working…");
};

// Where a view is when it is not on the stage.
enum class Home : uint8_t { Stage, Charts, Step, Clusters, Ask, Model, Why, Errors, Tune, Compare };

// The runs that a view is about.
enum class Scope : uint8_t { WithTarget, WithoutTarget, Any };

struct View {
  QString name;  // as lessons, projects and the command line spell it
  QString title;
  Home home = Home::Charts;
  Scope scope = Scope::WithTarget;
  bool (*applies)(const ViewInput&) = nullptr;  // asked only of a run within its scope; unset for always
  std::vector<Choice> (*choices)(const ViewInput&) = nullptr;
  Drawing (*draw)(const ViewInput&) = nullptr;  // unless it has a study
  Study study;
  // Further fits to show on the map while the view is on show, handed over as their number grows.
  void (*refit)(const Setup&, const std::function<void(const std::vector<ModelPtr>&)>& found) = nullptr;
  bool judges = false;        // needs the predictions for every row
  bool asks = false;          // is about the probe, which the window lets the user edit
  bool flips = false;         // is about one row, whose least change to another class the map shows
  bool projects = false;      // needs the map's projection
  bool for_each_run = false;  // one drawing each, where runs are compared
};

// The experiment with some options at their defaults and no pins, as the key of a study that varies them.
Experiment apart_from(const Remedy& defaults, const ViewInput& input);
// With the legend placed and the selection shown.
Drawing finished_drawing(const Draw& draw, const ViewInput& input);

}  // namespace sx
