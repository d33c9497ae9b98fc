// Each class's probabilities, the threshold between them, and the one that given costs call for.
#include "app/drawing/names.h"
#include "app/views/chart_parts.h"
#include "core/analysis/curves.h"

namespace sx {
namespace {

constexpr int kBins = 40;

Choice cost_choice() {
  Choice choice{"miss-cost",
                Tr::tr("How many false alarms are as bad as one miss."),
                {"0.1", "0.2", "0.5", "1", "2", "3", "5", "10", "20", "50", "100"},
                {},
                3};
  for (const QString& cost : std::as_const(choice.values))
    choice.captions << Tr::tr("A miss costs %1×").arg(cost);
  return choice;
}

// The second class stands up and the first hangs down, each to its own scale so that a rare one shows.
void add_bars(Drawing& drawing, const ViewInput& input, int label) {
  const Dataset& data = *drawing.data;
  const Judgement& judged = input.assessment->held_out();
  const Ranking& ranking = judged.ranking(1);
  const auto from = [&](int bin) {
    if (bin == kBins) return 0;
    return label == 1 ? ranking.hits(1.0 * bin / kBins) : ranking.false_alarms(1.0 * bin / kBins);
  };
  double tallest = 1;
  for (int bin = 0; bin < kBins; ++bin) tallest = std::max<double>(tallest, from(bin) - from(bin + 1));
  const Canvas canvas = drawing.canvas(input.size);
  for (int bin = 0; bin < kBins; ++bin) {
    const int count = from(bin) - from(bin + 1);
    if (count == 0) continue;
    const Range span{1.0 * bin / kBins, (bin + 1.0) / kBins};
    const bool wrong = (span.at(0.5) >= drawing.sets->value) != (label == 1);
    const double height = (2 * label - 1) * std::max(0.02, count / tallest);
    drawing.cells.push_back(
        {.box = QRectF(canvas.to_pixel({span.low, 0}), canvas.to_pixel({span.high, height}))
                    .normalized()
                    .adjusted(0.5, 0, -0.5, 0),
         .fill = faded(input.theme.class_colour(data.labels[label].style), wrong ? 0.3 : 0.85),
         .readout = {Tr::tr("%1: %2 rows").arg(class_names(data).at(label, 24), grouped(count)),
                     Tr::tr("%1 to %2").arg(brief(span.low), brief(span.high))}});
  }
}

Drawing chart_of(const ViewInput& input, const Ranking* validated) {
  const Theme& theme = input.theme;
  const DatasetPtr& data = input.assessment->model->shared_data();
  const Judgement& judged = input.assessment->held_out();
  Drawing drawing =
      with_cursor({.theme = theme,
                   .x = {Tr::tr("probability of %1 (drag the threshold)").arg(class_names(*data).at(1, 18)),
                         {-0.01, 1.01}},
                   .y = {{}, {-1.08, 1.3}, PlotAxis::Ticks::None},
                   .data = data},
                  threshold_parameter(input));
  drawing.cursors[0].text = brief(drawing.sets->value, 2);
  for (const int c : {1, 0}) {
    const ClassScores& own = judged.classes[c];
    const int wrong = own.support - judged.confusion[c][c];
    drawing.keys.push_back(LegendKey::of(
        (c == judged.sought ? Tr::tr("%1: %2 of %3 missed") : Tr::tr("%1: %2 false alarms in %3"))
            .arg(class_names(*data).at(c, 12), grouped(wrong), grouped(own.support)),
        {data->labels[c].style, theme.class_colour(data->labels[c].style), false, 4.5}));
  }
  drawing.place_heading(input.size.width());
  for (const int c : {0, 1}) add_bars(drawing, input, c);
  if (validated == nullptr) return drawing;
  const double best = cheapest_threshold(
      *validated, cost_choice().values[input.chosen(cost_choice())].toDouble(), judged.sought);
  drawing.offers = {
      {Tr::tr("Use the best: %1").arg(brief(best, 3)),
       Tr::tr("Adopt the threshold that cost least in cross-validation. The test rows take no part."),
       {{"threshold", exact(best)}}}};
  return drawing;
}

void cross_validate(const ViewInput& input, const std::function<void(const Draw&)>& found) {
  found([](const ViewInput& now) { return chart_of(now, nullptr); });
  try {
    found([ranking = std::make_shared<const Ranking>(cross_validated_ranking(input.plan()))](
              const ViewInput& now) { return chart_of(now, ranking.get()); });
  } catch (const Error&) {
    return;  // a fold may lack a class, and then nothing is suggested
  }
}

}  // namespace

View threshold_view() {
  return {.name = "threshold",
          .title = Tr::tr("Threshold"),
          .home = Home::Errors,
          .applies = [](const ViewInput& input) { return input.data().classes == 2; },
          .choices = [](const ViewInput&) { return std::vector{cost_choice()}; },
          .study = {[](const ViewInput& input) {
                      return apart_from({{"threshold", {}}, {"measure", {}}}, input);
                    },
                    cross_validate, QT_TRANSLATE_NOOP("sx::Tr", "Cross-validating…")},
          .judges = true};
}

}  // namespace sx
