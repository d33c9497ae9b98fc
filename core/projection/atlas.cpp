#include "core/projection/atlas.h"

#include "core/math/job.h"

namespace sx {
namespace {

constexpr int kMostReach = 13;

Matrix places_of(const Arrangement& arrangement) {
  const Matrix places(length(arrangement.anchors), 2);
  for (int a = 0; a < places.rows; ++a) {
    const int outpost = a - (places.rows - length(arrangement.outposts));
    const Place& own =
        outpost < 0 ? arrangement.places[arrangement.anchors[a]] : arrangement.outposts[outpost];
    places.set_row(a, {own[0], own[1]});
  }
  return places;
}

void limit(std::span<Atlas::Share> shares, double freedom) {
  for (Atlas::Share& share : shares) share.weight *= freedom;
  shares[0].weight += 1 - freedom;
}

}  // namespace

Atlas::Atlas(DatasetPtr prepared, Axes chosen)
    : Projection(std::move(prepared), std::move(chosen)),
      arrangement_(*axes.arrangement),
      anchors_(length(arrangement_.anchors)),
      reach_(std::min(anchors_, std::clamp(anchors_ / 8, 4, kMostReach))),
      places_(places_of(arrangement_)),
      index_(places_, Norm::Euclidean) {
  const Encoding& encoding = data().encoding;
  const Matrix own = data().features_of(arrangement_.anchors);
  rows_ = Matrix(own.cols, anchors_ * (std::ranges::any_of(encoding.inputs, &Input::categorical) ? 2 : 1));
  parallel_blocks(anchors_, 32, [&](int first, int count) {
    for (int f = 0; f < own.cols; ++f) {
      const int shift = encoding.features[f].level < 0 ? 0 : anchors_;
      for (int a = first; a < first + count; ++a)
        rows_(f, a + shift) = std::isfinite(own(a, f)) ? own(a, f) : 0;
    }
  });
}

// With u the squared distance as a share of the last anchor's, a weight is ((1 − u) / (u + softness))². It
// falls to 0 as an anchor drops out of reach, so the blend is continuous. Among rows that the model has
// sorted it can be soft; among others it must stay close to each row to be true of it.
void Atlas::weigh(std::span<const Neighbour> nearest, Share* shares) const {
  const double softness = axes.kind == ProjectionKind::Atlas ? 0.25 : 0.01;
  const double edge = nearest.back().gap;
  double total = 0;
  for (int i = 0; i < reach_; ++i) {
    const double root = (edge - nearest[i].gap) / (nearest[i].gap + softness * edge);
    shares[i] = {nearest[i].index, root > 0 ? root * root : 0};
    total += shares[i].weight;
  }
  if (total == 0) total = shares[0].weight = 1;
  const double scale = 1 / total;
  for (int i = 0; i < reach_; ++i) shares[i].weight *= scale;
}

Atlas::Shares Atlas::shares_at(Point p) const {
  Shares shares(reach_);
  std::vector<Neighbour> nearest;
  index_.nearest(std::array{p.x, p.y}.data(), reach_, nearest);
  weigh(nearest, shares.data());
  return shares;
}

Vector Atlas::blend(Shares shares, double freedom) const {
  limit(shares, freedom);
  Vector row(rows_.rows);
  if (rows_.cols > anchors_) shares.push_back({shares[0].anchor + anchors_, 1});
  for (const Share& share : shares)
    kernel::add_scaled(share.weight, rows_.col(share.anchor), rows_.rows, row.data());
  return row;
}

Vector Atlas::features(Point p) const {
  const Shares shares = shares_at(p);
  return blend(shares, arrangement_.freedom[shares[0].anchor]);
}

// A quadtree over the pixels, in which each box hands on only the anchors that one of its pixels may reach.
class Atlas::Lifter {
 public:
  Lifter(const Atlas& atlas, const Viewport& view)
      : atlas_(atlas), view_(view), used_at_(atlas.rows_.cols, -1), part_at_(atlas.rows_.cols, -1) {
    lifted.patch.rows = atlas.rows_;
  }

  void fill(const PixelBox& box, std::vector<Neighbour> near) {
    narrow(box, near);
    if (box.area() <= 16 || (box.area() <= kBlockRows && length(near) <= 2 * kMostReach + 8))
      return add_tile(box, near);
    for (const PixelBox& part : box.quarters()) fill(part, near);
  }

  LiftedPixels lifted;

 private:
  [[nodiscard]] double gap(int anchor, Point p) const {
    const Point own = atlas_.place_of(anchor);
    return std::min(1e300, (own.x - p.x) * (own.x - p.x) + (own.y - p.y) * (own.y - p.y));
  }

  // Squared distances, less that to one reference point, vary linearly over the box.
  void narrow(const PixelBox& box, std::vector<Neighbour>& near) const {
    const Point first = view_.centre_of(box.left, box.top);
    const Point last = view_.centre_of(box.left + box.width - 1, box.top + box.height - 1);
    for (Neighbour& n : near) n.gap = gap(n.index, {(first.x + last.x) / 2, (first.y + last.y) / 2});
    std::ranges::nth_element(near, near.begin() + atlas_.reach_ - 1, {}, &Neighbour::gap);
    const std::span central = std::span(near).first(atlas_.reach_);
    Point reference;
    for (const Neighbour& n : central) {
      reference.x += atlas_.place_of(n.index).x / atlas_.reach_;
      reference.y += atlas_.place_of(n.index).y / atlas_.reach_;
    }
    const auto slack = [&](const Neighbour& n) {
      const Point own = atlas_.place_of(n.index);
      return std::abs((own.x - reference.x) * (last.x - first.x)) +
             std::abs((own.y - reference.y) * (last.y - first.y));
    };
    double highest = 0;
    for (const Neighbour& n : central) highest = std::max(highest, (n.gap + slack(n)) * (1 + 1e-12));
    near.erase(std::remove_if(near.begin() + atlas_.reach_, near.end(),
                              [&](const Neighbour& n) { return n.gap - slack(n) > highest; }),
               near.end());
  }

