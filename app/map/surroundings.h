// The map's surroundings: axes, the legend above, and the equation and caption below.
#pragma once
#include "app/map/scene.h"

namespace sx {

PlotAxis axis_of(const Projection& projection, int side, Range range);
// With as many terms as the figure has room for.
QStringList equations_that_fit(const Scene& scene);
QMargins margins_of(const Scene& scene, const Projection& projection, const Cloud& cloud);
// With `ranges` other than the frame's own, its picture is moved and stretched into place.
Drawing drawing_of(const FramePtr& frame, std::optional<std::array<Range, 2>> ranges = {});

}  // namespace sx
