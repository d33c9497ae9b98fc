// Surfaces over a square, seen from any side and painted without a graphics card.
#pragma once

#include "core/picture/decision_map.h"

namespace sx {

// In radians. With both at 0 the eye is level, and x runs to the right.
struct Turn {
  double yaw = 0.6;
  double pitch = 0.65;

  bool operator==(const Turn&) const = default;
};

// In the unit cube, z being up. Or as seen: x and y in pixels, and z the distance from the eye.
struct Spot {
  double x = 0, y = 0, z = 0;
};

// A parallel projection, at a scale that stays the same from every side.
class Camera {
 public:
  Camera(Turn turn, double width, double height, double margin);
  [[nodiscard]] Spot see(Spot p) const;

 private:
  Spot right_, down_, away_, centre_;
};

// Heights on a square grid, line 0 being at y = 1. What lies above or below the cube is cut off.
struct Relief {
  int side = 0;
  std::vector<float> heights;
  std::vector<Colour> colours;
  double opacity = 1;
};

class ReliefPainter {
 public:
  ReliefPainter(const Camera& camera, Colour* pixels, int width, int height);

  void paint(const Relief& relief);           // the opaque ones first
  [[nodiscard]] bool hides(Spot seen) const;  // whether an opaque one is in front of it

 private:
  struct Corner;
  void fill(const Corner& a, const Corner& b, const Corner& c, float opacity, int top, int bottom);

  Camera camera_;
  Colour* pixels_;
  int width_, height_;
  std::vector<float> depths_;
};

}  // namespace sx
