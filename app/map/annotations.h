// What the other views add to the map.
#pragma once

#include "core/models/model.h"
#include "core/picture/points.h"
#include "core/projection/view.h"

namespace sx {

// What the model is being asked about.
struct Probe {
  Vector coordinates;
  std::optional<std::pair<Axes, Point>> clicked;  // where, if it came from the main plot
};

struct Annotations {
  Selection selection;
  std::optional<Probe> probe;
  std::vector<ModelPtr> ensemble;
  int part = -1;  // a neuron, shown instead of the model
};

}  // namespace sx
