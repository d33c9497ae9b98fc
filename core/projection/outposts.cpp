#include "core/projection/outposts.h"

#include "core/math/flat_index.h"
#include "core/math/job.h"
#include "core/math/kernels.h"

namespace sx {
namespace {

struct Outpost {
  Point at;
  int anchor = -1;  // none where there is no room for one
};

class Surroundings {
 public:
  Surroundings(Block places, const std::vector<int>& groups, Point at)
      : places_(places), groups_(groups), at_(at) {}

  // Of one group, or with `other` of any but that.
  [[nodiscard]] std::vector<Neighbour> nearest(int count, int group, bool other = false) const {
    std::vector<Neighbour> best;
    double bound = kInfinity;
    for (int a = 0; a < places_.rows; ++a) {
      const double dx = places_(a, 0) - at_.x;
      const double dy = places_(a, 1) - at_.y;
      if (dx * dx + dy * dy < bound && (groups_[a] == group) != other)
        bound = keep_nearest(best, count, {dx * dx + dy * dy, a});
    }
    return best;
  }

  [[nodiscard]] Point centre_of(int group) const {
    const std::vector<Neighbour> some = nearest(std::clamp(places_.rows / 60, 2, 60), group);
    Point sum;
    for (const Neighbour& n : some) sum = {sum.x + places_(n.index, 0), sum.y + places_(n.index, 1)};
    return {sum.x / length(some), sum.y / length(some)};
  }

 private:
  Block places_;
  const std::vector<int>& groups_;
  Point at_;
};

int most_typical(Block described, const std::vector<Neighbour>& near) {
  std::vector<int> anchors;
  for (const Neighbour& n : near) anchors.push_back(n.index);
  const Matrix rows = gather_rows(described, anchors);
  for (int j = 0; j < rows.cols; ++j) {
    const double mean = kernel::sum(rows.col(j), rows.rows) / rows.rows;
    for (double& value : std::span(rows.col(j), rows.rows)) value -= mean;
  }
  const Vector oddness = squared_rows(rows);
  return anchors[std::ranges::min_element(oddness) - oddness.begin()];
}

Outpost outpost_at(Point at, double spacing, Block places, Block described, const std::vector<int>& groups) {
  const Surroundings around(places, groups, at);
  int group = groups[around.nearest(1, -1, true)[0].index];
  if (const std::vector<Neighbour> rival = around.nearest(1, group, true); !rival.empty()) {
    const Point own = around.centre_of(group);
    const Point other = around.centre_of(groups[rival[0].index]);
    const double apart = std::max(1e-9, std::hypot(own.x - other.x, own.y - other.y));
    const Point normal{(own.x - other.x) / apart, (own.y - other.y) / apart};
    const double inside =
        (at.x - (own.x + other.x) / 2) * normal.x + (at.y - (own.y + other.y) / 2) * normal.y;
    if (inside < 0) group = groups[rival[0].index];
    const double shift = std::abs(inside) < 1.2 * spacing ? std::copysign(0.7 * spacing, inside) - inside : 0;
    at = {at.x + shift * normal.x, at.y + shift * normal.y};
  }
  const Surroundings there(places, groups, at);
  const Neighbour closest = there.nearest(1, -1, true)[0];
  if (closest.gap < (groups[closest.index] == group ? 0.3 : 2) * spacing * spacing) return {};
  return {at, most_typical(described, there.nearest(std::clamp(places.rows / 15, 1, 150), group))};
}

}  // namespace

void add_outposts(Arrangement& atlas, Block places, Block described, const std::vector<int>& groups) {
  const std::vector<Summary> extent = summarize_columns(places);
  const Range x = extent[0].range.padded(0.1);
  const Range y = extent[1].range.padded(0.12);
  const double spacing = std::max(std::sqrt(x.size() * y.size() / std::min(500, 2 * places.rows)),
                                  std::max(x.size(), y.size()) / 100);
  std::vector<Outpost> lattice;
  for (int line = 0; line * 0.87 * spacing < y.size() + spacing; ++line) {
    for (int column = 0; column * spacing < x.size() + spacing; ++column)
      lattice.push_back({{x.low + (column - 0.5 * (line % 2)) * spacing, y.low + line * 0.87 * spacing}});
  }
  parallel_for(length(lattice),
               [&](int i) { lattice[i] = outpost_at(lattice[i].at, spacing, places, described, groups); });
  for (const auto& [at, anchor] : lattice) {
    if (anchor < 0) continue;
    atlas.anchors.push_back(atlas.anchors[anchor]);
    atlas.outposts.push_back({static_cast<float>(at.x), static_cast<float>(at.y)});
  }
}

}  // namespace sx
