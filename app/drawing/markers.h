// Points as markers: a shape and colour for each class, hollow for test rows, and rings around some.
#pragma once
#include <QPainter>

#include "app/drawing/theme.h"
#include "core/picture/points.h"

namespace sx {

struct Marker {
  int shape = 0;  // wraps around
  QColor colour;
  bool hollow = false;
  double radius = 4;
};
void draw_marker(QPainter& painter, QPointF at, const Marker& marker, const Theme& theme);

// The points' markers, where they do not follow from a target.
struct Colouring {
  std::vector<uint8_t> of_point;  // an index into `markers`
  std::vector<Marker> markers;    // whose radius is a share of the usual
  QString title;
  std::vector<std::pair<QString, Marker>> keys;
};

// The rows of one view, in that view's device pixels.
struct Points {
  Points(std::shared_ptr<const Cloud> rows, const Viewport& shown, const Theme& colours, const Palette& inks,
         const Selection& selection, double pixel_ratio, bool drawn = true,
         std::shared_ptr<const Colouring> own = {});
  // The same rows in other colours.
  Points(const Points& like, PointLayer recoloured, std::shared_ptr<const Colouring> own);

  // As shapes, for a vector file; the painter counts logical pixels from the view's corner.
  void paint_shapes(QPainter& painter) const;
  [[nodiscard]] QPointF centre(const Mark& mark) const { return {mark.x / ratio, mark.y / ratio}; }

  std::shared_ptr<const Cloud> cloud;
  std::shared_ptr<const Colouring> colouring;
  Theme theme;
  Palette palette;
  double ratio;
  Viewport view;
  PointLayer layer;
  double radius;
  QImage image;  // of them all

 private:
  void paint_image();
  void paint_pointers(QPainter& painter) const;
  [[nodiscard]] std::span<const uint8_t> point_colours() const {
    return colouring ? colouring->of_point : cloud->colour;
  }
  [[nodiscard]] Marker marker_of(const Mark& mark) const;
  [[nodiscard]] QImage density_image() const;
};

// Beside an outlier's marker, pointing the way to where the row really is.
void draw_pointer(QPainter& painter, QPointF at, QPointF way, const Theme& theme);
// Stamped where the painter draws pixels, since thousands may be wanted in each frame.
void draw_rings(QPainter& painter, const std::vector<QPointF>& centres, double radius, const QPen& pen);

}  // namespace sx
