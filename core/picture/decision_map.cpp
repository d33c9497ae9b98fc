#include "core/picture/decision_map.h"

#include "core/math/job.h"

namespace sx {
namespace {

constexpr int kBandHeight = 32;

// Pixels over which features change evenly: one level of a category, or else at most `most` pixels.
struct Stretch {
  int first, count;
  int origin;  // the pixel from which the sheet counts
};

std::vector<Stretch> stretches(const Axis& axis, int pixels, int most,
                               const std::function<double(int)>& coordinate) {
  const auto level = [&](int i) {
    return std::clamp(std::round(coordinate(i)), 0.0, std::max(0, length(axis.levels) - 1) + 0.0);
  };
  std::vector<Stretch> all;
  for (int i = 0; i < pixels; ++i) {
    const bool new_level = i == 0 || level(i) != level(i - 1);
    if (new_level || all.back().count == most) all.push_back({i, 0, new_level ? i : all.back().origin});
    ++all.back().count;
  }
  return all;
}

// Calls store(left, top, band) for bands that tile the viewport, on all cores.
void for_each_band(const Model& model, const Plane& plane, const Viewport& view, bool sparse,
                   const std::function<void(int, int, const Band&)>& store) {
  const auto centre = [&](int i, int j) { return view.from_pixel({i + 0.5, j + 0.5}); };
  const auto columns =
      stretches(plane.axis[0], view.width, view.width, [&](int i) { return centre(i, 0).x; });
  const auto lines = stretches(plane.axis[1], view.height, std::clamp(view.height / 8, 1, kBandHeight),
                               [&](int j) { return centre(0, j).y; });
  Vector across = plane.axis[0].direction;
  Vector down = plane.axis[1].direction;
  for (double& step : across) step *= view.x.size() / view.width;
  for (double& step : down) step *= -view.y.size() / view.height;
  parallel_for_with_progress(length(columns) * length(lines), [&](int index) {
    const Stretch& x = columns[index % length(columns)];
    const Stretch& y = lines[index / length(columns)];
    thread_local Matrix cells;
    if (cells.rows < x.count) cells = Matrix(x.count, 2 * kBandHeight);
    const Matrix mine =
        std::exchange(cells, {});  // a model's own parallel loop may run another band on this thread
    const Band band{y.first - y.origin, mine.top(x.count).columns(0, y.count),
                    mine.top(x.count).columns(kBandHeight, y.count)};
    const Sheet sheet{plane.features(centre(x.first, y.origin)), across, down};
    sparse ? model.Model::predict_band(sheet, band) : model.predict_band(sheet, band);
    store(x.first, y.first, band);
    cells = mine;
  });
}

}  // namespace

Colour mix(Colour from, Colour to, double share) {
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and lround is a library call
  const auto t = static_cast<uint32_t>(share * 256 + 0.5);
  const auto pair = [&](int shift) {
    return ((((from >> shift) & 0xFF00FF) * (256 - t) + ((to >> shift) & 0xFF00FF) * t + 0x800080) >> 8 &
            0xFF00FF)
           << shift;
  };
  return pair(0) | pair(8);
}

Range target_range(const Dataset& data) {
  return data.cached("target range",
                     [&] { return summarize({data.train.y(), data.train.ids.size()}).range.padded(0); });
}

DecisionMap map_of(const Model& model, const Plane& plane, const Viewport& view, Range values, bool sparse) {
  const size_t pixels = static_cast<size_t>(view.width) * view.height;
  const bool classifies = model.classes() > 0;
  DecisionMap map{view.width, view.height, std::vector<uint8_t>(classifies ? pixels : 0),
                  std::vector<float>(pixels)};
  for_each_band(model, plane, view, sparse, [&](int left, int top, const Band& band) {
    const int count = band.value.rows;
    for (int j = 0; j < band.value.cols; ++j) {
      const size_t start = static_cast<size_t>(top + j) * view.width + left;
      const double* value = band.value.col(j);
      if (classifies) {
        std::transform(value, value + count, &map.label[start],
                       [](double v) { return static_cast<uint8_t>(static_cast<int>(v)); });
        std::transform(band.lead.col(j), band.lead.col(j) + count, &map.level[start],
                       [](double v) { return static_cast<float>(v); });
      } else {
        std::transform(value, value + count, &map.level[start],
                       [values](double v) { return static_cast<float>(values.share(v)); });
      }
    }
  });
  return map;
}

void shade(const DecisionMap& map, const Palette& palette, double strength, Colour* pixels) {
  constexpr int kSteps = 256;
  const bool classifies = !map.label.empty();
  const int colours = length(palette.colours);
  std::vector<Colour> tints;
  for (int c = 0; c < (classifies ? colours : 1); ++c) {
    for (int s = 0; s < kSteps; ++s) {
      tints.push_back(
          classifies ? mix(palette.paper, palette.colours[c], strength * (0.25 + 0.75 * s / (kSteps - 1)))
                     : mix(palette.paper, palette.colours[s * colours / kSteps], strength));
    }
  }
  parallel_blocks(map.width * map.height, 1 << 16, [&](int first, int count) {
    const float* level = map.level.data();
    const uint8_t* label = map.label.data();
    const Colour* tint = tints.data();
    for (int i = first; i < first + count; ++i) {
      const int step = static_cast<int>(std::min(1.0F, std::max(0.0F, level[i])) * (kSteps - 1));
      pixels[i] = tint[(classifies ? label[i] * kSteps : 0) + step];
    }
  });
}

Vector curve_of(const Model& model, const Plane& plane, const Viewport& view) {
  Vector curve(view.width);
  for_each_band(model, plane, {view.x, view.y, view.width, 1}, false, [&](int left, int, const Band& band) {
    std::copy_n(band.value.data, band.value.rows, &curve[left]);
  });
  return curve;
}

}  // namespace sx
