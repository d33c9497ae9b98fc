#include "core/models/sklearn/estimator.h"

namespace sx {

Estimator logistic_estimator(const Dataset& data, const Settings& settings) {
  const double lambda = settings.number("lambda");
  const bool l1 = settings.choice("penalty") == "l1" && lambda > 0;
  const QString strength = lambda == 0 ? "np.inf" : exact(l1 ? 1 / lambda : 0.5 / lambda);
  // scikit-learn 1.8 changed how the penalty is chosen.
  const char* lasso =
      R"(solver="saga", **({"penalty": "l1"} if LogisticRegression().l1_ratio is None else {"l1_ratio": 1}), )";
  return {"from sklearn.linear_model import LogisticRegression",
          QString("LogisticRegression(C=%1, %2fit_intercept=%3, class_weight=%4, tol=1e-8, max_iter=100000)")
              .arg(strength, l1 ? lasso : "", python_bool(settings.is_on("intercept")),
                   python_class_weight(data)),
          {"scikit-learn solves to the optimum; a run that stopped before converging differs from it."}};
}

Estimator perceptron_estimator(const Dataset& data, const Settings& settings) {
  const bool averages = settings.is_on("average");
  return {
      "from sklearn.linear_model import " + QString(averages ? "SGDClassifier" : "Perceptron"),
      (averages
           ? R"(SGDClassifier(loss="perceptron", penalty=None, learning_rate="constant", average=True, random_state=0, )"
           : "Perceptron(") +
          QString("eta0=%1, max_iter=%2, tol=None, shuffle=%3, fit_intercept=%4, class_weight=%5)")
              .arg(settings.choice("learning-rate"), QString::number(std::max(1, settings.whole("epochs"))),
                   python_bool(settings.is_on("shuffle")), python_bool(settings.is_on("intercept")),
                   python_class_weight(data)),
      {"scikit-learn shuffles differently and also updates at a score of exactly 0, so it finds another "
       "boundary."}};
}

Estimator least_squares_estimator(const Dataset& data, const Settings& settings) {
  const QString intercept = "fit_intercept=" + python_bool(settings.is_on("intercept"));
  // Versions that have a `tol` drop the small singular values that powers and raw units bring.
  const char* cutoff = data.terms.identity && data.preparation.scaling != Scaling::None
                           ? ""
                           : R"(, **({"tol": 1e-13} if hasattr(LinearRegression(), "tol") else {}))";
  Estimator result{"from sklearn.linear_model import Ridge",
                   QString("Ridge(alpha=%1, %2, solver=\"svd\")").arg(exact(settings.penalty()), intercept)};
  if (settings.penalty() == 0)
    result = {"from sklearn.linear_model import LinearRegression",
              QString("LinearRegression(%1%2)").arg(intercept, cutoff)};
  if (settings.choice("optimizer") != "exact")
    result.caveats
        << "scikit-learn solves exactly; a descent that stopped before converging differs from it.";
  return result;
}

Estimator lasso_estimator(const Dataset& data, const Settings& settings) {
  return {"from sklearn.linear_model import Lasso",
          QString("Lasso(alpha=%1, fit_intercept=%2, tol=1e-12, max_iter=1000000)")
              .arg(exact(settings.number("lambda") / (2.0 * data.train.size())),
                   python_bool(settings.is_on("intercept")))};
}

}  // namespace sx
