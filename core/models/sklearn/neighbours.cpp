#include "core/models/sklearn/estimator.h"

namespace sx {

Estimator knn_estimator(const Dataset& data, const Settings& settings) {
  const QString type = python_type("KNeighbors", data);
  Estimator result{
      "from sklearn.neighbors import " + type,
      QString(R"(%1(n_neighbors=%2, weights="%3", metric="%4"))")
          .arg(type, settings.choice("k"), settings.choice("weights"), settings.choice("metric")),
      {"Where rows are equally far away, scikit-learn may pick other neighbours."}};
  if (data.preparation.balanced) result.caveats << "scikit-learn's k-NN has no class weights.";
  return result;
}

}  // namespace sx
