#include "core/projection/cloud.h"

#include <numbers>
#include <unordered_map>

#include "core/math/job.h"

namespace sx {
namespace {

// By the mean squared distance, in deviations, over the features that are held.
void fade(const Projection& projection, const Rows& rows, uint8_t* presence) {
  const Dataset& data = projection.data();
  const Vector held = projection.features({});
  const std::vector<Summary>& summaries = feature_summaries(data);
  std::vector<int> hidden;
  for (int f = 0; f < length(held); ++f) {
    const int input = data.encoding.features[f].input;
    if (input != projection.axes.x && input != projection.axes.y && summaries[f].deviation > 0)
      hidden.push_back(f);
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
      presence[first + i] = static_cast<uint8_t>(130 + 125 / (1 + distance[i] * distance[i]));
  });
}

// Over a disc whose area, or along one axis a width whose square, is in proportion to the rows that share it.
void spread(const std::array<Axis, 2>& axis, Cloud& cloud) {
  constexpr double kWidest = 0.42;
  constexpr uint64_t kSlots = 1 << 20;
  const std::array along{&cloud.x, &cloud.y};
  const bool disc = axis[0].spread && axis[1].spread;
  std::vector<int> slots(cloud.size());
  parallel_blocks(cloud.size(), 1 << 15, [&](int first, int count) {
    for (int i = first; i < first + count; ++i) {
      uint64_t key = 0;
      for (int side = 0; side < 2; ++side)
        key = key * 1021 + (axis[side].spread ? std::llround(axis[side].unit.invert((*along[side])[i])) : 0);
      slots[i] = static_cast<int>(key % kSlots);
    }
  });
  std::unordered_map<int, int> counts;
  int most = 2;
  for (const int slot : slots) most = std::max(most, ++counts[slot]);
  // Or one crowded spot, such as a blank pixel's, would leave all the others as specks.
  const double full = std::max(8.0, std::min(most - 1.0, 5.0 * cloud.size() / std::max(1, length(counts))));
  parallel_blocks(cloud.size(), 1 << 15, [&](int first, int count) {
    for (int i = first; i < first + count; ++i) {
      const int others = counts.find(slots[i])->second - 1;
      if (others == 0) continue;
      const double radius = kWidest * std::clamp(std::sqrt(others / full), 0.2, 1.0);
      const double u = uniform_of(4 * uint64_t{1} * cloud.row[i]);
      const auto angle =
          static_cast<float>(2 * std::numbers::pi * uniform_of(4 * uint64_t{1} * cloud.row[i] + 2));
      for (int side = 0; side < 2; ++side) {
        const double offset =
            disc ? std::sqrt(u) * (side == 0 ? std::cos(angle) : std::sin(angle)) : 2 * u - 1;
        if (axis[side].spread) (*along[side])[i] += radius * offset / axis[side].unit.scale;
      }
    }
  });
}

// An outlier lies beyond the central 96% of the values by more than twice their span.
Range range_of(const Vector& values, bool trimmed) {
  if (values.empty()) return {0, 10};
  Range fence{-kInfinity, kInfinity};
  if (trimmed && length(values) >= 20) {
    const double tail = std::max(0.02, 1.0 / (length(values) - 1));
    const Vector central = quantiles(values, {tail, 1 - tail});
    if (central[1] > central[0]) fence = Range{central[0], central[1]}.padded(2);
  }
  Range range{kInfinity, -kInfinity};
  for (const double v : values) {
    if (v >= fence.low && v <= fence.high) range = {std::min(range.low, v), std::max(range.high, v)};
  }
  return range.low <= range.high ? range : Range{0, 10};
}

}  // namespace

