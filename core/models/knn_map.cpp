// The exact k-NN map, by a quadtree. Each tile sorts the sites near it into those that are neighbours of all
// its pixels, of none, and the undecided, which alone go on to its quarters. Once the undecided agree on
// their label, the vote is the same all over the tile. The pixels of a small tile are polled side by side.
#include "core/math/job.h"
#include "core/models/knn_model.h"

namespace sx {
namespace {

constexpr int kPolledPixels = 64;

struct Tile {
  int left, top, width, height;

  [[nodiscard]] int area() const { return width * height; }
};

// A site as seen from the sheet: its foot at (u, v), and its squared height above it.
struct Candidate {
  double u, v, height;
  double y;  // the target that all its rows share, or NaN
  int site;
  int count;
};

class MapFiller {
 public:
  MapFiller(const KnnModel& model, const Sheet& sheet, const Band& band)
      : model_(model),
        sheet_(sheet),
        band_(band),
        classifies_(model.classes() > 0),
        ballot_(model.ballot()),
        one_(1, model.classes()),
        levels_(8),
        pixels_(kPolledPixels, 3),
        polled_(kPolledPixels, std::max(1, model.classes())),
        votes_(polled_.cols) {
    const bool euclidean = model.index.metric() == Metric::Euclidean;
    const auto norm = [&](const Vector& step) {
      double sum = 0;
      for (const double s : step) sum += euclidean ? s * s : std::abs(s);
      return model.index.distance(sum);
    };
    pitch_u_ = norm(sheet.across);
    pitch_v_ = norm(sheet.down);
    projects_ = euclidean && sheet.square();
  }

  void fill(const Tile& tile) {
    check_cancelled();
    const double half_u = (tile.width - 1) / 2.0;
    const double half_v = (tile.height - 1) / 2.0;
    const Vector centre = sheet_.at(tile.left + half_u, band_.top + tile.top + half_v);
    const double radius =
        projects_ ? std::hypot(half_u * pitch_u_, half_v * pitch_v_) : half_u * pitch_u_ + half_v * pitch_v_;
    model_.index.nearest(centre.data(), model_.k, found_);
    const double reach = model_.index.distance(found_.back().gap);
    if (tile.area() == 1 || !(reach + radius < 1e100)) return ask_each(tile);
    // Where a pixel is much wider than a neighbourhood, pixels share nothing.
    if (std::max(pitch_u_, pitch_v_) > 3 * reach && radius > 8 * reach)
      return tile.area() <= 64 ? ask_each(tile) : quarter(tile, [&](const Tile& part) { fill(part); });
    // Where it is not much narrower, proving which sites are too far costs more than guessing and checking.
    const bool crowded = projects_ && !model_.by_distance && reach < 6 * std::min(pitch_u_, pitch_v_) &&
                         std::ranges::adjacent_find(found_, {}, &Neighbour::gap) == found_.end();
    if (crowded && tile.area() > kPolledPixels) return quarter(tile, [&](const Tile& part) { fill(part); });
    const double guess = reach * std::sqrt(1 + 5 / std::sqrt(model_.k));
    model_.index.sites_within(centre.data(), (radius + (crowded ? guess : reach + radius)) * (1 + 1e-9),
                              found_);

    Level& root = levels_[0];
    root.candidates.clear();
    root.votes.assign(std::max(1, model_.classes()), 0);
    root.needed = model_.k;
    for (const Neighbour& site : found_) root.candidates.push_back(project(site, centre));
    origin_u_ = tile.left + half_u;
    origin_v_ = tile.top + half_v;
    if (crowded) return poll(tile, root, guess * guess, 1e-9 * std::pow(radius + guess, 2));
    if (unanimous(root.candidates)) return paint_vote(tile, root, root.candidates[0].y);
    if (projects_) return refine(tile, 0);
    tile.area() <= 16 ? ask_each(tile) : quarter(tile, [&](const Tile& part) { fill(part); });
  }

 private:
  struct Level {
    std::vector<Candidate> candidates;
    Vector votes;    // of the rows that are neighbours of every pixel
    int needed = 0;  // k less those
  };

  static bool unanimous(const std::vector<Candidate>& candidates) {
    return std::ranges::all_of(candidates, [&](const Candidate& c) { return c.y == candidates[0].y; });
  }

  static bool single(const std::vector<Candidate>& candidates) {
    return std::ranges::all_of(candidates, [](const Candidate& c) { return c.count == 1; });
  }

