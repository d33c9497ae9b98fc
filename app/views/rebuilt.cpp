// Some pictures, each rebuilt from ever more of the principal components.
#include "app/map/pictures.h"
#include "app/views/chart_parts.h"
#include "core/features/pixel_grid.h"
#include "core/models/unsupervised/silhouette.h"

namespace sx {
namespace {

Drawing draw(const ViewInput& input) {
  const Dataset& data = input.data();
  const Components& components = *input.unsupervised().components();
  const int kept = length(components.directions);
  std::vector<int> counts{0, 1, 2, 5, 10, 20};
  std::erase_if(counts, [&](int count) { return count >= kept; });
  counts.push_back(kept);

  const int columns = length(counts) + 1;
  const double side = std::min(96.0, (input.size.width() - 20.0) / columns);
  const double left = (input.size.width() - side * columns) / 2;
  constexpr double kTop = 46;
  Drawing drawing = Drawing::blank(input.theme);
  drawing.texts.push_back({{0, 4, 1.0 * input.size.width(), 20},
                           Tr::tr("Rebuilt from this many components"),
                           input.theme.ink,
                           12,
                           Qt::AlignHCenter,
                           true});
  for (int c = 0; c < columns; ++c)
    drawing.texts.push_back({{left + c * side, kTop - 19, side, 17},
                             c < length(counts) ? grouped(counts[c]) : Tr::tr("all"),
                             input.theme.muted,
                             12,
                             Qt::AlignHCenter});

  const int lines = std::max(1, static_cast<int>((input.size.height() - kTop) / side));
  std::vector<int> rows = scattered_sample(data.train.size(), 16);  // the same ones however many fit
  rows.resize(std::min(lines, length(rows)));
  for (int line = 0; const int row : rows) {
    const Vector whole = data.train.features.row(row);
    Vector rebuilt = components.centre;
    for (int c = 0, used = 0; c < columns; ++c) {
      for (; c < length(counts) && used < counts[c]; ++used) {
        const Vector& axis = components.directions[used];
        kernel::add_scaled(dot(whole, axis) - dot(components.centre, axis), axis.data(), length(axis),
                           rebuilt.data());
      }
      drawing.cells.push_back(
          {.box = QRectF(left + c * side, kTop + line * side, side, side).adjusted(2, 2, -2, -2),
           .outline = input.theme.rule,
           .image = image_of(data, data.encoding.decode(c < length(counts) ? rebuilt : whole), input.theme),
           .row = data.train.ids[row]});
    }
    ++line;
  }
  return drawing;
}

}  // namespace

View rebuilt_view() {
  return {.name = "rebuilt",
          .title = Tr::tr("Rebuilt"),
          .home = Home::Model,
          .scope = Scope::WithoutTarget,
          .applies = [](const ViewInput& input) { return has_components(input) && pixel_grid(input.data()); },
          .draw = draw};
}

}  // namespace sx
