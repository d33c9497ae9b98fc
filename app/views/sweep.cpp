// Cross-validation of one parameter.
#include "core/analysis/sweep.h"

#include "app/views/chart_parts.h"
#include "app/views/view.h"

namespace sx {
namespace {

constexpr int kFolds = 5;

Drawing chart_of(const Sweep& sweep, const ViewInput& input) {
  const Dataset& data = input.data();
  const Parameter parameter = parameter_now(input, sweep.parameter);
  const SweepPoint& best = sweep.points[sweep.best];
  const QColor colour = input.theme.spare_pen(0, data).color();
  Series line{.name = Tr::tr("mean of %1 folds ± deviation").arg(sweep.folds),
              .colour = colour,
              .dotted = length(sweep.points) <= 30};
  for (const SweepPoint& point : sweep.points) {
    line.trace.x.push_back(point.value);
    line.trace.y.push_back(point.mean);
    line.spread.push_back(std::min(point.deviation, 0.9 * point.mean));
  }
  Drawing chart{
      .theme = input.theme,
      .x = parameter_axis(parameter, {line.trace.x.front(), line.trace.x.back()}),
      .y = score_axis(data),
      .series = {line},
      .dots = {{Tr::tr("best"), {best.value, best.mean}, {0, colour, true, 6}}},
      .offers = {{Tr::tr("Use the best: %1").arg(brief(best.value, 3)),
                  Tr::tr("Adopt the value that did best in cross-validation. The test rows take no part."),
                  {{parameter.name, exact(best.value)}}}}};
  chart.y.title = data.classifies() ? score_name(data) : loss_name(Loss::Squared);
  data.classifies() ? chart.fit_y() : fit_errors(chart);
  return with_cursor(chart, parameter);
}

void cross_validate(const ViewInput& input, const std::function<void(const Draw&)>& found) {
  const Plan& plan = input.plan();
  const Parameter parameter = chosen_parameter(input, false);
  const Sweep result =
      sweep(plan, parameter.name, values_across(parameter, plan.algorithm.family != nullptr ? 60 : 15),
            std::min(kFolds, plan.data->train.size()));
  found([result](const ViewInput& now) { return chart_of(result, now); });
}

}  // namespace

View sweep_view() {
  return {.name = "sweep",
          .title = Tr::tr("Cross-validation"),
          .home = Home::Tune,
          .applies = [](const ViewInput& input) { return !tunable(input.plan(), false).empty(); },
          .choices = [](const ViewInput& input) { return std::vector{parameter_choice(input, false)}; },
          .study = {[](const ViewInput& input) { return varying(chosen_parameter(input, false), input); },
                    cross_validate, QT_TRANSLATE_NOOP("sx::Tr", "Cross-validating…")}};
}

}  // namespace sx
