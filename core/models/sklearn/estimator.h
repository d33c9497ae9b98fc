// Each model as scikit-learn spells it, for exported scripts.
#pragma once

#include "core/features/dataset.h"
#include "core/math/random.h"
#include "core/models/parameters.h"

namespace sx {

struct Estimator {
  QString imports;  // separated by "; "
  QString expression;
  QStringList caveats;  // the ways in which it differs
  QString definition;   // of a class that scikit-learn lacks
};

Estimator logistic_estimator(const Dataset& data, const Settings& settings);
Estimator perceptron_estimator(const Dataset& data, const Settings& settings);
Estimator least_squares_estimator(const Dataset& data, const Settings& settings);
Estimator lasso_estimator(const Dataset& data, const Settings& settings);
Estimator tree_estimator(const Dataset& data, const Settings& settings);
Estimator forest_estimator(const Dataset& data, const Settings& settings);
Estimator boosting_estimator(const Dataset& data, const Settings& settings);
Estimator adaboost_estimator(const Dataset& data, const Settings& settings);
Estimator knn_estimator(const Dataset& data, const Settings& settings);
Estimator svm_estimator(const Dataset& data, const Settings& settings);
Estimator network_estimator(const Dataset& data, const Settings& settings);
Estimator bayes_estimator(const Dataset& data, const Settings& settings);
Estimator kmeans_estimator(const Dataset& data, const Settings& settings);
Estimator mixture_estimator(const Dataset& data, const Settings& settings);
Estimator dbscan_estimator(const Dataset& data, const Settings& settings);
Estimator hierarchy_estimator(const Dataset& data, const Settings& settings);
Estimator pca_estimator(const Dataset& data, const Settings& settings);

// The features in the order of the script, which puts the numbers before the indicators.
inline std::vector<int> script_order(const Encoding& encoding) {
  std::vector<int> order = indices(length(encoding.features));
  std::ranges::stable_partition(order, [&](int f) { return encoding.features[f].level < 0; });
  return order;
}

inline QString python_bool(bool value) { return value ? "True" : "False"; }
inline QString python_class_weight(const Dataset& data) {
  return data.preparation.balanced ? "\"balanced\"" : "None";
}
// The class weights as a last argument, where the task has classes.
inline QString python_weighting(const Dataset& data) {
  return data.classifies() ? ", class_weight=" + python_class_weight(data) : QString();
}
inline QString python_type(const QString& stem, const Dataset& data) {
  return stem + (data.classifies() ? "Classifier" : "Regressor");
}
inline QString python_whole(const Settings& settings, const QString& name) {
  return QString::number(settings.whole(name));
}

}  // namespace sx
