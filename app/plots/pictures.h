// Rows and weights as pictures, for tables of pixels, and galleries of them.
#pragma once
#include "app/document/verdict.h"
#include "app/plots/drawing.h"
#include "core/features/pixel_grid.h"

namespace sx {

struct Picture {
  QImage image;  // one pixel for each of the table's
  QString caption;
  QColor frame;
  int row = -1;
};
using Pictures = std::vector<Picture>;

bool has_weight_pictures(const Model& model);
bool has_mistake_pictures(const Dataset& data);

// All of these need a dataset that has a pixel grid.
QImage image_of(const Dataset& data, const Vector& coordinates, const Theme& theme);
// Framed in the colour of its own class, which is the caption.
Picture picture_of_row(const Dataset& data, int row, const Theme& theme);
// The rows that an explanation links to, after the one that it is about if that is a row.
Pictures linked_pictures(const Dataset& data, const Overlays& overlays, const Theme& theme);
// The test rows that the model gets wrong, or without any test rows the training rows; the surest first.
Pictures mistake_pictures(const Assessment& assessment, const Theme& theme);
Pictures weight_pictures(const Model& model, const Theme& theme);

void draw_picture(QPainter& painter, const QRectF& box, const Picture& picture);

// Pictures in lines, each above its caption, as large as lets them all fit. Any that still do not are left
// out.
struct Gallery {
  Gallery(const QRectF& room, int count);
  [[nodiscard]] QRectF box(int index) const;
  [[nodiscard]] int index_at(QPointF at) const;  // or −1
  void paint(QPainter& painter, const Pictures& pictures, const Theme& theme) const;

  QPointF corner;
  int side = 0, columns = 1, shown = 0;
};
Drawing mistakes_drawing(const Pictures& pictures, const Dataset& data, const Theme& theme);
Drawing weights_drawing(const Model& model, const Theme& theme);

}  // namespace sx
