// A plot as a plain value, which any thread may build and which paints alike on screens and into files.
#pragma once
#include <QPainter>

#include "app/drawing/legend.h"
#include "app/drawing/theme.h"
#include "core/models/parameters.h"
#include "core/training/history.h"

namespace sx {

struct PlotAxis {
  enum class Ticks : uint8_t { Numbers, Whole, Percent, Logarithmic, Dates, Clock, None };
  QString title;
  Range range;
  Ticks ticks = Ticks::Numbers;
  QStringList levels;         // names at 0, 1, 2…
  bool titled = true;         // false where the heading says it
  bool on_the_right = false;  // for the vertical axis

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
  Qt::PenStyle dash = Qt::SolidLine;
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
  PlotAxis x, y;

  [[nodiscard]] QPointF to_pixel(Point p) const {
    return {area.left() + x.share(p.x) * area.width(), area.bottom() - y.share(p.y) * area.height()};
  }
  [[nodiscard]] Point from_pixel(QPointF p) const {
    return {x.at((p.x() - area.left()) / area.width()), y.at((area.bottom() - p.y()) / area.height())};
  }
};

struct Dot {
  QString name;
  Point at;
  Marker marker;
};

// Loose lines in the axes' units, such as those of equal height.
struct Contour {
  QString name;
  QList<QLineF> lines;
  QPen pen;
};

// A line through points in the axes' units.
struct Shape {
  QString name;
  QPolygonF points;
  QPen pen;
  QColor fill;         // if set, it is closed
  bool arrow = false;  // from its first point to its last
  int dotted = 0;      // how many of its first points have a dot
};

// Words at a place in the axes' units. Those that would cover an earlier one are left out.
struct Tag {
  QPointF at;
  QString text;
  QColor colour;
  QPointF side;  // the way, on the screen, in which it stands off; none to be centred
  int size = 11;
};

// The next four are laid out already, in logical pixels.

// A box that can be pointed at: a cell of a matrix, a bar, a node or a picture.
struct Cell {
  QRectF box;
  QColor fill, outline;  // unset for none
  double corner = 0;
  QImage image;
  bool smooth = false;  // whether the image is a field, rather than pixels to be told apart
  QStringList readout;
  std::function<bool(const Rows&, int index)> holds;  // the rows that it stands for, which a click selects
  int row = -1;                                       // or the one row
  int part = -1;                                      // of the model, for the map to show
  Remedy changes;                                     // that a click makes
  bool faint = false;                                 // since it holds none of the selection
};

struct Text {
  QRectF box;
  QString text;
  QColor colour;
  int size = 11;
  Qt::Alignment align = Qt::AlignLeft;
  bool strong = false;
  bool wrapped = false;
};

struct Connector {
  QLineF line;
  QPen pen;
};

struct Symbol {
  QPointF at;
  Marker marker;
};

// A button beside the drawing.
struct Offer {
  QString label;
  QString help;
  Remedy changes;

  bool operator==(const Offer&) const = default;
};

struct Frame;

struct Drawing {
  using Layer = std::function<void(QPainter&, const Canvas&)>;

  Theme theme;
  QString title;
  QString message;  // in the middle, where there is nothing to plot
  PlotAxis x, y;
  std::optional<QMargins> margins;  // unset: just enough for the heading and the axes
  std::vector<Series> series;
  std::vector<Cursor> cursors;
  std::vector<Dot> dots;
  std::vector<Contour> contours;
  std::vector<Shape> shapes;
  std::vector<Tag> tags;
  QImage field;  // stretched between the axes, under all else
  std::shared_ptr<const Points> scatter;

  std::vector<Connector> connectors;
  std::vector<Cell> cells;
  std::vector<Symbol> symbols;
  std::vector<Text> texts;
  QSize extent;        // where that is more than its room, it scrolls
  bool zooms = false;  // whether more room would show more
  bool turns = false;  // whether dragging shows it from another side

  bool legend = true;           // of the named series, contours and dots
  std::vector<LegendKey> keys;  // and of anything else
  int heading = -1;             // its height, once place_heading has been called

  DatasetPtr data;                        // whose rows the cells hold
  int steps_per_x = 0;                    // if positive, picking a place goes to that step
  std::optional<Parameter> sets;          // or gives this parameter that value
  std::function<double(Point)> value_at;  // or, if set, the value that this gives for the place
  std::function<Remedy(Point)> click;     // the changes that a click on a place makes
  std::function<QString(Point)> height;   // what the field stands for at a place
  std::vector<Offer> offers;
  QString plain;  // as text to copy, with tabs between cells

  // The map alone is too dense to be data, and paints itself under the grid and over everything.
  std::shared_ptr<const Frame> frame;
  Layer below, above;

  [[nodiscard]] Canvas canvas(QSize size) const;
  // Sets the vertical range to hold every series.
  void fit_y(bool from_zero = false);
  // Sets the legend beside and under the title, once all that is named has been added. Returns `heading`.
  int place_heading(int width);

  static Drawing saying(const Theme& theme, const QString& message);
  static Drawing blank(const Theme& theme);  // for shapes that are laid out, with no axes
};

inline QPointF to_qt(Point p) { return {p.x, p.y}; }
QColor faded(QColor colour, double opacity);
void draw_arrow(QPainter& painter, const QLineF& line, const QColor& colour, double width);
// Plain text on one line, shortened to fit.
void draw_text(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
               Qt::Alignment align = Qt::AlignLeft, Qt::TextElideMode cut = Qt::ElideRight);

}  // namespace sx
