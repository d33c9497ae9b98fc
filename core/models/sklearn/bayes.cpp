#include "core/models/sklearn/estimator.h"

namespace sx {
namespace {

constexpr const char* kFullBayes = R"(class GaussianBayes(ClassifierMixin, BaseEstimator):
    """Unlike QuadraticDiscriminantAnalysis, it takes classes with fewer rows than features."""

    def __init__(self, smoothing, balanced):
        self.smoothing, self.balanced = smoothing, balanced

    def fit(self, x, y):
        self.classes_, self.bells_, widest = np.unique(y), [], x.var(axis=0).max()
        for rows in (x[np.asarray(y) == label] for label in self.classes_):
            variances, axes = np.linalg.eigh(np.atleast_2d(np.cov(rows.T, bias=True)))
            deviations = np.maximum(variances + self.smoothing * widest, 1e-15 * widest) ** 0.5
            height = np.log(1 if self.balanced else len(rows)) - np.log(deviations).sum()
            self.bells_.append((rows.mean(axis=0), axes / deviations, height))
        return self

    def predict_proba(self, x):
        scores = [height - (((x - mean) @ axes) ** 2).sum(axis=1) / 2 for mean, axes, height in self.bells_]
        return softmax(np.transpose(scores), axis=1)

    def predict(self, x):
        return self.classes_[self.predict_proba(x).argmax(axis=1)])";

}  // namespace

Estimator bayes_estimator(const Dataset& data, const Settings& settings) {
  const QString priors = data.preparation.balanced ? QString("[1 / %1] * %1").arg(data.classes) : "None";
  if (settings.choice("covariance") == "naive") {
    return {"from sklearn.naive_bayes import GaussianNB",
            QString("GaussianNB(priors=%1, var_smoothing=%2)").arg(priors, settings.choice("smoothing"))};
  }
  return {"from sklearn.base import BaseEstimator, ClassifierMixin; from scipy.special import softmax",
          QString("GaussianBayes(smoothing=%1, balanced=%2)")
              .arg(settings.choice("smoothing"), python_bool(data.preparation.balanced)),
          {},
          kFullBayes};
}

}  // namespace sx
