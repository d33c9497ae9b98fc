#include "app/drawing/drawing.h"

#include <QRegularExpression>

#include "core/features/date_parts.h"

namespace sx {

double PlotAxis::share(double value) const {
  return ticks == Ticks::Logarithmic ? std::log(value / range.low) / std::log(range.high / range.low)
                                     : range.share(value);
}

double PlotAxis::at(double share) const {
  return ticks == Ticks::Logarithmic ? range.low * std::pow(range.high / range.low, share) : range.at(share);
}

QString PlotAxis::text(double value) const {
  if (ticks == Ticks::Percent) return percent(value);
  if (ticks == Ticks::Dates || ticks == Ticks::Clock)
    return position_text(
        ticks == Ticks::Clock ? DatePart::Clock : (range.size() > 30 ? DatePart::Day : DatePart::Moment),
        value);
  if (ticks == Ticks::Logarithmic)
    return value < 1e6 ? brief(value, 3)
                       : QString::number(value, 'g', 3).replace(QRegularExpression("e\\+0?"), "e");
  if (std::abs(value) < range.size() * 1e-9) return "0";
  const double largest = std::max(std::abs(range.low), std::abs(range.high));
  return brief(value, 4 + static_cast<int>(std::clamp(std::log10(largest / range.size()), 0.0, 12.0)));
}

int PlotAxis::breadth() const {
  const int title_room = title.isEmpty() ? 8 : 24;
  if (ticks == Ticks::None) return title_room + 6;
  const QFontMetrics metrics(plot_font(11));
  if (ticks == Ticks::Dates || ticks == Ticks::Clock)
    return title_room + 6 + metrics.horizontalAdvance(ticks == Ticks::Dates ? "2000-00-00" : "00:00:00");
  int widest = 30;
  for (const QString& level : levels.mid(0, 100))
    widest = std::clamp(metrics.horizontalAdvance(level), widest, 76);
  if (levels.empty() && ticks != Ticks::Percent) {
    const double step = std::pow(10, std::floor(std::log10(range.size() / 5)));
    for (const double end : {range.low, range.high}) {
      const double tick = ticks == Ticks::Logarithmic ? std::pow(10, std::round(std::log10(end)))
                                                      : (std::round(end / step / 10) * 10 + 5) * step;
      widest = std::max(widest, 7 * length(text(tick)) - 2);
    }
  }
  return title_room + widest + 6;
}

Canvas Drawing::canvas(QSize size) const {
  const int bottom = (x.ticks == PlotAxis::Ticks::None ? 6 : 22) + (x.title.isEmpty() || !x.titled ? 0 : 16);

  QRect area = QRect({}, size).marginsRemoved(
      margins.value_or(QMargins(y.breadth(), std::max(heading, 2) + 6, 16, bottom)));
  area.setSize(area.size().expandedTo({8, 8}));
  return {area, x, y};
}

void Drawing::fit_y(bool from_zero) {
  Vector values;
  for (const Series& line : series) {
    for (int i = 0; i < length(line.trace.y); ++i) {
      const double spread = line.spread.empty() ? 0 : line.spread[i];
      for (const double value : {line.trace.y[i] - spread, line.trace.y[i] + spread}) {
        if (y.ticks != PlotAxis::Ticks::Logarithmic || value > 0) values.push_back(value);
      }
    }
  }
  const Summary summary = summarize(values);
  if (y.ticks == PlotAxis::Ticks::Logarithmic) {
    y.range = summary.count > 0 ? Range{std::max(summary.range.low, summary.range.high * 1e-12) / 1.5,
                                        summary.range.high * 1.5}
                                : Range{0.1, 1};
    return;
  }
  y.range = summary.count > 0 ? summary.range : Range{0, 1};
  if (from_zero) y.range = {std::min(0.0, y.range.low), y.range == Range{0, 0} ? 1 : y.range.high};
  if (y.ticks == PlotAxis::Ticks::Percent)
    y.range = {std::max(0.0, std::min(y.range.low, y.range.high - 0.1)), std::max(0.1, y.range.high)};
  y.range = y.range.padded(0.06);
}

int Drawing::place_heading(int width) {
  constexpr int kCorner = 44;  // for the buttons of its pane
  if (heading >= 0) return heading;
  std::vector<LegendKey> named;
  for (const Series& line : series)
    named.push_back({line.name, LegendKey::Sample::Line, QPen(line.colour, line.width, line.dash)});
  for (const Contour& contour : contours)
    named.push_back({contour.name, LegendKey::Sample::Line, contour.pen});
  for (const Shape& shape : shapes)
    named.push_back(
        {shape.name, shape.arrow ? LegendKey::Sample::Arrow : LegendKey::Sample::Line, shape.pen});
  for (const Dot& dot : dots) named.push_back(LegendKey::of(dot.name, dot.marker));
  std::erase_if(named, [this](const LegendKey& key) { return !legend || key.text.isEmpty(); });
  keys.insert(keys.begin(), named.begin(), named.end());
  const double beside =
      title.isEmpty() ? 12 : 26 + QFontMetricsF(plot_font(12, true)).horizontalAdvance(title);
  const Range room{12, width - 8.0};
  // Beside the title if they all fit there, else under it.
  std::vector<LegendKey> tried = keys;
  const bool fits = title.isEmpty() || place_keys(tried, {beside, 6}, room, 4, kCorner).y() == 6;
  const double last = place_keys(keys, fits ? QPointF(beside, 6) : QPointF(12, 6 + kLegendLine), room, 3).y();
  heading = title.isEmpty() && keys.empty() ? 0 : static_cast<int>(last) + kLegendLine;
  return heading;
}

Drawing Drawing::blank(const Theme& theme) {
  Drawing drawing = saying(theme, {});
  drawing.margins = QMargins();
  return drawing;
}

Drawing Drawing::saying(const Theme& theme, const QString& message) {
  return {.theme = theme,
          .message = message,
          .x = {.ticks = PlotAxis::Ticks::None},
          .y = {.ticks = PlotAxis::Ticks::None}};
}

QColor faded(QColor colour, double opacity) {
  colour.setAlphaF(static_cast<float>(opacity));
  return colour;
}

void draw_arrow(QPainter& painter, const QLineF& line, const QColor& colour, double width) {
  if (line.length() < 2) return;
  const QPointF along = (line.p2() - line.p1()) / line.length() * std::min(line.length(), 5 * width);
  const QPointF across(-0.4 * along.y(), 0.4 * along.x());
  painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
  painter.drawLine(line.p1(), line.p2() - along);
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  painter.drawPolygon(QPolygonF({line.p2(), line.p2() - along + across, line.p2() - along - across}));
}

void draw_text(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
               Qt::Alignment align, Qt::TextElideMode cut) {
  painter.setPen(colour);
  painter.drawText(box, static_cast<int>(align | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                   QFontMetricsF(painter.font()).elidedText(text.left(400), cut, box.width() + 1));
}

}  // namespace sx
