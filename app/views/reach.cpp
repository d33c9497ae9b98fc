// Each row's distance to its furthest needed neighbour, sorted, with the radius to drag.
#include "app/views/chart_parts.h"

namespace sx {
namespace {

Drawing draw(const ViewInput& input) {
  const Vector& reaches = *input.unsupervised().sorted_reaches();
  const Parameter radius = parameter_now(input, input.plan().algorithm.main_parameter);
  Series line{Tr::tr("radius that makes a row core"), {{}, reaches}, input.theme.train(), 2.4};
  for (int i = 1; i <= length(reaches); ++i) line.trace.x.push_back(1.0 * i / length(reaches));
  const double top = std::max(radius.value, std::min(reaches.back(), 0.6 * radius.slider.high));
  return {.theme = input.theme,
          .title = Tr::tr("Sorted distances"),
          .x = {Tr::tr("share of the rows"), {0, 1.02}, PlotAxis::Ticks::Percent},
          .y = {{}, {0, 1.12 * top}},
          .series = {line},
          .shapes = {{{},
                      QPolygonF({QPointF(0, radius.value), QPointF(1.02, radius.value)}),
                      QPen(input.theme.accent, 2)}},
          .tags = {{{0.2, radius.value}, radius.caption(), input.theme.accent, {0, -1}}},
          .sets = radius,
          .value_at = [](Point at) { return at.y; }};
}

}  // namespace

View reach_view() {
  return {.name = "reach",
          .title = Tr::tr("Sorted distances"),
          .scope = Scope::WithoutTarget,
          .applies = [](const ViewInput& input) { return input.unsupervised().sorted_reaches() != nullptr; },
          .draw = draw};
}

}  // namespace sx
