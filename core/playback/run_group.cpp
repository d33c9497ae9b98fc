#include "core/playback/run_group.h"

#include <QElapsedTimer>

#include <numeric>

#include "core/analysis/diagnosis.h"

namespace sx {
namespace {

double seconds_of(const QElapsedTimer& timer) { return static_cast<double>(timer.nsecsElapsed()) / 1e9; }

bool same_footing(const Run& run, const Plan& plan) {
  return !plan.blocker && run.plan().data == plan.data && run.plan().algorithm.name == plan.algorithm.name &&
         run.plan().settings.continues_as(plan.settings);
}

bool same_values(const Run& run, const Plan& plan) {
  return same_footing(run, plan) && std::ranges::equal(run.plan().settings.table, plan.settings.table, {},
                                                       &Parameter::value, &Parameter::value);
}

// Whether the run has ended or is rewound, and the plan differs only in how many epochs or trees it allows.
bool moves_limit(const Run& run, const Plan& plan) {
  const Timeline& timeline = run.timeline();
  const bool waits = timeline.outcome == Outcome::Running ? timeline.position < timeline.end
                                                          : timeline.outcome != Outcome::Diverged;
  return waits && timeline.end > 0 && same_footing(run, plan) &&
         std::ranges::equal(run.plan().settings.table, plan.settings.table,
                            [](const Parameter& was, const Parameter& now) {
                              return now.is_limit() || now.value == was.value;
                            });
}

// As far as the run has been, within the plan's limit.
int64_t last_allowed_step(const Run& run, const Plan& plan) {
  const auto limit = std::ranges::find_if(plan.settings.table, &Parameter::is_limit);
  return std::min(run.timeline().end, static_cast<int64_t>(limit->value) * run.steps_per_epoch());
}

// Null where it cannot start.
std::shared_ptr<Run> started(const Plan& plan, const std::optional<Timeline>& timeline,
                             std::exception_ptr& failure) {
  try {
    return timeline ? std::make_shared<Run>(plan, *timeline) : std::make_shared<Run>(plan);
  } catch (const Error&) {
    failure = std::current_exception();
  } catch (const std::bad_alloc&) {
    failure = std::current_exception();
  }
  return nullptr;
}

// By running ahead for a moment; the epoch limit where that does not reach the end.
double expected_length(const Run& run) {
  const auto limit = static_cast<double>(run.trainer().epoch_limit()) * run.steps_per_epoch();
  if (run.timeline().outcome != Outcome::Running) return static_cast<double>(run.timeline().result);
  if (run.trainer().demonstrates()) return limit;
  if (run.plan().data->train.size() > 20'000) return std::min(limit, 200.0 * run.steps_per_epoch());
  Run scout(run.plan(), false);
  QElapsedTimer timer;
  for (timer.start(); !scout.finished() && timer.elapsed() < 40;)
    scout.advance(std::min(scout.steps_per_epoch(), 64));
  return scout.finished() ? static_cast<double>(scout.position()) : limit;
}

}  // namespace

void RunGroup::load(const SetupPtr& setup, const KeptRuns& kept) {
  const Run* old = kept.replace ? nullptr : lead();
  const bool same_source = setup_ && setup_->experiment.source.title == setup->experiment.source.title;
  const bool drawn = same_source && setup_->experiment.edits != setup->experiment.edits;
  // Centres that are being placed must stay under the pointer.
  const Options& given = setup->plan().settings.given();
  const bool placing = given.contains(kCentres) && setup_ && setup_->plan().settings.given() != given;
  const bool was_going = same_source && !kept.replace && !placing &&
                         (playing_ || (old != nullptr && old->finished() && old->position() > 0));
  const auto kept_for = [&](int i) { return i < length(kept.timelines) ? kept.timelines[i] : std::nullopt; };
  const bool same = old != nullptr && same_values(*old, setup->plan());
  const bool restores = !same && kept_for(0);
  const bool extends = old != nullptr && !same && !restores && moves_limit(*old, setup->plan());
  const bool continues = same || extends ||
                         (old != nullptr && !restores && same_footing(*old, setup->plan()) &&
                          old->position() > 0 && !old->finished());
  std::vector<std::shared_ptr<Run>> runs(setup->plans.size());
  std::exception_ptr failure;
  for (int i = 0; i < length(runs); ++i) {
    const Plan& plan = setup->plans[i];
    if (i == 0 && continues) runs[0] = runs_[0];
    for (int j = 1; i > 0 && j < length(runs_); ++j) {
      if (runs_[j] && same_values(*runs_[j], plan) && std::ranges::count(runs, runs_[j]) == 0)
        runs[i] = runs_[j];
    }
    if (runs[i] || plan.blocker) continue;
    // A new pin takes the current run as it went, with its changes on the way.
    const bool pins = i > 0 && old != nullptr && same_values(*old, plan);
    runs[i] = started(plan, pins ? old->timeline() : kept_for(i), failure);
  }
  if (extends) runs[0]->seek(last_allowed_step(*runs[0], setup->plan()));
  if (continues && !same) runs[0]->change(setup->plan().settings);
  for (const auto& run : runs) {
    if (run) run->judge_by(setup->experiment.judging);
  }
  setup_ = setup;
  runs_ = std::move(runs);
  shares_.assign(runs_.size(), {});
  if (!continues || extends) {
    clock_ = lead() != nullptr ? lead()->position() : 0;
    owed_ = expected_steps_ = 0;

    const bool trains = lead() != nullptr && !lead()->trainer().demonstrates();
    hurrying_ = trains && (drawn || lead()->trainer().instant());
    playing_ = hurrying_ || extends || (trains ? was_going : playing_ && same_source && lead() != nullptr);
  }
  if (restores || (extends && all_finished())) pause();
  if (failure) std::rethrow_exception(failure);
  // A pinned run that came back may be ahead of the current one, and stays there.
  for (int i = 1; restores && lead() != nullptr && lead()->finished() && i < length(runs_); ++i) {
    if (runs_[i])
      clock_ = std::max(clock_,
                        (runs_[i]->position() / runs_[i]->steps_per_epoch() + 1) * lead()->steps_per_epoch());
  }
  if (lead() == nullptr) return;
  if (continues && !extends) {
    int64_t furthest = 0;  // the run that led the clock may have gone
    for (const auto& run : runs_) furthest = std::max(furthest, run ? clock_of(*run) : 0);
    clock_ = std::min(clock_, furthest);
  }
  move_clock(clock_);
}

void RunGroup::restore(const Project& project) {
  std::vector<std::shared_ptr<Run>> runs;
  std::exception_ptr failure;
  for (int i = 0; i < length(project.timelines); ++i) {
    const Plan& plan = project.setup->plans[i];
    runs.push_back(plan.blocker ? nullptr : started(plan, project.timelines[i], failure));
  }
  *this = {};
  setup_ = project.setup;
  runs_ = std::move(runs);
  shares_.resize(runs_.size());
  clock_ = lead() != nullptr ? lead()->position() : 0;
  if (failure) std::rethrow_exception(failure);
}

bool RunGroup::all_finished() const {
  return std::ranges::all_of(runs_, [](const auto& run) { return !run || run->finished(); });
}

int64_t RunGroup::goal_of(const Run& run, int64_t clock) const {
  // The rows and merges by which one clustering is shown have nothing to do with another's iterations.
  if (!run.plan().data->has_target() && run.trainer().instant() && !lead()->trainer().instant())
    return run.trainer().epoch_limit();
  const int64_t epoch = lead()->steps_per_epoch();
  return std::min<int64_t>(clock / epoch, 1'000'000'000) * run.steps_per_epoch() +
         clock % epoch * run.steps_per_epoch() / epoch;
}

int64_t RunGroup::clock_of(const Run& run) const {
  const int64_t epoch = lead()->steps_per_epoch();
  const int64_t own = run.steps_per_epoch();
  return run.position() / own * epoch + (run.position() % own * epoch + own - 1) / own;
}

bool RunGroup::behind(int index, int64_t clock) const {
  const Run* run = runs_[index].get();
  return run != nullptr && !run->finished() && run->position() < goal_of(*run, clock);
}

int64_t RunGroup::steps_done() const {
  return std::accumulate(runs_.begin(), runs_.end(), int64_t{0},
                         [](int64_t sum, const auto& run) { return sum + (run ? run->position() : 0); });
}

void RunGroup::move_clock(int64_t clock, int epochs) {
  if (lead() == nullptr) return;
  clock_ = std::max<int64_t>(0, clock);
  for (const auto& run : runs_) {
    if (!run) continue;
    const int64_t goal =
        std::min(goal_of(*run, clock_), run->timeline().end + int64_t{epochs} * run->steps_per_epoch());
    if (goal >= run->position()) run->advance(goal - run->position());
    if (goal < run->position() && epochs == 0) run->seek(goal);
  }
}

void RunGroup::play() {
  if (lead() == nullptr) return;
  if (all_finished()) move_clock(0);
  playing_ = true;
  owed_ = 1;
}

void RunGroup::finish() { playing_ = hurrying_ = lead() != nullptr && !all_finished(); }

void RunGroup::step(int direction, bool whole_epoch) {
  pause();
  if (lead() == nullptr) return;
  if (direction < 0 || all_finished() || !lead()->finished()) clock_ = lead()->position();
  const int64_t epoch = lead()->steps_per_epoch();
  if (whole_epoch || (direction > 0 && lead()->finished()))
    return move_clock(direction > 0 ? (clock_ / epoch + 1) * epoch : (clock_ - 1) / epoch * epoch,
                      std::max(direction, 0));
  direction > 0 ? lead()->step_forward() : lead()->step_back();
  move_clock(lead()->position(), std::max(direction, 0));
}

void RunGroup::seek(int64_t step) {
  pause();
  if (lead() == nullptr) return;
  lead()->seek(step);
  move_clock(length(runs_) > 1 ? step : lead()->position());
}

void RunGroup::rewind() {
  pause();
  if (lead() == nullptr) return;
  if (length(lead()->timeline().changes) > 1) runs_[0] = std::make_shared<Run>(setup_->plan());
  expected_steps_ = 0;
  move_clock(0);
}

// Speed grows in proportion to the steps done, so early steps, where most changes, are slowest. Pace 0 takes
// about ten seconds in all, −1 is one step a second, and 1 is as fast as possible.
double RunGroup::steps_per_second(double pace) {
  constexpr double kSeconds = 10;
  constexpr double kHeadStart = 5;
  if (hurrying_ || pace >= 1) return kInfinity;
  if (expected_steps_ == 0) expected_steps_ = std::max(1.0, expected_length(*lead()));
  const double natural = std::max(
      1.0, (static_cast<double>(clock_) + kHeadStart) * std::log1p(expected_steps_ / kHeadStart) / kSeconds);
  return pace < 0 ? std::pow(natural, 1 + pace) : natural * std::pow(300, pace);
}

bool RunGroup::tick(double elapsed, double pace, double budget) {
  const double speed = steps_per_second(pace);
  // While one run took a long step, the others went on earning theirs.
  const double most_late = length(runs_) > 1 ? std::max(0.1, elapsed) : 0.1;
  owed_ = std::isinf(speed) ? 1e15 : std::min(owed_ + speed * elapsed, 1 + speed * most_late);
  const int64_t target = clock_ + static_cast<int64_t>(owed_);
  std::vector<int> waiting = indices(length(runs_));
  QElapsedTimer timer;
  for (timer.start();;) {
    std::erase_if(waiting, [&](int i) { return !behind(i, target); });
    const double before = seconds_of(timer);
    if (waiting.empty() || before >= budget) break;
    const int next = std::ranges::min(waiting, {}, [this](int i) { return shares_[i].seconds; });
    Share& share = shares_[next];
    for (Share& other : shares_)
      other.seconds = std::max(other.seconds, share.seconds);  // idling earns nothing
    Run& run = *runs_[next];
    const int64_t steps = std::min(share.stride, goal_of(run, target) - run.position());
    run.advance(steps);
    const double took = seconds_of(timer) - before;
    share.seconds += took;
    if (steps == share.stride && took < 0.001) share.stride = std::min<int64_t>(2 * steps, 1 << 24);
    if (took > 0.004) share.stride = std::max<int64_t>(1, steps / 2);
  }
  // The clock goes with whichever run is furthest.
  const int64_t from = clock_;
  for (int i = 0; i < length(runs_); ++i) {
    if (!runs_[i]) continue;
    const bool waits = !runs_[i]->finished() && !behind(i, target);
    clock_ = std::clamp(waits ? target : clock_of(*runs_[i]), clock_, target);
  }
  owed_ -= static_cast<double>(clock_ - from);
  if (all_finished()) pause();
  return !waiting.empty();
}

Playback RunGroup::playback() {
  Playback result{setup_, {}, playing_, hurrying_};
  std::erase_if(shots_, [this](const auto& shot) {
    const Timeline& then = shot.second->timeline;
    const Timeline& now = shot.first->timeline();
    return std::ranges::count(runs_, shot.first) == 0 ||
           shot.second->plan.judging != shot.first->plan().judging || then.position != now.position ||
           then.end != now.end || then.outcome != now.outcome ||
           then.changes.back().settings != now.changes.back().settings;
  });
  for (int i = 0; i < length(runs_); ++i) {
    const auto& run = runs_[i];
    if (run && !shots_.contains(run)) shots_.emplace(run, run->snapshot());
    if (const Algorithm& worded = setup_->plans[i].algorithm;
        run && shots_[run]->plan.algorithm.title != worded.title) {
      auto translated = std::make_shared<Snapshot>(*run->snapshot());  // the language has changed
      translated->plan.algorithm = worded;
      shots_[run] = translated;
    }
    result.snapshots.push_back(run ? shots_[run] : nullptr);
  }
  if (lead() != nullptr) result.diagnosis = diagnose_training(*result.snapshots[0]);
  return result;
}

}  // namespace sx
