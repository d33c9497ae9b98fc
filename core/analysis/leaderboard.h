// Every model that suits the task, cross-validated with its defaults on the same folds of the training rows.
#pragma once
#include "core/analysis/folds.h"

namespace sx {

struct Standing {
  QString model;
  Vector scores;  // of each fold so far
  double mean = kNaN, deviation = kNaN;
  double seconds = 0;
  bool dropped = false;  // it is slow, and was behind after its first fold
  bool close = false;    // too close to the best to call
  Note failure;
  ModelPtr example;  // its fit on the first fold
};

struct Leaderboard {
  Metric metric = Metric::Accuracy;
  int folds = 0;
  int rows = 0;
  std::vector<Standing> standings;  // the best first
  int waiting = 0;                  // models that have no standing yet
};

// `found` is given the board as it grows.
Leaderboard leaderboard(const Setup& setup, int folds,
                        const std::function<void(const Leaderboard&)>& found = {});
// By the paired t-test at 5%, with Nadeau and Bengio's allowance for the training rows that folds share.
bool too_close(const Vector& a, const Vector& b);

}  // namespace sx
