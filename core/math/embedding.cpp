// Gradient descent on KL(P ‖ Q), after van der Maaten (2014): P is sparse, from each row's nearest, and
// Q(i, j) ∝ 1 / (1 + |yᵢ − yⱼ|²).
#include "core/math/embedding.h"

#include "core/math/components.h"
#include "core/math/flat_index.h"
#include "core/math/job.h"
#include "core/math/random.h"
#include "core/math/repulsion.h"
#include "core/math/statistics.h"

namespace sx {
namespace {

constexpr int kNeighbours = 45;
constexpr double kPerplexity = 20;
// Under 1, a cluster opens out, and more of its rows have their neighbours beside them.
constexpr double kLastExaggeration = 0.6;
constexpr float kTieWeight = 0.012F;

struct Attraction {
  int other;
  float weight;  // a row's weights add up to about 1
};
using Affinities = std::vector<std::vector<Attraction>>;

// exp(−β·gap), normalised, with β bisected for the wanted perplexity.
Vector calibrated(std::span<const Neighbour> nearest, double perplexity) {
  Vector weights(nearest.size());
  const double span = std::max(nearest.back().gap - nearest[0].gap, 1e-300);
  Range log_beta{-3, 9};
  double total = 0;
  for (int pass = 0; pass < 10; ++pass) {
    const double beta = std::exp(log_beta.at(0.5)) / span;
    double energy = total = 0;
    for (size_t i = 0; i < weights.size(); ++i) {
      const double exponent = std::min(beta * (nearest[i].gap - nearest[0].gap), 30.0);
      total += weights[i] = std::exp(static_cast<float>(-exponent));
      energy += weights[i] * exponent;
    }
    (total * std::exp(energy / total) > perplexity ? log_beta.low : log_beta.high) = log_beta.at(0.5);
  }
  for (double& weight : weights) weight /= total;
  return weights;
}

Affinities affinities_of(Block points, const std::vector<std::pair<int, int>>& ties) {
  const int k = std::min(kNeighbours, points.rows - 1);
  const std::vector<Neighbour> found = FlatIndex(points, Norm::Euclidean).nearest(points, k + 1);
  Affinities own(points.rows);
  parallel_blocks(points.rows, kBlockRows, [&](int first, int count) {
    for (int i = first; i < first + count; ++i) {
      const std::span all = std::span(found).subspan(static_cast<size_t>(i) * (k + 1), k + 1);
      std::vector<Neighbour> others(all.begin(), all.end());
      std::erase_if(others, [i](const Neighbour& n) { return n.index == i; });
      for (int j = 0; const double weight : calibrated(others, std::min(kPerplexity, 1 + k / 3.0)))
        own[i].push_back({others[j++].index, static_cast<float>(weight / 2)});
    }
  });
  for (const auto& [a, b] : ties) own[a].push_back({b, kTieWeight});
  Affinities both = own;
  for (int i = 0; i < points.rows; ++i) {
    for (const Attraction& edge : own[i]) {
      const auto back = std::ranges::find(both[edge.other], i, &Attraction::other);
      back == both[edge.other].end() ? both[edge.other].push_back({i, edge.weight})
                                     : void(back->weight += edge.weight);
    }
  }
  return both;
}

// Along their own two principal components, with the first spreading by `deviation` if that is given.
std::vector<Place> principal_places(Block points, double deviation = 0) {
  const Components components = principal_components(points, 2);
  const Matrix along = affine_of(points, components.weights());
  const double spread = summarize_columns(along)[0].deviation;
  const double scale = deviation > 0 && spread > 0 ? deviation / spread : 1;
  std::vector<Place> places(points.rows);
  for (int side = 0; side < along.cols; ++side) {
    for (int i = 0; i < points.rows; ++i) places[i][side] = static_cast<float>(scale * along(i, side));
  }
  return places;
}

// A row that now has other neighbours starts among them, since it could not cross the picture by itself.
std::vector<Place> among_neighbours(const std::vector<Place>& start, const Affinities& affinities) {
  std::vector<Place> places = start;
  for (int i = 0; i < length(start); ++i) {
    const auto support = [&](const Place& at) {
      float sum = 0;
      for (const Attraction& edge : affinities[i]) {
        const float dx = at[0] - start[edge.other][0], dy = at[1] - start[edge.other][1];
        sum += edge.weight / (25 + dx * dx + dy * dy);
      }
      return sum;
    };
    float best = 3 * support(start[i]);
    for (const Attraction& edge : std::span(affinities[i]).first(std::min(length(affinities[i]), 12))) {
      if (const float there = support(start[edge.other]); there > best)
        std::tie(best, places[i]) = std::pair(there, start[edge.other]);
    }
  }
  return places;
}

struct Phase {
  int steps;
  double from, to;  // the exaggeration, which falls over the first third
  float momentum;
  float gravity = 0;  // towards the origin
};

void descend(std::vector<Place>& places, const Affinities& affinities, const Phase& phase) {
  const int rows = length(places);
  Repulsion repulsion(rows);
  std::vector<Place> velocity(rows);
  std::vector<Place> gain(rows, {1, 1});
  for (int step = 0; step < phase.steps; ++step) {
    const auto pull =
        static_cast<float>(std::lerp(phase.from, phase.to, std::min(1.0, 3.0 * step / phase.steps)));
    const std::vector<Place>& push = repulsion.of(places);
    parallel_blocks(rows, 2 * kBlockRows, [&](int first, int count) {
      for (int i = first; i < first + count; ++i) {
        Place attraction{};
        for (const Attraction& edge : affinities[i]) {
          const float dx = places[edge.other][0] - places[i][0], dy = places[edge.other][1] - places[i][1];
          const float strength = edge.weight / (1 + dx * dx + dy * dy);
          attraction = {attraction[0] + strength * dx, attraction[1] + strength * dy};
        }
        // Each coordinate's step grows for as long as its force keeps its sign.
        for (int side = 0; side < 2; ++side) {
          const float force = attraction[side] + (push[i][side] - phase.gravity * places[i][side]) / pull;
          float& own = gain[i][side];
          own = force * velocity[i][side] > 0 ? own + 0.2F : std::max(own * 0.8F, 0.01F);
          velocity[i][side] = std::clamp(phase.momentum * velocity[i][side] + own * force, -4.0F, 4.0F);
        }
      }
    });
    for (int i = 0; i < rows; ++i) places[i] = {places[i][0] + velocity[i][0], places[i][1] + velocity[i][1]};
  }
}

}  // namespace

std::vector<Place> embed(Block points, const EmbeddingOptions& options) {
  if (points.rows < 2) return std::vector<Place>(points.rows);
  const Affinities affinities = affinities_of(points, options.ties);
  const bool afresh = options.start.empty();
  std::vector<Place> places =
      afresh ? principal_places(points, 1e-2) : among_neighbours(options.start, affinities);
  Random random(0);  // equal rows would never part
  for (Place& place : places) {
    for (float& coordinate : place) coordinate += static_cast<float>(random.uniform(-1e-3, 1e-3));
  }
  const float gravity = options.compact ? 1.5F / static_cast<float>(points.rows) : 0;
  if (!afresh) {
    descend(places, affinities, {80, kLastExaggeration, kLastExaggeration, 0.5F, gravity});
    return places;
  }
  descend(places, affinities, {100, 12, 12, 0.8F});
  descend(places, affinities, {350, 3, kLastExaggeration, 0.92F, gravity});
  const Matrix found(points.rows, 2);
  for (int i = 0; i < points.rows; ++i)
    std::tie(found(i, 0), found(i, 1)) = std::pair(places[i][0], places[i][1]);
  return principal_places(found);
}

}  // namespace sx
