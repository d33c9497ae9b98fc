// Refitting on resamples, to split the error into bias², variance and noise. For classifiers the error is
// the Brier score, since 0-1 loss does not add up.
#pragma once
#include "core/training/setup.h"

namespace sx {

inline constexpr int kResamples = 40;

// The generator's own curve or probabilities as a model; null where the rows are not simply a generator's.
ModelPtr truth_of(const Setup& setup);
// A fresh draw from the generator where the truth is known, else a bootstrap of the training rows.
ModelPtr fit_resample(const Setup& setup, const Plan& plan, int index);
// The average prediction of models that share their preparation.
ModelPtr mean_of(std::vector<ModelPtr> models);

struct Decomposition {
  double bias = 0;  // squared; includes the noise where that is unknown
  double variance = 0;
  double noise = kNaN;
  double error = 0;  // measured on rows that no fit saw
};
Decomposition decompose(const Setup& setup, const Plan& plan, int resamples = kResamples,
                        int fresh_rows = 1000);

}  // namespace sx
