#include "core/models/sklearn/estimator.h"

namespace sx {

Estimator svm_estimator(const Dataset& data, const Settings& settings) {
  Estimator result{"from sklearn.svm import SVC",
                   QString(R"(SVC(kernel="%1", C=%2, gamma=%3, degree=%4, coef0=1, tol=%5%6))")
                       .arg(settings.choice("kernel").replace("polynomial", "poly"), settings.choice("c"),
                            settings.choice("gamma"), settings.choice("power"),
                            exact(std::max(1e-12, settings.number("tolerance"))), python_weighting(data))};
  if (data.classes > 2)
    result.caveats << "Where no class wins all its duels, scikit-learn counts wins and may pick another.";
  return result;
}

}  // namespace sx
