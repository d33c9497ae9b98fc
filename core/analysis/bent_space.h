// Rows and a grid as each layer of a model sees them, flattened into the plane and turned to match the layer
// before.
#pragma once

#include "core/models/model.h"
#include "core/projection/view.h"

namespace sx {

struct BentSpace {
  // The features first. A layer is seen along its two widest directions; the last along its score, so that
  // the boundary is exactly straight.
  struct Layer {
    QString name;
    std::vector<Point> rows;
    std::vector<Point> grid;  // over one or two features, line by line; else empty
  };

  std::vector<int> picks;     // among the training rows
  int columns = 0;            // of the grid
  std::vector<float> scores;  // at the grid's points, for two classes
  std::vector<Layer> layers;
  std::vector<std::pair<Point, Point>> boundary;  // in the last layer, for two or three classes
};

// For a model with layer_names(). Each layer's rows have their mean at 0, and a mean square distance from it
// of 1.
BentSpace bent_space(const Model& model, int most_rows);

}  // namespace sx
