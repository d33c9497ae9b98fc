// Predicted against actual: a confusion matrix for classes, and a scatter for amounts.
#include "app/views/confusion.h"
#include "app/views/view.h"
#include "core/projection/projection.h"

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
  const Theme& theme = input.theme;
  const DatasetPtr& data = assessment.model->shared_data();
  const auto cloud = std::make_shared<Cloud>(*project(data, default_axes(*data)));
  cloud->outliers.clear();
  std::ranges::fill(cloud->x, kNaN);
  for (const auto& [rows, judged, first] :
       {std::tuple(&data->train, &assessment.train, 0),
        std::tuple(&data->test, &assessment.test, cloud->size() - data->test.size())}) {
    std::copy_n(rows->y(), rows->size(), cloud->x.begin() + first);
    std::copy_n(judged->predicted.value(), rows->size(), cloud->y.begin() + first);
  }
  const Range actual = summarize(cloud->x).range.padded(0.06);
  const Range said =
      summarize({assessment.train.predicted.value(), data->train.ids.size()}).range.padded(0.06);
  const Range range{std::min(actual.low, said.low), std::max(actual.high, said.high)};
  Drawing drawing{
      .theme = theme,
      .x = {Tr::tr("actual"), range},
      .y = {Tr::tr("predicted"), range},
      .series = {{Tr::tr("perfect"), {{range.low, range.high}, {range.low, range.high}}, theme.ink, 1}},
      .keys = {LegendKey::of(Tr::tr("train"), {0, theme.muted, false, 4.5})},
      .data = data};
  if (data->test.size() > 0)
    drawing.keys.push_back(LegendKey::of(Tr::tr("test"), {0, theme.muted, true, 4.5}));
  drawing.place_heading(input.size.width());
  const QSize pixels = (drawing.canvas(input.size).area.size() * input.ratio).toSize();
  const Palette inks{std::vector<Colour>(256, theme.muted.rgb()), theme.paper.rgb()};
  drawing.scatter = std::make_shared<Points>(cloud, Viewport{range, range, pixels.width(), pixels.height()},
                                             theme, inks, input.annotations.selection, input.ratio);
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
