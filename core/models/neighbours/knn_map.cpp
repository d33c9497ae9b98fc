// The exact k-NN map, by a quadtree. Each tile sorts the sites near it into those that are neighbours of all
// its pixels, of none, and the undecided, which alone go on to its quarters. Once the undecided agree on
// their label, the vote is the same all over the tile. The pixels of a small tile are polled side by side.
#include <cmath>

#include "core/math/job.h"
#include "core/models/neighbours/tile_painter.h"

namespace sx {
namespace {

class MapFiller {
 public:
  MapFiller(const KnnModel& model, const Sheet& sheet, const Band& band)
      : model_(model),
        sheet_(sheet),
        band_(band),
        filter_(model, lattice_),
        painter_(model, sheet, band, lattice_),
        levels_(8) {
    const bool euclidean = model.index.metric() == Norm::Euclidean;
    const auto norm = [&](const Vector& step) {
      double sum = 0;
      for (const double s : step) sum += euclidean ? s * s : std::abs(s);
      return model.index.distance(sum);
    };
    lattice_.pitch_u = norm(sheet.across);
    lattice_.pitch_v = norm(sheet.down);
    projects_ = euclidean && sheet.square();
  }

  void fill(const MapTile& tile) {
    check_cancelled();
    const double half_u = (tile.width - 1) / 2.0;
    const double half_v = (tile.height - 1) / 2.0;
    const Vector centre = sheet_.at(tile.left + half_u, band_.top + tile.top + half_v);
    const double radius = projects_ ? std::hypot(half_u * lattice_.pitch_u, half_v * lattice_.pitch_v)
                                    : half_u * lattice_.pitch_u + half_v * lattice_.pitch_v;
    model_.index.nearest(centre.data(), model_.k, found_);
    const double reach = model_.index.distance(found_.back().gap);
    if (tile.area() == 1 || !(reach + radius < 1e100)) return painter_.ask_each(tile);
    // Where a pixel is much wider than a neighbourhood, pixels share nothing.
    if (std::max(lattice_.pitch_u, lattice_.pitch_v) > 3 * reach && radius > 8 * reach)
      return tile.area() <= 64 ? painter_.ask_each(tile)
                               : quarter(tile, [&](const MapTile& part) { fill(part); });
    // Where it is not much narrower, proving which sites are too far costs more than guessing and checking.
    const bool crowded = projects_ && !model_.by_distance &&
                         reach < 6 * std::min(lattice_.pitch_u, lattice_.pitch_v) &&
                         std::ranges::adjacent_find(found_, {}, &Neighbour::gap) == found_.end();
    if (crowded && tile.area() > TilePainter::kPolledPixels)
      return quarter(tile, [&](const MapTile& part) { fill(part); });
    const double guess = reach * std::sqrt(1 + 5 / std::sqrt(model_.k));
    model_.index.sites_within(centre.data(), (radius + (crowded ? guess : reach + radius)) * (1 + 1e-9),
                              found_);

    TileCandidates& root = levels_[0];
    root.open.clear();
    root.votes.assign(std::max(1, model_.classes()), 0);
    root.needed = model_.k;
    for (const Neighbour& site : found_) root.open.push_back(project(site, centre));
    lattice_.origin_u = tile.left + half_u;
    lattice_.origin_v = tile.top + half_v;
    if (crowded) return painter_.poll(tile, root, guess * guess, 1e-9 * std::pow(radius + guess, 2));
    if (root.unanimous()) return painter_.paint_vote(tile, root, root.open[0].y);
    if (projects_) return refine(tile, 0);
    tile.area() <= 16 ? painter_.ask_each(tile) : quarter(tile, [&](const MapTile& part) { fill(part); });
  }

 private:
  static void quarter(const MapTile& tile, const auto& visit) {
    const int w = (tile.width + 1) / 2;
    const int h = (tile.height + 1) / 2;
    for (const MapTile& part :
         {MapTile{tile.left, tile.top, w, h}, MapTile{tile.left + w, tile.top, tile.width - w, h},
          MapTile{tile.left, tile.top + h, w, tile.height - h},
          MapTile{tile.left + w, tile.top + h, tile.width - w, tile.height - h}}) {
      if (part.width > 0 && part.height > 0) visit(part);
    }
  }

  [[nodiscard]] Candidate project(const Neighbour& site, const Vector& centre) const {
    const double* point = model_.index.site(site.index);
    double u = 0;
    double v = 0;
    for (int f = 0; f < length(centre); ++f) {
      u += (point[f] - centre[f]) * sheet_.across[f];
      v += (point[f] - centre[f]) * sheet_.down[f];
    }
    u = lattice_.pitch_u > 0 ? u / lattice_.pitch_u : 0;
    v = lattice_.pitch_v > 0 ? v / lattice_.pitch_v : 0;
    const std::span rows = model_.index.rows_at(site.index);
    const int count = std::min(length(rows), model_.k);
    return {u, v, site.gap - u * u - v * v, model_.site_targets[site.index], site.index, count};
  }

  void refine(const MapTile& tile, int depth) {
    TileCandidates& here = levels_[depth + 1];
    const double rounding = filter_.narrow(levels_[depth], tile, here);
    if (here.open.empty()) return painter_.ask_each(tile);
    if (here.unanimous()) return painter_.paint_vote(tile, here, here.open[0].y);
    if (length(here.open) == 1 && !model_.by_distance) {
      here.count(model_, here.open[0], here.needed);
      return painter_.paint_vote(tile, here, 0);
    }
    if (tile.area() <= TilePainter::kPolledPixels && !model_.by_distance && here.single())
      return painter_.poll(tile, here, kInfinity, rounding);
    if (tile.area() <= (model_.by_distance ? 16 : 1)) return painter_.ask_each(tile);
    quarter(tile, [&](const MapTile& part) { refine(part, depth + 1); });
  }

  const KnnModel& model_;
  const Sheet& sheet_;
  const Band& band_;
  PixelLattice lattice_;
  CandidateFilter filter_;
  TilePainter painter_;
  bool projects_ = false;
  std::vector<TileCandidates> levels_;
  std::vector<Neighbour> found_;
};

}  // namespace

void KnnModel::predict_band(const Sheet& sheet, const Band& band) const {
  constexpr int kSide = 32;
  if (!index.narrow()) return Model::predict_band(sheet, band);
  MapFiller filler(*this, sheet, band);
  for (int top = 0; top < band.value.cols; top += kSide) {
    for (int left = 0; left < band.value.rows; left += kSide) {
      filler.fill(
          {left, top, std::min(kSide, band.value.rows - left), std::min(kSide, band.value.cols - top)});
    }
  }
}

}  // namespace sx
