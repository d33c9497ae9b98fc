#include "core/picture/decision_map.h"

#include "core/math/job.h"

namespace sx {
namespace {

constexpr int kBandHeight = 32;

// Is given the values and leads of the pixels from (left, top) on: entry (i, j) is that many right and down.
using Store = std::function<void(int left, int top, Block value, Block lead)>;

// Pixels over which features change evenly: one cell of a stepped axis, or else at most `most` pixels.
struct Stretch {
  int first, count;
  int origin;  // the pixel from which the sheet counts
};

std::vector<Stretch> stretches(const Axis& axis, int pixels, int most,
                               const std::function<double(int)>& place) {
  std::vector<Stretch> all;
  for (int i = 0; i < pixels; ++i) {
    const bool new_cell =
        i == 0 || (axis.stepped && axis.coordinate(place(i)) != axis.coordinate(place(i - 1)));
    if (new_cell || all.back().count == most) all.push_back({i, 0, new_cell ? i : all.back().origin});
    ++all.back().count;
  }
  return all;
}

// Where the lift is linear: its steps from one pixel to the next.
std::optional<Sheet> sheet_of(const Projection& projection, const Viewport& view) {
  const auto slopes = projection.slopes();
  if (!slopes) return {};
  Sheet sheet{Vector((*slopes)[0].size()), (*slopes)[0], (*slopes)[1]};
  for (double& step : sheet.across) step *= projection.axis[0].stepped ? 0 : view.x.size() / view.width;
  for (double& step : sheet.down) step *= projection.axis[1].stepped ? 0 : -view.y.size() / view.height;
  return sheet;
}

void predict_bands(const Model& model, const Projection& projection, const Viewport& view, const Sheet& steps,
                   bool sparse, const Store& store) {
  const auto columns =
      stretches(projection.axis[0], view.width, view.width, [&](int i) { return view.centre_of(i, 0).x; });
  const auto lines = stretches(projection.axis[1], view.height, std::clamp(view.height / 8, 1, kBandHeight),
                               [&](int j) { return view.centre_of(0, j).y; });
  parallel_for_with_progress(length(columns) * length(lines), [&](int index) {
    const Stretch& x = columns[index % length(columns)];
    const Stretch& y = lines[index / length(columns)];
    thread_local Matrix cells;
    if (cells.rows < x.count) cells = Matrix(x.count, 2 * kBandHeight);
    const Matrix mine =
        std::exchange(cells, {});  // a model's own parallel loop may run another band on this thread
    const Band band{y.first - y.origin, mine.top(x.count).columns(0, y.count),
                    mine.top(x.count).columns(kBandHeight, y.count)};
    const Sheet sheet{projection.features(view.centre_of(x.first, y.origin)), steps.across, steps.down};
    sparse ? model.Model::predict_band(sheet, band) : model.predict_band(sheet, band);
    store(x.first, y.first, band.value, band.lead);
    cells = mine;
  });
}

void predict_patches(const Model& model, const Projection& projection, const Viewport& view,
                     const Store& store) {
  const int side = std::clamp(std::max(view.width, view.height) / 80 * 16, 16, 96);
  const int across = blocks_of(view.width, side);
  parallel_for_with_progress(across * blocks_of(view.height, side), [&](int index) {
    const int left = index % across * side;
    const int top = index / across * side;
    const PixelBox box{left, top, std::min(side, view.width - left), std::min(side, view.height - top)};
    const LiftedPixels lifted = projection.lift(view, box);
    const Prediction out(box.area() + kLanes, model.classes());
    model.predict_patch(lifted.patch, out);
    for (int first = 0; const PixelBox& own : lifted.boxes) {
      store(own.left, own.top, {out.value() + first, own.width, own.height, own.width},
            {out.lead() + first, own.width, own.height, own.width});
      first += own.area();
    }
  });
}

// On all cores, in whichever way lets neighbouring pixels share the most work.
void predict_pixels(const Model& model, const Projection& projection, const Viewport& view, bool sparse,
                    const Store& store) {
  const std::optional<Sheet> steps = sheet_of(projection, view);
  if (steps && model.shares_work_on(*steps))
    return predict_bands(model, projection, view, *steps, sparse, store);
  predict_patches(model, projection, view, store);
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

double DecisionMap::at(Point pixel) const {
  const size_t index = static_cast<size_t>(pixel.y) * width + static_cast<size_t>(pixel.x);
  return label.empty() ? scale.range().at(level[index]) : label[index];
}

DecisionMap map_of(const Model& model, const Projection& projection, const Viewport& view,
                   const ColourScale& scale, bool sparse) {
  const size_t pixels = static_cast<size_t>(view.width) * view.height;
  const bool classifies = model.classes() > 0;
  DecisionMap map{view.width, view.height, scale, std::vector<uint8_t>(classifies ? pixels : 0),
                  std::vector<float>(pixels)};
  predict_pixels(model, projection, view, sparse, [&](int left, int top, Block values, Block leads) {
    const int count = values.rows;
    for (int j = 0; j < values.cols; ++j) {
      const size_t start = static_cast<size_t>(top + j) * view.width + left;
      const double* value = values.col(j);
      if (classifies) {
        std::transform(value, value + count, &map.label[start],
                       [](double v) { return static_cast<uint8_t>(static_cast<int>(v)); });
        std::transform(leads.col(j), leads.col(j) + count, &map.level[start],
                       [](double v) { return static_cast<float>(v); });
      } else {
        std::transform(value, value + count, &map.level[start],
                       [range = scale.range()](double v) { return static_cast<float>(range.share(v)); });
      }
    }
  });
  return map;
}

void shade(const DecisionMap& map, const Palette& palette, double strength, Colour* pixels) {
  const bool classifies = !map.label.empty();
  const int steps = classifies ? 256 : 2048;  // a skewed scale spends many colours on a short stretch
  const int colours = length(palette.colours);
  std::vector<Colour> tints;
  for (int c = 0; c < (classifies ? colours : 1); ++c) {
    for (int s = 0; s < steps; ++s) {
      const double share = static_cast<double>(s) / (steps - 1);
      tints.push_back(classifies ? mix(palette.paper, palette.colours[c], strength * (0.25 + 0.75 * share))
                                 : mix(palette.paper,
                                       palette.colours[static_cast<int>(
                                           map.scale.share(map.scale.range().at(share)) * (colours - 1))],
                                       strength));
    }
  }
  parallel_blocks(map.width * map.height, 1 << 16, [&](int first, int count) {
    const float* level = map.level.data();
    const uint8_t* label = map.label.data();
    const Colour* tint = tints.data();
    for (int i = first; i < first + count; ++i) {
      const int step =
          static_cast<int>(std::min(1.0F, std::max(0.0F, level[i])) * static_cast<float>(steps - 1));
      pixels[i] = tint[(classifies ? label[i] * steps : 0) + step];
    }
  });
}

void shade_margin(const DecisionMap& map, double lead, Colour veil, Colour* pixels) {
  for (size_t i = 0; i < map.level.size(); ++i)
    pixels[i] = map.level[i] < lead ? mix(pixels[i], veil, 0.2) : pixels[i];
}

Vector curve_of(const Model& model, const Projection& projection, const Viewport& view) {
  Vector curve(view.width);
  predict_pixels(
      model, projection, {view.x, view.y, view.width, 1}, false,
      [&](int left, int, Block values, Block) { std::copy_n(values.data, values.rows, &curve[left]); });
  return curve;
}

}  // namespace sx
