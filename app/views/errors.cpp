// Predicted against actual: a confusion matrix for classes, and a scatter for amounts.
#include "app/views/chart_parts.h"
#include "app/views/confusion.h"

namespace sx {
namespace {

std::vector<Choice> rows_of(const ViewInput& input) {
  if (!input.data().classifies() || input.data().test.size() == 0) return {};
  return {{"part",
           Tr::tr("The rows that are counted."),
           {"test", "train"},
           {Tr::tr("Test rows"), Tr::tr("Training rows")}}};
}

Drawing predicted_drawing(const ViewInput& input) {
  const Assessment& assessment = *input.assessment;
  Range range = summarize({assessment.train.predicted.value(), assessment.train.actual.size()}).range;
  for (const Judgement* judged : {&assessment.train, &assessment.held_out()}) {
    const Range actual = summarize(judged->actual).range;
    range = {std::min(range.low, actual.low), std::max(range.high, actual.high)};
  }
  range = range.padded(0.06);
  Drawing drawing{
      .theme = input.theme,
      .x = {Tr::tr("actual"), range},
      .y = {Tr::tr("predicted"), range},
      .series = {
          {Tr::tr("perfect"), {{range.low, range.high}, {range.low, range.high}}, input.theme.ink, 1}}};
  add_scatter(drawing, input, [](const Rows& rows, const Judgement& judged, int i) {
    return Point{rows.y()[i], judged.predicted.value()[i]};
  });
  return drawing;
}

Drawing draw(const ViewInput& input) {
  if (!input.data().classifies()) return predicted_drawing(input);
  const std::vector<Choice> parts = rows_of(input);
  return confusion_drawing(input, !parts.empty() && input.chosen(parts[0]) == 0);
}

}  // namespace

View errors_view() {
  return {.name = "errors",
          .title = Tr::tr("Predictions"),
          .home = Home::Errors,
          .choices = rows_of,
          .draw = draw,
          .judges = true};
}

}  // namespace sx
