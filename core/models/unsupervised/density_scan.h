// The clusters of DBSCAN, and the distances that suggest its radius.
#pragma once

#include "core/models/unsupervised/unsupervised.h"

namespace sx {

// A core row has `neighbours` rows within the radius, itself among them. Core rows within reach of each other
// share a cluster. Clusters are numbered by their first core rows, and a border row joins the first that
// reaches it.
Clustering density_clusters(const Dataset& data, double radius, int neighbours);

// As UnsupervisedModel::sorted_reaches.
const Vector& core_distances(const Dataset& data, int neighbours);
// To two digits, the radius that makes this share of the rows core rows.
double radius_for(const Vector& core_distances, double share);
// The widest that gives two large clusters. Where none does, or the table is large, that for 95% of the rows.
double suggested_radius(const Dataset& data, int neighbours);

// The places of the training rows within a distance of one of them.
std::vector<int> rows_around(const Dataset& data, int row, double radius);

}  // namespace sx
