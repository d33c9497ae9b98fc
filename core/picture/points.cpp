#include "core/picture/points.h"

#include "core/math/job.h"

namespace sx {
namespace {

constexpr int kTaskRows = 1 << 15;
constexpr int kStripLines = 32;  // a whole number of Room's cells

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
      presence[first + i] = static_cast<uint8_t>(130 + 125 / (1 + distance[i] * distance[i]));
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
  void add_halves(Ink a, const Ink& b) {
    a.add(b);
    add(a, 0.5F);
  }
};

struct Placed {
  uint16_t column, line;
  int index;  // in the cloud
};

// The points in view, sorted by line within each batch, so that strips of the picture are drawn
// independently and in cache.
class PointsByLine {
 public:
  PointsByLine(const Cloud& cloud, const Viewport& view)
      : height_(view.height), batches_(blocks_of(cloud.size(), kTaskRows)) {
    visible = parallel_sum<int>(cloud.size(), kTaskRows, [&](int first, int count) {
      if (count == 0) return 0;
      batches_[first / kTaskRows] = sorted(in_view(cloud, view, first, count));
      return length(batches_[first / kTaskRows].points);
    });
  }

  void visit(int first_line, int lines, const auto& use) const {
    for (const Batch& batch : batches_) {
      const Placed* points = batch.points.data();
      std::for_each(points + batch.starts[std::max(0, first_line)],
                    points + batch.starts[std::min(height_, first_line + lines)], use);
    }
  }

  int visible = 0;

 private:
  struct Batch {
    std::vector<Placed> points;
    std::vector<int> starts;  // of each line
  };

  static std::vector<Placed> in_view(const Cloud& cloud, const Viewport& view, int first, int count) {
    const double across = view.width / view.x.size();
    const double down = view.height / view.y.size();
    // Cut off just outside the view, so that the test needs no branch and a NaN is outside too.
    const auto pixel = [](double at, int size) {
      return static_cast<unsigned>(static_cast<int>(std::min(size + 1.0, std::max(0.0, at + 1))) - 1);
    };
    std::vector<Placed> points(count);
    size_t kept = 0;
    for (int i = first; i < first + count; ++i) {
      const unsigned x = pixel((cloud.x[i] - view.x.low) * across, view.width);
      const unsigned y = pixel((view.y.high - cloud.y[i]) * down, view.height);
      points[kept] = {static_cast<uint16_t>(x), static_cast<uint16_t>(y), i};
      kept += static_cast<size_t>(x < static_cast<unsigned>(view.width)) &
              static_cast<size_t>(y < static_cast<unsigned>(view.height));
    }
    points.resize(kept);
    return points;
  }

  [[nodiscard]] Batch sorted(const std::vector<Placed>& points) const {
    Batch batch{std::vector<Placed>(points.size()), std::vector<int>(height_ + 2)};
    for (const Placed& p : points) ++batch.starts[p.line + 2];
    std::partial_sum(batch.starts.begin(), batch.starts.end(), batch.starts.begin());
    for (const Placed& p : points) batch.points[batch.starts[p.line + 1]++] = p;
    return batch;
  }

  int height_;
  std::vector<Batch> batches_;
};

// Which points have so few others in the cells around them that a marker can be seen.
class Room {
 public:
  Room(const PointsByLine& points, const Viewport& view, int shift)
      : shift_(shift), across_((view.width >> shift) + 3), roomy_(across_ * ((view.height >> shift) + 3)) {
    std::vector<int> crowd(roomy_.size());
    parallel_blocks(view.height, kStripLines, [&](int first, int count) {
      points.visit(first, count, [&](Placed p) { ++crowd[cell(p)]; });
    });
    for (int c = across_ + 1; c + across_ + 1 < length(crowd); ++c) {
      int around = 0;
      for (const int line : {c - across_, c, c + across_})
        around += crowd[line - 1] + crowd[line] + crowd[line + 1];
      roomy_[c] = around <= 2 ? 1 : 0;
    }
  }

  [[nodiscard]] bool around(Placed p) const { return roomy_[cell(p)] != 0; }

 private:
  [[nodiscard]] int cell(Placed p) const {
    return ((p.line >> shift_) + 1) * across_ + (p.column >> shift_) + 1;
  }

  int shift_;
  int across_;
  std::vector<uint8_t> roomy_;
};

// Each point inks a small square. A pixel shows the mean colour of its ink, more opaque as there is more.
// `ink` has `radius` more lines above and below.
void develop(const std::vector<Ink>& ink, int width, int radius, Colour* pixels) {
  std::vector<Ink> column(width + 2 * radius);
  for (int j = 0; j < length(ink) / width - 2 * radius; ++j, pixels += width) {
    const Ink* middle = &ink[static_cast<size_t>(j + radius) * width];
    std::copy_n(middle, width, &column[radius]);
    for (int d = 1; d <= radius; ++d) {
      for (int i = 0; i < width; ++i)
        column[i + radius].add_halves(middle[i - d * width], middle[i + d * width]);
    }
    for (int i = 0; i < width; ++i) {
      Ink sum = column[i + radius];
      for (int d = 1; d <= radius; ++d) sum.add_halves(column[i + radius - d], column[i + radius + d]);
      const float scale = 1 / (sum.weight + 0.6F);
      const auto channel = [&](float value) {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and lround does not vectorise
        return static_cast<Colour>(static_cast<int>(value * scale + 0.5F));
      };
      pixels[i] = channel(255 * sum.weight) << 24 | channel(sum.red) << 16 | channel(sum.green) << 8 |
                  channel(sum.blue);
    }
  }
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
  const PointsByLine points(cloud, view);
  const auto opacity = [&](int i) {
    if (!selection) return static_cast<float>(cloud.presence[i]) * (1.0F / 255);
    return cloud.row[i] < length(*selection) && (*selection)[cloud.row[i]] ? 1.0F : 0.1F;
  };
  PointLayer layer;
  const auto mark = [&](Placed placed) {
    const Point p = view.to_pixel({cloud.x[placed.index], cloud.y[placed.index]});
    layer.marks.push_back(
        {placed.index, static_cast<float>(p.x), static_cast<float>(p.y), opacity(placed.index)});
  };

  if (points.visible <= kMostMarks) {
    points.visit(0, view.height, mark);
  } else {
    const int radius = ratio > 1.4 ? 2 : 1;
    const Room room(points, view, radius + 2);
    std::vector<Ink> colours;
    for (const Colour c : palette.colours)
      colours.push_back({static_cast<float>(c >> 16 & 255), static_cast<float>(c >> 8 & 255),
                         static_cast<float>(c & 255), 1});
    layer.density.resize(static_cast<size_t>(view.width) * view.height);
    std::mutex marking;
    parallel_blocks(view.height, kStripLines, [&](int first, int count) {
      std::vector<Ink> ink(static_cast<size_t>(view.width) * (count + 2 * radius));
      points.visit(first - radius, count + 2 * radius, [&](Placed p) {
        if (!room.around(p)) {
          const float share = opacity(p.index);
          ink[(p.line - first + radius) * view.width + p.column].add(colours[cloud.colour[p.index]],
                                                                     selection ? share * share : share);
        } else if (p.line >= first && p.line < first + count) {
          const std::scoped_lock lock(marking);
          mark(p);
        }
      });
      develop(ink, view.width, radius, &layer.density[static_cast<size_t>(first) * view.width]);
    });
  }
  // In an order unrelated to the file's, so that the class listed last does not cover the others.
  std::ranges::sort(layer.marks, {},
                    [&](const Mark& m) { return std::pair(m.opacity, scramble(cloud.row[m.index])); });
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
