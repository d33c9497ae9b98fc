#include "core/training/run.h"

#include <QElapsedTimer>
#include <QScopeGuard>

#include "core/math/job.h"
#include "core/models/decision.h"
#include "core/notes/project.h"
#include "core/notes/training.h"

namespace sx {
namespace {
constexpr int kMostCheckpoints = 1024;
constexpr double kMostCheckpointBytes = 48e6;
constexpr int kDenseEpochs = 128;  // where the weights move most, every epoch is kept while there is room
}  // namespace

QString outcome_name(Outcome outcome) {
  return QStringList{
      "running", "converged", "epoch-limit", "diverged", "stopped-early", "stalled"}[static_cast<int>(
      outcome)];
}

QString outcome_text(Outcome outcome) {
  return QStringList{{},
                     Tr::tr("converged"),
                     Tr::tr("reached the limit"),
                     Tr::tr("diverged"),
                     Tr::tr("stopped early"),
                     Tr::tr("stalled")}[static_cast<int>(outcome)];
}

QString Snapshot::epoch_name() const { return closed_form ? sx::Tr::tr("step") : plan.algorithm.epoch_name; }

Run::Run(Plan plan, bool keep_history)
    : plan_(std::move(plan)), keep_history_(keep_history), trainer_(plan_.start()) {
  keep_history_ = keep_history_ || plan_.data->validation.size() > 0;
  timeline_.changes.push_back({0, std::make_shared<Settings>(plan_.settings)});
  end_epoch();
}

Run::Run(Plan plan, Timeline saved)
    : plan_(std::move(plan)),
      keep_history_(true),
      trainer_(plan_.start()),
      trainer_step_(-1),
      timeline_(std::move(saved)) {
  const Timeline& t = timeline_;
  Archive::require(!t.changes.empty() && t.changes[0].step == 0 && !t.checkpoints.empty() &&
                   t.checkpoints[0]->step == 0 && t.position >= 0 && t.position <= t.end && t.result >= 0 &&
                   t.result <= t.end && t.history.size() == t.end / steps_per_epoch() + 1 &&
                   std::ranges::is_sorted(t.changes, {}, &Change::step) &&
                   std::ranges::is_sorted(t.checkpoints, {}, &Checkpoint::step));
  replay_to(t.checkpoints.back()->step);  // which knows all that was fitted
  replay_to(t.position);
}

// At a checkpoint, since another processor might replay from one a little differently.
void Run::check_score() {
  const Dataset& data = *plan_.data;
  int64_t step = 0;
  for (const auto& checkpoint : timeline_.checkpoints) {
    if (checkpoint->step <= timeline_.fit_step() && checkpoint->step % steps_per_epoch() == 0)
      step = checkpoint->step;
  }
  const bool tested = data.test.size() > 0;
  const Rows& rows = tested ? data.test : data.train;
  double loss = 0;
  if (trainer_->demonstrates()) {
    step = std::min<int64_t>(step, 32);  // its scores are of the rows so far, and each row is slow
    for (replay_to(0); trainer_step_ < step;) stride_towards(step);
    loss = trainer_->score(rows).loss;
  } else {
    replay_to(step);
    loss = trainer_->Trainer::score(rows).loss;
  }
  replay_to(position());
  const Measure measure = tested ? TestLoss : TrainLoss;
  const double saved = timeline_.history[static_cast<int>(step / steps_per_epoch())][measure];
  const double first = std::isfinite(timeline_.history[0][measure]) ? timeline_.history[0][measure] : 0;
  if (std::isfinite(saved) && !(std::abs(loss - saved) <= 1e-4 * std::abs(saved) + 1e-7 * std::abs(first)))
    throw Error(say::kScoreDiffers, saved, loss);
}

const Settings& Run::settings_at(int64_t step) const {
  return *std::prev(std::ranges::upper_bound(timeline_.changes, step, {}, &Change::step))->settings;
}

// As far as the next end of an epoch or change of settings.
void Run::stride_towards(int64_t step) {
  check_cancelled();
  const int64_t from = trainer_step_;
  const int64_t epoch = from / steps_per_epoch();
  int64_t to = std::min(step, (epoch + 1) * steps_per_epoch());
  const auto next = std::ranges::upper_bound(timeline_.changes, from, {}, &Change::step);
  if (next != timeline_.changes.end()) to = std::min(to, next->step);
  if (const Settings& settings = settings_at(from); adjusted_ != &settings) {
    adjusted_ = &settings;
    trainer_->adjust(settings);
  }
  trainer_step_ = -1;
  trainer_->advance({epoch, static_cast<int>(from % steps_per_epoch()), static_cast<int>(to - from)});
  trainer_step_ = to;
}

void Run::replay_to(int64_t step) {
  if (trainer_step_ == step) return;
  const Checkpoint& nearest =
      **std::prev(std::ranges::upper_bound(timeline_.checkpoints, step, {}, &Checkpoint::step));
  if (trainer_step_ > step || trainer_step_ < nearest.step) {
    trainer_step_ = -1;
    Archive archive(nearest.state);
    trainer_->exchange(archive);
    trainer_step_ = nearest.step;
  }
  while (trainer_step_ < step) stride_towards(step);
}

void Run::seek(int64_t step) {
  step = std::clamp<int64_t>(step, 0, timeline_.end);
  replay_to(step);
  timeline_.position = step;
}

void Run::advance(int64_t steps) {
  if (finished()) return;
  const int64_t goal = position() + std::min(steps, std::numeric_limits<int64_t>::max() - position());
  seek(timeline_.outcome == Outcome::Running ? goal : std::min(goal, timeline_.result));
  QElapsedTimer timer;
  timer.start();
  const auto count_time =
      qScopeGuard([&] { timeline_.seconds += static_cast<double>(timer.nsecsElapsed()) / 1e9; });
  while (position() < goal && timeline_.outcome == Outcome::Running) {
    stride_towards(goal);
    if (trainer_->diverged()) {
      // Back to the last whole epoch or change of settings, so that the result does not depend on the pace.
      forget_after(
          std::max(position() / steps_per_epoch() * steps_per_epoch(), timeline_.changes.back().step));
      return conclude(Outcome::Diverged);
    }
    if (trainer_step_ % steps_per_epoch() == 0) {
      end_epoch();
    } else {
      timeline_.position = timeline_.end = trainer_step_;
    }
  }
}

void Run::finish() {
  while (!finished()) {
    advance(steps_per_epoch());
    report_progress(static_cast<double>(position()) / steps_per_epoch() /
                    static_cast<double>(std::max<int64_t>(1, trainer_->epoch_limit())));
  }
}

void Run::end_epoch() {
  if (keep_history_) {
    const Dataset& data = *plan_.data;
    const auto score = [&](const Rows& rows) { return rows.size() > 0 ? trainer_->score(rows) : Score{}; };
    const Score train = score(data.train);
    const Score test = score(data.test);
    timeline_.history.push({train.value, test.value, train.loss, test.loss, score(data.validation).loss});
  }
  timeline_.position = timeline_.end = trainer_step_;
  const int64_t epoch = position() / steps_per_epoch();
  if (epoch % spacing_ == 0 || (dense_ && epoch < kDenseEpochs)) add_checkpoint();
  judge();
}

int Run::best_epoch() {
  const History& history = timeline_.history;
  for (; searched_ < history.size(); ++searched_) {
    if (history[searched_][ValidationLoss] < history[best_][ValidationLoss]) best_ = searched_;
  }
  return best_;
}

void Run::judge() {
  const int64_t epoch = position() / steps_per_epoch();
  const bool validates =
      plan_.data->validation.size() > 0 && !trainer_->demonstrates() && !trainer_->instant();
  const bool converged = trainer_->converged();
  const bool over = converged || epoch >= trainer_->epoch_limit();
  if (validates && best_epoch() < epoch && (over || epoch - best_ >= std::max(20, best_))) {
    add_checkpoint();
    timeline_.position = static_cast<int64_t>(best_) * steps_per_epoch();
    return conclude(Outcome::StoppedEarly);
  }
  if (converged && trainer_->stalled()) return conclude(Outcome::Stalled);
  if (over) conclude(converged ? Outcome::Converged : Outcome::EpochLimit);
}

void Run::conclude(Outcome outcome) {
  timeline_.outcome = outcome;
  timeline_.result = position();
  replay_to(position());
  add_checkpoint();
}

void Run::add_checkpoint() {
  auto& all = timeline_.checkpoints;
  const auto after = std::ranges::upper_bound(all, trainer_step_, {}, &Checkpoint::step);
  if (after != all.begin() && (*std::prev(after))->step == trainer_step_) return;
  auto checkpoint = std::make_shared<Checkpoint>(Checkpoint{trainer_step_});
  Archive archive(checkpoint->state);
  trainer_->exchange(archive);
  for (const auto& [name, arrays] : checkpoint->state.arrays) {
    for (const Array& array : arrays)
      checkpoint->bytes += 16 + (array.use_count() == 1 ? 8.0 * length(*array) : 0);
  }

  all.insert(after, checkpoint);

  const auto heavy = [&] {
    return length(all) > 4 && std::accumulate(all.begin(), all.end(), 0.0, [](double sum, const auto& c) {
                                return sum + c->bytes;
                              }) > kMostCheckpointBytes;
  };
  for (bool thin_all = heavy();
       thin_all || length(all) > (keep_history_ ? kMostCheckpoints : kDenseEpochs + 16); thin_all = heavy()) {
    spacing_ *= 2;
    dense_ = dense_ && !thin_all;
    std::erase_if(all, [&](const auto& c) {
      const int64_t epoch = c->step / steps_per_epoch();
      return c != checkpoint && epoch % spacing_ != 0 && (!dense_ || epoch >= kDenseEpochs);
    });
  }
}

void Run::forget_after(int64_t step) {
  timeline_.position = timeline_.end = step;
  timeline_.result = 0;
  timeline_.outcome = Outcome::Running;
  timeline_.history.truncate(static_cast<int>(step / steps_per_epoch()) + 1);
  std::erase_if(timeline_.checkpoints, [&](const auto& c) { return c->step > step; });
  std::erase_if(timeline_.changes, [&](const Change& c) { return c.step > step; });
  if (trainer_step_ > step) trainer_step_ = -1;
  last_model_step_ = -1;
  adjusted_ = nullptr;
  best_ = searched_ = 0;
}

void Run::change(const Settings& settings) {
  replay_to(position());
  if (position() < timeline_.end) timeline_.abandoned = timeline_.history;
  forget_after(position());
  if (timeline_.changes.back().step == position()) timeline_.changes.pop_back();
  timeline_.changes.push_back({position(), std::make_shared<Settings>(settings)});
  plan_.settings = settings;
  trainer_->adjust(settings);
  if (position() % steps_per_epoch() == 0) judge();
}

void Run::step_forward() {
  advance(1);
  while (!finished() && !trainer_->moved()) advance(1);
}

void Run::step_back() {
  const int64_t here = position();
  seek(here - 1);
  // Epoch by epoch, backwards, to the last step that moved.
  for (int64_t last = here - 1; last > 0 && !trainer_->moved();) {
    const int64_t first = (last - 1) / steps_per_epoch() * steps_per_epoch();
    int64_t found = 0;
    for (replay_to(first); trainer_step_ < last;) {
      stride_towards(trainer_step_ + 1);
      if (trainer_->moved()) found = trainer_step_;
    }
    seek(found);
    last = found > 0 ? 0 : first;
  }
}

ModelPtr Run::model() {
  replay_to(position());
  if (last_model_step_ != position()) last_model_ = trainer_->model();
  last_model_step_ = position();
  return plan_.judging.threshold ? at_threshold(last_model_, *plan_.judging.threshold) : last_model_;
}

SnapshotPtr Run::snapshot() {
  auto shot = std::make_shared<Snapshot>(Snapshot{plan_, timeline_, model()});
  shot->plan.settings = settings_at(position());
  // The last step is explained by the settings that it had.
  trainer_->adjust(settings_at(std::max<int64_t>(0, position() - 1)));
  shot->step = trainer_->last_step();
  trainer_->adjust(*(adjusted_ = &settings_at(position())));
  shot->notes = trainer_->notes();
  shot->steps_per_epoch = steps_per_epoch();
  shot->epoch_limit = trainer_->epoch_limit();
  shot->demonstrates = trainer_->demonstrates();
  shot->instant = trainer_->instant();
  shot->closed_form = trainer_->closed_form();
  const Parameter* rate = shot->plan.settings.find(Role::StepSize);
  const bool diverged = timeline_.outcome == Outcome::Diverged;
  if ((diverged || timeline_.outcome == Outcome::Stalled) && finished() && rate != nullptr) {
    const double lower = std::min(rate->value / 10, rate->default_value);
    shot->notes.push_back(
        Note(diverged ? say::kDiverged : say::kStalled, position() / steps_per_epoch(), brief(lower, 2))
            .with(with_step_size(shot->plan.settings, QString::number(lower, 'g', 2))));
  }
  return shot;
}

SnapshotPtr result_of(const SnapshotPtr& shown) {
  if (shown->timeline.outcome == Outcome::Diverged) throw Error(say::kNoResult);
  Timeline timeline = shown->timeline;
  timeline.position = timeline.fit_step();
  return timeline.position == shown->timeline.position ? shown : Run(shown->plan, timeline).snapshot();
}

ModelPtr fit(const Plan& plan) {
  Run run(plan, false);
  if (!run.trainer().demonstrates()) run.finish();
  return run.model();
}

}  // namespace sx
