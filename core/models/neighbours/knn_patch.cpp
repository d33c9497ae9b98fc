// k-NN over a patch. |t|² − 2·t·x ranks the training rows t as their distance from x does, and is linear in
// x. So it is worked out for the shared rows alone; bounds on its blends rule out most rows for a whole tile;
// and only where the k-th and the next are within rounding of each other are real distances measured.
#include "core/math/job.h"
#include "core/math/solve.h"
#include "core/models/neighbours/knn_model.h"

namespace sx {
namespace {

constexpr double kMostScores = 3e7;

// Training rows, with their score against each of some shared rows.
struct Candidates {
  std::vector<int> rows;
  Matrix scores;
};

// Over some points, the least and the mean weight of each shared row that they draw on.
struct Spread {
  std::vector<int> columns;
  int blended = 0;
  Vector least, mean;
};

Spread spread_of(const Patch::Tile& tile, const std::vector<int>& columns) {
  Spread spread{columns, tile.blended};
  for (int p = 0; p < tile.weights.cols; ++p) {
    const std::span weights(tile.weights.col(p), tile.weights.rows);
    spread.least.push_back(std::ranges::min(weights));
    spread.mean.push_back(kernel::sum(weights.data(), length(weights)) / length(weights));
  }
  return spread;
}

// Where every tile has the same parts, as on a plane, they can be bounded together first.
std::optional<Spread> shared_spread(const Patch& patch) {
  Spread all = spread_of(patch.tiles[0], patch.tiles[0].parts);
  for (const Patch::Tile& tile : patch.tiles) {
    if (tile.parts != all.columns) return {};
    const Spread own = spread_of(tile, tile.parts);
    for (int p = 0; p < length(own.least); ++p) {
      all.least[p] = std::min(all.least[p], own.least[p]);
      all.mean[p] += (own.mean[p] - all.mean[p]) / static_cast<double>(&tile - patch.tiles.data() + 1);
    }
  }
  return all;
}

std::vector<int> at_most(const double* values, int count, double bound) {
  const auto positions = std::make_unique_for_overwrite<int[]>(count + 1);
  return {positions.get(), positions.get() + kernel::at_most(values, count, bound, positions.get())};
}

// Those that may be among the k nearest of some point of the spread, with a column for each of its parts.
Candidates pruned(const Candidates& all, const Spread& spread, int k, double rounding) {
  const int count = length(all.rows);
  const Matrix bound(count, 1);
  const auto add = [&](const Vector& weights) {
    std::fill_n(bound.data, count, 0);
    for (int p = 0; p < length(weights); ++p) {
      if (weights[p] != 0)
        kernel::add_scaled(weights[p], all.scores.col(spread.columns[p]), count, bound.data);
    }
  };
  // Any k rows give a bound, so the faintest parts need no say in picking them.
  Vector main = spread.mean;
  std::ranges::replace_if(main, [](double weight) { return std::abs(weight) < 0.04; }, 0);
  add(main);
  std::vector<Neighbour> central;
  double worst = kInfinity;
  for (int first = 0, run = k; first < count; first += run, run *= 2) {
    for (const int i : at_most(bound.data + first, std::min(run, count - first), worst))
      worst = keep_nearest(central, k, {bound.data[first + i], first + i});
  }
  // Any offset for each column keeps the ranking. That of the central rows makes the bounds tight.
  Vector offsets(all.scores.cols);
  for (int p = 0; p < length(spread.columns); ++p) {
    for (const Neighbour& n : central)
      offsets[spread.columns[p]] += all.scores(n.index, spread.columns[p]) / k;
  }
  // Each group's weight beyond the least may all go to its lowest score, or all to its highest.
  add(spread.least);
  for (Neighbour& n : central) n.gap = bound.data[n.index];
  for (const auto& [from, to] : {std::pair(0, spread.blended), {spread.blended, length(spread.columns)}}) {
    if (from == to) continue;
    const std::span group = std::span(spread.columns).subspan(from, to - from);
    const double rest =
        std::max(0.0, 1 - std::accumulate(&spread.least[from], &spread.least[to - 1] + 1, 0.0));
    kernel::add_least(all.scores, group, offsets.data(), rest, bound.data);
    for (Neighbour& n : central) {
      double highest = -kInfinity;
      for (const int c : group) highest = std::max(highest, all.scores(n.index, c) - offsets[c]);
      n.gap += rest * highest;
    }
  }
  const std::vector<int> kept = at_most(bound.data, count, std::ranges::max(central).gap + 4 * rounding);
  Candidates result{kept, Matrix(length(kept), length(spread.columns))};
  for (int& row : result.rows) row = all.rows[row];
  for (int p = 0; p < result.scores.cols; ++p)
    std::ranges::transform(kept, result.scores.col(p),
                           [own = all.scores.col(spread.columns[p])](int i) { return own[i]; });
  return result;
}

class TileVote {
 public:
  TileVote(const KnnModel& model, const Patch& patch, double rounding)
      : model_(model), patch_(patch), rounding_(rounding), ballot_(model.ballot()) {}

