// Why L1 gives zeros and L2 does not: the lowest loss within a diamond and within a circle,
// over two weights.
#include "app/drawing/solid.h"
#include "app/views/loss_survey.h"

namespace sx {
namespace {

struct Slice {
  Landscape landscape;
  std::vector<float> heights;
  Point now;
  QStringList names;
  bool l1 = false;  // the model's own norm

  std::optional<Point> free;  // the lowest point, where a formula gives it
};

double norm_of(Point p, bool l1) { return l1 ? std::abs(p.x) + std::abs(p.y) : std::hypot(p.x, p.y); }

// In the drawing's units, a panel is the unit square at `corner`.
void add_panel(Drawing& drawing, const Slice& slice, bool l1, QPointF corner) {
  const Theme& theme = drawing.theme;
  const Landscape& landscape = slice.landscape;
  const auto place = [&](Point p) {
    return corner + QPointF(landscape.x.share(p.x), landscape.y.share(p.y));
  };
  const bool first = drawing.shapes.empty();
  const auto once = [first](const QString& name) { return first ? name : QString(); };
  const auto lowest =
      std::div(static_cast<int>(std::ranges::min_element(landscape.values) - landscape.values.begin()),
               landscape.side);
  const Point free = slice.free.value_or(landscape.place(lowest.rem, lowest.quot));
  const double widest = norm_of(free, l1);
  const double share = norm_of(slice.now, slice.l1) / std::max(norm_of(free, slice.l1), 1e-300);
  const std::vector<Point> ball =
      norm_ball(l1 == slice.l1 ? norm_of(slice.now, l1) : std::min(share, 1.0) * widest, l1);
  const Point best = l1 == slice.l1 ? slice.now : lowest_on(landscape, ball);

  const Range heights = summarize(landscape.values).range;
  const QColor loss = theme.sign_colour(-1);
  Contour thin{{}, {}, QPen(theme.tint(loss, 0.3), 1)};
  Contour touching{once(Tr::tr("equal loss")), {}, QPen(loss, 2)};
  for (int band = 0; band < 9; ++band) {
    const double level = band == 0 ? landscape.at(best) : heights.at(std::pow(band / 10.0, 2.4));
    for (const QLineF& line : level_of(slice.heights, landscape.side, level))
      (band == 0 ? touching : thin).lines << line.translated(corner);
  }
  const QPointF origin = place({0, 0});
  drawing.contours.insert(drawing.contours.end(), {thin,
                                                   touching,
                                                   {{},
                                                    {{corner.x(), origin.y(), corner.x() + 1, origin.y()},
                                                     {origin.x(), corner.y(), origin.x(), corner.y() + 1}},
                                                    QPen(theme.muted, 1)}});

  Shape allowed{
      once(Tr::tr("equal penalty")), {}, QPen(theme.sign_colour(1), 2), faded(theme.sign_colour(1), 0.14)};
  for (const Point& point : ball) allowed.points << place(point);
  Shape trail{once(Tr::tr("as λ grows")), {}, QPen(theme.ink, 1.2, Qt::DotLine)};

  for (int i = 0; i <= 16; ++i) trail.points << place(lowest_on(landscape, norm_ball(widest * i / 16, l1)));
  drawing.shapes.insert(drawing.shapes.end(), {allowed, trail});
  drawing.dots.push_back({{}, {place(best).x(), place(best).y()}, {0, theme.ink, false, 5.5}});

  const QString title =
      (l1 == slice.l1 ? Tr::tr("%1 gives %2, %3") : Tr::tr("%1 would give %2, %3")).arg(l1 ? "L1" : "L2");
  drawing.tags.push_back(
      {corner + QPointF(0.5, 1), title.arg(brief(best.x, 3), brief(best.y, 3)), theme.ink, {0, -0.6}, 13});
  drawing.tags.push_back({{corner.x() + 1, origin.y()}, slice.names[0], theme.muted, {-1, 1}});
  drawing.tags.push_back({{origin.x(), corner.y() + 1}, slice.names[1], theme.muted, {1, 1}});
}

Drawing draw(const ViewInput& input) {
  const std::vector<Choice> axes = weight_choices(input, false);
  const int first = input.chosen(axes[0]);
  const int second = input.chosen(axes[1]);
  const Weights& weights = *input.run().model->weights();
  if (first == second || first % weights.width() == 0 || second % weights.width() == 0)
    return Drawing::saying(input.theme,
                           Tr::tr("Choose two different weights. The intercept has no penalty."));
  const Plan& plan = input.plan();
  const auto objective = plan.algorithm.objective(plan.data, plan.settings);
  const WeightPlane plane = WeightPlane::of_two(weights.values, first, second);
  Slice slice{.now = plane.place(weights.values),
              .names = {axes[0].values[first], axes[1].values[second]},
              .l1 = plan.settings.sparse()};

  // Around the origin, with room for the fit that has no penalty, so that the picture holds still while λ
  // moves.
  LandscapeOptions options = landscape_options(input);
  options.penalised = false;
  if (options.quadratic) slice.free = least_squares_point(*objective, plane);
  // Without such a formula, at least weights that move a score by 2 for each deviation of their term.
  const auto deviation = [&](int weight) {
    return summarize({plan.data->train.terms.col(weight % weights.width() - 1), plan.data->train.ids.size()})
        .deviation;
  };
  const double least = 2 / std::max({deviation(first), deviation(second), 1e-9});
  const double reach = std::max({norm_of(slice.now, true) * (slice.free ? 1 : 1.5),
                                 slice.free ? norm_of(*slice.free, true) : least, 1e-9});
  slice.landscape =
      landscape_of(*objective, plane, {-1.12 * reach, 1.12 * reach}, {-1.12 * reach, 1.12 * reach}, options);
  slice.heights.assign(slice.landscape.values.begin(), slice.landscape.values.end());

  Drawing drawing = Drawing::blank(input.theme);
  const bool beside = input.size.width() >= input.size.height();
  add_panel(drawing, slice, true, {0, beside ? 0 : 1.12});
  add_panel(drawing, slice, false, {beside ? 1.06 : 0, 0});
  if (weights.width() > 3 || weights.outputs > 1)
    drawing.keys.push_back({Tr::tr("(other weights as they are now)")});
  if (slice.landscape.rows < plan.data->train.size())
    drawing.keys.push_back({Tr::tr("(on %1 rows)").arg(grouped(slice.landscape.rows))});
  drawing.margins = QMargins(8, drawing.place_heading(input.size.width()) + 2, 8, 6);
  const QSizeF area = drawing.canvas(input.size).area.size();
  const QSizeF needed = beside ? QSizeF(2.06, 1.1) : QSizeF(1, 2.22);
  const QSizeF spare =
      (area / std::min(area.width() / needed.width(), area.height() / needed.height()) - needed) / 2;
  drawing.x.range = {-spare.width(), needed.width() + spare.width()};
  drawing.y.range = {-spare.height(), needed.height() + spare.height()};
  return drawing;
}

}  // namespace

View penalty_view() {
  return {.name = "penalty",
          .title = Tr::tr("Diamond and circle"),
          .home = Home::Model,
          .applies =
              [](const ViewInput& input) {
                return input.plan().algorithm.linear &&
                       input.plan().settings.find(Role::Penalty) != nullptr &&
                       input.data().terms.size() > 1 && !input.data().preparation.log_target;
              },
          .choices = [](const ViewInput& input) { return weight_choices(input, false); },
          .draw = draw};
}

}  // namespace sx
