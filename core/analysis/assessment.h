// Judging a model on each part of its dataset: scores, the confusion matrix and ROC curves.
#pragma once
#include "core/training/history.h"

namespace sx {

struct ClassScores {
  double precision = kNaN;  // NaN where the class is never predicted
  double recall = kNaN;
  double f1 = kNaN;
  int support = 0;
};

struct Roc {
  int label = 0;  // against the rest
  Trace curve;
  double area = kNaN;
};

struct Judgement {
  Score score;
  double baseline = kNaN;         // the accuracy of always guessing the commonest training class
  std::optional<Range> interval;  // of the score at 95%, where the rows are few
  Prediction predicted;
  std::vector<std::vector<int>> confusion;  // [actual][predicted]
  std::vector<ClassScores> classes;
};

struct Assessment {
  ModelPtr model;
  Judgement train, test;
  double left_out = kNaN;  // the leave-one-out score, where the algorithm has one

  static Assessment of(const ModelPtr& model);
};

Judgement judge(const Model& model, const Rows& rows);
// At 95%, where there are under 200 rows: Wilson's for accuracy, the bootstrap's for R².
std::optional<Range> score_interval(const Model& model, const Rows& rows);
QString interval_text(Range interval, bool classifies);
// From an even sample of the rows, where scoring them all would be slow; else no score.
Score estimated_score(const Model& model, const Rows& rows);
// One curve for two classes, else one for each class.
std::vector<Roc> roc_curves(const Judgement& judgement, const Rows& rows);
double baseline_accuracy(const Dataset& data, const Rows& rows);

}  // namespace sx
