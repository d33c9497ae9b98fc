// How one feature acts: partial dependence, with single rows' curves behind it.
#include "core/explanation/dependence.h"

#include "app/drawing/names.h"
#include "app/views/chart_parts.h"

namespace sx {
namespace {

std::vector<Choice> choices(const ViewInput& input) {
  std::vector<Choice> all = class_choices(input);
  all.insert(all.begin(), input_choice(input));
  return all;
}

Drawing draw(const ViewInput& input) {
  if (!input.run().has_learned()) return not_trained(input.theme);
  const ModelPtr model = without_threshold(input.run().model);
  const Dataset& data = model->data();
  const int index = input.chosen(input_choice(input));
  const int label = chosen_class(input);
  const Dependence& found = kept_for(input, std::tuple(model, index, label, input.playing),
                                     [&] { return dependence_of(*model, index, label, input.effort()); });
  const Input& own = data.encoding.inputs[index];
  Vector x = found.grid;
  Drawing chart{.theme = input.theme, .x = input_axis(own, Range{x.front(), x.back()}.padded(0.02))};
  if (own.categorical) {
    chart.x.levels.clear();
    for (int i = 0; i < length(x); ++i) chart.x.levels << own.label(std::exchange(x[i], i));
    chart.x.range = {-0.5, length(x) - 0.5};
  }
  chart.y = data.classifies() ? PlotAxis{Tr::tr("probability of %1").arg(class_names(data).at(label, 14)),
                                         {},
                                         PlotAxis::Ticks::Percent}
                              : PlotAxis{data.target_name()};
  Contour rows{Tr::tr("single rows"), {}, QPen(faded(input.theme.muted, 0.28), 1)};
  Vector heights = found.mean;
  for (const Vector& curve : found.curves) {
    for (int i = 1; i < length(x); ++i) rows.lines << QLineF(x[i - 1], curve[i - 1], x[i], curve[i]);
    heights.insert(heights.end(), curve.begin(), curve.end());
  }
  chart.contours = {rows};
  chart.series = {
      {.name = Tr::tr("mean of the rows"),
       .trace = {x, found.mean},
       .colour = data.classifies() ? input.theme.class_colour(data.labels[label].style) : input.theme.ink,
       .width = 3,
       .dotted = length(x) <= 24}};
  const Vector ends = quantiles(heights, {0.01, 0.99});
  const Range means = summarize(found.mean).range;
  chart.y.range = Range{std::min(ends[0], means.low), std::max(ends[1], means.high)}.padded(0.06);
  return chart;
}

}  // namespace

View dependence_view() {
  return {.name = "dependence",
          .title = Tr::tr("How it acts"),
          .home = Home::Why,
          .choices = choices,
          .draw = draw};
}

}  // namespace sx
