#include "core/picture/points.h"

#include "core/math/job.h"

namespace sx {
namespace {

constexpr int kTaskRows = 1 << 15;

std::array<const Rows*, 3> parts_of(const Dataset& data) {
  return {&data.train, &data.validation, &data.test};
}

// By the mean squared distance, in deviations, over the features that the plane holds fixed.
void fade(const Plane& plane, const Rows& rows, uint8_t* presence) {
  const Dataset& data = plane.data();
  const Vector held = plane.features({});
  const std::vector<Summary>& summaries = feature_summaries(data);
  std::vector<int> hidden;
  for (int f = 0; f < length(held); ++f) {
    const int input = data.encoding.features[f].input;
    if (input != plane.axes.x && input != plane.axes.y && summaries[f].deviation > 0) hidden.push_back(f);
  }
  parallel_blocks(rows.size(), 2048, [&](int first, int count) {
    Vector distance(count);
    for (const int f : hidden) {
      const double* values = rows.features.col(f) + first;
      const double unit = 1 / (summaries[f].deviation * summaries[f].deviation * length(hidden));
      const double centre = held[f];
      for (int i = 0; i < count; ++i) distance[i] += (values[i] - centre) * (values[i] - centre) * unit;
    }
    for (int i = 0; i < count; ++i)
      presence[first + i] = static_cast<uint8_t>(100 + 155 / (1 + distance[i] * distance[i]));
  });
}

struct Ink {
  float red = 0, green = 0, blue = 0, weight = 0;

