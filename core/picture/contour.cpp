#include "core/picture/contour.h"

#include <cstring>

namespace sx {
namespace {

// weight(i) is how far the grid is, at pixel i, from changing its label.
Segments march(const uint8_t* label, int width, int height, const auto& weight) {
  Segments segments;
  for (int j = 0; j + 1 < height; ++j) {
    const uint8_t* upper = label + static_cast<ptrdiff_t>(j) * width;
    for (int i = 0; i + 1 < width; ++i) {
      while (i + 9 < width && std::memcmp(upper + i, upper + i + 1, 8) == 0 &&
             std::memcmp(upper + i, upper + width + i, 8) == 0 && upper[i] == upper[width + i + 8])
        i += 8;
      const int at = j * width + i;
      const std::array corner{at, at + 1, at + width + 1, at + width, at};
      constexpr std::array<float, 5> kX{0, 1, 1, 0, 0};
      constexpr std::array<float, 5> kY{0, 0, 1, 1, 0};
      std::array<std::array<float, 2>, 4> crossings{};
      int count = 0;
      for (int side = 0; side < 4; ++side) {
        if (label[corner[side]] == label[corner[side + 1]]) continue;
        const float a = weight(corner[side]);
        const float share = a / (a + weight(corner[side + 1]));
        const float t = share >= 0 && share <= 1 ? share : 0.5F;
        crossings[count++] = {static_cast<float>(i) + 0.5F + std::lerp(kX[side], kX[side + 1], t),
                              static_cast<float>(j) + 0.5F + std::lerp(kY[side], kY[side + 1], t)};
      }
      if (count == 2)
        segments.push_back({crossings[0][0], crossings[0][1], crossings[1][0], crossings[1][1]});
      for (int c = 0; count > 2 && c < count; ++c)
        segments.push_back(
            {crossings[c][0], crossings[c][1], static_cast<float>(i + 1), static_cast<float>(j + 1)});
    }
  }
  return segments;
}

}  // namespace

Segments boundary_of(const DecisionMap& map) {
  if (map.label.empty()) return {};
  return march(map.label.data(), map.width, map.height, [&](int i) { return map.level[i]; });
}

Segments level_lines(std::span<const float> grid, int width, double level) {
  const auto height = static_cast<float>(level);
  std::vector<uint8_t> above(grid.size());
  std::ranges::transform(grid, above.begin(), [height](float v) { return v > height ? 1 : 0; });
  return march(above.data(), width, length(grid) / width, [&](int i) { return std::abs(grid[i] - height); });
}

bool on_dash(const Segment& s, Point scale) {
  const bool flat = std::abs(s.x2 - s.x1) > std::abs(s.y2 - s.y1);
  return static_cast<int>((flat ? s.x1 * scale.x : s.y1 * scale.y) / 4) % 3 != 0;
}

void draw_segments(const Segments& segments, Point scale, const Stroke& stroke, Colour* pixels, int width,
                   int height) {
  // Where segments meet, a pixel takes the most that any one covers, so joints do not show.
  std::vector<uint8_t> coverage(static_cast<size_t>(width) * height);
  std::vector<int> touched;
  const double reach = stroke.width / 2 + 0.5;
  for (const Segment& s : segments) {
    if (stroke.dashed && !on_dash(s, scale)) continue;
    const double x1 = s.x1 * scale.x - 0.5, y1 = s.y1 * scale.y - 0.5;
    const double dx = (s.x2 - s.x1) * scale.x, dy = (s.y2 - s.y1) * scale.y;
    const double inverse = 1 / std::max(dx * dx + dy * dy, 1e-12);
    const int left = std::max(0, static_cast<int>(x1 + std::min(dx, 0.0) - reach + 1));
    const int right = std::min(width - 1, static_cast<int>(x1 + std::max(dx, 0.0) + reach));
    const int bottom = std::min(height - 1, static_cast<int>(y1 + std::max(dy, 0.0) + reach));
    for (int j = std::max(0, static_cast<int>(y1 + std::min(dy, 0.0) - reach + 1)); j <= bottom; ++j) {
      for (int i = left; i <= right; ++i) {
        const double t = std::clamp(((i - x1) * dx + (j - y1) * dy) * inverse, 0.0, 1.0);
        const double ex = i - x1 - t * dx, ey = j - y1 - t * dy;
        const auto cover =
            static_cast<uint8_t>(255 * std::clamp(reach - std::sqrt(ex * ex + ey * ey), 0.0, 1.0));
        uint8_t& held = coverage[static_cast<size_t>(j) * width + i];
        if (held == 0 && cover > 0) touched.push_back(j * width + i);
        held = std::max(held, cover);
      }
    }
  }
  for (const int i : touched) pixels[i] = mix(pixels[i], stroke.colour, stroke.opacity * coverage[i] / 255);
}

}  // namespace sx
