// From scores to probabilities, and from those to a class at a chosen threshold.
#pragma once
#include "core/models/model.h"

namespace sx {

// Platt's, from a sample of the training rows. For a model that is not probabilistic.
const Calibration& calibration_of(const Model& model);
// As predict_all, but the supports are probabilities for every classifier.
Prediction predict_probabilities(const Model& model, Block features);
// The probability of the second of two classes from which the model predicts that one.
double threshold_of(const Model& model);

// Predicts the second of two classes where its probability is at least `threshold`.
ModelPtr at_threshold(const ModelPtr& model, double threshold);
// Sets the classes and leads of such predictions anew.
void apply_threshold(const Prediction& out, int rows, double threshold);

}  // namespace sx
