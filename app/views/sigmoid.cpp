// How a score becomes a probability: the rows along the S-curve, each with the chance that it gives to the
// row's own class.
#include "app/drawing/names.h"
#include "app/views/backdrop.h"
#include "core/models/decision.h"

namespace sx {
namespace {

double sigmoid(double score) { return 1 / (1 + std::exp(-score)); }

Drawing draw(const ViewInput& input) {
  const Dataset& data = input.data();
  const Theme& theme = input.theme;
  const std::vector<int> picks = even_sample(data.train.size(), std::clamp(input.size.width() / 3, 100, 300));
  const Matrix scores =
      without_threshold(input.run().model)->layers(gather_rows(data.train.features, picks)).back();
  const double threshold = threshold_of(*input.run().model);
  const Vector ends = quantiles({scores.col(0), picks.size()}, {0.03, 0.97});
  const double reach = std::clamp(2 * std::ceil(std::max(-ends[0], ends[1]) * 0.52), 6.0, 40.0);
  Drawing drawing{.theme = theme,
                  .x = {Tr::tr("score"), {-reach, reach}},
                  .y = {Tr::tr("chance of “%1”").arg(class_names(data).at(1, 24)),
                        {-0.04, 1.04},
                        PlotAxis::Ticks::Percent},
                  .cursors = {{std::log(threshold / (1 - threshold)), {}, true}},
                  .keys = class_keys(data, theme)};
  Series& curve = drawing.series.emplace_back(Series{Tr::tr("sigmoid"), {}, theme.ink, 2});
  for (int i = 0; i <= 240; ++i)
    curve.trace.y.push_back(sigmoid(curve.trace.x.emplace_back(drawing.x.range.at(i / 240.0))));

  // The second class's chance is measured up from the floor, and the first's down from the ceiling.
  const double radius = marker_radius(length(picks) * 2, input.size);
  for (int label = 0; label < 2; ++label)
    drawing.contours.push_back({{},
                                {},
                                QPen(faded(theme.class_colour(data.labels[label].style), 0.42), radius / 2,
                                     Qt::SolidLine, Qt::FlatCap)});
  for (int i = 0; i < length(picks); ++i) {
    const int label = static_cast<int>(data.train.y()[picks[i]]);
    const Point at{std::fmin(std::fmax(scores(i, 0), -0.99 * reach), 0.99 * reach), sigmoid(scores(i, 0))};
    drawing.contours[label].lines << QLineF(at.x, 1 - label, at.x, at.y);
    drawing.dots.push_back({{}, at, marker_of_row(data, picks[i], theme, radius)});
  }
  drawing.keys.push_back(
      {Tr::tr("bar: likelihood of the row's class"), LegendKey::Sample::Line, QPen(theme.train(), 2)});
  if (length(picks) < data.train.size())
    drawing.keys.push_back({Tr::tr("(on %1 rows)").arg(grouped(length(picks)))});
  return drawing;
}

}  // namespace

View sigmoid_view() {
  return {.name = "sigmoid",
          .title = Tr::tr("Sigmoid"),
          .home = Home::Model,
          .applies =
              [](const ViewInput& input) {
                return input.data().classes == 2 && input.plan().algorithm.objective != nullptr &&
                       input.run().model->loss() == Loss::Log;
              },
          .draw = draw};
}

}  // namespace sx
