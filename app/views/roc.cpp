// The ROC curve of each class against the rest, on the test rows if there are any.
#include "app/views/chart_parts.h"
#include "app/views/threshold_curves.h"

namespace sx {
namespace {

Drawing draw(const ViewInput& input) {
  Drawing drawing{
      .theme = input.theme,
      .x = {Tr::tr("false positive rate"), {-0.02, 1.02}, PlotAxis::Ticks::Percent},
      .y = {Tr::tr("true positive rate"), {-0.02, 1.02}, PlotAxis::Ticks::Percent},
      .contours = {{Tr::tr("chance"), {QLineF(0, 0, 1, 1)}, QPen(input.theme.train(), 1, Qt::DashLine)}}};
  add_threshold_curves(
      drawing, input, roc_curve,
      [](const Ranking& ranking) { return "AUC " + metric_text(Metric::Auc, ranking.auc()); },
      [](const Ranking& ranking, double threshold) {
        return Point{1.0 * ranking.false_alarms(threshold) / length(ranking.negatives),
                     1.0 * ranking.hits(threshold) / length(ranking.positives)};
      });
  return drawing;
}

}  // namespace

View roc_view() {
  return {.name = "roc",
          .title = "ROC",
          .home = Home::Errors,
          .applies = [](const ViewInput& input) { return input.data().classifies(); },
          .draw = draw,
          .judges = true};
}

}  // namespace sx
