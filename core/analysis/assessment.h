// Judging a model on each part of its dataset: scores, their intervals and the confusion matrix.
#pragma once
#include "core/models/metric.h"
#include "core/training/history.h"

namespace sx {

struct ClassScores {
  double precision = kNaN;  // NaN where the class is never predicted
  double recall = kNaN;
  double f1 = kNaN;
  int support = 0;
};

struct Judgement {
  Score score;
  double baseline = kNaN;                   // the accuracy of always guessing the commonest training class
  Prediction predicted;                     // with probabilities
  std::vector<std::vector<int>> confusion;  // [actual][predicted]
  std::vector<ClassScores> classes;
  std::span<const double> actual;
  int sought = 1;  // see sought_class

  // Of one class against the rest. It is kept, and shared by all thresholds.
  [[nodiscard]] const Ranking& ranking(int label) const;
  [[nodiscard]] double value(Metric metric) const;

  std::shared_ptr<Cache> cache = std::make_shared<Cache>();
};

struct Assessment {
  ModelPtr model;
  Judgement train, test;
  double left_out = kNaN;  // the leave-one-out score, where the algorithm has one

  // By the plan's measure, once `measure` has been called.
  std::optional<Metric> metric;
  double train_value = kNaN, test_value = kNaN;
  std::optional<Range> interval;  // of the test value
  double silhouette = kNaN;       // of clusters; as slow as an interval, and found with it

  void measure(Metric chosen, bool with_interval);
  static Assessment of(const ModelPtr& model);
  // For the same model at another threshold, without predicting again.
  [[nodiscard]] Assessment decided_by(const ModelPtr& other) const;
  [[nodiscard]] const Judgement& held_out() const { return test.actual.empty() ? train : test; }
};

Judgement judge(const Model& model, const Rows& rows);
// At 95%: Wilson's for accuracy, else the bootstrap's. None where the rows are too few to tell.
std::optional<Range> interval_of(Metric metric, const Judgement& judged, const Dataset& data);
QString interval_text(Metric metric, Range interval);
// From an even sample of the rows, where scoring them all would be slow; else no score.
Score estimated_score(const Model& model, const Rows& rows);
double baseline_accuracy(const Dataset& data, const Rows& rows);

}  // namespace sx