  // Neighbouring pixels have nearly the same order, so sorting by insertion has little to do.
  void sort_nearest(std::vector<Neighbour>& near, Point p) const {
    const int reach = atlas_.reach_;
    for (int i = 0; i < length(near); ++i) {
      const Neighbour next{gap(near[i].index, p), near[i].index};
      int at = std::min(i, reach - 1);
      if (i >= reach && !(next < near[at])) continue;
      near[i] = near[at];
      for (; at > 0 && next < near[at - 1]; --at) near[at] = near[at - 1];
      near[at] = next;
    }
  }

  int part_of(int row, Patch::Tile& tile) {
    if (part_at_[row] >= 0) return part_at_[row];
    if (used_at_[row] < 0) {
      used_at_[row] = length(lifted.patch.used);
      lifted.patch.used.push_back(row);
    }
    tile.parts.push_back(used_at_[row]);
    return part_at_[row] = length(tile.parts) - 1;
  }

  void add_tile(const PixelBox& box, std::vector<Neighbour>& near) {
    const size_t reach = atlas_.reach_;
    const auto shares_of = [&](int pixel) { return std::span(shares_).subspan(pixel * reach, reach); };
    shares_.resize(box.area() * reach);
    Patch::Tile tile;
    for (int j = 0; j < box.height; ++j) {
      for (int step = 0; step < box.width; ++step) {
        const int i = j % 2 == 0 ? step : box.width - 1 - step;
        const std::span shares = shares_of(j * box.width + i);
        sort_nearest(near, view_.centre_of(box.left + i, box.top + j));
        atlas_.weigh(std::span(near).first(reach), shares.data());
        if (const double freedom = atlas_.arrangement_.freedom[shares[0].anchor]; freedom < 1)
          limit(shares, freedom);
        for (const Share& share : shares) {
          if (share.weight > 0) part_of(share.anchor, tile);
        }
      }
    }
    tile.blended = length(tile.parts);
    const bool categories = atlas_.rows_.cols > atlas_.anchors_;
    const auto indicators = [&](int pixel) {
      return part_of(shares_of(pixel)[0].anchor + atlas_.anchors_, tile);
    };
    for (int pixel = 0; categories && pixel < box.area(); ++pixel) indicators(pixel);
    tile.weights = Matrix(box.area(), length(tile.parts));
    for (int pixel = 0; pixel < box.area(); ++pixel) {
      for (const Share& share : shares_of(pixel)) {
        if (share.weight > 0) tile.weights(pixel, part_at_[share.anchor]) = share.weight;
      }
      if (categories) tile.weights(pixel, indicators(pixel)) = 1;
    }
    for (const int part : tile.parts) part_at_[lifted.patch.used[part]] = -1;
    lifted.patch.tiles.push_back(std::move(tile));
    lifted.boxes.push_back(box);
  }

  const Atlas& atlas_;
  const Viewport& view_;
  std::vector<int> used_at_, part_at_;  // where each of the atlas's rows is in the patch, and in this tile
  Shares shares_;
};

LiftedPixels Atlas::lift(const Viewport& view, const PixelBox& box) const {
  std::vector<Neighbour> all(anchors_);
  for (int a = 0; a < anchors_; ++a) all[a].index = a;
  Lifter lifter(*this, view);
  lifter.fill(box, std::move(all));
  return std::move(lifter.lifted);
}

void Atlas::locate(const Rows& rows, int side, double* out) const {
  std::ranges::transform(rows.ids, out, [&](int row) { return arrangement_.places[row][side]; });
}

Point Atlas::place(const Vector& features, const Model& model) const {
  std::vector<Neighbour> nearest;
  for (int a = 0; a < anchors_ - length(arrangement_.outposts); ++a) {
    const double* indicators = rows_.cols > anchors_ ? rows_.col(a + anchors_) : nullptr;
    double gap = 0;
    for (int f = 0; f < rows_.rows; ++f) {
      const double difference = rows_(f, a) + (indicators != nullptr ? indicators[f] : 0) - features[f];
      gap += difference * difference;
    }
    keep_nearest(nearest, 32, {gap, a});
  }
  const Matrix rows(length(nearest), rows_.rows);
  for (int i = 0; i < rows.rows; ++i) rows.set_row(i, blend({{nearest[i].index, 1}}, 1));
  const Prediction theirs = predict_all(model, rows);
  const double own = *predict_one(model, features).value();
  const double* alike = std::find(theirs.value(), theirs.value() + rows.rows, own);
  return place_of(nearest[(alike - theirs.value()) % rows.rows].index);
}

QString Atlas::caption() const {
  return axes.kind == ProjectionKind::Atlas ? Tr::tr("An atlas arranged by the model, which widens the gaps.")
                                            : Tr::tr("An atlas arranged by the features alone.");
}

}  // namespace sx
