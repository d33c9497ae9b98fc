#include "app/document/assessor.h"

#include "core/analysis/diagnosis.h"
#include "core/analysis/time_series.h"

namespace sx {

Assessor::Assessor(Document& document) : document_(document) {
  calm_.setSingleShot(true);
  calm_.setInterval(400);
  connect(&document, &Document::playback_changed, this, &Assessor::update);
  connect(&calm_, &QTimer::timeout, this, [this] {
    diagnoser.run(
        [this, setup = document_.setup(), snapshot = document_.snapshot()](const Worker::Post& post) {
          Note note;
          double later = kNaN;
          if (is_split_across_time(*setup)) {
            const Metric metric = snapshot->plan.metric();
            later = score_in_time(*setup, snapshot->plan);
            note = flattered_by_time(metric, metric_of(metric, *snapshot->model, setup->data().test), later);
          }
          post([this, later, note = note ? note : diagnose_fit(*setup, *snapshot)] {
            fit_ = note;
            in_time_ = later;
            Q_EMIT changed();
          });
        });
  });
  update();
}

Note Assessor::diagnosis() const {
  if (!document_.setup()) return {};
  if (const Note& blocker = document_.setup()->plan().blocker) return blocker;
  return document_.playback().diagnosis ? document_.playback().diagnosis : fit_;
}

void Assessor::note_cancelled() {
  cancelled_ = true;
  Q_EMIT changed();
}

void Assessor::update() {
  const SnapshotPtr snapshot = document_.snapshot();
  const ModelPtr model = snapshot ? snapshot->model : nullptr;
  const bool done = snapshot && (snapshot->finished() || snapshot->demonstrates);
  if (const ModelPtr standing = done ? model : nullptr;
      diagnosed_ != standing || (standing && metric_ != snapshot->plan.metric())) {
    diagnosed_ = standing;
    diagnoser.cancel();
    fit_ = {};
    in_time_ = kNaN;
    done ? calm_.start() : calm_.stop();
  }
  const std::optional<Metric> metric = snapshot ? std::optional(snapshot->plan.metric()) : std::nullopt;
  const bool lacks_interval =
      snapshot && assessment_ && !assessment_->interval && was_playing_ && !document_.playback().playing;
  was_playing_ = document_.playback().playing;
  if (assessed_ == model && metric_ == metric && !lacks_interval) return;
  assessed_ = model;
  metric_ = metric;
  // Another threshold or measure needs no new predictions.
  const bool judged =
      assessment_ && model &&
      (assessment_->model == model || model->undecided() == without_threshold(assessment_->model));
  cancelled_ = false;
  estimate_ = {};
  const bool large = model && model->data().train.size() > 50'000;
  if (assessment_ && !judged &&
      (!model || large || &assessment_->model->data() != &model->data() ||
       assessment_->model->loss() != model->loss())) {
    scorer.cancel();
    assessment_.reset();
    Q_EMIT changed();
  }
  // On a large table this would take the cores from training, whose history has the scores anyway.
  if (large && !judged && was_playing_ && !snapshot->demonstrates) assessed_.reset();
  if (!assessed_) return scorer.cancel();
  scorer.run([this, snapshot, earlier = judged ? assessment_ : nullptr,
              still = !was_playing_](const Worker::Post& post) {
    const Plan& plan = snapshot->plan;
    Assessment result{snapshot->model};
    const auto deliver = [&] {
      result.measure(plan.metric(), still);
      post([this, shared = std::make_shared<const Assessment>(result)] {
        if (!assessed_ || &assessed_->data() != &shared->model->data()) return;
        assessment_ = shared;
        Q_EMIT changed();
      });
    };
    if (earlier) {
      result = earlier->model == result.model ? *earlier : earlier->decided_by(result.model);
      return deliver();
    }
    if (snapshot->demonstrates) {
      post([this, scored = result.model,
            estimate = Estimate{estimated_score(*result.model, plan.data->train),
                                estimated_score(*result.model, plan.data->test)}] {
        if (assessed_ == scored) estimate_ = estimate;
        Q_EMIT changed();
      });
    }
    result.test = judge(*result.model, plan.data->test);
    result.train = judge(*result.model, plan.data->train);
    if (plan.algorithm.family != nullptr && !plan.judging.threshold) {
      if (plan.data->train.size() > 5000) deliver();
      result.left_out =
          plan.algorithm
              .family(plan.data, plan.settings, {plan.settings.number(plan.algorithm.main_parameter)},
                      plan.data->train, true)[0]
              .value;
    }
    deliver();
  });
}

}  // namespace sx
