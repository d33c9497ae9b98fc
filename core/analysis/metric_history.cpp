#include "core/analysis/metric_history.h"

#include "core/math/job.h"
#include "core/models/decision.h"

namespace sx {

bool MetricHistory::is_recorded(const Snapshot& run) {
  return run.demonstrates || !run.plan.data->has_target() ||
         (run.plan.metric() == plain_metric(*run.plan.data) && !run.plan.judging.threshold);
}

void MetricHistory::score(Scored& point, const Plan& plan) const {
  const Metric metric = plan.metric();
  const Judging judging{metric, depends_on_threshold(metric) ? plan.judging.threshold : std::nullopt};
  if (point.by == judging) return;
  for (int part = 0; part < 2; ++part) {
    const int rows = rows_[part].size();
    Prediction said = point.said[part];
    if (judging.threshold && rows > 0) {
      said = Prediction(rows, 2);
      std::copy_n(point.said[part].support().col(1), rows, said.support().col(1));
      apply_threshold(said, rows, *judging.threshold);
    }
    point.values[part] = metric_of(metric, said, rows_[part].targets(), sought_class(*plan.data));
  }
  point.by = judging;
}

std::array<Trace, 2> MetricHistory::of(const Snapshot& run) {
  const Plan& plan = run.plan;
  if (data_ != plan.data) {
    const int most = 40'000 / (plan.data->classes + 2);
    *this = {};
    data_ = plan.data;
    rows_ = {data_->train.sample(most / 2), data_->test.sample(most)};
  }
  const auto& checkpoints = run.timeline.checkpoints;
  std::erase_if(points_,
                [&](const auto& point) { return std::ranges::count(checkpoints, point.second.at) == 0; });
  std::optional<Run> replay;
  std::array<Trace, 2> traces;
  const double growth = run.model->cost() > 3e4 ? 1.5 : 1.15;
  double next = 0;
  for (const auto& checkpoint : checkpoints) {
    const double epoch = static_cast<double>(checkpoint->step) / run.steps_per_epoch;
    if (epoch < next && checkpoint != checkpoints.back() && checkpoint->step != run.timeline.result) continue;
    next = epoch * growth;
    if (!points_.contains(checkpoint->step)) {
      const QuietScope quiet;
      if (!replay && checkpoint->step != run.timeline.position)
        replay.emplace(Plan{plan.algorithm, plan.data, plan.settings}, run.timeline);
      if (replay) replay->seek(checkpoint->step);
      const ModelPtr model = replay ? replay->model() : without_threshold(run.model);
      Scored found{checkpoint};
      for (int part = 0; part < 2; ++part)
        found.said[part] = predict_probabilities(*model, rows_[part].features);
      points_[checkpoint->step] = found;
    }
    Scored& point = points_[checkpoint->step];
    score(point, plan);
    for (int part = 0; part < 2; ++part) {
      if (std::isnan(point.values[part])) continue;
      traces[part].x.push_back(epoch);
      traces[part].y.push_back(point.values[part]);
    }
  }
  // What was only the newest is not wanted again.
  std::erase_if(points_, [&](const auto& point) {
    return std::ranges::count(traces[0].x, static_cast<double>(point.first) / run.steps_per_epoch) == 0;
  });
  return traces;
}

}  // namespace sx
