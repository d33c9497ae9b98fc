// The structure of a tree or a network.
#include "app/views/graph_drawings.h"
#include "app/views/view.h"

namespace sx {
namespace {

Drawing draw(const ViewInput& input) {
  Drawing drawing = input.run().model->graph(1).widths.empty() ? tree_drawing(input) : network_drawing(input);
  drawing.zooms = true;
  drawing.extent = input.size * input.zoom;
  return drawing;
}

}  // namespace

View graph_view() {
  return {.name = "graph",
          .title = Tr::tr("Structure"),
          .home = Home::Model,
          .applies = [](const ViewInput& input) { return !input.run().model->graph(1).nodes.empty(); },
          .draw = draw,
          .projects = true};
}

}  // namespace sx
