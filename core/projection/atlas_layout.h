// Lays the rows out as an atlas: t-SNE on their first principal components, joined with what the guides
// predict for them. No row's own target is read.
#pragma once
#include "core/projection/guide.h"
#include "core/projection/view.h"

namespace sx {

// Without guides, by the features alone. An `earlier` atlas of the same rows is touched up, so that only the
// rows whose prediction has changed move far.
Arrangement lay_out_atlas(const DatasetPtr& data, const Guides& guides, const Arrangement* earlier = nullptr);

}  // namespace sx
