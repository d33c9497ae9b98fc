// Why a tree's newest cut won: what every threshold of the best features would have gained in that node.
#include "app/views/view.h"

namespace sx {
namespace {

constexpr int kMostCurves = 5;

Drawing draw(const ViewInput& input) {
  const Dataset& data = input.data();
  const Snapshot& run = input.run();
  const CandidateCuts& cuts = kept_for(input, without_threshold(run.model), run.step.candidates);
  if (cuts.curves.empty()) return Drawing::saying(input.theme, Tr::tr("No cut can part these rows."));
  Drawing drawing{.theme = input.theme,
                  .title = (run.timeline.position == 0 ? Tr::tr("Candidates for the first cut of %1 rows")
                                                       : Tr::tr("Candidates for the newest cut of %1 rows"))
                               .arg(grouped(cuts.rows)),
                  .x = {Tr::tr("share of the rows that answer yes"), {-0.02, 1.02}, PlotAxis::Ticks::Percent},
                  .y = {cuts.measure}};
  for (int i = 0; i < std::min(length(cuts.curves), kMostCurves); ++i) {
    const CutCurve& curve = cuts.curves[i];
    const QPen pen = input.theme.spare_pen(i, data, i == 0 ? 2.6 : 1.5);
    const Point best{curve.left[curve.best], curve.gain[curve.best]};
    Trace trace;
    for (int at = 0, stride = length(curve.gain) / 1000 + 1; at < length(curve.gain); ++at) {
      if (at % stride != 0 && at != curve.best) continue;
      trace.x.push_back(curve.left[at]);
      trace.y.push_back(curve.gain[at]);
    }
    drawing.series.push_back(
        {curve.question, trace, pen.color(), pen.widthF(), pen.style(), length(curve.gain) < 25});
    drawing.dots.push_back({{}, best, {0, pen.color(), i > 0, i == 0 ? 6.5 : 4.5}});
    drawing.tags.push_back({to_qt(best),
                            i == 0 ? Tr::tr("best: %1").arg(brief(best.y, 3)) : brief(best.y, 3),
                            input.theme.ink,
                            {0, -1},
                            i == 0 ? 13 : 11});
  }
  if (length(cuts.curves) > kMostCurves)
    drawing.keys.push_back({Tr::tr("(and %1 weaker)").arg(length(cuts.curves) - kMostCurves)});
  if (cuts.measured < cuts.rows) drawing.keys.push_back({Tr::tr("(on %1 rows)").arg(grouped(cuts.measured))});
  if (input.in_window && run.timeline.position > 1)
    drawing.keys.push_back({Tr::tr("(rewind for earlier cuts)")});
  drawing.fit_y(true);
  drawing.y.range.high *= 1.1;
  return drawing;
}

}  // namespace

View cuts_view() {
  return {.name = "cuts",
          .title = Tr::tr("Why this cut"),
          .home = Home::Model,
          .applies = [](const ViewInput& input) { return static_cast<bool>(input.run().step.candidates); },
          .draw = draw};
}

}  // namespace sx
