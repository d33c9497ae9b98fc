// A plot as a plain value, which any thread may build and which paints alike on screens and into files.
#pragma once
#include <QPainter>

#include "app/plots/theme.h"
#include "core/training/history.h"

namespace sx {

struct Ruler {
  enum class Ticks : uint8_t { Numbers, Whole, Percent, Logarithmic, None };
  QString title;
  Range range;
  Ticks ticks = Ticks::Numbers;
  QStringList levels;  // names at 0, 1, 2…
  bool titled = true;  // false where the heading says it

  [[nodiscard]] double share(double value) const;
  [[nodiscard]] double at(double share) const;
  [[nodiscard]] QString text(double value) const;
  // The room that its labels and title need as the vertical axis.
  [[nodiscard]] int breadth() const;
};

struct Series {
  QString name;  // empty to stay out of the legend
  Trace trace;
  QColor colour;
  double width = 2;
  bool dashed = false;
  bool dotted = false;  // a dot on each point
  Vector spread;        // shaded on either side
};

// A vertical line, with a label if it has text.
struct Cursor {
  double x = 0;
  QString text;
  bool faint = false;
};

// Where a drawing's coordinates fall on a painter.
struct Canvas {
  QRectF area;
  Ruler x, y;

  [[nodiscard]] QPointF to_pixel(Point p) const {
    return {area.left() + x.share(p.x) * area.width(), area.bottom() - y.share(p.y) * area.height()};
  }
  [[nodiscard]] Point from_pixel(QPointF p) const {
    return {x.at((p.x() - area.left()) / area.width()), y.at((area.bottom() - p.y()) / area.height())};
  }
};

// What is shown at the pointer.
struct Readout {
  QStringList lines;
  QImage image;
  bool operator==(const Readout&) const = default;
};

struct Drawing {
  using Layer = std::function<void(QPainter&, const Canvas&)>;
  Theme theme;
  QString title;
  QString message;  // in the middle, where there is nothing to plot
  Ruler x, y;
  std::optional<QMargins> margins;  // unset: just enough for the title and the axes
  std::vector<Series> series;
  std::vector<Cursor> cursors;
  bool legend = true;
  Layer below;                                               // the grid and the series
  Layer above;                                               // everything, and not clipped
  std::function<QStringList(const Canvas&, Point)> readout;  // unset: each series' nearest value

  [[nodiscard]] Canvas canvas(QSize size) const;
  // Sets the vertical range to hold every series.
  void fit_y(bool from_zero = false);
  static Drawing saying(const Theme& theme, const QString& message);
};

QColor faded(QColor colour, double opacity);
void draw_arrow(QPainter& painter, const QLineF& line, const QColor& colour, double width);
// Plain text on one line, shortened to fit.
void draw_text(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
               Qt::Alignment align = Qt::AlignLeft);

}  // namespace sx
