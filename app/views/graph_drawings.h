// A tree or a network, laid out for its room: zooming in shows more of it, and larger.
#pragma once

#include "app/views/view.h"

namespace sx {

Drawing tree_drawing(const ViewInput& input);
Drawing network_drawing(const ViewInput& input);

}  // namespace sx
