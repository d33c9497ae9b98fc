#include "core/models/metric.h"

#include "core/math/job.h"
#include "core/models/decision.h"

namespace sx {
namespace {

int count_from(const Vector& rising, double threshold) {
  return static_cast<int>(rising.end() - std::ranges::lower_bound(rising, threshold - 1e-12));
}

double mean_of(const Vector& values) {
  const Summary summary = summarize(values);
  return summary.count > 0 ? summary.mean : kNaN;
}

double count_metric(Metric metric, const Prediction& said, std::span<const double> y, int sought) {
  const int classes = std::max(said.support().cols, static_cast<int>(std::ranges::max(y)) + 1);
  Vector right(classes), actual(classes), predicted(classes);
  for (int i = 0; i < length(y); ++i) {
    ++actual[static_cast<int>(y[i])];
    ++predicted[static_cast<int>(said.value()[i])];
    right[static_cast<int>(y[i])] += said.value()[i] == y[i] ? 1 : 0;
  }
  if (metric == Metric::Accuracy) return std::reduce(right.begin(), right.end()) / length(y);
  Vector scores(classes);
  for (int c = 0; c < classes; ++c)
    scores[c] = metric == Metric::F1 ? 2 * right[c] / (actual[c] + predicted[c]) : right[c] / actual[c];
  return metric == Metric::F1 && said.support().cols == 2 ? scores[sought] : mean_of(scores);
}

double error_metric(Metric metric, const Prediction& said, std::span<const double> y) {
  double sum = 0;
  for (int i = 0; i < length(y); ++i) {
    const double error = said.value()[i] - y[i];
    sum += metric == Metric::Mae ? std::abs(error) : error * error;
  }
  const double mean = sum / length(y);
  if (metric != Metric::R2) return metric == Metric::Rmse ? std::sqrt(mean) : mean;
  const double deviation = summarize(y).deviation;
  return deviation > 0 ? 1 - mean / deviation / deviation : kNaN;
}

}  // namespace

QStringList metric_names() {
  return {"accuracy", "balanced_accuracy", "auc", "average_precision", "f1", "log_loss", "r2", "rmse", "mae",
          "mse"};
}

QString metric_title(Metric metric) {
  return QStringList{Tr::tr("Accuracy"),
                     Tr::tr("Balanced accuracy"),
                     "AUC",
                     Tr::tr("Average precision"),
                     "F1",
                     Tr::tr("Log loss"),
                     "R²",
                     "RMSE",
                     Tr::tr("Mean absolute error"),
                     Tr::tr("Mean squared error")}[static_cast<int>(metric)];
}

QString metric_text(Metric metric, double value) {
  if (is_share(metric)) return percent(value);
  if (metric > Metric::R2 || !(std::abs(value) < 10)) return brief(value, 3);
  return QString::number(std::abs(value) < 5e-4 ? 0 : (value < 1 ? std::min(value, 0.999) : value), 'f', 3)
      .replace('-', u'−');
}

bool suits(Metric metric, const Dataset& data) {
  return data.has_target() && (metric < Metric::R2) == data.classifies() &&
         (metric != Metric::AveragePrecision || data.classes == 2);
}

Metric default_metric(const Dataset& data) {
  return data.cached([&] {
    if (data.classes < 2) return plain_metric(data);
    const auto [fewest, most] = std::ranges::minmax(rows_by_class(data), {}, &std::vector<int>::size);
    if (most.size() < 3 * fewest.size() || data.train.size() < 50) return Metric::Accuracy;
    return data.classes == 2 ? Metric::Auc : Metric::BalancedAccuracy;
  });
}

Ranking::Ranking(const double* probabilities, std::span<const double> y, int label) {
  for (int i = 0; i < length(y); ++i)
    (y[i] == label ? positives : negatives).push_back(std::isnan(probabilities[i]) ? 0 : probabilities[i]);
  const auto sort = [&](int side) { std::ranges::sort(side == 0 ? positives : negatives); };
  length(y) > 20'000 ? parallel_for(2, sort) : (sort(0), sort(1));
}

int Ranking::hits(double threshold) const { return count_from(positives, threshold); }
int Ranking::false_alarms(double threshold) const { return count_from(negatives, threshold); }

void Ranking::for_each_threshold(const std::function<void(double, int, int)>& use) const {
  for (int p = length(positives), n = length(negatives); p + n > 0;) {
    const double threshold =
        std::max(p > 0 ? positives[p - 1] : -kInfinity, n > 0 ? negatives[n - 1] : -kInfinity);
    while (p > 0 && positives[p - 1] == threshold) --p;
    while (n > 0 && negatives[n - 1] == threshold) --n;
    use(threshold, length(positives) - p, length(negatives) - n);
  }
}

// Ties make one sloping step.
double Ranking::auc() const {
  double area = 0;
  for_each_threshold([&, x = 0.0, y = 0.0](double, int found, int alarms) mutable {
    area += (alarms - std::exchange(x, alarms)) * (found + std::exchange(y, found)) / 2;
  });
  return area / length(positives) / length(negatives);
}

double Ranking::average_precision() const {
  double sum = 0;
  for_each_threshold([&, before = 0.0](double, int found, int alarms) mutable {
    sum += (found - std::exchange(before, found)) * found / (found + alarms);
  });
  return sum / length(positives);
}

int sought_class(const Dataset& data) {
  return data.cached(
      [&] { return data.classes == 2 && length(rows_by_class(data)[0]) < 0.35 * data.train.size() ? 0 : 1; });
}

double metric_of(Metric metric, const Prediction& said, std::span<const double> y, int sought) {
  if (y.empty()) return kNaN;
  if (metric >= Metric::R2) return error_metric(metric, said, y);
  if (is_share(metric)) return count_metric(metric, said, y, sought);
  const Block support = said.support();
  if (metric == Metric::LogLoss) {
    double sum = 0;
    for (int i = 0; i < length(y); ++i)
      sum -= std::log(std::max(y[i] < support.cols ? support(i, static_cast<int>(y[i])) : 0, 1e-15));
    return sum / length(y);
  }
  Vector scores;
  for (int c = 0; c < support.cols; ++c) {
    if (support.cols == 2 && c != sought) continue;
    const Ranking ranking(support.col(c), y, c);
    scores.push_back(metric == Metric::Auc ? ranking.auc() : ranking.average_precision());
  }
  return mean_of(scores);
}

Prediction predict_for(Metric metric, const Model& model, Block features) {
  return is_share(metric) ? predict_all(model, features) : predict_probabilities(model, features);
}

double metric_of(Metric metric, const Model& model, const Rows& rows) {
  return rows.size() == 0 ? kNaN
                          : metric_of(metric, predict_for(metric, model, rows.features), rows.targets(),
                                      sought_class(model.data()));
}

}  // namespace sx