  void predict(const Patch::Tile& tile, const Candidates& near, const Prediction& out) {
    constexpr int kAbreast = 4;
    const double* y = model_.data().train.y();
    const bool unanimous = std::ranges::all_of(near.rows, [&](int row) { return y[row] == y[near.rows[0]]; });
    const int width = tile.weights.cols + 1;
    const Matrix scores(length(near.rows), kAbreast);
    Vector weights(static_cast<size_t>(width) * kAbreast);
    last_ = indices(model_.k);
    for (int i = 0; i < tile.weights.rows; ++i) {
      if (unanimous) {
        ballot_.write(std::array{Neighbour{1, near.rows[0]}}, out, i);
        continue;
      }
      if (i % kAbreast == 0) {
        for (int j = 0; j < std::min(kAbreast, tile.weights.rows - i); ++j) {
          for (int p = 1; p < width; ++p) weights[j * width + p] = tile.weights(i + j, p - 1);
        }
        kernel::affine(near.scores, weights.data(), scores);
      }
      rank(scores.col(i % kAbreast), near);
      if (length(best_) > model_.k || model_.by_distance) measure(patch_.point(tile, i));
      ballot_.write(best_, out, i);
    }
  }

 private:
  // The k nearest, and any that rounding cannot tell from the k-th. The last point's give a first bound.
  void rank(const double* scores, const Candidates& near) {
    double bound = -kInfinity;
    for (const int i : last_) bound = std::max(bound, scores[i]);
    positions_.resize(std::max(positions_.size(), near.rows.size() + 1));
    best_.resize(kernel::at_most(scores, length(near.rows), bound + rounding_, positions_.data()));
    for (int i = 0; i < length(best_); ++i) best_[i] = {scores[positions_[i]], positions_[i]};
    if (length(best_) > model_.k) {
      std::ranges::nth_element(best_, best_.begin() + model_.k - 1);
      std::erase_if(best_,
                    [limit = best_[model_.k - 1].gap + rounding_](Neighbour n) { return n.gap > limit; });
    }
    for (int i = 0; i < model_.k; ++i) last_[i] = best_[i].index;
    for (Neighbour& n : best_) n.index = near.rows[n.index];
  }

  void measure(const Vector& point) {
    for (Neighbour& n : best_) n.gap = model_.index.gap(point.data(), model_.index.row(n.index));
    std::ranges::sort(best_);
    best_.resize(model_.k);
  }

  const KnnModel& model_;
  const Patch& patch_;
  double rounding_;
  Ballot ballot_;
  std::vector<Neighbour> best_;
  std::vector<int> last_, positions_;
};

const Vector& squared_lengths(const Dataset& data) {
  return data.cached([&] { return squared_rows(data.train.features); });
}

}  // namespace

void KnnModel::predict_patch(const Patch& patch, const Prediction& out) const {
  const int rows = data().train.size();
  const int used = length(patch.used);
  // A tree deals better with many equal rows, and a few points do not repay the scores.
  if (index.metric() != Norm::Euclidean || static_cast<double>(rows) * used > kMostScores ||
      (index.narrow() && 2 * index.site_count() < rows) || patch.size() < 2 * used)
    return Model::predict_patch(patch, out);

  const Vector& lengths = squared_lengths(data());
  std::vector<Vector> doubled;
  double largest = std::ranges::max(lengths);
  for (const int column : patch.used) {
    Vector& row = doubled.emplace_back(patch.rows.col(column), patch.rows.col(column) + patch.rows.rows);
    for (double& value : row) value *= -2;
    largest = std::max(largest, dot(row, row));
  }
  if (!(largest < 1e200)) return Model::predict_patch(patch, out);
  const double rounding = largest * (patch.rows.rows + 100) * 1e-15;
  Candidates all{indices(rows), times(data().train.features, doubled)};
  std::vector<bool> blended(used);
  for (const Patch::Tile& tile : patch.tiles) {
    for (const int part : std::span(tile.parts).first(tile.blended)) blended[part] = true;
  }
  for (int u = 0; u < used; ++u) {
    if (blended[u]) kernel::add_scaled(1, lengths.data(), rows, all.scores.col(u));
  }
  const std::optional<Spread> shared = shared_spread(patch);
  if (shared) all = pruned(all, *shared, k, rounding);

  TileVote vote(*this, patch, rounding);
  for (int first = 0; const Patch::Tile& tile : patch.tiles) {
    check_cancelled();
    const Spread spread = spread_of(tile, shared ? indices(length(tile.parts)) : tile.parts);
    vote.predict(tile, pruned(all, spread, k, rounding), out.slice(first, tile.weights.rows));
    first += tile.weights.rows;
  }
}

}  // namespace sx
