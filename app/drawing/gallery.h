// Small pictures in lines, each above its caption.
#pragma once

#include "app/drawing/drawing.h"

namespace sx {

struct Picture {
  QImage image;  // one pixel for each of the table's
  QString caption;
  QColor frame;
  int row = -1;
};
using Pictures = std::vector<Picture>;

// As large as lets them all fit `room`, down to a least size past which they run on below it. Returns where
// they end.
double add_gallery(Drawing& drawing, const Pictures& pictures, const QRectF& room);
// A whole drawing of them, under a title.
Drawing gallery_drawing(const Pictures& pictures, const QString& title, QSize size, const Theme& theme,
                        std::vector<LegendKey> keys = {});

}  // namespace sx
