#include "core/analysis/assessment.h"

#include "core/math/job.h"
#include "core/models/decision.h"
#include "core/models/unsupervised/silhouette.h"

namespace sx {
namespace {

constexpr int kResampledRows = 2000;

void count_classes(Judgement& judged, int count) {
  judged.confusion.assign(count, std::vector<int>(count));
  judged.classes.clear();
  for (int i = 0; i < length(judged.actual); ++i)
    ++judged.confusion[static_cast<int>(judged.actual[i])][static_cast<int>(judged.predicted.value()[i])];
  double all_right = 0;
  for (int c = 0; c < count; ++c) {
    double said = 0;
    int actual = 0;
    for (int other = 0; other < count; ++other) {
      said += judged.confusion[other][c];
      actual += judged.confusion[c][other];
    }
    const double right = judged.confusion[c][c];
    all_right += right;
    judged.classes.push_back({right / said, right / actual, 2 * right / (said + actual), actual});
  }
  judged.score.value = all_right / length(judged.actual);
}

Range wilson_interval(double share, int n) {
  constexpr double kZ2 = 1.959964 * 1.959964;
  const double half = std::sqrt(kZ2 * (share * (1 - share) * n + kZ2 / 4));
  return {std::max(0.0, (share * n + kZ2 / 2 - half) / (n + kZ2)),
          std::min(1.0, (share * n + kZ2 / 2 + half) / (n + kZ2))};
}

// Of many rows, smaller resamples are drawn, and their spread is scaled down by the root of their share.
std::optional<Range> bootstrap_interval(Metric metric, const Judgement& judged) {
  const int n = length(judged.actual);
  const int classes = judged.predicted.support().cols;
  const int size = std::min(
      n, is_share(metric) || classes <= 2 ? kResampledRows : std::max(300, kResampledRows / classes));
  const Prediction drawn(size, classes);
  Vector y(size), scores(n < 500 ? 1000 : 250);
  Random random(0, Stream::Resample);
  for (double& score : scores) {
    check_cancelled();
    for (int i = 0; i < size; ++i) {
      const int row = random.below(n);
      y[i] = judged.actual[row];
      drawn.value()[i] = judged.predicted.value()[row];
      for (int c = 0; c < classes && !is_share(metric); ++c)
        drawn.support()(i, c) = judged.predicted.support()(row, c);
    }
    score = metric_of(metric, drawn, y, judged.sought);
  }
  if (summarize(scores).count < length(scores) / 2) return {};
  const Vector ends = quantiles(scores, {0.025, 0.975});
  if (!(ends[0] < ends[1])) return {};  // no resample of faultless rows shows how much worse others may be
  const double own = judged.value(metric);
  const double shrink = std::sqrt(1.0 * size / n);
  return Range{own + (ends[0] - own) * shrink, own + (ends[1] - own) * shrink};
}

}  // namespace

double baseline_accuracy(const Dataset& data, const Rows& rows) {
  if (!data.classifies() || rows.size() == 0) return kNaN;
  std::vector<int> counts(data.classes);
  for (int i = 0; i < data.train.size(); ++i) ++counts[static_cast<int>(data.train.y()[i])];
  const auto commonest = static_cast<double>(std::ranges::max_element(counts) - counts.begin());
  return static_cast<double>(std::count(rows.y(), rows.y() + rows.size(), commonest)) / rows.size();
}

Score estimated_score(const Model& model, const Rows& rows) {
  constexpr int kSampled = 2000;
  if (rows.size() < 5 * kSampled || model.cost() * rows.size() < 2e10) return {};
  std::vector<int> ids = even_sample(rows.size(), kSampled);
  for (int& id : ids) id = rows.ids[id];
  const Rows sample = model.data().rows_of(*model.data().table, ids);
  return score_of(model.tally(sample), sample, model.data().classifies());
}

const Ranking& Judgement::ranking(int label) const {
  return cache->get([&] { return Ranking(predicted.support().col(label), actual, label); }, label);
}

double Judgement::value(Metric metric) const {
  if (actual.empty()) return kNaN;
  if (metric == Metric::Accuracy || metric == Metric::R2) return score.value;
  if (is_share(metric)) return metric_of(metric, predicted, actual, sought);
  const auto compute = [&] {
    if (predicted.support().cols != 2 || metric == Metric::LogLoss)
      return metric_of(metric, predicted, actual, sought);
    return metric == Metric::Auc ? ranking(1).auc() : ranking(sought).average_precision();
  };
  return cache->get(compute, static_cast<int>(metric));
}

std::optional<Range> interval_of(Metric metric, const Judgement& judged, const Dataset& data) {
  if (length(judged.actual) < 2) return {};
  if (metric == Metric::Accuracy) return wilson_interval(judged.score.value, length(judged.actual));
  const auto resample = [&] { return bootstrap_interval(metric, judged); };
  const std::optional<Range> own =
      is_share(metric) ? resample() : judged.cache->get(resample, static_cast<int>(metric));
  if (metric != Metric::R2 || !own || data.rule.by != SplitBy::Random || length(judged.actual) >= 200 ||
      !(data.train.target_variance > 0))
    return own;
  // A few rows may by chance spread far more or less than the table does, which no resample of them shows.
  const Range errors = interval_of(Metric::Mse, judged, data).value_or(Range{});
  return Range{std::min(own->low, 1 - errors.high / data.train.target_variance),
               std::max(own->high, 1 - errors.low / data.train.target_variance)};
}

QString interval_text(Metric metric, Range interval) {
  const bool fine = interval.size() < 0.04;
  const auto text = [&](double score) {
    if (fine || metric > Metric::R2) return metric_text(metric, score);
    if (is_share(metric)) return QString::number(std::round(100 * score)) + '%';
    return std::abs(score) < 10 ? QString::number(score, 'f', 2).replace('-', u'−') : brief(score, 2);
  };
  return Tr::tr("%1 to %2").arg(text(interval.low), text(interval.high));
}

Judgement judge(const Model& model, const Rows& rows) {
  const Dataset& data = model.data();
  Judgement result;
  if (rows.size() == 0 || !data.has_target()) return result;
  result.actual = rows.targets();
  result.sought = sought_class(data);
  result.predicted = predict_probabilities(model, rows.features);
  if (model.classes() == 0 || model.probabilistic()) {
    const bool own_loss = model.weights() != nullptr && !model.undecided();
    result.score = score_of(
        own_loss ? model.tally(rows) : tally_of(result.predicted, rows.y(), rows.size(), model.loss()), rows,
        data.classifies());
  }
  if (!data.classifies()) return result;
  result.baseline = baseline_accuracy(data, rows);
  count_classes(result, length(data.labels));
  return result;
}

Assessment Assessment::of(const ModelPtr& model) {
  return {model, judge(*model, model->data().train), judge(*model, model->data().test)};
}

void Assessment::measure(Metric chosen, bool with_interval) {
  metric = chosen;
  if (const UnsupervisedModel* found = as_unsupervised(*model); found != nullptr && with_interval)
    silhouette = silhouettes_of(*found).mean;
  train_value = train.value(chosen);
  test_value = test.value(chosen);
  interval = with_interval ? interval_of(chosen, test, model->data()) : std::nullopt;
}

Assessment Assessment::decided_by(const ModelPtr& other) const {
  Assessment next{other, train, test};
  const double threshold = threshold_of(*other);
  parallel_for(2, [&](int part) {
    Judgement& judged = part == 0 ? next.train : next.test;
    const int rows = length(judged.actual);
    if (rows == 0) return;
    const Prediction before = std::exchange(judged.predicted, Prediction(rows, 2));
    for (int c = 0; c < 2; ++c) std::copy_n(before.support().col(c), rows, judged.predicted.support().col(c));
    apply_threshold(judged.predicted, rows, threshold);
    count_classes(judged, length(judged.confusion));
  });
  return next;
}

}  // namespace sx
