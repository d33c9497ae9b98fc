#include "core/models/catalog.h"

#include "core/notes/training.h"

namespace sx {

std::vector<Algorithm> catalog() {
  return {
      logistic_algorithm(),  perceptron_algorithm(), linear_algorithm(),   ridge_algorithm(),
      lasso_algorithm(),     knn_algorithm(),        mlp_algorithm(),      svm_algorithm(),
      tree_algorithm(),      forest_algorithm(),     adaboost_algorithm(), boosting_algorithm(),
      bayes_algorithm(),     kmeans_algorithm(),     mixture_algorithm(),  dbscan_algorithm(),
      hierarchy_algorithm(), pca_algorithm(),
  };
}

Algorithm algorithm_named(const QString& name) {
  QStringList names;
  for (const Algorithm& algorithm : catalog()) {
    if (algorithm.name == name) return algorithm;
    names << algorithm.name;
  }
  throw UsageError(say::kBadChoice, "model", name, names.join(", "));
}

QString default_model(Task task) {
  return QStringList{"logistic", "linear", "kmeans"}[static_cast<int>(task)];
}

Settings resolve_settings(const Algorithm& algorithm, const Dataset& data, const Options& given,
                          uint64_t seed) {
  if (data.train.size() == 0) throw Error(say::kNoTrainingRows);
  if (data.classifies() && data.classes < 2)
    throw Error(say::kOneClass, data.target_name(), data.labels[0].name);
  Settings settings(given, seed);
  algorithm.declare(settings, data.as_fitted());
  for (const auto& [name, value] : given) {
    if (settings.find(name) == nullptr) throw UsageError(say::kNotForModel, name, algorithm.name);
  }
  return settings;
}

}  // namespace sx
