// Those that depend on their start are given the same one.
#include "core/models/sklearn/estimator.h"
#include "core/models/unsupervised/mixture.h"
#include "core/models/unsupervised/starts.h"

namespace sx {
namespace {

QString centres_array(const Dataset& data, const Vector& centres) {
  const std::vector<int> order = script_order(data.encoding);
  QStringList lists;
  for (size_t first = 0; first < centres.size(); first += order.size()) {
    QStringList numbers;
    for (const int f : order) numbers << exact(centres[first + f]);
    lists << '[' + numbers.join(", ") + ']';
  }
  return "np.array([" + lists.join(", ") + "])";
}

}  // namespace

Estimator kmeans_estimator(const Dataset& data, const Settings& settings) {
  return {"from sklearn.cluster import KMeans", QString("KMeans(%1, n_init=1, tol=0, max_iter=%2, init=%3)")
                                                    .arg(python_whole(settings, "clusters"))
                                                    .arg(std::max(1, settings.whole("epochs")))
                                                    .arg(centres_array(data, first_centres(data, settings)))};
}

Estimator mixture_estimator(const Dataset& data, const Settings& settings) {
  const Mixture start = Mixture::first(data, settings);
  Vector means;
  for (const DensityPtr& bell : start.bells) means.insert(means.end(), bell->mean.begin(), bell->mean.end());
  const bool full = settings.choice("covariance") == "full";
  return {
      "from sklearn.mixture import GaussianMixture",
      QString(
          R"(GaussianMixture(%1, covariance_type="%2", reg_covar=%3, tol=%4, max_iter=%5, weights_init=[1 / %1] * %1, precisions_init=[np.%6(%7) / %8] * %1, means_init=%9))")
          .arg(python_whole(settings, "clusters"), full ? "full" : "diag", settings.choice("smoothing"),
               settings.choice("tolerance"), QString::number(std::max(1, settings.whole("epochs"))),
               full ? "eye" : "ones", QString::number(data.train.features.cols),
               exact(start.bells[0]->variances[0]), centres_array(data, means)),
      {"scikit-learn takes one more step once it has converged."}};
}

Estimator dbscan_estimator(const Dataset& /*data*/, const Settings& settings) {
  return {"from sklearn.cluster import DBSCAN",
          QString("DBSCAN(eps=%1, min_samples=%2)")
              .arg(settings.choice("radius"), python_whole(settings, "neighbours"))};
}

Estimator hierarchy_estimator(const Dataset& /*data*/, const Settings& settings) {
  return {"from sklearn.cluster import AgglomerativeClustering",
          QString(R"(AgglomerativeClustering(%1, linkage="%2"))")
              .arg(python_whole(settings, "clusters"), settings.choice("linkage")),
          {"It numbers the clusters in another order."}};
}

Estimator pca_estimator(const Dataset& /*data*/, const Settings& settings) {
  return {"from sklearn.decomposition import PCA",
          QString(R"(PCA(%1, svd_solver="full"))").arg(python_whole(settings, "components"))};
}

}  // namespace sx
