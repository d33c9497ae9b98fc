// What clusters are like, how they match a known label, and how they change with a parameter.
#pragma once

#include "core/models/unsupervised/unsupervised.h"
#include "core/training/setup.h"

namespace sx {

// A feature that sets a cluster apart.
struct Trait {
  int feature = 0;
  double effect = 0;     // the cluster's mean less that of all rows, in deviations
  QString own, overall;  // the two means, in the file's units or as shares
};

struct ClusterProfile {
  int cluster = 0;  // or kNoise
  int rows = 0;
  Vector mean;                // scaled
  std::vector<Trait> traits;  // the strongest first
  QString words;              // such as "High Murder (13.9), low UrbanPop (54)."
  std::vector<int> typical;   // the ids of the rows nearest its mean
};

// Of the kMostClasses largest clusters, by number, and then of any noise.
const std::vector<ClusterProfile>& profiles_of(const UnsupervisedModel& model);

// Such as "Cluster 2: 13 rows (26.0%)".
QString heading_of(const ClusterProfile& profile, const Dataset& data);

struct LabelMatch {
  std::map<int, std::vector<int>> counts;  // by cluster or kNoise, then by known label
  // Hubert and Arabie's adjusted Rand index, with the noise as one more cluster: 1 for the same groups, about
  // 0 by chance.
  double agreement = kNaN;  // until every row is reached
};
LabelMatch match_of(const UnsupervisedModel& model);

struct ClusterFit {
  double value = 0;  // of the parameter
  Criterion criterion;
  int clusters = 0;
  double silhouette = kNaN, bic = kNaN;
};
struct ClusterSweep {
  std::vector<ClusterFit> fits;
  int rows = 0;
  int best = -1;
  bool by_bic = false;  // rather than by the silhouette; a collapsed fit has none
};
// On at most `most_rows` rows. Counts beyond those are left out. `found` is given it as it grows.
ClusterSweep sweep_clusters(const Plan& plan, const QString& parameter, const Vector& values, int most_rows,
                            const std::function<void(const ClusterSweep&)>& found = {});

// The model's table with its outputs after its own columns.
Table table_with_outputs(const UnsupervisedModel& model);

}  // namespace sx
