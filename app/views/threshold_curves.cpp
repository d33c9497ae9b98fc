#include "app/views/threshold_curves.h"

#include "app/drawing/names.h"

namespace sx {

void add_threshold_curves(Drawing& drawing, const ViewInput& input,
                          ThresholdCurve (*curve_of)(const Ranking&),
                          const std::function<QString(const Ranking&)>& summary,
                          const std::function<Point(const Ranking&, double threshold)>& place) {
  const Dataset& data = input.assessment->model->data();
  const Judgement& judged = input.assessment->held_out();
  drawing.title = held_out_title(data);
  for (int c = 0; c < data.classes; ++c) {
    if (data.classes == 2 && c != judged.sought) continue;
    const Ranking& ranking = judged.ranking(c);
    if (ranking.positives.empty() || ranking.negatives.empty()) continue;
    const ThresholdCurve& curve =
        judged.cache->get([&] { return curve_of(ranking); }, 2 * c + (curve_of == roc_curve ? 1 : 0));
    drawing.series.push_back({class_names(data).at(c, 18) + ": " + summary(ranking), curve,
                              input.theme.class_colour(data.labels[c].style)});
    if (data.classes != 2) continue;
    drawing.sets = threshold_parameter(input);
    // The threshold is on the second class, and a row right at it is of that one.
    if (const Point at = place(ranking, c == 1 ? drawing.sets->value : 1 - drawing.sets->value + 1e-9);
        std::isfinite(at.y))
      drawing.dots = {
          {Tr::tr("threshold %1").arg(brief(drawing.sets->value, 2)), at, {0, input.theme.ink, true, 6}}};
    drawing.value_at = [curve, c](Point at) {
      const double own = curve.thresholds[std::ranges::min(indices(length(curve.x)), {}, [&](int i) {
        return std::hypot(curve.x[i] - at.x, curve.y[i] - at.y);
      })];
      return c == 1 ? own : 1 - own;
    };
  }
  if (drawing.series.empty()) drawing.message = Tr::tr("These rows hold only one class.");
}

}  // namespace sx
