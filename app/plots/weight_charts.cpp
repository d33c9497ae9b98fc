#include "app/plots/weight_charts.h"

#include "core/picture/contour.h"

namespace sx {
namespace {

constexpr int kMostLines = 60;
constexpr int kNameRoom = 74;

// Each line's name stands beside its end at the least λ, moved apart where they would overlap.
void name_lines(QPainter& painter, const Canvas& canvas, std::vector<Series> lines) {
  constexpr double kHeight = 11;
  const QRectF& area = canvas.area;
  lines.resize(std::min(length(lines), static_cast<int>(area.height() / kHeight)));
  std::ranges::sort(lines, std::greater{}, [](const Series& line) { return line.trace.y[0]; });
  painter.setFont(plot_font(10));
  double free_from = area.top();
  for (int i = 0; i < length(lines); ++i) {
    const double end = canvas.to_pixel({1, lines[i].trace.y[0]}).y();
    const double top =
        std::min(std::max(end - kHeight / 2, free_from), area.bottom() - kHeight * (length(lines) - i));
    free_from = top + kHeight;
    draw_text(painter, {area.right() + 10, top, kNameRoom - 12, kHeight}, lines[i].name, lines[i].colour);
    painter.setPen(QPen(lines[i].colour, 0.7));
    painter.drawLine(QLineF(area.right(), end, area.right() + 8, top + kHeight / 2));
  }
}

}  // namespace

QString weight_name(const Dataset& data, int index) {
  const int width = data.terms.size() + 1;
  const QString term = index % width == 0 ? Tr::tr("intercept") : data.term_label(index % width - 1);
  return outputs_for(data) > 1 ? QString("%1 (%2)").arg(term, data.labels[index / width].name) : term;
}

Drawing path_drawing(const Dataset& data, const CoefficientPath& path, const Theme& theme) {
  if (length(path.lambdas) < 2) return Drawing::saying(theme, {});
  // λ falls from left to right, so that the lines fan out towards their names.
  Drawing drawing{
      .theme = theme,
      .x = {Tr::tr("Penalty λ"), {path.lambdas.front(), path.lambdas.back()}, Ruler::Ticks::Logarithmic},
      .y = {Tr::tr("weight")},
      .legend = false};
  const Weights& freest = path.weights.back();
  std::vector<int> order = indices(length(freest.values));
  std::erase_if(order, [&](int i) { return i % freest.width() == 0; });
  std::ranges::stable_sort(order, std::greater{}, [&](int i) { return std::abs(freest.values[i]); });
  order.resize(std::min(length(order), kMostLines));
  for (const int i : order) {
    Series line{weight_name(data, i),
                {{path.lambdas.rbegin(), path.lambdas.rend()}, {}},
                theme.class_colour(length(drawing.series) % 11),
                1.6};
    for (auto weights = path.weights.rbegin(); weights != path.weights.rend(); ++weights)
      line.trace.y.push_back(weights->values[i]);
    drawing.series.push_back(std::move(line));
  }
  drawing.fit_y(true);
  drawing.margins = QMargins(drawing.y.breadth(), 8, kNameRoom, 38);
  drawing.above = [lines = drawing.series](QPainter& painter, const Canvas& canvas) {
    name_lines(painter, canvas, lines);
  };
  return drawing;
}

Drawing space_drawing(const Snapshot& snapshot, int first, int second, QSize size, const Theme& theme) {
  const Dataset& data = *snapshot.plan.data;
  Drawing drawing{.theme = theme,
                  .x = {weight_name(data, first)},
                  .y = {weight_name(data, second)},
                  .margins = QMargins(60, 28, 14, 38)};
  const QSizeF area = drawing.canvas(size).area.size();
  const WeightSpace space = weight_space(snapshot, first, second, area.width() / area.height());
  drawing.x.range = space.x;
  drawing.y.range = space.y;
  if (!space.ball.x.empty()) drawing.series.push_back({Tr::tr("equal penalty"), space.ball, theme.second});
  drawing.series.push_back({Tr::tr("equal loss"), {}, theme.accent});
  drawing.series.push_back({Tr::tr("path"), space.path, theme.ink, 1.2});
  drawing.readout = [x = drawing.x.title, y = drawing.y.title](const Canvas&, Point at) {
    return QStringList{x + " = " + brief(at.x, 3), y + " = " + brief(at.y, 3)};
  };

  std::vector<Segments> contours;
  for (int i = 1; i < 10; ++i)
    contours.push_back(level_lines(space.excess, space.side, std::pow(i / 10.0, 2.5)));
  contours.push_back(level_lines(space.excess, space.side, space.level_here));
  drawing.below = [contours, side = space.side, theme](QPainter& painter, const Canvas& canvas) {
    const auto place = [&](float x, float y) {
      return canvas.area.topLeft() + QPointF(x * canvas.area.width(), y * canvas.area.height()) / side;
    };
    for (const Segments& contour : contours) {
      QList<QLineF> lines;
      for (const Segment& s : contour) lines << QLineF(place(s.x1, s.y1), place(s.x2, s.y2));
      painter.setPen(&contour == &contours.back() ? QPen(theme.accent, 1.8)
                                                  : QPen(theme.tint(theme.accent, 0.35), 1));
      painter.drawLines(lines);
    }
    const QPointF origin = canvas.to_pixel({0, 0});
    painter.setPen(QPen(theme.tint(theme.muted, 0.6), 1));
    painter.drawLine(QLineF(origin.x(), canvas.area.top(), origin.x(), canvas.area.bottom()));
    painter.drawLine(QLineF(canvas.area.left(), origin.y(), canvas.area.right(), origin.y()));
  };
  drawing.above = [here = Point{space.path.x.back(), space.path.y.back()}, theme](QPainter& painter,
                                                                                  const Canvas& canvas) {
    painter.setPen(QPen(theme.paper, 1.5));
    painter.setBrush(theme.alarm);
    painter.drawEllipse(canvas.to_pixel(here), 5, 5);
  };
  return drawing;
}

}  // namespace sx
