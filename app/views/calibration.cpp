// Whether the probabilities can be taken at their word.
#include "app/drawing/names.h"
#include "app/views/chart_parts.h"
#include "core/analysis/curves.h"

namespace sx {
namespace {

Drawing draw(const ViewInput& input) {
  const Dataset& data = input.assessment->model->data();
  const int label = chosen_class(input);
  Series line{.name = Tr::tr("%1 ± standard error").arg(class_names(data).at(label, 18)),
              .colour = input.theme.class_colour(data.labels[label].style),
              .dotted = true};
  for (const CalibrationBin& bin : calibration_bins(input.assessment->held_out().ranking(label), 10)) {
    line.trace.x.push_back(bin.predicted);
    line.trace.y.push_back(bin.observed);
    line.spread.push_back(std::sqrt(bin.observed * (1 - bin.observed) / bin.rows));
  }
  return {
      .theme = input.theme,
      .title = held_out_title(data),
      .x = {Tr::tr("predicted probability"), {-0.02, 1.02}, PlotAxis::Ticks::Percent},
      .y = {Tr::tr("actual share"), {-0.02, 1.02}, PlotAxis::Ticks::Percent},
      .series = {line},
      .contours = {{Tr::tr("perfect"), {QLineF(0, 0, 1, 1)}, QPen(input.theme.train(), 1, Qt::DashLine)}}};
}

}  // namespace

View calibration_view() {
  return {.name = "calibration",
          .title = Tr::tr("Calibration"),
          .home = Home::Errors,
          .applies = [](const ViewInput& input) { return input.data().classifies(); },
          .choices = class_choices,
          .draw = draw,
          .judges = true};
}

}  // namespace sx
