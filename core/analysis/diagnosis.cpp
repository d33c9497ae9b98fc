#include "core/analysis/diagnosis.h"

#include "core/analysis/assessment.h"
#include "core/analysis/sweep.h"
#include "core/notes/diagnosis.h"
#include "core/notes/training.h"

namespace sx {
namespace {

constexpr int kProbeRows = 2000;
constexpr double kClearGain = 0.05;  // in accuracy or R²

Note unscaled_columns(const Plan& plan) {
  const Dataset& data = *plan.data;
  if (data.preparation.scaling != Scaling::None || plan.algorithm.scale_free || plan.settings.scale_free)
    return {};
  const auto& spreads = data.cached([&] {
    std::vector<std::pair<double, QString>> all;
    for (int f = 0; f < data.train.features.cols; ++f) {
      const double deviation = summarize({data.train.features.col(f), data.train.ids.size()}).deviation;
      if (deviation > 0) all.emplace_back(deviation, data.encoding.features[f].name);
    }
    std::ranges::sort(all);
    return all;
  });
  if (spreads.empty() || spreads.back().first < 50 * spreads.front().first) return {};
  Remedy remedy = with_step_size(plan.settings, {});
  remedy.emplace_back("scale", "standard");
  return Note(say::kUnscaled, spreads.back().second, brief(spreads.back().first / spreads.front().first, 2),
              spreads.front().second)
      .with(remedy);
}

Note wrong_rate(const Snapshot& snapshot) {
  const Parameter* rate = snapshot.plan.settings.find(Role::StepSize);
  const History& history = snapshot.timeline.history;
  const int now = static_cast<int>(snapshot.epoch());
  const int window = std::min(now, 30);
  // Running out of patience proves no minimum.
  const bool converged = snapshot.finished() && snapshot.timeline.outcome == Outcome::Converged &&
                         snapshot.plan.settings.find(Role::Patience) == nullptr;
  if (rate == nullptr || !rate->shown || window < 10 || converged ||
      snapshot.model->loss() == Loss::Perceptron)
    return {};
  int rises = 0;
  double risen = 0;
  for (int epoch = now - window; epoch < now; ++epoch) {
    const double change = history[epoch + 1][TrainLoss] - history[epoch][TrainLoss];
    rises += change > 0 ? 1 : 0;
    risen += std::max(0.0, change);
  }
  const double loss = history[now][TrainLoss];
  if (rate->value > 1.5 * rate->default_value && rises * 4 >= window && risen > 0.01 * rises * loss)
    return Note(say::kOscillating).with(with_step_size(snapshot.plan.settings, {}));
  const bool waited = snapshot.finished() || now >= 300;
  const double pace = (history[now - window][TrainLoss] - loss) / window / loss;
  // Near the minimum the loss would fall slowly at any rate.
  const double slowdown = rate->default_value / rate->value;
  if (slowdown > 30 && waited && pace < 1e-3 && pace * slowdown > 2e-3)
    return Note(say::kCrawling).with(with_step_size(snapshot.plan.settings, {}));
  return {};
}

// The score of k-NN on the training rows, each left out in turn: roughly what the data allows.
double neighbours_score(const Plan& plan) {
  std::vector<int> ids = plan.data->train.ids;
  Random(plan.settings.seed).shuffle(ids);
  ids.resize(std::min(length(ids), kProbeRows));
  const auto data =
      std::make_shared<Dataset>(plan.data->table, plan.data->roles, Partition{ids}, Preparation{}, false);
  if (data->classifies() && data->classes < 2) return kNaN;
  const Algorithm knn = knn_algorithm();
  return knn.family(data, resolve_settings(knn, *data, {}, 0), {5}, data->train, true)[0].value;
}

// The best cross-validated move of one parameter in one direction, if it clearly beats staying.
Note better_flexibility(Plan plan, int direction) {
  if (sense_of(plan.metric()) < 0)
    plan.judging.metric.reset();  // a clear gain is one of a score that ends at 1
  Note found;
  double best = std::max(kClearGain, 2.5 / plan.data->train.size());  // a row or two prove nothing
  const auto score = [&](const SweepPoint& p) {
    return plan.data->classifies() ? p.mean : 1 - p.mean / plan.data->train.target_variance;
  };
  for (Parameter parameter : sweepable(plan)) {
    if (parameter.flexibility == 0) continue;
    if (parameter.name == kDegree)
      parameter.slider.high =
          std::min(parameter.slider.high, plan.data->encoding.features.size() > 3 ? 2.0 : 7.0);
    if (parameter.counts_rows)
      parameter.slider.high = std::min(parameter.slider.high, std::floor(0.75 * plan.data->train.size()));
    Vector values = values_across(parameter, 7);
    std::erase_if(values,
                  [&](double v) { return (v - parameter.value) * parameter.flexibility * direction <= 0; });
    if (values.empty()) continue;
    const double now =
        parameter.counts_rows ? std::min(parameter.value, parameter.slider.high) : parameter.value;
    values.insert(std::ranges::lower_bound(values, now), now);
    const Sweep result = sweep(plan, parameter.name, values, 5, kProbeRows);
    const SweepPoint& here = result.points[std::ranges::find(values, now) - values.begin()];
    // The nearest value that is as good as the best.
    std::vector<SweepPoint> points = result.points;
    if (now == values.back()) std::ranges::reverse(points);
    const SweepPoint there = *std::ranges::find_if(
        points, [&](const SweepPoint& p) { return !(score(p) < score(result.points[result.best]) - 0.015); });
    if (const double gain = score(there) - score(here); gain > best + (found ? 0.02 : 0)) {
      best = gain;
      found = Note(direction > 0 ? say::kUnderfitting : say::kOverfitting, parameter.label, there.value)
                  .with({{parameter.name, exact(there.value)}});
    }
  }
  return found;
}

}  // namespace

Note diagnose_training(const Snapshot& snapshot) {
  if (Note note = unscaled_columns(snapshot.plan)) return note;
  for (const Note& note : snapshot.notes) {
    if (note.is(say::kDiverged) || note.is(say::kStalled)) return note;
  }
  for (const Note& note : snapshot.notes) {
    if (!note.is(say::kSeparable)) continue;
    return note.with({{snapshot.plan.settings.find(Role::Penalty)->name, {}}});
  }
  const bool unsettled = snapshot.model->loss() == Loss::Perceptron &&
                         snapshot.timeline.outcome != Outcome::Converged && snapshot.epoch() >= 50;
  if (unsettled && snapshot.timeline.history[static_cast<int>(snapshot.epoch())][TrainScore] < 1)
    return Note(say::kNeverSettles).with({{"model", default_model(Task::Classify)}});
  return wrong_rate(snapshot);
}

Note diagnose_fit(const Setup& setup, const Snapshot& snapshot) {
  const Plan& plan = snapshot.plan;
  const Dataset& data = *plan.data;
  if (!data.has_target() || data.train.size() < 15 ||
      (snapshot.demonstrates && data.train.size() > 20 * kProbeRows))
    return {};
  const auto score = [&](const Rows& rows) {
    return rows.size() > 0 ? score_of(snapshot.model->tally(rows), rows, data.classifies()).value : kNaN;
  };
  const double train = score(data.train);
  const double attainable = neighbours_score(plan);
  const double baseline = data.classifies() ? baseline_accuracy(data, data.train) : 0;
  // On a rare class, a model may rank the rows well and yet never pass the threshold.
  const bool ranks =
      data.classes == 2 && metric_of(Metric::Auc, *snapshot.model, data.train.sample(10'000)) > 0.6;
  const bool guessing = train - baseline < 0.02 * (1 - baseline) && !data.preparation.balanced &&
                        !plan.judging.threshold && !(ranks && default_metric(data) == Metric::Auc);
  Note note;
  try {
    if (attainable > train + kClearGain) note = better_flexibility(plan, +1);
    if (!note &&
        train > (data.test.size() > 0 ? std::min(score(data.test), attainable) : attainable) + kClearGain)
      note = better_flexibility(plan, -1);
  } catch (const Error&) {
    note = {};  // a fold too small to train on gives no verdict
  }
  if (!guessing) return note;
  Remedy remedy = note.remedy;
  if (remedy.empty() && attainable > train + kClearGain) remedy = {{"model", knn_algorithm().name}};
  if (remedy.empty() && setup.experiment.roles.features) remedy = {{"terms", {}}, {"features", {}}};
  return Note(say::kGuessing).with(remedy);
}

}  // namespace sx
