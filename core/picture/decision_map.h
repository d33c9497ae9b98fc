// A model's prediction at the centre of every pixel.
#pragma once
#include "core/projection/cloud.h"

namespace sx {

using Colour = uint32_t;  // premultiplied ARGB
Colour mix(Colour from, Colour to, double share);

// Colours by class, or along a ramp by value.
struct Palette {
  std::vector<Colour> colours;
  Colour paper = 0;
};

// Line 0 is the top. `level` is the winner's lead, or for regression the value's share of the scale's range.
struct DecisionMap {
  int width = 0;
  int height = 0;
  ColourScale scale;
  std::vector<uint8_t> label;  // empty for regression
  std::vector<float> level;

  // The class or the value at one of its pixels.
  [[nodiscard]] double at(Point pixel) const;
};

// A neuron's response, which runs from −1 to 1.
inline constexpr ColourScale kResponseScale{{-1, -0.5, 0, 0.5, 1}};

// The pixels of a `sparse` map are too far apart to share work, so each is predicted on its own.
DecisionMap map_of(const Model& model, const Projection& projection, const Viewport& view,
                   const ColourScale& scale = {}, bool sparse = false);
// A pale tint of each pixel's colour, stronger where the model is surer.
void shade(const DecisionMap& map, const Palette& palette, double strength, Colour* pixels);
// Lays a veil of this colour over the pixels where the lead is less than `lead`.
void shade_margin(const DecisionMap& map, double lead, Colour veil, Colour* pixels);
// The prediction along the horizontal axis, at the centre of each pixel.
Vector curve_of(const Model& model, const Projection& projection, const Viewport& view);

}  // namespace sx
