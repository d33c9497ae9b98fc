#include "app/drawing/legend.h"

#include "app/drawing/drawing.h"

namespace sx {
namespace {

using Sample = LegendKey::Sample;

double sample_width(const LegendKey& key) {
  if (key.sample == Sample::None) return 0;
  return key.sample == Sample::Line || key.sample == Sample::Arrow ? 22
                                                                   : (key.sample == Sample::Ramp ? 19 : 16);
}

void paint_sample(QPainter& painter, const LegendKey& key, const Theme& theme) {
  const QRectF box(key.box.topLeft(), QSizeF(sample_width(key) - 2, kLegendLine));
  const QPointF at = box.center();
  const QLineF across(box.left() + 1, at.y(), box.right() - 2, at.y());
  painter.setPen(key.pen);
  switch (key.sample) {
    case Sample::None: return;
    case Sample::Line: return painter.drawLine(across);
    case Sample::Marker: return draw_marker(painter, at, key.marker, theme);
    case Sample::Ring: return draw_rings(painter, {at}, 5.5, key.pen);
    case Sample::Pointer: return draw_pointer(painter, at - QPointF(8, 0), {1, 0}, theme);
    case Sample::Arrow: return draw_arrow(painter, across, key.pen.color(), 1.6);
    case Sample::Cross:
      return painter.drawLines(
          {QLineF(at - QPointF(4, 4), at + QPointF(4, 4)), QLineF(at - QPointF(4, -4), at + QPointF(4, -4))});
    case Sample::Ramp:
      for (int i = 0; i < length(key.ramp); ++i) {
        const double each = 24.0 / length(key.ramp);
        painter.fillRect(QRectF(box.left() - 9 + each * i, box.top() + 5, each + 0.5, 8), key.ramp[i]);
      }
  }
}

}  // namespace

QPointF place_keys(std::vector<LegendKey>& keys, QPointF start, Range room, int most_lines, int corner) {
  const QFontMetricsF metrics(plot_font());
  QPointF next = start;
  for (int i = 0, line = 1; i < length(keys); ++i) {
    const double right = room.high - (line == 1 ? corner : 0);
    const double width =
        sample_width(keys[i]) + std::min(260.0, metrics.horizontalAdvance(keys[i].text.left(80))) + 2;
    if (line == most_lines && next.x() + width > right - (i + 1 < length(keys) ? 80 : 0)) {
      keys[i] = {.text = Tr::tr("… (%1 more)").arg(length(keys) - i), .box = {next, QSizeF(90, kLegendLine)}};
      keys.resize(i + 1);
      return {room.high, next.y()};
    }
    if (next.x() + width > right && next.x() > room.low) {
      next = {room.low, next.y() + kLegendLine};
      ++line;
    }
    keys[i].box = {next, QSizeF(width, kLegendLine)};
    next.rx() += width + 11;
  }
  return next;
}

void paint_keys(QPainter& painter, const std::vector<LegendKey>& keys, const Theme& theme) {
  painter.setFont(plot_font());
  for (const LegendKey& key : keys) {
    paint_sample(painter, key, theme);
    draw_text(painter, key.box.adjusted(sample_width(key), 0, 0, 0), key.text, theme.ink);
  }
}

}  // namespace sx
