// A model that has memorised a row may give another answer for any blend of it with its neighbours, even
// where it gives them all the same one. That would leave a speck around each such row, so the pixels nearest
// it stay closer to the row itself.
#pragma once
#include "core/projection/guide.h"
#include "core/projection/view.h"

namespace sx {

// For each anchor of an atlas, the most of its neighbours that it can take in and keep its prediction.
// `said` is what the guide predicts for them. No freedom comes out greater than it already is.
Vector freedom_of(const Arrangement& arrangement, const Guide& guide, const Prediction& said);

}  // namespace sx
