// One training run and its past. Any earlier step is the nearest checkpoint, replayed.
#pragma once
#include "core/training/history.h"
#include "core/training/setup.h"

namespace sx {

enum class Outcome : uint8_t { Running, Converged, EpochLimit, Diverged, StoppedEarly, Stalled };
QString outcome_name(Outcome outcome);  // as in JSON
QString outcome_text(Outcome outcome);  // for people

struct Checkpoint {
  int64_t step = 0;
  State state;

  double bytes = 0;
};

// From `step` on, the run has these settings.
struct Change {
  int64_t step = 0;
  std::shared_ptr<const Settings> settings;
};

// All that a run remembers, which is also what a project stores of it.
struct Timeline {
  int64_t position = 0;
  int64_t end = 0;     // the furthest step reached
  int64_t result = 0;  // once there is an outcome, the step that stands as the fit
  Outcome outcome = Outcome::Running;
  History history;
  History abandoned;            // the run that this one branched from
  std::vector<Change> changes;  // the first is at step 0
  std::vector<std::shared_ptr<const Checkpoint>> checkpoints;
  double seconds = 0;  // of work so far; not saved

  // The result, or for an unfinished run the furthest step.
  [[nodiscard]] int64_t fit_step() const { return outcome == Outcome::Running ? end : result; }
};

// A run as it stood at one step. Immutable, so any thread may read it.
struct Snapshot {
  Plan plan;  // with the settings in force at this step
  Timeline timeline;
  ModelPtr model;
  StepRecord step;
  Notes notes;
  int steps_per_epoch = 1;
  int64_t epoch_limit = 0;
  bool demonstrates = false;
  bool instant = false;
  bool closed_form = false;

  [[nodiscard]] double epoch() const { return static_cast<double>(timeline.position) / steps_per_epoch; }
  [[nodiscard]] bool finished() const {
    return timeline.outcome != Outcome::Running && timeline.position == timeline.result;
  }
  // False at the first step of a run that has yet to train.
  [[nodiscard]] bool has_learned() const { return timeline.position > 0 || demonstrates || finished(); }
  [[nodiscard]] QString epoch_name() const;
};
using SnapshotPtr = std::shared_ptr<const Snapshot>;

class Run {
 public:
  // Without a history the epochs are not scored, which is faster where only the result matters.
  explicit Run(Plan plan, bool keep_history = true);
  // Takes up a saved timeline. Throws Error if it does not fit the plan.
  Run(Plan plan, Timeline saved);

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] const Trainer& trainer() const { return *trainer_; }
  [[nodiscard]] int64_t position() const { return timeline_.position; }
  [[nodiscard]] int steps_per_epoch() const { return trainer_->steps_per_epoch(); }
  [[nodiscard]] bool finished() const {
    return timeline_.outcome != Outcome::Running && position() >= timeline_.result;
  }

  // All of these may be cancelled, which leaves the run at some earlier step.
  void advance(int64_t steps);
  void finish();
  void seek(int64_t step);  // no further than the run has been
  // To the next or the previous step that changed the model.
  void step_forward();
  void step_back();
  // Live parameters act from the next step. In the past, this starts a branch.
  void change(const Settings& settings);

  // It acts on every model that the run gives from now on, at whatever step.
  void judge_by(const Judging& judging) { plan_.judging = judging; }

  // Throws Error unless the model still earns the score that the history gives it.
  void check_score();

  [[nodiscard]] ModelPtr model();
  [[nodiscard]] SnapshotPtr snapshot();

 private:
  [[nodiscard]] const Settings& settings_at(int64_t step) const;
  void stride_towards(int64_t step);
  void replay_to(int64_t step);
  void end_epoch();
  void judge();
  void conclude(Outcome outcome);
  void add_checkpoint();
  void forget_after(int64_t step);
  [[nodiscard]] int best_epoch();

  Plan plan_;
  bool keep_history_;
  std::unique_ptr<Trainer> trainer_;
  int64_t trainer_step_ = 0;            // −1 after a cancelled step
  const Settings* adjusted_ = nullptr;  // what the trainer was last given
  Timeline timeline_;
  int64_t spacing_ = 1;  // epochs between checkpoints
  bool dense_ = true;    // whether there is room to keep each of the first epochs
  ModelPtr last_model_;  // so that moving the threshold leaves the model beneath it the same
  int64_t last_model_step_ = -1;
  int best_ = 0;  // the epoch of least validation loss, among the first `searched_`
  int searched_ = 0;
};

// The run at its fit, whatever step is on show. It may take a replay. Throws Error if it diverged.
SnapshotPtr result_of(const SnapshotPtr& shown);
// The model at the end of the plan's run.
ModelPtr fit(const Plan& plan);

}  // namespace sx
