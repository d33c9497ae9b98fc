// How many clusters there are, and where their centres start.
#pragma once

#include "core/features/dataset.h"
#include "core/models/parameters.h"
#include "core/models/unsupervised/lloyd.h"

namespace sx {

const RowStore& row_store(const Dataset& data);

// The default is the number of known labels, or else the number that gives k-means the best silhouette on a
// sample. Throws Error if there are fewer rows.
void add_clusters(Settings& settings, const Dataset& data, int most);
// The same, followed by the kind of start, how many are tried, and centres that were placed by hand.
void add_centres(Settings& settings, const Dataset& data, int most, int usual_starts);

// Those that were placed by hand, if any.
Vector placed_centres(const Dataset& data, const Settings& settings);
// One of the starts of the chosen kind.
Vector drawn_centres(const RowStore& store, const Settings& settings, int index);

// The placed ones, or of several starts the one that ends with the least inertia, ordered so that the largest
// cluster comes first.
Vector first_centres(const Dataset& data, const Settings& settings);

// The value of kCentres for these scaled ones.
QString centres_text(const Dataset& data, const std::vector<Vector>& centres);

}  // namespace sx
