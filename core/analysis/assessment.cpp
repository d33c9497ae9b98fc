#include "core/analysis/assessment.h"

#include "core/math/job.h"

namespace sx {
namespace {

Roc roc_of(const double* support, const Rows& rows, int label) {
  std::vector<std::pair<double, bool>> ranked(rows.size());
  double positives = 0;
  for (int i = 0; i < rows.size(); ++i) {
    ranked[i] = {support[i], rows.y()[i] == label};
    positives += ranked[i].second ? 1 : 0;
  }
  const double negatives = rows.size() - positives;
  Roc roc{label, {{0}, {0}}};
  if (positives == 0 || negatives == 0) return roc;
  std::ranges::sort(ranked, std::greater{});
  roc.area = 0;
  double x = 0;
  double y = 0;
  for (int i = 0, hits = 0; i < length(ranked); ++i) {
    hits += ranked[i].second ? 1 : 0;
    if (i + 1 < length(ranked) && ranked[i + 1].first == ranked[i].first)
      continue;  // ties make one sloping step
    const double next_x = (i + 1 - hits) / negatives;
    roc.area += (next_x - x) * (y + hits / positives) / 2;
    x = next_x;
    y = hits / positives;
    if (x + y - roc.curve.x.back() - roc.curve.y.back() < 0.002 && i + 1 < length(ranked)) continue;
    roc.curve.x.push_back(x);
    roc.curve.y.push_back(y);
  }
  return roc;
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

std::optional<Range> score_interval(const Model& model, const Rows& rows) {
  const int n = rows.size();
  if (n < 2 || n >= 200) return {};
  const Prediction said = predict_all(model, rows.features);
  if (model.data().classifies()) {
    constexpr double kZ2 = 1.959964 * 1.959964;
    const double right = tally_of(said, rows.y(), n, Loss::Squared).correct;
    const double half = std::sqrt(kZ2 * (right * (n - right) / n + kZ2 / 4));
    return Range{(right + kZ2 / 2 - half) / (n + kZ2), std::min(1.0, (right + kZ2 / 2 + half) / (n + kZ2))};
  }
  Random random(0, Stream::Resample);
  Vector scores(1000), against_all;
  for (double& score : scores) {
    double errors = 0, sum = 0, squares = 0;
    for (int draw = 0; draw < n; ++draw) {
      const int i = random.below(n);
      const double y = rows.y()[i] - rows.y()[0];
      errors += std::pow(said.value()[i] - rows.y()[i], 2);
      sum += y;
      squares += y * y;
    }
    against_all.push_back(1 - errors / n / model.data().train.target_variance);
    const double spread = squares - sum * sum / n;
    score = spread > 1e-12 * squares ? 1 - errors / spread : kNaN;
  }
  if (summarize(scores).count == 0) return {};
  const Vector ends = quantiles(scores, {0.025, 0.975});
  if (model.data().rule.by != SplitBy::Random || summarize(against_all).count == 0)
    return Range{ends[0], ends[1]};
  // A few rows may by chance spread far more or less than the table does, which no resample of them shows.
  const Vector wider = quantiles(against_all, {0.025, 0.975});
  return Range{std::min(ends[0], wider[0]), std::max(ends[1], wider[1])};
}

QString interval_text(Range interval, bool classifies) {
  const auto text = [&](double score) {
    return classifies ? QString::number(std::round(100 * score)) + '%'
                      : brief(score, interval.size() < 0.02 ? 3 : 2);
  };
  return Tr::tr("%1 to %2").arg(text(interval.low), text(interval.high));
}

Judgement judge(const Model& model, const Rows& rows) {
  const Dataset& data = model.data();
  Judgement result;
  if (rows.size() == 0) return result;
  result.predicted = predict_all(model, rows.features);
  if (&rows == &data.test) result.interval = score_interval(model, rows);
  const bool own_loss = model.weights() != nullptr || model.loss() == Loss::Hinge;
  result.score =
      score_of(own_loss ? model.tally(rows) : tally_of(result.predicted, rows.y(), rows.size(), model.loss()),
               rows, data.classifies());
  if (!data.classifies()) return result;

  result.baseline = baseline_accuracy(data, rows);
  const int count = length(data.labels);
  result.confusion.assign(count, std::vector<int>(count));
  for (int i = 0; i < rows.size(); ++i)
    ++result.confusion[static_cast<int>(rows.y()[i])][static_cast<int>(result.predicted.value()[i])];
  for (int c = 0; c < count; ++c) {
    double said = 0;
    int actual = 0;
    for (int other = 0; other < count; ++other) {
      said += result.confusion[other][c];
      actual += result.confusion[c][other];
    }
    const double right = result.confusion[c][c];
    result.classes.push_back({right / said, right / actual, 2 * right / (said + actual), actual});
  }
  return result;
}

std::vector<Roc> roc_curves(const Judgement& judgement, const Rows& rows) {
  if (judgement.confusion.empty()) return {};
  const Block support = judgement.predicted.support();
  const int first = support.cols == 2 ? 1 : 0;
  std::vector<Roc> curves(support.cols - first);
  parallel_for(length(curves), [&](int i) { curves[i] = roc_of(support.col(first + i), rows, first + i); });
  return curves;
}

Assessment Assessment::of(const ModelPtr& model) {
  return {model, judge(*model, model->data().train), judge(*model, model->data().test)};
}

}  // namespace sx
