#include "core/picture/points.h"

#include "core/math/job.h"

namespace sx {
namespace {

constexpr int kTaskRows = 1 << 15;
constexpr int kMostOutliers = 500;
constexpr int kStripLines = 32;  // a whole number of Room's cells

struct Deposit {
  float red = 0, green = 0, blue = 0, weight = 0;

  void add(const Deposit& other, float share = 1) {
    red += share * other.red;
    green += share * other.green;
    blue += share * other.blue;
    weight += share * other.weight;
  }
  void add_halves(Deposit a, const Deposit& b) {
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
void develop(const std::vector<Deposit>& ink, int width, int radius, Colour* pixels) {
  std::vector<Deposit> column(width + 2 * radius);
  for (int j = 0; j < length(ink) / width - 2 * radius; ++j, pixels += width) {
    const Deposit* middle = &ink[static_cast<size_t>(j + radius) * width];
    std::copy_n(middle, width, &column[radius]);
    for (int d = 1; d <= radius; ++d) {
      for (int i = 0; i < width; ++i)
        column[i + radius].add_halves(middle[i - d * width], middle[i + d * width]);
    }
    for (int i = 0; i < width; ++i) {
      Deposit sum = column[i + radius];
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

PointLayer layer_of(const Cloud& cloud, const Viewport& view, const Palette& palette,
                    const Selection& selection, double ratio, std::span<const uint8_t> colouring) {
  if (colouring.empty()) colouring = cloud.colour;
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
    std::vector<Deposit> colours;
    for (const Colour c : palette.colours)
      colours.push_back({static_cast<float>(c >> 16 & 255), static_cast<float>(c >> 8 & 255),
                         static_cast<float>(c & 255), 1});
    layer.density.resize(static_cast<size_t>(view.width) * view.height);
    std::mutex marking;
    parallel_blocks(view.height, kStripLines, [&](int first, int count) {
      std::vector<Deposit> ink(static_cast<size_t>(view.width) * (count + 2 * radius));
      points.visit(first - radius, count + 2 * radius, [&](Placed p) {
        if (!room.around(p)) {
          const float share = opacity(p.index);
          ink[(p.line - first + radius) * view.width + p.column].add(colours[colouring[p.index]],
                                                                     selection ? share * share : share);
        } else if (p.line >= first && p.line < first + count) {
          const std::scoped_lock lock(marking);
          mark(p);
        }
      });
      develop(ink, view.width, radius, &layer.density[static_cast<size_t>(first) * view.width]);
    });
  }
  for (const int pick : even_sample(length(cloud.outliers), kMostOutliers)) {
    const int index = cloud.outliers[pick];
    const Point own = view.to_pixel({cloud.x[index], cloud.y[index]});
    if (const Point p = cloud.pixel_of(index, view); p.x != own.x || p.y != own.y)
      layer.marks.push_back({index, static_cast<float>(p.x), static_cast<float>(p.y), opacity(index), true});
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
  for (const int i : cloud.outliers) {
    const Point own = view.to_pixel({cloud.x[i], cloud.y[i]});
    const Point p = cloud.pixel_of(i, view);
    if (const double gap = std::hypot(p.x - pixel.x, p.y - pixel.y);
        gap <= radius && (p.x != own.x || p.y != own.y))
      found.emplace_back(gap * gap, i);
  }
  std::vector<int> nearest(std::min(most, length(found)));
  std::ranges::partial_sort(found, found.begin() + length(nearest));
  for (int i = 0; i < length(nearest); ++i) nearest[i] = found[i].second;
  return nearest;
}

}  // namespace sx
