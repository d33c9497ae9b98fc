// How far a map tells the truth about the model at the rows.
#pragma once
#include "core/projection/cloud.h"

namespace sx {

inline constexpr double kWantedAgreement = 0.95;

struct Agreement {
  // The share of rows whose pixel has the class that the model gives them, averaged over the predicted
  // classes. For a numeric target, the R² of the map against the model.
  double value = kNaN;
  double blank = 0;  // what a map of one colour would score
};
// A note where it is less than half of the way from a blank map to a true one.
Note warning_of(const Agreement& agreement);

// From the model's prediction for some rows, and the map's at each.
Agreement agreement_of(std::span<const double> own, std::span<const double> mapped, int classes);

// For a picture of any usual size, from an even sample of `most` rows, and erring on the low side.
double expected_agreement(const Model& model, const Projection& projection, const Cloud& cloud, int most);

}  // namespace sx
