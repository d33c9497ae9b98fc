// The rows and a grid, carried from the features through each of a model's layers until the boundary is
// straight.
#include "app/drawing/solid.h"
#include "app/views/backdrop.h"
#include "app/views/chart_parts.h"
#include "core/analysis/bent_space.h"

namespace sx {
namespace {

Choice depth_choice() {
  Choice choice{.name = "bend",
                .help = Tr::tr("Drag from the features to the model's last layer."),
                .usual = 100,
                .slider = true};
  for (int share = 0; share <= 100; ++share) choice.values << QString::number(share);
  return choice;
}

std::vector<QPointF> between(const std::vector<Point>& from, const std::vector<Point>& to, double share) {
  std::vector<QPointF> points;
  for (size_t i = 0; i < from.size(); ++i)
    points.push_back(to_qt(from[i]) * (1 - share) + to_qt(to[i]) * share);
  return points;
}

// Every fourth line each way, and the boundary as the grid carries it along.
void add_grid(Drawing& drawing, const BentSpace& space, const std::vector<QPointF>& grid) {
  const int side = space.columns;
  const bool square = length(grid) > side;
  const QPen pen(drawing.theme.tint(drawing.theme.muted, 0.4), 1);
  for (int line = 0; line < (square ? side : 1); line += 4) {
    for (int way = 0; way < (square ? 2 : 1); ++way) {
      Shape& shape = drawing.shapes.emplace_back(Shape{{}, {}, pen});
      for (int i = 0; i < side; ++i) shape.points << grid[way == 0 ? line * side + i : i * side + line];
    }
  }
  if (!square || space.scores.empty()) return;
  const auto carried = [&](QPointF share) {
    const QPointF at(share.x() * (side - 1), (1 - share.y()) * (side - 1));
    const int i = std::min(static_cast<int>(at.x()), side - 2);
    const int j = std::min(static_cast<int>(at.y()), side - 2);
    const auto across = [&](int row) {
      return grid[row * side + i] + (grid[row * side + i + 1] - grid[row * side + i]) * (at.x() - i);
    };
    return across(j) + (across(j + 1) - across(j)) * (at.y() - j);
  };
  Contour& boundary =
      drawing.contours.emplace_back(Contour{Tr::tr("boundary"), {}, QPen(drawing.theme.ink, 2)});
  for (const QLineF& line : level_of(space.scores, side, 0))
    boundary.lines << QLineF(carried(line.p1()), carried(line.p2()));
}

// A far outlier would squeeze the rest into a clump.
Range range_of(const Vector& values) {
  const Vector marks = quantiles(values, {0, 0.03, 0.97, 1});
  const Range most = Range{marks[1], marks[2]}.padded(0.4);
  return Range{std::max(marks[0], most.low), std::min(marks[3], most.high)}.padded(0.08);
}

Drawing draw(const ViewInput& input) {
  const Dataset& data = input.data();
  const ModelPtr model = without_threshold(input.run().model);

  if (!input.run().has_learned() && model->all_weights() == nullptr) return not_trained(input.theme);
  const BentSpace& space = kept_for(input, model, [&] { return bent_space(*model, 400); });
  const int last = length(space.layers) - 1;
  const double depth = input.chosen(depth_choice()) / 100.0 * last;
  const int from = std::min(static_cast<int>(depth), last - 1);
  const double share = depth - from;
  const BentSpace::Layer& a = space.layers[from];
  const BentSpace::Layer& b = space.layers[from + 1];

  Drawing drawing = Drawing::blank(input.theme);
  drawing.title = share < 0.005 || share > 0.995 ? Tr::tr("The rows in %1").arg((share < 0.5 ? a : b).name)
                                                 : a.name + " → " + b.name;
  drawing.keys = class_keys(data, input.theme);
  const std::vector<QPointF> rows = between(a.rows, b.rows, share);
  std::array<Vector, 2> seen;
  for (int i = 0; i < length(rows); ++i) {
    drawing.dots.push_back(
        {{},
         {seen[0].emplace_back(rows[i].x()), seen[1].emplace_back(rows[i].y())},
         marker_of_row(data, space.picks[i], input.theme, marker_radius(length(rows), input.size))});
  }
  if (!a.grid.empty()) add_grid(drawing, space, between(a.grid, b.grid, share));
  for (const auto& [one, other] : depth == last ? space.boundary : decltype(space.boundary)()) {
    if (drawing.contours.empty())
      drawing.contours.push_back({Tr::tr("boundary"), {}, QPen(input.theme.ink, 2)});
    drawing.contours[0].lines << QLineF(to_qt(one), to_qt(other));
  }
  if (model != input.run().model && !drawing.contours.empty())
    drawing.contours[0].name = Tr::tr("where the score is 0");  // a threshold has moved the boundary
  if (length(rows) < data.train.size())
    drawing.keys.push_back({Tr::tr("(%1 rows are shown)").arg(length(rows))});
  drawing.margins = QMargins(4, drawing.place_heading(input.size.width()) + 2, 4, 4);
  const QSizeF area = drawing.canvas(input.size).area.size();
  const Range x = range_of(seen[0]);
  const Range y = range_of(seen[1]);
  const QSizeF half = area * std::max(x.size() / area.width(), y.size() / area.height()) / 2;
  drawing.x.range = {x.at(0.5) - half.width(), x.at(0.5) + half.width()};
  drawing.y.range = {y.at(0.5) - half.height(), y.at(0.5) + half.height()};
  return drawing;
}

}  // namespace

View bent_view() {
  return {
      .name = "bent",
      .title = Tr::tr("Bent space"),
      .home = Home::Model,
      .applies =
          [](const ViewInput& input) { return !without_threshold(input.run().model)->layer_names().empty(); },
      .choices = [](const ViewInput&) { return std::vector{depth_choice()}; },
      .draw = draw};
}

}  // namespace sx
