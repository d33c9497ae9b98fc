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
  int part = -1;       // a neuron, shown instead of the model
  bool flips = false;  // whether the map shows the least change that gets the explained row another class
};

// The one selected row, else the probe, else the first held-out row. Its id is −1 for a probe.
std::pair<int, Vector> explained_row(const Annotations& annotations, const Dataset& data);
// As counterfactual_of, but shared by the map and the views.
std::optional<Vector> flip_of(const Model& model, const Vector& coordinates);

}  // namespace sx
