// Agglomerative clustering: the two nearest clusters merge, until one is left.
#pragma once

#include "core/models/unsupervised/unsupervised.h"

namespace sx {

// The distance between two clusters: the growth in their sum of squares, or the least, greatest or mean
// distance between their rows.
enum class Linkage : uint8_t { Ward, Single, Complete, Average };

int most_rows_to_merge(Linkage linkage, int features);

// Heights are as SciPy's: for Ward, the root of twice the growth.
Dendrogram dendrogram_of(Block x, Linkage linkage);

}  // namespace sx
