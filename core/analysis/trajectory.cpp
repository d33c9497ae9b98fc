#include "core/analysis/trajectory.h"

#include "core/math/job.h"

namespace sx {
namespace {

constexpr double kMostNumbers = 2e6;  // kept for the single updates, and as many again for the checkpoints

}  // namespace

int64_t Trajectory::single_steps(const Snapshot& run, bool scored) {
  if (run.steps_per_epoch == 1) return 0;
  const double size = length(*run.model->all_weights());
  const double affordable =
      scored ? 2e8 / (size + 20) / (run.plan.data->train.size() + run.plan.data->test.size())
             : kMostNumbers / size;
  return static_cast<int64_t>(std::clamp(std::min(affordable, kMostNumbers / size), 12.0, 2000.0));
}

void Trajectory::follow(const Snapshot& run, bool scored) {
  forget_what_changed(run);
  add_updates(run, scored);
  if (!scored) add_checkpoints(run);
}

void Trajectory::forget_what_changed(const Snapshot& run) {
  const std::vector<Change>& now = run.timeline.changes;
  const auto [old, fresh] = std::ranges::mismatch(changes_, now, {}, &Change::settings, &Change::settings);
  int64_t last = run.timeline.end;
  if (old != changes_.end()) last = std::min(last, old->step);
  if (fresh != now.end()) last = std::min(last, fresh->step);
  if (data_ != run.plan.data || fresh == now.begin()) {
    last = -1;
    reader_.reset();
  }
  std::erase_if(waypoints_, [last](const Waypoint& point) { return point.step > last; });
  complete_ = std::min(complete_, last);
  data_ = run.plan.data;
  changes_ = now;
}

void Trajectory::add_updates(const Snapshot& run, bool scored) {
  const int64_t goal = std::min(run.timeline.end, single_steps(run, scored));
  if (complete_ >= goal) return;
  Timeline timeline = run.timeline;
  timeline.position = complete_ + 1;
  for (Run replay(run.plan, timeline); complete_ < goal; ++complete_) {
    replay.seek(complete_ + 1);
    const ModelPtr model = replay.trainer().model();
    Waypoint point{complete_ + 1, *model->all_weights()};
    if (!waypoints_.empty() && waypoints_.back().weights == point.weights) continue;
    const auto score = [&](const Rows& rows) {
      return scored && rows.size() > 0 ? score_of(model->tally(rows), rows, data_->classifies()) : Score{};
    };
    point.train = score(data_->train);
    point.test = score(data_->test);
    waypoints_.push_back(std::move(point));
  }
}

void Trajectory::add_checkpoints(const Snapshot& run) {
  for (const auto& checkpoint : run.timeline.checkpoints) {
    if (checkpoint->step <= std::max(complete_, waypoints_.back().step)) continue;
    check_cancelled();
    if (!reader_) reader_ = run.plan.start();
    Archive archive(checkpoint->state);
    reader_->exchange(archive);
    waypoints_.push_back({checkpoint->step, *reader_->model()->all_weights()});
  }
  const double most = std::clamp(kMostNumbers / length(waypoints_[0].weights), 30.0, 2000.0);
  const auto later =
      std::ranges::count_if(waypoints_, [&](const Waypoint& point) { return point.step > complete_; });
  if (static_cast<double>(later) <= most) return;
  // Every other one goes from the last two thirds, where the weights move least.
  const int64_t from = waypoints_[waypoints_.size() - 2 * later / 3].step;
  std::erase_if(waypoints_,
                [from, last = waypoints_.back().step, odd = false](const Waypoint& point) mutable {
                  return point.step > from && point.step < last && (odd = !odd);
                });
}

}  // namespace sx