Cloud::Cloud(const Projection& projection) : data(&projection.data()) {
  for (const Rows* rows : data->parts()) row.insert(row.end(), rows->ids.begin(), rows->ids.end());
  colour.resize(row.size());
  presence.assign(row.size(), 255);
  parallel_for(2, [&](int side) {
    Vector& along = side == 0 ? x : y;
    along.resize(row.size());
    double* next = along.data();
    for (const Rows* rows : data->parts())
      projection.locate(*rows, side, std::exchange(next, next + rows->size()));
  });
  if (projection.axis[0].spread || projection.axis[1].spread) spread(projection.axis, *this);
  parallel_for(2, [&](int side) {
    const bool trimmed = !is_atlas(projection.axes.kind) && !projection.axis[side].stepped;
    const Range own = (side == 0 ? x_range : y_range) = range_of(side == 0 ? x : y, trimmed);
    const Axis& axis = projection.axis[side];
    const auto edge = [&](double end, double by) {
      return axis.unit.apply(std::round(axis.unit.invert(end)) + by);
    };
    fitted[side] = axis.stepped ? Range{edge(own.low, -0.499), edge(own.high, 0.499)}
                                : own.padded(side == 0 ? 0.06 : 0.08);
  });
  for (int i = 0; i < size(); ++i) {
    if (x[i] < x_range.low || x[i] > x_range.high || y[i] < y_range.low || y[i] > y_range.high)
      outliers.push_back(i);
  }
  const ColourScale scale = data->classifies() ? ColourScale{} : colour_scale(*data);
  int first = 0;
  for (const Rows* rows : data->parts()) {
    for (int i = 0; i < rows->size(); ++i)
      colour[first + i] =
          static_cast<uint8_t>(data->classifies() ? rows->y()[i] : 255 * scale.share(rows->y()[i]));
    if (projection.axes.held && projection.axes.kind == ProjectionKind::Columns &&
        hides_inputs(projection.axes, *data))
      fade(projection, *rows, presence.data() + first);
    first += rows->size();
  }
}

int Cloud::index_of(int id) const {
  int first = 0;
  for (const Rows* rows : data->parts()) {
    const auto found = std::ranges::lower_bound(rows->ids, id);
    if (found != rows->ids.end() && *found == id) return first + static_cast<int>(found - rows->ids.begin());
    first += rows->size();
  }
  return -1;
}

std::pair<const Rows*, int> Cloud::source(int index) const {
  for (const Rows* rows : data->parts()) {
    if (index < rows->size()) return {rows, index};
    index -= rows->size();
  }
  return {nullptr, 0};
}

Matrix Cloud::features_of(std::span<const int> points) const {
  const Matrix features(length(points), data->train.features.cols);
  parallel_blocks(features.rows, 4 * kBlockRows, [&](int first, int count) {
    std::vector<std::pair<const Rows*, int>> sources;
    for (const int point : points.subspan(first, count)) sources.push_back(source(point));
    for (int f = 0; f < features.cols; ++f) {
      for (int i = first; const auto& [rows, at] : sources) features(i++, f) = rows->features(at, f);
    }
  });
  return features;
}

Point Cloud::pixel_of(int index, const Viewport& view) const {
  const Point pixel = view.to_pixel({x[index], y[index]});
  if (view.holds(pixel) || view.x.low > x_range.low || view.x.high < x_range.high ||
      view.y.low > y_range.low || view.y.high < y_range.high)
    return pixel;
  const double edge = 0.025 * std::min(view.width, view.height);
  return {std::clamp(pixel.x, edge, view.width - edge), std::clamp(pixel.y, edge, view.height - edge)};
}

double ColourScale::share(double value) const {
  const int step =
      static_cast<int>(std::upper_bound(marks.begin() + 1, marks.end() - 1, value) - marks.begin()) - 1;
  const double within = Range{marks[step], marks[step + 1]}.share(value);
  return (step + (within > 0 ? std::min(within, 1.0) : 0)) / (length(marks) - 1);
}

const ColourScale& colour_scale(const Dataset& data) {
  return data.cached([&] {
    const std::span targets(data.train.y(), data.train.ids.size());
    const Vector found = quantiles(targets, {0.01, 0.25, 0.5, 0.75, 0.99});
    const Range range =
        (found[4] > found[0] ? Range{found[0], found[4]} : summarize(targets).range).padded(0);
    // Mostly the quartiles; the rest keeps the marks apart where many rows share a value.
    ColourScale scale;
    for (int i = 0; i < length(found); ++i)
      scale.marks[i] = i == 0 || i == 4 ? range.at(i / 4.0) : std::lerp(found[i], range.at(i / 4.0), 0.15);
    return scale;
  });
}

}  // namespace sx