  void add(const Ink& other, float share = 1) {
    red += share * other.red;
    green += share * other.green;
    blue += share * other.blue;
    weight += share * other.weight;
  }
};

// Each point inks a small square. A pixel shows the mean colour of its ink, more opaque as there is more.
std::vector<Colour> develop(const std::vector<Ink>& ink, int width, int height, int radius) {
  std::vector<Colour> pixels(ink.size());
  parallel_blocks(height, 32, [&](int first, int count) {
    std::vector<Ink> column(width + 2 * radius);
    for (int j = first; j < first + count; ++j) {
      std::ranges::fill(column, Ink{});
      for (int line = std::max(0, j - radius); line <= std::min(height - 1, j + radius); ++line) {
        for (int i = 0; i < width; ++i)
          column[i + radius].add(ink[static_cast<size_t>(line) * width + i], line == j ? 1 : 0.5F);
      }
      for (int i = 0; i < width; ++i) {
        Ink sum = column[i + radius];
        for (int d = 1; d <= radius; ++d) {
          sum.add(column[i + radius - d], 0.5F);
          sum.add(column[i + radius + d], 0.5F);
        }
        if (sum.weight == 0) continue;
        const float alpha = sum.weight / (sum.weight + 0.6F);
        const auto channel = [&](float value) { return static_cast<Colour>(value / (sum.weight + 0.6F)); };
        pixels[static_cast<size_t>(j) * width + i] = static_cast<Colour>(255 * alpha + 0.99F) << 24 |
                                                     channel(sum.red) << 16 | channel(sum.green) << 8 |
                                                     channel(sum.blue);
      }
    }
  });
  return pixels;
}

}  // namespace

Cloud::Cloud(const Plane& plane) : data(&plane.data()) {
  for (const Rows* rows : parts_of(*data)) row.insert(row.end(), rows->ids.begin(), rows->ids.end());
  colour.resize(row.size());
  presence.assign(row.size(), 255);
  parallel_for(2, [&](int side) {
    Vector& along = side == 0 ? x : y;
    along.resize(row.size());
    double* next = along.data();
    for (const Rows* rows : parts_of(*data))
      plane.locate(*rows, side, std::exchange(next, next + rows->size()));
    Range range{kInfinity, -kInfinity};
    for (const double v : along) range = {std::min(range.low, v), std::max(range.high, v)};
    (side == 0 ? x_range : y_range) = along.empty() ? Range{0, 10} : range;
  });
  const Range values = target_range(*data);
  int first = 0;
  for (const Rows* rows : parts_of(*data)) {
    for (int i = 0; i < rows->size(); ++i) {
      colour[first + i] = static_cast<uint8_t>(
          data->classifies() ? rows->y()[i] : 255 * std::clamp(values.share(rows->y()[i]), 0.0, 1.0));
    }
    if (plane.is_slice() && !plane.axes.principal) fade(plane, *rows, presence.data() + first);
    first += rows->size();
  }
}

int Cloud::index_of(int id) const {
  int first = 0;
  for (const Rows* rows : parts_of(*data)) {
    const auto found = std::ranges::lower_bound(rows->ids, id);
    if (found != rows->ids.end() && *found == id) return first + static_cast<int>(found - rows->ids.begin());
    first += rows->size();
  }
  return -1;
}

std::pair<const Rows*, int> Cloud::source(int index) const {
  for (const Rows* rows : parts_of(*data)) {
    if (index < rows->size()) return {rows, index};
    index -= rows->size();
  }
  return {nullptr, 0};
}

PointLayer layer_of(const Cloud& cloud, const Viewport& view, const Palette& palette,
                    const Selection& selection, double ratio) {
  // Column and line of each point, packed; all ones where it is out of view.
  constexpr uint32_t kOutside = ~0U;
  std::vector<uint32_t> place(cloud.size());
  const int visible = parallel_sum<int>(cloud.size(), kTaskRows, [&](int first, int count) {
    const double across = view.width / view.x.size();
    const double down = view.height / view.y.size();
    int inside = 0;
    for (int i = first; i < first + count; ++i) {
      const double x = (cloud.x[i] - view.x.low) * across;
      const double y = (view.y.high - cloud.y[i]) * down;
      const bool in = x >= 0 && x < view.width && y >= 0 && y < view.height;
      place[i] = in ? static_cast<uint32_t>(y) << 16 | static_cast<uint32_t>(x) : kOutside;
      inside += in ? 1 : 0;
    }
    return inside;
  });
  const auto opacity = [&](int i) {
    if (!selection) return static_cast<float>(cloud.presence[i]) / 255;
    return cloud.row[i] < length(*selection) && (*selection)[cloud.row[i]] ? 1.0F : 0.1F;
  };

  const bool dense = visible > kMostMarks;
  const int shift = ratio > 1.4 ? 4 : 3;
  const int cells_across = (view.width >> shift) + 3;
  const auto cell = [&](uint32_t p) {
    return static_cast<int>((p >> 16 >> shift) + 1) * cells_across + static_cast<int>((p & 0xFFFF) >> shift) +
           1;
  };
  std::vector<int> crowd(dense ? cells_across * ((view.height >> shift) + 3) : 0);
  std::vector<bool> roomy(crowd.size());
  for (int i = 0; dense && i < cloud.size(); ++i) {
    if (place[i] != kOutside) ++crowd[cell(place[i])];
  }
  for (int c = cells_across + 1; c + cells_across + 1 < length(crowd); ++c) {
    int around = 0;
    for (const int line : {c - cells_across, c, c + cells_across})
      around += crowd[line - 1] + crowd[line] + crowd[line + 1];
    roomy[c] = around <= 2;
  }

  PointLayer layer;
  std::vector<Ink> colours;
  for (const Colour c : palette.colours)
    colours.push_back({static_cast<float>(c >> 16 & 255), static_cast<float>(c >> 8 & 255),
                       static_cast<float>(c & 255), 1});
  thread_local std::vector<Ink> kept;  // fresh pages cost more than the drawing
  std::vector<Ink> ink = std::exchange(kept, {});
  ink.assign(dense ? static_cast<size_t>(view.width) * view.height : 0, {});
  for (int i = 0; i < cloud.size(); ++i) {
    if (place[i] == kOutside) continue;
    if (dense && !roomy[cell(place[i])]) {
      const float share = opacity(i);
      ink[(place[i] >> 16) * view.width + (place[i] & 0xFFFF)].add(colours[cloud.colour[i]],
                                                                   selection ? share * share : share);
    } else {
      const Point p = view.to_pixel({cloud.x[i], cloud.y[i]});
      layer.marks.push_back({i, static_cast<float>(p.x), static_cast<float>(p.y), opacity(i)});
    }
  }
  // In an order unrelated to the file's, so that the class listed last does not cover the others.
  std::ranges::sort(layer.marks, {},
                    [&](const Mark& m) { return std::pair(m.opacity, scramble(cloud.row[m.index])); });
  if (dense) layer.density = develop(ink, view.width, view.height, ratio > 1.4 ? 2 : 1);
  kept = std::move(ink);
  return layer;
}

std::vector<int> points_near(const Cloud& cloud, const Viewport& view, Point pixel, double radius, int most) {
  const Point centre = view.from_pixel(pixel);
  const double across = view.width / view.x.size();
  const double down = view.height / view.y.size();
  std::vector<std::pair<double, int>> found;
  for (int i = 0; i < cloud.size(); ++i) {
    const double dx = (cloud.x[i] - centre.x) * across;
    const double dy = (cloud.y[i] - centre.y) * down;
    if (dx * dx + dy * dy <= radius * radius) found.emplace_back(dx * dx + dy * dy, i);
  }
  std::vector<int> nearest(std::min(most, length(found)));
  std::ranges::partial_sort(found, found.begin() + length(nearest));
  for (int i = 0; i < length(nearest); ++i) nearest[i] = found[i].second;
  return nearest;
}

double agreement(const Model& model, const Plane& plane, const Cloud& cloud) {
  if (cloud.size() == 0) return kNaN;
  // An even sample of this many rows fixes the share to about a point.
  const int count = std::min(cloud.size(), 5000);
  const Matrix own(count, length(plane.data().encoding.features));
  const Matrix drawn(count, own.cols);
  for (int i = 0; i < count; ++i) {
    const int index = static_cast<int>(static_cast<int64_t>(i) * cloud.size() / count);
    const auto [rows, at] = cloud.source(index);
    const Vector features = plane.features({cloud.x[index], cloud.y[index]});
    for (int f = 0; f < own.cols; ++f) {
      own(i, f) = rows->features(at, f);
      drawn(i, f) = features[f];
    }
  }
  const Prediction a = predict_all(model, own);
  const Prediction b = predict_all(model, drawn);
  // Values agree when they are within a tenth of the target's range.
  const double close = model.classes() > 0 ? 0.5 : target_range(plane.data()).size() / 10;
  int agreeing = 0;
  for (int i = 0; i < count; ++i) agreeing += std::abs(a.value()[i] - b.value()[i]) <= close ? 1 : 0;
  return static_cast<double>(agreeing) / count;
}

}  // namespace sx
