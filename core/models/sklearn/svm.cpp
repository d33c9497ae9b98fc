#include "core/models/sklearn/estimator.h"

namespace sx {

Estimator svm_estimator(const Dataset& data, const Settings& settings) {
  const QString type = data.classifies() ? "SVC" : "SVR";
  Estimator result{"from sklearn.svm import " + type,
                   type + QString(R"((kernel="%1", C=%2, gamma=%3, degree=%4, coef0=1, tol=%5%6))")
                              .arg(settings.choice("kernel").replace("polynomial", "poly"),
                                   settings.choice("c"), settings.choice("gamma"), settings.choice("power"),
                                   exact(std::max(1e-12, settings.number("tolerance"))),
                                   data.classifies() ? python_weighting(data)
                                                     : ", epsilon=" + settings.choice("epsilon"))};
  if (data.classes > 2)
    result.caveats << "Where no class wins all its duels, scikit-learn counts wins and may pick another.";
  return result;
}

}  // namespace sx
