#include "app/drawing/pointing.h"

#include "core/math/job.h"

namespace sx {
namespace {

// In the scatter's cloud, or −1.
int point_at(const Drawing& drawing, const Canvas& canvas, QPointF pixel) {
  if (!drawing.scatter) return -1;
  const Points& points = *drawing.scatter;
  const std::vector<int> near = points_near(
      *points.cloud, points.view, points.view.to_pixel(canvas.from_pixel(pixel)), kReach * points.ratio, 1);
  return near.empty() ? -1 : near[0];
}

QStringList place_text(const Drawing& drawing, Point at) {
  return {drawing.x.title + " = " + drawing.x.text(at.x), drawing.y.title + " = " + drawing.y.text(at.y)};
}

// Each one's value nearest a place along the horizontal axis.
QStringList series_text(const Drawing& drawing, double x) {
  QStringList lines;
  for (const Series& line : drawing.series) {
    const Vector& xs = line.trace.x;
    if (line.name.isEmpty() || xs.empty() || length(lines) > 12) continue;
    const auto nearest = std::ranges::min_element(xs, {}, [x](double v) { return std::abs(v - x); });
    const double y = line.trace.y[nearest - xs.begin()];
    if (lines.empty())
      lines << drawing.x.title + ' ' +
                   (drawing.x.ticks == PlotAxis::Ticks::Whole ? grouped(std::llround(*nearest))
                                                              : drawing.x.text(*nearest));
    if (std::isfinite(y))
      lines << line.name + ": " + (drawing.y.ticks == PlotAxis::Ticks::Percent ? percent(y) : brief(y));
  }
  return lines;
}

}  // namespace

const Cell* cell_at(const Drawing& drawing, QPointF pixel) {
  const auto found = std::ranges::find_if(drawing.cells, [&](const Cell& cell) {
    return !cell.readout.empty() && cell.box.adjusted(-1, -1, 1, 1).contains(pixel);
  });
  return found == drawing.cells.end() ? nullptr : &*found;
}

Readout readout_at(const Drawing& drawing, const Canvas& canvas, QPointF pixel) {
  if (const Cell* cell = cell_at(drawing, pixel)) return {cell->readout, {}, cell->row, cell->part};
  if (const int point = point_at(drawing, canvas, pixel); point >= 0) {
    const Cloud& cloud = *drawing.scatter->cloud;
    return {.lines = QStringList{Tr::tr("Row %1").arg(cloud.row[point] + 1)} +
                     place_text(drawing, {cloud.x[point], cloud.y[point]}),
            .row = cloud.row[point]};
  }
  const Point at = canvas.from_pixel(pixel);
  if (drawing.scatter || drawing.x.title.isEmpty()) return {};
  if (drawing.height) return {place_text(drawing, at) << drawing.height(at)};
  return {drawing.contours.empty() ? series_text(drawing, at.x)
                                   : place_text(drawing, at).first(drawing.y.title.isEmpty() ? 1 : 2)};
}

bool stands_for(const Cell& cell, const Rows& rows, int index) {
  return cell.holds ? cell.holds(rows, index) : cell.row == rows.ids[index];
}

std::vector<int> rows_at(const Drawing& drawing, const Canvas& canvas, QPointF pixel) {
  if (const int point = point_at(drawing, canvas, pixel); point >= 0)
    return {drawing.scatter->cloud->row[point]};
  const Cell* cell = cell_at(drawing, pixel);
  std::vector<int> found;
  if (cell == nullptr || !drawing.data) return found;
  for (const Rows* rows : drawing.data->parts()) {
    for (int i = 0; i < rows->size(); ++i) {
      check_cancelled();
      if (stands_for(*cell, *rows, i)) found.push_back(rows->ids[i]);
    }
  }
  return found;
}

std::vector<int> rows_within(const Points& points, const Canvas& canvas, const QRectF& box) {
  const Point low = points.view.to_pixel(canvas.from_pixel(box.topLeft()));
  const Point high = points.view.to_pixel(canvas.from_pixel(box.bottomRight()));
  const Cloud& cloud = *points.cloud;
  std::vector<int> rows;
  for (int i = 0; i < cloud.size(); ++i) {
    const Point p = cloud.pixel_of(i, points.view);
    if (p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y) rows.push_back(cloud.row[i]);
  }
  return rows;
}

void show_selection(Drawing& drawing, const Selection& selection) {
  constexpr double kMostTests = 3e6;  // past which nothing is made faint, rather than the wrong cells
  if (!selection || !drawing.data || drawing.cells.empty()) return;
  std::vector<std::pair<const Rows*, int>> selected;
  for (const Rows* rows : drawing.data->parts()) {
    for (int i = 0; i < rows->size(); ++i) {
      if (rows->ids[i] < length(*selection) && (*selection)[rows->ids[i]]) selected.emplace_back(rows, i);
    }
  }
  if (1.0 * length(selected) * length(drawing.cells) > kMostTests) return;
  for (Cell& cell : drawing.cells) {
    check_cancelled();
    cell.faint = (cell.holds || cell.row >= 0) && std::ranges::none_of(selected, [&](const auto& row) {
                   return stands_for(cell, *row.first, row.second);
                 });
  }
}

}  // namespace sx
