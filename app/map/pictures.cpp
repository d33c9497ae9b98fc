#include "app/map/pictures.h"

namespace sx {
QImage image_with(int side, const std::function<Colour(int)>& colour) {
  QImage image(side, side, QImage::Format_RGB32);
  for (int p = 0; p < side * side; ++p) image.setPixel(p % side, p / side, colour(p));
  return image;
}

QImage image_of(const Dataset& data, const Vector& coordinates, const Theme& theme) {
  const PixelGrid& grid = *pixel_grid(data);
  const Vector shades = grid.shades(coordinates);
  return image_with(grid.side, [&](int p) {
    return grid.inked ? mix(theme.paper.rgb(), theme.ink.rgb(), shades[p])
                      : mix(0xFF000000, 0xFFFFFFFF, shades[p]);
  });
}

Picture picture_of_row(const Dataset& data, int row, const Theme& theme) {
  if (!data.has_target())
    return {image_of(data, data.coordinates(row), theme), row_name(data, row), theme.muted, row};
  const Column& target = data.table->columns[data.roles.target];
  const auto label = std::ranges::find(data.labels, target.values[row], &Label::value);
  const bool known = label != data.labels.end();
  return {image_of(data, data.coordinates(row), theme), known ? label->name : brief(target.values[row]),
          known ? theme.class_colour(label->style) : theme.muted, row};
}

Pictures linked_pictures(const Dataset& data, const Overlays& overlays, const Theme& theme) {
  Pictures pictures;
  for (const Overlay& overlay : overlays) {
    const auto* links = std::get_if<Links>(&overlay);
    if (links == nullptr || !pixel_grid(data)) continue;
    pictures.push_back({image_of(data, data.encoding.decode(links->from), theme), "?", theme.ink});
    for (const int row : std::span(links->rows).first(std::min(length(links->rows), kExplainedRows)))
      pictures.push_back(picture_of_row(data, row, theme));
  }
  return pictures;
}

}  // namespace sx
