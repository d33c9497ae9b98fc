#include "core/models/sklearn/estimator.h"

namespace sx {
namespace {

constexpr const char* kBayes = R"(class Bayes(ClassifierMixin, BaseEstimator):
    """A Gaussian over the numbers, times the share of each category's level. Indicators come last."""

    def __init__(self, smoothing, balanced, covariance, levels):
        self.smoothing, self.balanced, self.covariance, self.levels = smoothing, balanced, covariance, levels

    def parts(self, x):
        numbers, indicators = np.hsplit(x, [x.shape[1] - sum(self.levels)])
        return numbers, indicators > 0

    def fit(self, x, y):
        numbers, indicators = self.parts(x)
        self.classes_, self.bells_, widest = np.unique(y), [], numbers.var(axis=0).max(initial=0) or 1
        for own in (np.asarray(y) == label for label in self.classes_):
            mean = numbers[own].mean(axis=0)
            spread = (numbers[own] - mean).T @ (numbers[own] - mean) / own.sum()
            if self.covariance == "shared":
                parts = [numbers[np.asarray(y) == label] for label in self.classes_]
                spread = sum((part - part.mean(axis=0)).T @ (part - part.mean(axis=0)) for part in parts) / len(y)
            variances, axes = np.linalg.eigh(spread) if self.covariance != "naive" else (np.diag(spread), np.eye(len(mean)))
            deviations = np.maximum(variances + self.smoothing * widest, 1e-15 * widest) ** 0.5
            height = np.log(1 if self.balanced else own.sum()) - np.log(deviations).sum()
            shares = (indicators[own].sum(axis=0) + 1) / (own.sum() + np.repeat(self.levels, self.levels or 0))
            self.bells_.append((mean, axes / deviations, height, np.log(shares)))
        return self

    def predict_proba(self, x):
        numbers, indicators = self.parts(x)
        scores = [height - (((numbers - mean) @ axes) ** 2).sum(axis=1) / 2 + indicators @ shares
                  for mean, axes, height, shares in self.bells_]
        return softmax(np.transpose(scores), axis=1)

    def predict(self, x):
        return self.classes_[self.predict_proba(x).argmax(axis=1)])";

}  // namespace

Estimator bayes_estimator(const Dataset& data, const Settings& settings) {
  const QString priors = data.preparation.balanced ? QString("[1 / %1] * %1").arg(data.classes) : "None";
  QStringList levels;
  for (const Input& input : data.encoding.inputs) {
    if (input.categorical && counts_levels(settings)) levels << QString::number(input.feature_count);
  }
  const QString covariance = settings.choice("covariance");
  if (covariance == "naive" && levels.empty()) {
    return {"from sklearn.naive_bayes import GaussianNB",
            QString("GaussianNB(priors=%1, var_smoothing=%2)").arg(priors, settings.choice("smoothing"))};
  }
  return {"from sklearn.base import BaseEstimator, ClassifierMixin; from scipy.special import softmax",
          QString(R"(Bayes(smoothing=%1, balanced=%2, covariance="%3", levels=[%4]))")
              .arg(settings.choice("smoothing"), python_bool(data.preparation.balanced), covariance,
                   levels.join(", ")),
          {},
          kBayes};
}

}  // namespace sx
