// A model's network or tree, with a thumbnail of the response of each node that has one.
#pragma once
#include "app/plots/scene.h"

namespace sx {

struct GraphPicture {
  Graph graph;
  std::vector<QImage> thumbnails;  // for each node; null where it has none
  std::vector<QColor> colours;

  // The thumbnails show what `frame` does.
  static GraphPicture of(const Model& model, const Frame& frame, const Theme& theme);
  // The node under a place of the drawing, or −1.
  [[nodiscard]] int node_at(const Canvas& canvas, Point at) const;
};

Drawing graph_drawing(const std::shared_ptr<const GraphPicture>& picture, const Theme& theme);

}  // namespace sx
