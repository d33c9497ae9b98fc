// A model's prediction at the centre of every pixel.
#pragma once
#include "core/picture/plane.h"

namespace sx {

using Colour = uint32_t;  // premultiplied ARGB
Colour mix(Colour from, Colour to, double share);

// Colours by class, or along a ramp by value.
struct Palette {
  std::vector<Colour> colours;
  Colour paper = 0;
};

// Line 0 is the top. `level` is the winner's lead, or for regression the value's share of the target's range.
struct DecisionMap {
  int width = 0;
  int height = 0;
  std::vector<uint8_t> label;  // empty for regression
  std::vector<float> level;
};

// The range of the training targets, over which values are coloured.
Range target_range(const Dataset& data);
// The pixels of a `sparse` map are too far apart to share work, so each is predicted on its own.
DecisionMap map_of(const Model& model, const Plane& plane, const Viewport& view, Range values,
                   bool sparse = false);
// A pale tint of each pixel's colour, stronger where the model is surer.
void shade(const DecisionMap& map, const Palette& palette, double strength, Colour* pixels);
// The prediction along the horizontal axis, at the centre of each pixel.
Vector curve_of(const Model& model, const Plane& plane, const Viewport& view);

}  // namespace sx
