// The map's plane and the places of its rows, for views that show something else over the same ground.
#pragma once

#include "app/views/view.h"
#include "core/projection/cloud.h"
#include "core/projection/projection.h"

namespace sx {

struct Backdrop {
  void follow(const ViewInput& input);
  [[nodiscard]] PlotAxis axis(int side) const;

  ProjectionPtr projection;
  std::shared_ptr<const Cloud> cloud;
  std::array<Range, 2> ranges;
};

// A training row as the map marks it: by its class, or by its target's place on the ramp.
Marker marker_of_row(const Dataset& data, int index, const Theme& theme, double radius);
std::vector<LegendKey> class_keys(const Dataset& data, const Theme& theme);
// How large a marker can be among so many.
double marker_radius(int count, QSize room);

}  // namespace sx