  static void quarter(const Tile& tile, const auto& visit) {
    const int w = (tile.width + 1) / 2;
    const int h = (tile.height + 1) / 2;
    for (const Tile& part :
         {Tile{tile.left, tile.top, w, h}, Tile{tile.left + w, tile.top, tile.width - w, h},
          Tile{tile.left, tile.top + h, w, tile.height - h},
          Tile{tile.left + w, tile.top + h, tile.width - w, tile.height - h}}) {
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
    u = pitch_u_ > 0 ? u / pitch_u_ : 0;
    v = pitch_v_ > 0 ? v / pitch_v_ : 0;
    const std::span rows = model_.index.rows_at(site.index);
    const int count = std::min(length(rows), model_.k);
    return {u, v, site.gap - u * u - v * v, model_.site_targets[site.index], site.index, count};
  }

  // The least value that at least `needed` rows do not exceed.
  double threshold(const std::vector<Candidate>& candidates, const Vector& values, int needed) {
    const int size = length(candidates);
    if (single(candidates)) return kth_smallest(values, size, needed);
    found_.clear();
    for (int i = 0; i < size; ++i) found_.push_back({values[i], i});
    std::ranges::partial_sort(found_, found_.begin() + std::min(needed, size));
    for (const Neighbour& next : found_) {
      if ((needed -= candidates[next.index].count) <= 0) return next.gap;
    }
    return kInfinity;
  }

  double kth_smallest(const Vector& values, int size, int k) {
    if (k > size) return kInfinity;
    scratch_.resize(size + kLanes);
    std::copy_n(values.begin(), size, scratch_.begin());
    return kernel::kth_smallest(scratch_.data(), size, k);
  }

  void refine(const Tile& tile, int depth) {
    const Level& above = levels_[depth];
    const std::vector<Candidate>& candidates = above.candidates;
    const int size = length(candidates);
    const double half_u = (tile.width - 1) / 2.0 * pitch_u_;
    const double half_v = (tile.height - 1) / 2.0 * pitch_v_;
    const double u = (tile.left - origin_u_) * pitch_u_ + half_u;
    const double v = (tile.top - origin_v_) * pitch_v_ + half_v;
    if (length(gaps_) < size) gaps_.resize(size);
    if (length(slack_) < size) slack_.resize(size);
    for (int i = 0; i < size; ++i) {
      const Candidate& c = candidates[i];
      gaps_[i] = (c.u - u) * (c.u - u) + (c.v - v) * (c.v - v) + c.height;
    }
    const double kth = threshold(candidates, gaps_, above.needed);
    // Squared distances, less that to one reference point, vary linearly over the tile. The nearer the
    // reference is to the candidates that matter, the tighter the bounds.
    double mean_u = 0;
    double mean_v = 0;
    double near = 0;
    for (int i = 0; i < size; ++i) {
      const double in = gaps_[i] <= kth ? 1 : 0;
      mean_u += in * candidates[i].u;
      mean_v += in * candidates[i].v;
      near += in;
    }
    mean_u /= near;
    mean_v /= near;
    const double rounding =
        1e-9 * (std::abs(kth) + u * u + v * v) + 1e-7 * (pitch_u_ * pitch_u_ + pitch_v_ * pitch_v_);
    double highest = -kInfinity;  // that the k-th neighbour can be
    double lowest = kInfinity;
    for (int i = 0; i < size; ++i) {
      slack_[i] =
          2 * (std::abs(candidates[i].u - mean_u) * half_u + std::abs(candidates[i].v - mean_v) * half_v) +
          rounding;
      highest = std::max(highest, gaps_[i] <= kth ? gaps_[i] + slack_[i] : -kInfinity);
      lowest = std::min(lowest, gaps_[i] >= kth ? gaps_[i] - slack_[i] : kInfinity);
    }

    Level& here = levels_[depth + 1];
    here.votes = above.votes;
    here.needed = above.needed;
    here.candidates.clear();
    for (int i = 0; i < size; ++i) {
      if (gaps_[i] - slack_[i] > highest) continue;
      // Weighted votes change from pixel to pixel, so none can be counted early.
      if (gaps_[i] + slack_[i] < lowest && !model_.by_distance) {
        count(candidates[i], candidates[i].count, here);
      } else {
        here.candidates.push_back(candidates[i]);
      }
    }
    if (here.candidates.empty()) return ask_each(tile);
    if (unanimous(here.candidates)) return paint_vote(tile, here, here.candidates[0].y);
    if (length(here.candidates) == 1 && !model_.by_distance) {
      count(here.candidates[0], here.needed, here);
      return paint_vote(tile, here, 0);
    }
    if (tile.area() <= kPolledPixels && !model_.by_distance && single(here.candidates))
      return poll(tile, here, kInfinity, rounding);
    if (tile.area() <= (model_.by_distance ? 16 : 1)) return ask_each(tile);
    quarter(tile, [&](const Tile& part) { refine(part, depth + 1); });
  }

  // `bound` is the squared distance from a pixel within which every site is a candidate.
  void poll(const Tile& tile, const Level& level, double bound, double rounding) {
    voters_.clear();
    for (const Candidate& c : level.candidates) {
      for (int i = 0; i < c.count; ++i) {
        const double y = std::isnan(c.y) ? model_.data().train.y()[model_.index.rows_at(c.site)[i]] : c.y;
        voters_.push_back({c.u, c.v, c.height, classifies_ ? 1 : y, classifies_ ? static_cast<int>(y) : 0});
      }
    }
    for (int j = 0, at = 0; j < tile.height; ++j) {
      for (int i = 0; i < tile.width; ++i, ++at) {
        pixels_(at, 0) = (tile.left + i - origin_u_) * pitch_u_;
        pixels_(at, 1) = (tile.top + j - origin_v_) * pitch_v_;
      }
    }
    kernel::poll_nearest({voters_, level.needed, bound, rounding}, pixels_.top(tile.area()), polled_);
    for (int j = tile.top, at = 0; j < tile.top + tile.height; ++j) {
      for (int i = tile.left; i < tile.left + tile.width; ++i, ++at) {
        for (int c = 0; c < polled_.cols; ++c) votes_[c] = level.votes[c] + polled_(at, c);
        std::tie(band_.value(i, j), band_.lead(i, j)) = verdict(votes_);
        if (pixels_(at, 2) == 0) ask_each({i, j, 1, 1});
      }
    }
  }

  [[nodiscard]] std::pair<double, double> verdict(const Vector& votes) const {
    return classifies_ ? decide(votes, model_.data().class_weights) : std::pair(votes[0] / model_.k, 0.0);
  }

  void vote(double y, int rows, Level& level) const {
    level.votes[classifies_ ? static_cast<int>(y) : 0] += classifies_ ? rows : rows * y;
    level.needed -= rows;
  }

  void count(const Candidate& candidate, int rows, Level& level) const {
    if (!std::isnan(candidate.y)) return vote(candidate.y, rows, level);
    for (const int row : model_.index.rows_at(candidate.site).first(rows))
      vote(model_.data().train.y()[row], 1, level);
  }

  // The rest of the votes go to `y`.
  void paint_vote(const Tile& tile, Level& level, double y) {
    vote(y, level.needed, level);
    const auto [value, lead] = verdict(level.votes);
    for (int j = tile.top; j < tile.top + tile.height; ++j) {
      std::fill_n(band_.value.col(j) + tile.left, tile.width, value);
      std::fill_n(band_.lead.col(j) + tile.left, tile.width, lead);
    }
  }

  void ask_each(const Tile& tile) {
    scratch_.resize(sheet_.origin.size());
    for (int j = tile.top; j < tile.top + tile.height; ++j) {
      for (int i = tile.left; i < tile.left + tile.width; ++i) {
        for (int f = 0; f < length(scratch_); ++f) scratch_[f] = sheet_.at(i, band_.top + j, f);
        model_.index.nearest(scratch_.data(), model_.k, found_);
        ballot_.write(found_, one_, 0);
        band_.value(i, j) = *one_.value();
        band_.lead(i, j) = *one_.lead();
      }
    }
  }

  const KnnModel& model_;
  const Sheet& sheet_;
  const Band& band_;
  bool classifies_;
  Ballot ballot_;
  Prediction one_;
  double pitch_u_ = 0, pitch_v_ = 0;  // the distance between pixels
  bool projects_ = false;
  double origin_u_ = 0, origin_v_ = 0;  // the pixel from which candidates are measured
  std::vector<Level> levels_;
  Matrix pixels_, polled_;
  Vector votes_;
  std::vector<kernel::Voter> voters_;
  std::vector<Neighbour> found_;
  Vector gaps_, slack_, scratch_;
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
