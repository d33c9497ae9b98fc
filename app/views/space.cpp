// The loss over two of a linear model's weights, with the optimizer's path and the penalty's shape.
#include "app/views/chart_parts.h"
#include "app/views/view.h"
#include "core/analysis/weight_space.h"
#include "core/picture/contour.h"

namespace sx {
namespace {

// At first, the weights of the two axes of the map.
std::vector<Choice> axes_of(const ViewInput& input) {
  const Dataset& data = input.data();
  QStringList names;
  for (int i = 0; i < std::min(length(input.run().model->weights()->values), 2000); ++i)
    names << weight_name(data, i);
  const auto weight_of = [&](int axis, int otherwise) {
    for (int t = 0; axis >= 0 && t < std::min(data.terms.size(), length(names) - 1); ++t) {
      const Monomial& factors = data.terms.list[t].factors;
      if (length(factors) == 1 && data.encoding.features[factors[0]].input == axis) return t + 1;
    }
    return otherwise % length(names);
  };
  const int first = weight_of(input.viewpoint.axes.x, 1);
  const int second = weight_of(input.viewpoint.axes.y, 2);
  return {{"x", Tr::tr("The first of the two weights."), names, {}, first},
          {"y",
           Tr::tr("The second of the two weights."),
           names,
           {},
           second != first ? second : (first + 1) % length(names)}};
}

void add_level(Contour& contour, const WeightSpace& space, double level) {
  const auto place = [&](float x, float y) {
    return QPointF(space.x.at(1.0 * x / space.side), space.y.at(1 - 1.0 * y / space.side));
  };
  for (const Segment& s : level_lines(space.excess, space.side, level))
    contour.lines << QLineF(place(s.x1, s.y1), place(s.x2, s.y2));
}

Drawing draw(const ViewInput& input) {
  const std::vector<Choice> axes = axes_of(input);
  const int first = input.chosen(axes[0]);
  const int second = input.chosen(axes[1]);
  const Theme& theme = input.theme;
  if (first == second) return Drawing::saying(theme, Tr::tr("Choose two different weights."));
  const QColor loss = theme.spare_pen(0, input.data()).color();
  const int width = input.run().model->weights()->width();
  const bool penalised = input.run().plan.settings.penalty() > 0 && first % width != 0 && second % width != 0;
  Drawing drawing{.theme = theme,
                  .x = {axes[0].values[first]},
                  .y = {axes[1].values[second]},
                  .series = {{penalised ? Tr::tr("equal penalty") : QString(), {}, theme.sign_colour(1)},
                             {Tr::tr("path"), {}, theme.ink, 1.3}},
                  .dots = {{Tr::tr("now"), {}, {0, theme.ink, false, 5}}},
                  .contours = {{{}, {}, QPen(theme.tint(theme.muted, 0.6), 1)},
                               {{}, {}, QPen(theme.tint(loss, 0.35), 1)},
                               {Tr::tr("equal loss"), {}, QPen(loss, 1.8)}}};
  drawing.margins = QMargins(60, drawing.place_heading(input.size.width()) + 4, 14, 38);
  const QSizeF area = drawing.canvas(input.size).area.size();  // whose two axes get equal units
  const WeightSpace space = weight_space(input.run(), first, second, area.width() / area.height());
  drawing.x.range = space.x;
  drawing.y.range = space.y;
  drawing.series[0].trace = space.ball;
  drawing.series[1].trace = space.path;
  drawing.dots[0].at = {space.path.x.back(), space.path.y.back()};
  drawing.contours[0].lines = {QLineF(0, space.y.low, 0, space.y.high),
                               QLineF(space.x.low, 0, space.x.high, 0)};
  for (int i = 1; i < 10; ++i) add_level(drawing.contours[1], space, std::pow(i / 10.0, 2.5));
  add_level(drawing.contours[2], space, space.level_here);
  return drawing;
}

}  // namespace

View space_view() {
  return {.name = "space",
          .title = Tr::tr("Weight space"),
          .home = Home::Model,
          .applies =
              [](const ViewInput& input) {
                return input.run().model->weights() != nullptr && !input.data().preparation.log_target;
              },
          .choices = axes_of,
          .draw = draw};
}

}  // namespace sx
