// For a table of pixels, the weights of each score or first neuron as a picture.
#include "app/map/pictures.h"
#include "app/views/chart_parts.h"
#include "app/views/view.h"
#include "core/features/pixel_grid.h"

namespace sx {
namespace {

constexpr int kMostPictures = 200;

Pictures weight_pictures(const Model& model, const Theme& theme) {
  const PixelGrid& grid = *pixel_grid(model.data());
  const FirstLayer layer = model.first_layer();
  const Palette ramp = theme.signed_palette();
  const size_t width = model.data().encoding.features.size() + 1;
  Pictures pictures;
  for (int unit = 0; unit < std::min(length(layer.names), kMostPictures); ++unit) {
    const std::span weights = std::span(layer.weights).subspan(unit * width + 1, width - 1);
    const Vector ends = quantiles(weights, {0.01, 0.99});
    const double reach = std::max({-ends[0], ends[1], 1e-300});
    const auto colour = [&](int p) {
      const double share = grid.inputs[p] < 0 ? 0 : std::clamp(weights[grid.inputs[p]] / reach, -1.0, 1.0);
      return ramp.colours[std::isnan(share) ? 128 : static_cast<int>(128 + 127 * share)];
    };
    pictures.push_back({image_with(grid.side, colour), layer.names[unit], theme.rule});
  }
  return pictures;
}

Drawing draw(const ViewInput& input) {
  return gallery_drawing(weight_pictures(*input.run().model, input.theme), Tr::tr("Each pixel's weight"),
                         input.size, input.theme, sign_keys(input.theme));
}

}  // namespace

View pictures_view() {
  return {.name = "pictures",
          .title = Tr::tr("As pictures"),
          .home = Home::Model,
          .scope = Scope::Any,
          .applies =
              [](const ViewInput& input) {
                return pixel_grid(input.data()) && !input.run().model->first_layer().names.empty();
              },
          .draw = draw};
}

}  // namespace sx
