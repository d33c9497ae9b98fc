#include "core/models/sklearn/estimator.h"

namespace sx {

Estimator tree_estimator(const Dataset& data, const Settings& settings) {
  const QString type = python_type("DecisionTree", data);
  return {
      "from sklearn.tree import " + type,
      QString("%1(max_depth=%2, min_samples_leaf=%3%4, random_state=0)")
          .arg(type, settings.choice("depth"), python_whole(settings, "leaf-size"), python_weighting(data)),
      {"Where two splits gain the same, scikit-learn picks one at random."}};
}

Estimator forest_estimator(const Dataset& data, const Settings& settings) {
  const QString type = python_type("RandomForest", data);
  return {"from sklearn.ensemble import " + type,
          QString("%1(n_estimators=%2, max_depth=%3, min_samples_leaf=%4, max_features=%5%6, random_state=0)")
              .arg(type, QString::number(std::max(1, settings.whole("trees"))), settings.choice("depth"),
                   python_whole(settings, "leaf-size"),
                   QString::number(std::min(settings.whole("tried"), data.train.features.cols)),
                   python_weighting(data)),
          {"scikit-learn draws other rows and features and tries every threshold, not 255 a feature, so its "
           "forest agrees only within noise."}};
}

Estimator boosting_estimator(const Dataset& data, const Settings& settings) {
  const QString type = python_type("HistGradientBoosting", data);
  return {
      "from sklearn.ensemble import " + type,
      QString("%1(learning_rate=%2, max_iter=%3, max_depth=%4, max_leaf_nodes=None, min_samples_leaf=%5, "
              "l2_regularization=%6, early_stopping=False%7)")
          .arg(type, settings.choice("learning-rate"), QString::number(std::max(1, settings.whole("trees"))),
               settings.choice("depth"), python_whole(settings, "leaf-size"), settings.choice("lambda"),
               python_weighting(data)),
      {"scikit-learn bins a feature with over 255 values differently, and then agrees only within noise."}};
}

}  // namespace sx
