// Cross-validation of one parameter.
#include "core/analysis/sweep.h"

#include "app/views/chart_parts.h"
#include "app/views/view.h"

namespace sx {
namespace {

Drawing chart_of(const Sweep& sweep, const ViewInput& input) {
  const Parameter parameter = parameter_now(input, sweep.parameter);
  const SweepPoint& best = sweep.points[sweep.best];
  Drawing chart = sweep_chart(
      sweep, parameter_axis(parameter, {sweep.points.front().value, sweep.points.back().value}), input);
  chart.dots = {{Tr::tr("best"), {best.value, best.mean}, {0, chart.series.back().colour, true, 6}}};
  chart.offers = {{Tr::tr("Use the best: %1").arg(brief(best.value, 3)),
                   Tr::tr("Adopt the value that did best in cross-validation. The test rows take no part."),
                   {{parameter.name, exact(best.value)}}}};
  return with_cursor(chart, parameter);
}

void cross_validate(const ViewInput& input, const std::function<void(const Draw&)>& found) {
  const Plan& plan = input.plan();
  const Parameter parameter = chosen_parameter(input, false);
  const Sweep result = sweep(
      plan, parameter.name,
      values_across(parameter,
                    plan.algorithm.family != nullptr && plan.metric() == plain_metric(*plan.data) ? 60 : 15),
      std::min(kFolds, plan.data->train.size()), kMostRows, true);
  found([result](const ViewInput& now) { return chart_of(result, now); });
}

}  // namespace

View sweep_view() {
  return {.name = "sweep",
          .title = Tr::tr("One parameter"),
          .home = Home::Tune,
          .applies = [](const ViewInput& input) { return !tunable(input.plan(), false).empty(); },
          .choices = [](const ViewInput& input) { return std::vector{parameter_choice(input, false)}; },
          .study = {[](const ViewInput& input) { return varying(chosen_parameter(input, false), input); },
                    cross_validate, QT_TRANSLATE_NOOP("sx::Tr", "Cross-validating…")}};
}

}  // namespace sx
