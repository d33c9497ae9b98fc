// The keys that say what each mark of a plot means.
#pragma once

#include <QPainter>

#include "app/drawing/markers.h"

namespace sx {

inline constexpr int kLegendLine = 18;

struct LegendKey {
  enum class Sample : uint8_t { None, Line, Marker, Ring, Ramp, Pointer, Cross, Arrow };

  QString text;
  Sample sample = Sample::None;
  QPen pen;
  Marker marker;
  std::vector<QColor> ramp;
  QRectF box;

  static LegendKey of(const QString& text, const Marker& marker) {
    return {text, Sample::Marker, {}, marker};
  }
};

// Sets the keys in lines as wide as `room`, from `start`; the first line ends `corner` sooner. Those that do
// not fit are counted in a last one. Returns where one more would go.
QPointF place_keys(std::vector<LegendKey>& keys, QPointF start, Range room, int most_lines, int corner = 0);
void paint_keys(QPainter& painter, const std::vector<LegendKey>& keys, const Theme& theme);

}  // namespace sx
