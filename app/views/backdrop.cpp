#include "app/views/backdrop.h"

#include "app/drawing/names.h"
#include "app/map/surroundings.h"

namespace sx {

void Backdrop::follow(const ViewInput& input) {
  if (!projection || &projection->data() != &input.data() || projection->axes != input.viewpoint.axes) {
    ProjectionPtr next = project(input.plan().data, input.viewpoint.axes);
    cloud = std::make_shared<const Cloud>(*next);
    projection = std::move(next);
  }
  ranges = input.viewpoint.range.value_or(cloud->fitted);
}

PlotAxis Backdrop::axis(int side) const { return axis_of(*projection, side, ranges[side]); }

Marker marker_of_row(const Dataset& data, int index, const Theme& theme, double radius) {
  const double y = data.train.y()[index];
  if (data.classifies()) {
    const int style = data.labels[static_cast<int>(y)].style;
    return {style, theme.class_colour(style), false, radius};
  }
  const Palette& ramp = data.cached([&] { return theme.palette(data); }, theme.dark ? 1 : 0);
  return {0, ramp.colours[static_cast<int>(std::clamp(colour_scale(data).share(y), 0.0, 1.0) * 255)], false,
          radius};
}

std::vector<LegendKey> class_keys(const Dataset& data, const Theme& theme) {
  std::vector<LegendKey> keys;
  for (int c = 0; c < data.classes; ++c)
    keys.push_back(
        LegendKey::of(class_names(data).at(c, 16),
                      {data.labels[c].style, theme.class_colour(data.labels[c].style), false, 4.5}));
  return keys;
}

double marker_radius(int count, QSize room) {
  return std::clamp(0.11 * std::sqrt(1.0 * room.width() * room.height() / std::max(1, count)), 2.6, 4.5);
}

}  // namespace sx
