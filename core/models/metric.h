// The measures by which a model can be judged.
#pragma once
#include "core/models/model.h"
#include "core/models/parameters.h"

namespace sx {

enum class Metric : uint8_t {
  Accuracy,
  BalancedAccuracy,
  Auc,
  AveragePrecision,
  F1,
  LogLoss,
  R2,
  Rmse,
  Mae,
  Mse
};
QStringList metric_names();  // as the command line spells them, in that order
inline QString metric_name(Metric metric) { return metric_names()[static_cast<int>(metric)]; }
QString metric_title(Metric metric);
QString metric_text(Metric metric, double value);

bool suits(Metric metric, const Dataset& data);
// Accuracy or R², which training itself keeps track of.
inline Metric plain_metric(const Dataset& data) { return data.classifies() ? Metric::Accuracy : Metric::R2; }
// The same, unless one class has three times the training rows of another.
Metric default_metric(const Dataset& data);
inline bool is_share(Metric metric) {
  return metric == Metric::Accuracy || metric == Metric::BalancedAccuracy || metric == Metric::F1;
}
inline bool depends_on_threshold(Metric metric) { return is_share(metric); }
// 1 where more is better, else −1.
inline double sense_of(Metric metric) { return metric == Metric::LogLoss || metric > Metric::R2 ? -1 : 1; }

// The probabilities of one class, for the rows that are of it and for the others, each in rising order.
struct Ranking {
  Vector positives, negatives;

  Ranking(const double* probabilities, std::span<const double> y, int label);
  // Of the rows whose probability is at least the threshold.
  [[nodiscard]] int hits(double threshold) const;
  [[nodiscard]] int false_alarms(double threshold) const;
  // Calls `use` with each distinct probability from the highest down, and the hits and false alarms at it.
  void for_each_threshold(const std::function<void(double, int, int)>& use) const;
  [[nodiscard]] double auc() const;
  [[nodiscard]] double average_precision() const;
};

// Of two classes, the one that F1, average precision and a miss are about: the second, unless the first has
// under 35% of the training rows.
int sought_class(const Dataset& data);

// NaN where the rows do not decide it. Of several classes, AUC and F1 are means over those that have rows.
double metric_of(Metric metric, const Prediction& said, std::span<const double> y, int sought);
double metric_of(Metric metric, const Model& model, const Rows& rows);
// Those that the metric needs: calibrating takes time.
Prediction predict_for(Metric metric, const Model& model, Block features);

}  // namespace sx
