// Rousseeuw's silhouette: how much nearer a row is to its own cluster than to the next, from −1 to 1.
#pragma once

#include "core/models/unsupervised/unsupervised.h"

namespace sx {

struct Silhouettes {
  std::vector<int> rows;  // places among all, cluster by cluster
  Vector values;
  double mean = kNaN;  // NaN with fewer than two clusters, or while a run is under way
  bool sampled = false;
};

// Among at most `most` of the rows that are in a cluster, picked at random.
Silhouettes silhouettes_of(Block x, const Clustering& clustering, int most);

// Of a model's training rows: all of them if that takes no more than a moment. Empty without clusters.
const Silhouettes& silhouettes_of(const UnsupervisedModel& model);

// At most `most` of the numbers below `count`, in order. Unlike an even sample, it follows no pattern that a
// file may have.
std::vector<int> scattered_sample(int count, int most);

}  // namespace sx
