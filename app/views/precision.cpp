// Precision against recall, which tells more than the ROC where a class is rare.
#include "app/views/chart_parts.h"
#include "app/views/threshold_curves.h"

namespace sx {
namespace {

Drawing draw(const ViewInput& input) {
  Drawing drawing{.theme = input.theme,
                  .x = {Tr::tr("recall"), {-0.02, 1.02}, PlotAxis::Ticks::Percent},
                  .y = {Tr::tr("precision"), {-0.02, 1.02}, PlotAxis::Ticks::Percent}};
  if (const Judgement& judged = input.assessment->held_out(); input.data().classes == 2) {
    const double share = 1.0 * judged.classes[judged.sought].support / length(judged.actual);
    drawing.contours = {
        {Tr::tr("chance"), {QLineF(0, share, 1, share)}, QPen(input.theme.train(), 1, Qt::DashLine)}};
  }
  add_threshold_curves(
      drawing, input, precision_curve,
      [](const Ranking& ranking) {
        return Tr::tr("average %1").arg(metric_text(Metric::AveragePrecision, ranking.average_precision()));
      },
      [](const Ranking& ranking, double threshold) {
        const double hits = ranking.hits(threshold);
        return Point{hits / length(ranking.positives), hits / (hits + ranking.false_alarms(threshold))};
      });
  return drawing;
}

}  // namespace

View precision_view() {
  return {.name = "precision",
          .title = Tr::tr("Precision and recall"),
          .home = Home::Errors,
          .applies = [](const ViewInput& input) { return input.data().classifies(); },
          .draw = draw,
          .judges = true};
}

}  // namespace sx
