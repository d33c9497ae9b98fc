// The colours of rows that have no target: by cluster, else by a known label, else all alike.
#pragma once

#include "app/drawing/legend.h"
#include "core/models/unsupervised/unsupervised.h"

namespace sx {

Marker cluster_marker(int cluster, const Theme& theme);  // or of kNoise or kUnreached

// `model` may be null.
std::shared_ptr<const Colouring> colouring_of(const Dataset& data, const Model* model, const Theme& theme);

}  // namespace sx
