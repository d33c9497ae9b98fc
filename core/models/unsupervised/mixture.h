// A weighted sum of Gaussians, and the two halves of a step of EM.
#pragma once

#include "core/models/bayes/density.h"
#include "core/models/parameters.h"

namespace sx {

inline constexpr int kMostNarrowFeatures = 10;
// On so few features, a bell with no more rows than this is likely only because it has shrunk onto them.
inline int fewest_rows(int features) { return 2 * features + 3; }

struct Mixture {
  Vector weights;
  std::vector<DensityPtr> bells;

  // Equal weights and one round spread: about the placed centres, or about those that EM does best from on a
  // sample.
  static Mixture first(const Dataset& data, const Settings& settings);

  // Writes each bell's responsibility for each row, and returns the rows' log-likelihood.
  double responsibilities(const Encoding& encoding, Block x, OutBlock out) const;
};

// The E step: the rows' log-likelihood, and their moments about each bell's mean, weighted by its
// responsibilities.
struct Expectation {
  Expectation(const Encoding& encoding, Block x, const Mixture& mixture);

  // The M step. `smoothing` is added to every variance.
  [[nodiscard]] Mixture maximum(const Mixture& before, double smoothing) const;

  double log_likelihood = 0;

 private:
  Sums moments_;  // for each bell: the weight, the sums, and the products or squares
};

}  // namespace sx
