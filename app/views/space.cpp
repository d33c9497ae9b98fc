// The loss surface over two weights or over the plane of the path, flat or solid, with every compared
// optimizer on it.
#include "app/drawing/solid.h"
#include "app/views/chart_parts.h"
#include "app/views/loss_survey.h"
#include "core/training/titles.h"

namespace sx {
namespace {

constexpr int kBands = 10;

std::vector<Choice> choices_of(const ViewInput& input) {
  std::vector<Choice> choices = weight_choices(input, true);
  choices.push_back({"look",
                     Tr::tr("From above, or as a surface to turn by dragging."),
                     {"flat", "3d"},
                     {Tr::tr("Flat"), Tr::tr("3-D")}});
  return choices;
}

// The loss from its least up to a top, above which the surface would only dwarf the paths.
Range heights_of(const LossSurvey& survey, bool solid) {
  const Range all = summarize(survey.landscape.values).range;
  double start = all.low;
  for (const PlanePath& path : survey.paths) start = std::max(start, survey.landscape.at(path.points[0]));
  const double top = std::max(all.low + (solid ? 1.25 : 1.7) * (start - all.low),
                              quantiles(survey.landscape.values, {0.5})[0]);
  return all.size() > 0 && top > all.low ? Range{all.low, std::min(all.high, top)} : all.padded(0.5);
}

std::vector<float> shares_of(const Landscape& landscape, Range heights) {
  std::vector<float> shares;
  for (const double value : landscape.values)
    shares.push_back(static_cast<float>(std::fmin(heights.share(value), 1e6)));
  return shares;
}

// The square root spaces the contours of a bowl evenly.
double band_level(int band) { return std::pow(1.0 * band / kBands, 2); }

Colour shade_of(double share, const Theme& theme) {
  return theme
      .tint(theme.sign_colour(-1),
            (theme.dark ? 0.5 : 0.58) * (1 - 0.9 * std::min(1.0, std::sqrt(std::fmax(0, share)) / 1.1)))
      .rgb();
}

// By their optimizers, where that tells them apart.
QStringList names_of(const std::vector<Plan>& plans) {
  QStringList methods;
  for (const Plan& plan : plans) {
    if (const Parameter* method = plan.settings.find(Role::Method);
        method != nullptr && !methods.contains(method->caption()))
      methods << method->caption();
  }
  return length(methods) == length(plans) ? methods : titles_of(plans);
}

// The runs' paths, and the arrows of the first's last step, which are enlarged alike where they would be too
// short to see.
std::vector<Shape> lines_of(const ViewInput& input, const LossSurvey& survey) {
  const Theme& theme = input.theme;
  const QStringList titles = names_of(input.setup->plans);
  std::vector<Shape> lines;
  for (const PlanePath& path : survey.paths) {
    const bool compared = length(input.runs) > 1;
    const bool thinned = path.singly > 0 && path.singly < length(path.points) - 1;
    QString name = path.singly == 0
                       ? Tr::tr("path")
                       : (thinned ? Tr::tr("each update, then each epoch") : Tr::tr("each update"));
    if (compared) name = QString(QChar('A' + path.run)) + ' ' + titles[path.run];
    const double width = length(path.points) > 300 && path.singly > 0 ? 1 : 1.8;
    Shape& line = lines.emplace_back(
        Shape{name, {}, compared ? theme.spare_pen(path.run, input.data(), width) : QPen(theme.ink, width)});
    line.dotted = path.singly == 0 ? 40 : 0;
    for (const Point& point : path.points) line.points << to_qt(point);
  }
  const WeightUpdate& update = input.run().step.update;
  if (update.before.empty() || input.run().finished() || length(input.runs) > 1) return lines;
  const QPointF from = to_qt(survey.plane.place(update.before));
  const QPointF downhill = to_qt(survey.plane.along(update.downhill));
  const QPointF carried = update.carried.empty() ? QPointF() : to_qt(survey.plane.along(update.carried));
  const auto share = [&](QPointF v) {
    return std::hypot(v.x() / survey.landscape.x.size(), v.y() / survey.landscape.y.size());
  };
  const double factor = std::pow(
      10, std::clamp(std::floor(std::log10(0.3 / std::max(share(downhill), share(carried)))), 0.0, 3.0));
  const QString times = factor > 1 ? " ×" + brief(factor) : QString();
  lines.push_back({Tr::tr("down the gradient") + times,
                   {{from, from + factor * downhill}},
                   QPen(theme.alarm, 2.4),
                   {},
                   true});
  if (!update.carried.empty())
    lines.push_back({Tr::tr("momentum") + times,
                     {{from, from + factor * carried}},
                     QPen(theme.sign_colour(1), 2.4),
                     {},
                     true});
  return lines;
}

std::vector<Dot> dots_of(const ViewInput& input, const LossSurvey& survey, const std::vector<Shape>& lines) {
  std::vector<Dot> dots;
  if (survey.lowest) dots.push_back({Tr::tr("lowest"), *survey.lowest, {3, input.theme.ink, true, 6.5}});
  for (int i = 0; i < length(survey.paths); ++i) {
    const std::vector<Point>& points = survey.paths[i].points;
    const QColor colour = lines[i].pen.color();
    dots.push_back({i == 0 ? Tr::tr("start") : QString(), points.front(), {0, colour, true, 4.5}});
    dots.push_back({{}, points.back(), {0, colour, false, 5.5}});
  }
  return dots;
}

void add_flat(Drawing& drawing, const Landscape& landscape, Range heights) {
  const std::vector<float> shares = shares_of(landscape, heights);
  constexpr int kPixels = 200;
  drawing.field = QImage(kPixels, kPixels, QImage::Format_RGB32);
  std::array<Colour, 256> shades{};
  for (int i = 0; i < length(shades); ++i) shades[i] = shade_of(std::pow(1.1 * i / 255, 2), drawing.theme);
  for (int j = 0; j < kPixels; ++j) {
    auto* line = reinterpret_cast<Colour*>(drawing.field.scanLine(j));
    for (int i = 0; i < kPixels; ++i) {
      const double share = heights.share(
          landscape.at({landscape.x.at((i + 0.5) / kPixels), landscape.y.at(1 - (j + 0.5) / kPixels)}));
      line[i] = shades[static_cast<int>(std::fmin(255, std::sqrt(std::fmax(0, share)) / 1.1 * 255))];
    }
  }
  Contour contour{{}, {}, QPen(faded(drawing.theme.ink, 0.25), 1)};
  const auto place = [&](QPointF p) { return QPointF(landscape.x.at(p.x()), landscape.y.at(p.y())); };
  for (int band = 1; band <= 2 * kBands; band += band < kBands ? 1 : 2) {
    const QList<QLineF> level = level_of(shares, landscape.side, band_level(band));
    for (const QLineF& line : level) contour.lines << QLineF(place(line.p1()), place(line.p2()));
    if (level.empty() || band % 2 == 1 || band < 4) continue;
    // Towards the upper right, but clear of the edges.
    const QLineF named = std::ranges::min(
        level, {}, [](const QLineF& line) { return QLineF(line.p1(), {0.85, 0.9}).length(); });
    drawing.tags.push_back(
        {place(named.p1()), brief(heights.at(band_level(band)), 3), drawing.theme.muted, {}, 10});
  }
  drawing.contours = {contour};
}

void add_surface(Drawing& drawing, const ViewInput& input, const Landscape& landscape, Range heights) {
  Solid solid{{drawing.x, drawing.y, PlotAxis{Tr::tr("loss"), heights}},
              {{landscape.side, shares_of(landscape, heights)}}};
  for (const float share : solid.reliefs[0].heights)
    solid.reliefs[0].colours.push_back(shade_of(0.75 * share, input.theme));
  for (int band = 1; band < kBands; ++band) solid.levels.push_back(band_level(band));
  const auto lifted = [&](Point p) { return solid.place(p.x, p.y, landscape.at(p)); };
  const auto inside = [](Spot s) { return s.x >= 0 && s.x <= 1 && s.y >= 0 && s.y <= 1; };
  for (const Shape& shape : std::exchange(drawing.shapes, {})) {
    Solid::Track& track =
        solid.tracks.emplace_back(Solid::Track{shape.name, {}, shape.pen, shape.arrow, shape.dotted});
    for (const QPointF& point : shape.points) {
      if (!inside(lifted({point.x(), point.y()}))) break;
      track.points.push_back(lifted({point.x(), point.y()}));
    }
  }
  for (const Dot& dot : std::exchange(drawing.dots, {})) {
    if (inside(lifted(dot.at))) solid.beads.push_back({dot.name, lifted(dot.at), dot.marker});
  }
  drawing.x = drawing.y = {.ticks = PlotAxis::Ticks::None};
  add_solid(drawing, solid, input.turn, input.size, input.ratio);
}

Drawing draw(const ViewInput& input) {
  const std::vector<Choice> choices = choices_of(input);
  const bool solid = input.chosen(choices.back()) == 1;
  std::optional<std::pair<int, int>> weights;
  if (length(choices) == 3)
    weights = {input.chosen(choices[0]) - (length(choices[0].values) - length(choices[1].values)),
               input.chosen(choices[1])};
  if (weights && weights->first == weights->second)
    return Drawing::saying(input.theme, Tr::tr("Choose two different weights."));
  auto& survey = input.remembered<LossSurvey>();
  const QSizeF room = input.size.shrunkBy({60, 46, 14, 38}).expandedTo({20, 20});
  if (!survey.follow(input, weights, solid ? 1 : room.width() / room.height()))
    return Drawing::saying(input.theme, Tr::tr("Press play: this plane is laid through the run's own path."));

  const Landscape& landscape = survey.landscape;
  const auto title_of = [&](int weight) {
    const Weights* linear = input.run().model->weights();
    return linear != nullptr && weight % linear->width() != 0
               ? Tr::tr("weight of %1").arg(choices[1].values[weight])
               : choices[1].values[weight];
  };
  const QString loss = loss_name(input.run().model->loss());
  Drawing drawing{.theme = input.theme,
                  .title = input.plan().settings.penalty() > 0 ? Tr::tr("%1 with penalty").arg(loss) : loss,
                  .x = {weights ? title_of(weights->first) : Tr::tr("along the path"), landscape.x},
                  .y = {weights ? title_of(weights->second) : Tr::tr("across it"), landscape.y},
                  .shapes = lines_of(input, survey)};
  drawing.dots = dots_of(input, survey, drawing.shapes);
  if (!weights)
    drawing.keys.push_back(
        {Tr::tr("(%1 of the movement is in this plane)").arg(percent(survey.plane.share))});
  if (weights && length(survey.plane.origin) > 2)
    drawing.keys.push_back({survey.lowest ? Tr::tr("(other weights as at the lowest point)")
                                          : Tr::tr("(other weights as at the end of the path)")});
  if (landscape.rows < input.data().train.size())
    drawing.keys.push_back({Tr::tr("(on %1 rows)").arg(grouped(landscape.rows))});
  if (length(survey.paths) < length(input.runs))
    drawing.keys.push_back({Tr::tr("(runs with other weights are left out)")});
  const Range heights = heights_of(survey, solid);
  if (solid) {
    add_surface(drawing, input, landscape, heights);
    return drawing;
  }
  add_flat(drawing, landscape, heights);
  drawing.height = [landscape, name = drawing.title](Point p) {
    return name + " = " + brief(landscape.at(p));
  };
  if (weights && !input.run().instant && input.plan().settings.find(start_names()[0]) != nullptr) {
    if (input.in_window && input.run().timeline.position == 0)
      drawing.keys.push_back({Tr::tr("(click to start elsewhere)")});
    drawing.click = [pair = *weights](Point p) -> Remedy {
      const QStringList names = start_names();
      return {{names[0], QString::number(pair.first + 1)},
              {names[1], QString::number(p.x, 'g', 4)},
              {names[2], QString::number(pair.second + 1)},
              {names[3], QString::number(p.y, 'g', 4)}};
    };
  }
  drawing.margins = QMargins(60, std::max(46, drawing.place_heading(input.size.width()) + 4), 14, 38);
  return drawing;
}

}  // namespace

View space_view() {
  return {.name = "space",
          .title = Tr::tr("Loss surface"),
          .home = Home::Model,
          .applies =
              [](const ViewInput& input) {
                return input.plan().algorithm.objective != nullptr && !input.data().preparation.log_target;
              },
          .choices = choices_of,
          .draw = draw};
}

}  // namespace sx
