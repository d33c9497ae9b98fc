#include "app/drawing/gallery.h"

#include "app/drawing/names.h"
#include "core/math/job.h"

namespace sx {

double add_gallery(Drawing& drawing, const Pictures& pictures, const QRectF& room) {
  constexpr QSize kGap(6, 18);  // with room for the caption
  int side = 220;
  int columns = 1;
  for (;; side -= 2) {
    columns = std::max(1, static_cast<int>(room.width() + kGap.width()) / (side + kGap.width()));
    if (side <= 38 || (side <= room.width() &&
                       blocks_of(length(pictures), columns) * (side + kGap.height()) <= room.height()))
      break;
  }
  QStringList captions;
  for (const Picture& picture : pictures) captions << picture.caption;
  const int size = side >= 80 ? 13 : 11;
  captions = fitted_names(ShortNames(captions), plot_font(size), side + 4);
  for (int index = 0; index < length(pictures); ++index) {
    const Picture& picture = pictures[index];
    const auto [line, column] = std::div(index, columns);
    const QRectF box(room.topLeft() + QPointF(column * (side + kGap.width()), line * (side + kGap.height())),
                     QSizeF(side, side));
    drawing.cells.push_back(
        {.box = box,
         .outline = picture.frame,
         .image = picture.image,
         .readout =
             picture.row < 0
                 ? QStringList{picture.caption}
                 : QStringList{Tr::tr("Row %1: %2").arg(QString::number(picture.row + 1), picture.caption),
                               Tr::tr("Click to select this row.")},
         .row = picture.row});
    drawing.texts.push_back({{box.left() - 2, box.bottom() + 1, side + 4.0, 15},
                             captions[index],
                             drawing.theme.ink,
                             size,
                             Qt::AlignHCenter});
  }
  return room.top() + blocks_of(length(pictures), columns) * (side + kGap.height());
}

Drawing gallery_drawing(const Pictures& pictures, const QString& title, QSize size, const Theme& theme,
                        std::vector<LegendKey> keys) {
  Drawing drawing = Drawing::blank(theme);
  drawing.title = title;
  drawing.keys = std::move(keys);
  const int top = drawing.place_heading(size.width()) + 4;
  drawing.extent = {0, static_cast<int>(add_gallery(
                           drawing, pictures, QRectF(12, top, size.width() - 24, size.height() - top)))};
  return drawing;
}

}  // namespace sx
