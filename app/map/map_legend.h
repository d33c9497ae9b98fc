// The map's legend: the rows' keys, then those of whatever the model has drawn.
#pragma once

#include "app/drawing/legend.h"
#include "app/map/scene.h"

namespace sx {

bool shows_truth(const Scene& scene, const Projection& projection);
// It leaves room for the model's keys, so that their coming and going moves nothing.
int legend_height(const Scene& scene, const Projection& projection, const Cloud& cloud);
std::vector<LegendKey> legend_of(const Frame& frame);

}  // namespace sx
