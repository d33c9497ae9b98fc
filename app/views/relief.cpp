// The model's answer as a surface over the map: a probability, a fitted value, or the score that a flat plane
// cuts.
#include "app/drawing/names.h"
#include "app/drawing/solid.h"
#include "app/views/backdrop.h"
#include "app/views/chart_parts.h"
#include "core/models/decision.h"

namespace sx {
namespace {

constexpr int kMostRowsShown = 240;

Choice height_choice() {
  return {"height",
          Tr::tr("What the surface's height stands for."),
          {"probability", "score"},
          {Tr::tr("Probability"), Tr::tr("Score")}};
}

bool offers_both(const ViewInput& input) {
  return input.data().classifies() && input.run().model->probabilistic() &&
         input.plan().algorithm.objective != nullptr;
}

std::vector<Choice> choices_of(const ViewInput& input) {
  std::vector<Choice> choices = class_choices(input);
  if (offers_both(input)) choices.push_back(height_choice());
  return choices;
}

// A class's score is its lead over the best of the others, so that the boundary is at 0.
Vector heights_at(const Model& model, Block features, int label, bool score) {
  Vector heights(features.rows);
  if (!score) {
    const Prediction said = predict_all(model, features);
    std::copy_n(model.classes() > 0 ? said.support().col(label) : said.value(), features.rows,
                heights.begin());
    return heights;
  }
  const Matrix scores = model.layers(features).back();
  for (int i = 0; i < features.rows; ++i) {
    double rival = scores.cols == 1 ? 0 : -kInfinity;
    for (int k = 0; k < scores.cols && scores.cols > 1; ++k)
      rival = k == label ? rival : std::max(rival, scores(i, k));
    heights[i] = scores(i, scores.cols == 1 ? 0 : label) - rival;
  }
  return heights;
}

Solid solid_of(const ViewInput& input, const Backdrop& backdrop, int label, bool score) {
  const Dataset& data = input.data();
  const Theme& theme = input.theme;
  const ModelPtr model = without_threshold(input.run().model);
  const int side = static_cast<int>(
      std::clamp(std::sqrt(input.effort() / 25 / model->cost()), 21.0, input.playing ? 49.0 : 81.0));
  const Matrix grid(side * side, data.train.features.cols);
  for (int i = 0; i < grid.rows; ++i) {
    const auto [line, column] = std::div(i, side);
    grid.set_row(i, backdrop.projection->features({backdrop.ranges[0].at(column / (side - 1.0)),
                                                   backdrop.ranges[1].at(1 - line / (side - 1.0))}));
  }
  const Vector surface = heights_at(*model, grid, label, score);

  // A row stands at what it really is, or with scores is lifted to its own.
  const std::vector<int> picks = even_sample(data.train.size(), kMostRowsShown);
  Vector rows = score ? heights_at(*model, gather_rows(data.train.features, picks), label, true) : Vector();
  for (const int pick : score ? std::vector<int>() : picks)
    rows.push_back(data.classifies() ? (data.train.y()[pick] == label ? 1 : 0) : data.train.y()[pick]);
  const Range seen = summarize(rows).range;
  const QString name = data.classifies() ? class_names(data).at(label, 24) : QString();
  PlotAxis up{data.target_name(), seen.padded(0.08)};
  if (data.classifies()) up = {Tr::tr("chance of “%1”").arg(name), {0, 1}, PlotAxis::Ticks::Percent};
  if (score) up = {Tr::tr("score"), Range{std::min(0.0, seen.low), std::max(0.0, seen.high)}.padded(0.1)};

  Solid solid{{backdrop.axis(0), backdrop.axis(1), up}, {{side}}};
  const Palette palette = theme.palette(data);
  const Colour other = data.classes == 2 ? palette.colours[0] : theme.muted.rgb();
  const double middle = score ? 0 : (data.classes == 2 ? threshold_of(*input.run().model) : 0.5);
  for (const double height : surface) {
    solid.reliefs[0].heights.push_back(static_cast<float>(up.share(height)));
    const double lean = std::fmin(1, std::abs(height - middle) / (score ? up.range.size() / 4 : 0.5));
    const Colour colour = data.classifies()
                              ? (height > middle ? palette.colours[label] : other)
                              : palette.colours[static_cast<int>(
                                    std::fmin(std::fmax(colour_scale(data).share(height), 0), 1) * 255)];
    solid.reliefs[0].colours.push_back(
        mix(palette.paper, colour, data.classifies() ? 0.08 + 0.4 * lean : 0.55));
  }
  for (int level = 1; level < 10; ++level) solid.levels.push_back(level / 10.0);
  if (score || data.classes == 2) solid.stressed = up.share(middle);
  if (score)
    solid.reliefs.push_back(
        {2, std::vector(4, static_cast<float>(up.share(0))), std::vector(4, theme.muted.rgb()), 0.3});
  for (int i = 0; i < length(picks); ++i) {
    const Spot at = solid.place(backdrop.cloud->x[picks[i]], backdrop.cloud->y[picks[i]], rows[i]);
    if (at.x >= 0 && at.x <= 1 && at.y >= 0 && at.y <= 1)
      solid.beads.push_back(
          {{}, at, marker_of_row(data, picks[i], theme, marker_radius(2 * length(picks), input.size))});
  }
  return solid;
}

struct KeptRelief {
  Backdrop backdrop;
  std::tuple<ModelPtr, ProjectionPtr, std::array<Range, 2>, int, bool, bool, Theme, QSize> key;
  Solid solid;
};

Drawing draw(const ViewInput& input) {
  const Dataset& data = input.data();
  const bool score = data.classifies() && (offers_both(input) ? input.chosen(height_choice()) == 1
                                                              : !input.run().model->probabilistic());
  auto& kept = input.remembered<KeptRelief>();
  kept.backdrop.follow(input);
  const decltype(kept.key) key{input.run().model,
                               kept.backdrop.projection,
                               kept.backdrop.ranges,
                               chosen_class(input),
                               score,
                               input.playing,
                               input.theme,
                               input.size};
  if (kept.key != key) kept.solid = solid_of(input, kept.backdrop, chosen_class(input), score);
  kept.key = key;
  Drawing drawing = Drawing::blank(input.theme);
  drawing.keys = class_keys(data, input.theme);
  if (score)
    drawing.keys.push_back(
        LegendKey::of(Tr::tr("flat cut at 0"), {2, input.theme.tint(input.theme.muted, 0.4), false, 5}));
  if (data.train.size() > kMostRowsShown)
    drawing.keys.push_back({Tr::tr("(%1 rows are shown)").arg(kMostRowsShown)});
  add_solid(drawing, kept.solid, input.turn, input.size, input.ratio);
  return drawing;
}

}  // namespace

View relief_view() {
  return {
      .name = "relief",
      .title = Tr::tr("In 3-D"),
      .home = Home::Model,
      .applies = [](const ViewInput& input) { return length(input.data().encoding.inputs) > 1; },
      .choices = choices_of,
      .draw =
          [](const ViewInput& input) {
            return input.viewpoint.axes.kind == ProjectionKind::Columns && input.viewpoint.axes.y < 0
                       ? Drawing::saying(
                             input.theme,
                             Tr::tr("Give the map two features as its axes to see the surface over them."))
                       : draw(input);
          },
      .projects = true};
}

}  // namespace sx
