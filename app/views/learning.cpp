// The learning curve: whether more rows would help.
#include "app/views/chart_parts.h"

namespace sx {
namespace {

void cross_validate(const ViewInput& input, const std::function<void(const Draw&)>& found) {
  const Plan& plan = input.plan();
  found([curve = learning_curve(plan, std::min(kFolds, plan.data->train.size()),
                                std::min(200'000, 8 * plan.algorithm.preview_rows))](const ViewInput& now) {
    Drawing chart = sweep_chart(
        curve, {Tr::tr("training rows"), {0, 1.03 * curve.points.back().value}, PlotAxis::Ticks::Whole}, now);
    if (length(curve.points) >= 3)
      chart.title =
          still_learning(curve) ? Tr::tr("More rows should help") : Tr::tr("More rows would help little");
    return chart;
  });
}

}  // namespace

View learning_view() {
  return {.name = "learning",
          .title = Tr::tr("More rows"),
          .home = Home::Tune,
          .study = {[](const ViewInput& input) { return apart_from({}, input); }, cross_validate,
                    QT_TRANSLATE_NOOP("sx::Tr", "Cross-validating…")}};
}

}  // namespace sx
