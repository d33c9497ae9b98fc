// A forest's score on its own training rows, each judged by the trees whose resample left it out.
#pragma once

#include "core/models/metric.h"
#include "core/models/model.h"
#include "core/training/history.h"

namespace sx {

class OutOfBag {
 public:
  static constexpr int kMostRows = 20'000;  // evenly spaced

  explicit OutOfBag(Metric metric) : metric_(metric) {}

  // The score against the number of trees, as far as this model goes. It carries on from the last call,
  // so a run that has started again needs a new one. Empty for a model without resamples.
  Trace of(const Model& model);

 private:
  void add(const Member& member);

  Metric metric_;
  std::vector<int> picks_;
  Matrix features_, sums_;
  std::vector<int> judges_;
  Vector scores_;
};

}  // namespace sx
