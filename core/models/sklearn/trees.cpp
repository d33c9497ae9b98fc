#include "core/math/job.h"
#include "core/models/sklearn/estimator.h"
#include "core/models/trees/predictors.h"
#include "core/models/trees/split_search.h"

namespace sx {

Estimator tree_estimator(const Dataset& data, const Settings& settings) {
  const QString type = python_type("DecisionTree", data);
  QString more = by_entropy(settings) ? R"(, criterion="entropy")" : "";
  if (settings.number("prune") > 0) more += ", ccp_alpha=" + settings.choice("prune");
  return {"from sklearn.tree import " + type,
          QString("%1(max_depth=%2, min_samples_leaf=%3%4%5, random_state=0)")
              .arg(type, settings.choice("depth"), python_whole(settings, "leaf-size"),
                   python_weighting(data), more),
          {"Where two splits gain the same, scikit-learn picks one at random."}};
}

Estimator forest_estimator(const Dataset& data, const Settings& settings) {
  const QString type = python_type("RandomForest", data);
  // There, each indicator of a category is a feature of its own.
  const int predictors = length(predictors_of(data, settings));
  const int tried =
      blocks_of(std::min(settings.whole("tried"), predictors) * data.train.features.cols, predictors);
  return {"from sklearn.ensemble import " + type,
          QString("%1(n_estimators=%2, max_depth=%3, min_samples_leaf=%4, max_features=%5%6, random_state=0)")
              .arg(type, QString::number(std::max(1, settings.whole("trees"))), settings.choice("depth"),
                   python_whole(settings, "leaf-size"), QString::number(tried), python_weighting(data)),
          {"scikit-learn draws other rows and features and tries every threshold, not 255 a feature. It also "
           "draws each level of a category on its own. So its forest agrees only within noise."}};
}

Estimator boosting_estimator(const Dataset& data, const Settings& settings) {
  const QString type = python_type("HistGradientBoosting", data);
  return {
      "from sklearn.ensemble import " + type,
      QString("%1(learning_rate=%2, max_iter=%3, max_depth=%4, max_leaf_nodes=None, min_samples_leaf=%5, "
              "l2_regularization=%6, max_bins=%7, early_stopping=False%8)")
          .arg(type, settings.choice("learning-rate"), QString::number(std::max(1, settings.whole("trees"))),
               settings.choice("depth"), python_whole(settings, "leaf-size"), settings.choice("lambda"),
               QString::number(settings.choice("bins").toInt() - 1), python_weighting(data)),
      {"scikit-learn bins a feature with more values than bins differently, and then agrees only within "
       "noise."}};
}

Estimator adaboost_estimator(const Dataset& data, const Settings& settings) {
  Estimator result{
      "from sklearn.ensemble import AdaBoostClassifier; from sklearn.tree import DecisionTreeClassifier",
      QString(
          R"(AdaBoostClassifier(DecisionTreeClassifier(max_depth=%1), n_estimators=%2, random_state=0, )"
          R"(**({"algorithm": "SAMME"} if getattr(AdaBoostClassifier(), "algorithm", "") == "SAMME.R" else {})))")
          .arg(settings.choice("depth"), QString::number(std::max(1, settings.whole("trees")))),
      {"Where two splits gain the same, scikit-learn picks one at random. Its probabilities are flatter, "
       "since it divides the votes by their sum."}};
  if (data.preparation.balanced) result.caveats << "scikit-learn's AdaBoost has no class weights.";
  return result;
}

}  // namespace sx
