// A regression's residuals against its fit or against one feature.
#include "app/views/chart_parts.h"

namespace sx {
namespace {

Choice against_choice(const ViewInput& input) {
  Choice choice{"against", Tr::tr("What the residuals are drawn against."),
                QStringList{"fit"} + input.data().input_names()};
  choice.captions = QStringList{Tr::tr("The prediction")} + input.data().input_names();
  return choice;
}

Drawing draw(const ViewInput& input) {
  const Assessment& assessment = *input.assessment;
  const Dataset& data = assessment.model->data();
  const int against = input.chosen(against_choice(input)) - 1;
  const CoordinateReader coordinate = data.reader(std::max(0, against));
  const bool levelled = against >= 0 && data.encoding.inputs[against].categorical;
  const auto place = [&](const Rows& rows, const Judgement& judged, int i) {
    const double said = judged.predicted.value()[i];
    return Point{
        against < 0 ? said : coordinate(rows.ids[i]) + (levelled ? 0.6 * uniform_of(rows.ids[i]) - 0.3 : 0),
        rows.y()[i] - said};
  };
  Vector x, y;
  for (const auto& [rows, judged] :
       {std::pair(&data.train, &assessment.train), std::pair(&data.test, &assessment.test)}) {
    for (int i = 0; i < rows->size(); ++i) {
      x.push_back(place(*rows, *judged, i).x);
      y.push_back(std::abs(place(*rows, *judged, i).y));
    }
  }
  const Range across = summarize(x).range.padded(0.05);
  const double reach = summarize(y).range.high;
  Drawing drawing{.theme = input.theme,
                  .x = against < 0 ? PlotAxis{Tr::tr("predicted"), across}
                                   : input_axis(data.encoding.inputs[against], across),
                  .y = {Tr::tr("actual − predicted"), Range{-reach, reach}.padded(0.05)},
                  .series = {{Tr::tr("perfect"), {{across.low, across.high}, {0, 0}}, input.theme.ink, 1}}};
  add_scatter(drawing, input, place);
  return drawing;
}

}  // namespace

View residuals_view() {
  return {.name = "residuals",
          .title = Tr::tr("Residuals"),
          .home = Home::Errors,
          .applies = [](const ViewInput& input) { return !input.data().classifies(); },
          .choices = [](const ViewInput& input) { return std::vector{against_choice(input)}; },
          .draw = draw,
          .judges = true};
}

}  // namespace sx
