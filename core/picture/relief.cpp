#include "core/picture/relief.h"

#include "core/math/job.h"

namespace sx {
namespace {

constexpr double kTall = 0.62;  // the cube's height as drawn, against its width

double inner(Spot a, Spot b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

}  // namespace

Camera::Camera(Turn turn, double width, double height, double margin) : centre_{width / 2, height / 2, 0} {
  width = std::max(8.0, width - 3 * margin);
  height = std::max(8.0, height - margin / 2);
  const double c = std::cos(turn.yaw), s = std::sin(turn.yaw);
  const double level = std::cos(turn.pitch), raised = std::sin(turn.pitch);
  // A wide room stretches it a little, since its height would leave most of that empty.
  const double up = height / (std::sqrt(2.0) * raised + kTall * level);
  const double scale = std::min(width / std::sqrt(2.0), up);
  const double across = std::min(width / std::sqrt(2.0), 1.4 * scale);
  right_ = {c * across, s * across, 0};
  down_ = {s * raised * scale, -c * raised * scale, -kTall * level * scale};
  away_ = {-s * level, c * level, -kTall * raised};
}

Spot Camera::see(Spot p) const {
  const Spot from{p.x - 0.5, p.y - 0.5, p.z - 0.5};
  return {centre_.x + inner(from, right_), centre_.y + inner(from, down_), inner(from, away_)};
}

struct ReliefPainter::Corner {
  float x, y;
  std::array<float, 5> values;  // depth, height, red, green and blue
};

ReliefPainter::ReliefPainter(const Camera& camera, Colour* pixels, int width, int height)
    : camera_(camera),
      pixels_(pixels),
      width_(width),
      height_(height),
      depths_(static_cast<size_t>(width) * height, 1e9F) {}

void ReliefPainter::paint(const Relief& relief) {
  const int side = relief.side;
  const auto height = [&](int i, int j) {
    return std::fmin(
        std::fmax(relief.heights[std::clamp(j, 0, side - 1) * side + std::clamp(i, 0, side - 1)], -3.0), 4.0);
  };
  std::vector<Corner> corners;
  for (int j = 0; j < side; ++j) {
    for (int i = 0; i < side; ++i) {
      const Spot seen = camera_.see({i / (side - 1.0), 1 - j / (side - 1.0), height(i, j)});
      // Lit from above and a little to one side, so that slopes are darker than flats.
      const double run = (side - 1) * kTall;
      const Spot normal{(height(i - 1, j) - height(i + 1, j)) * run / (i % (side - 1) == 0 ? 1 : 2),
                        (height(i, j + 1) - height(i, j - 1)) * run / (j % (side - 1) == 0 ? 1 : 2), 1};
      const double light =
          0.72 + 0.3 * inner(normal, {-0.3, -0.35, 0.887}) / std::sqrt(inner(normal, normal));
      const auto lit = [&](int shift) {
        return static_cast<float>(std::min(255.0, (relief.colours[j * side + i] >> shift & 255) * light));
      };
      corners.push_back(
          {static_cast<float>(seen.x),
           static_cast<float>(seen.y),
           {static_cast<float>(seen.z), static_cast<float>(height(i, j)), lit(16), lit(8), lit(0)}});
    }
  }
  const auto opacity = static_cast<float>(relief.opacity);
  parallel_blocks(height_, blocks_of(height_, thread_count()), [&](int top, int lines) {
    for (int at = 0; at + side < length(corners); ++at) {
      if (at % side == side - 1) continue;
      fill(corners[at], corners[at + 1], corners[at + side], opacity, top, top + lines);
      fill(corners[at + 1], corners[at + side], corners[at + side + 1], opacity, top, top + lines);
    }
  });
}

// Line by line. A pixel belongs to the triangle that holds its centre, so that neighbours neither overlap nor
// leave gaps.
void ReliefPainter::fill(const Corner& a, const Corner& b, const Corner& c, float opacity, int top,
                         int bottom) {
  const auto pixel = [](float edge) { return static_cast<int>(std::ceil(edge - 0.5F)); };
  top = std::max(top, pixel(std::min({a.y, b.y, c.y})));
  bottom = std::min(bottom, pixel(std::max({a.y, b.y, c.y})));
  const float area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
  if (top >= bottom || std::abs(area) < 1e-6F || std::min({a.values[1], b.values[1], c.values[1]}) > 1.001F)
    return;
  std::array<float, 5> by_x{};
  std::array<float, 5> by_y{};
  for (size_t k = 0; k < by_x.size(); ++k) {
    const float to_b = b.values[k] - a.values[k], to_c = c.values[k] - a.values[k];
    by_x[k] = (to_b * (c.y - a.y) - to_c * (b.y - a.y)) / area;
    by_y[k] = (to_c * (b.x - a.x) - to_b * (c.x - a.x)) / area;
  }
  for (int line = top; line < bottom; ++line) {
    const float y = static_cast<float>(line) + 0.5F;
    float left = 1e9F, right = -1e9F;
    for (auto [from, to] : {std::pair(&a, &b), std::pair(&b, &c), std::pair(&a, &c)}) {
      if (from->y > to->y) std::swap(from, to);
      if (y < from->y || y >= to->y) continue;
      const float x = from->x + (to->x - from->x) * (y - from->y) / (to->y - from->y);
      left = std::min(left, x);
      right = std::max(right, x);
    }
    for (int column = std::max(0, pixel(left)), end = std::min(width_, pixel(right)); column < end;
         ++column) {
      const auto value = [&, x = static_cast<float>(column) + 0.5F - a.x](int k) {
        return a.values[k] + by_x[k] * x + by_y[k] * (y - a.y);
      };
      const size_t at = static_cast<size_t>(line) * width_ + column;
      if (value(0) >= depths_[at] || value(1) > 1.001F || value(1) < -0.001F) continue;
      const auto channel = [&](int k) { return static_cast<Colour>(std::clamp(value(k), 0.0F, 255.0F)); };
      const Colour colour = 0xFF000000U | channel(2) << 16 | channel(3) << 8 | channel(4);
      pixels_[at] = opacity < 1 ? mix(pixels_[at], colour, opacity) : colour;
      if (opacity == 1) depths_[at] = value(0);
    }
  }
}

bool ReliefPainter::hides(Spot seen) const {
  constexpr double kSlack = 0.02;  // so that a surface does not hide what is drawn on it
  return seen.x >= 0 && seen.x < width_ && seen.y >= 0 && seen.y < height_ &&
         depths_[static_cast<size_t>(seen.y) * width_ + static_cast<size_t>(seen.x)] < seen.z - kSlack;
}

}  // namespace sx
