#include "app/drawing/solid.h"

#include <QPainter>

#include "core/picture/contour.h"

namespace sx {
namespace {

constexpr double kMargin = 34;  // for the axes' numbers and titles

QPointF flat(Spot seen) { return {seen.x, seen.y}; }

// Two to five round numbers.
Vector ticks_of(Range range) {
  const double power = std::pow(10, std::floor(std::log10(range.size() / 2.2)));
  const double rough = range.size() / 2.2 / power;
  const double step = power * (rough >= 5 ? 5 : (rough >= 2 ? 2 : 1));
  Vector ticks;
  for (int i = 0; i < 6 && std::isnormal(step); ++i)
    ticks.push_back((std::ceil(range.low / step) + i) * step);
  std::erase_if(ticks, [&](double tick) { return tick > range.high + 1e-9 * step; });
  return ticks;
}

// The floor's two near edges and the upright on the left carry the numbers.
void add_axes(Drawing& drawing, const Solid& solid, const Camera& camera, QPainter& painter) {
  const Theme& theme = drawing.theme;
  const auto at = [&](Spot p) { return flat(camera.see(p)); };
  const double near_y = camera.see({0, 0, 0}).z < camera.see({0, 1, 0}).z ? 0 : 1;
  const double near_x = camera.see({0, 0, 0}).z < camera.see({1, 0, 0}).z ? 0 : 1;
  const Spot left = at({near_x, 1 - near_y, 0}).x() < at({1 - near_x, near_y, 0}).x()
                        ? Spot{near_x, 1 - near_y}
                        : Spot{1 - near_x, near_y};
  painter.setPen(QPen(theme.rule, 1));
  painter.setBrush(theme.tint(theme.muted, 0.06));
  painter.drawPolygon(QPolygonF({at({0, 0, 0}), at({1, 0, 0}), at({1, 1, 0}), at({0, 1, 0})}));
  painter.setPen(QPen(theme.train(), 1));
  painter.drawLine(at(left), at({left.x, left.y, 1}));
  std::vector<Tag> numbers;
  for (int side = 0; side < 3; ++side) {
    const PlotAxis& axis = solid.axes[side];
    const auto on_edge = [&](double t) {
      return side == 0 ? Spot{t, near_y} : (side == 1 ? Spot{near_x, t} : Spot{left.x, left.y, t});
    };
    const QPointF outward = side == 2 ? QPointF(-1, 0) : at(on_edge(0.5)) - at({0.5, 0.5, 0});
    const QPointF way = outward / std::max(1e-9, std::hypot(outward.x(), outward.y()));
    const bool ticked = axis.ticks != PlotAxis::Ticks::None && axis.levels.empty();
    for (const double tick : ticked ? ticks_of(axis.range) : Vector()) {
      const QPointF foot = at(on_edge(axis.share(tick)));
      painter.drawLine(foot, foot + 4 * way);
      numbers.push_back({foot,
                         axis.ticks == PlotAxis::Ticks::Percent ? brief(100 * tick) + '%' : axis.text(tick),
                         theme.muted, way});
    }
    if (!axis.title.isEmpty())
      drawing.tags.push_back(side == 2
                                 ? Tag{at(on_edge(1)) - QPointF(0, 4), axis.title, theme.ink, {0, -1}, 12}
                                 : Tag{at(on_edge(0.5)) + 28 * way, axis.title, theme.ink, way, 12});
  }
  drawing.tags.insert(drawing.tags.end(), numbers.begin(), numbers.end());
}

}  // namespace

QList<QLineF> level_of(std::span<const float> grid, int side, double level) {
  QList<QLineF> lines;
  const auto place = [side](float x, float y) {
    return QPointF((x - 0.5) / (side - 1), 1 - (y - 0.5) / (side - 1));
  };
  for (const Segment& s : level_lines(grid, side, level))
    lines << QLineF(place(s.x1, s.y1), place(s.x2, s.y2));
  return lines;
}

void add_solid(Drawing& drawing, const Solid& solid, Turn turn, QSize size, double ratio) {
  const Theme& theme = drawing.theme;
  for (const Solid::Track& track : solid.tracks)
    drawing.shapes.push_back({track.name, {}, track.pen, {}, track.arrow, track.dotted});
  for (const Solid::Bead& bead : solid.beads) drawing.dots.push_back({bead.name, {}, bead.marker});
  drawing.turns = true;
  drawing.margins = QMargins(0, drawing.place_heading(size.width()), 0, 0);
  const QSizeF room = drawing.canvas(size).area.size();
  drawing.x.range = {0, room.width()};
  drawing.y.range = {room.height(), 0};
  const Camera camera(turn, room.width(), room.height(), kMargin);
  const Camera fine(turn, room.width() * ratio, room.height() * ratio, kMargin * ratio);

  QImage image((room * ratio).toSize(), QImage::Format_RGB32);
  image.fill(theme.paper);
  {
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(ratio, ratio);
    add_axes(drawing, solid, camera, painter);
  }
  auto* pixels = reinterpret_cast<Colour*>(image.bits());
  ReliefPainter painter(fine, pixels, image.width(), image.height());
  for (const Relief& relief : solid.reliefs) painter.paint(relief);
  const auto draw_level = [&](double level, const Stroke& stroke) {
    Segments seen;
    for (const QLineF& line : level_of(solid.reliefs[0].heights, solid.reliefs[0].side, level)) {
      const Spot a = fine.see({line.x1(), line.y1(), level});
      const Spot b = fine.see({line.x2(), line.y2(), level});
      if (!painter.hides(a) && !painter.hides(b))
        seen.push_back({static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(b.x),
                        static_cast<float>(b.y)});
    }
    draw_segments(seen, {1, 1}, stroke, pixels, image.width(), image.height());
  };
  for (const double level : solid.levels) draw_level(level, {theme.ink.rgb(), ratio, 0.22});
  if (std::isfinite(solid.stressed)) draw_level(solid.stressed, {theme.ink.rgb(), 1.8 * ratio, 0.9});
  drawing.field = image;

  for (int i = 0; i < length(solid.tracks); ++i) {
    for (const Spot& point : solid.tracks[i].points) drawing.shapes[i].points << flat(camera.see(point));
  }
  for (int i = 0; i < length(solid.beads); ++i) {
    const Spot seen = camera.see(solid.beads[i].at);
    drawing.dots[i].at = {seen.x, seen.y};
    if (painter.hides(fine.see(solid.beads[i].at)))
      drawing.dots[i].marker.colour = theme.tint(solid.beads[i].marker.colour, 0.45);
  }
}

}  // namespace sx
