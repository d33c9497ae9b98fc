// Wide neighbour search, principal components and t-SNE.
#include "core/math/embedding.h"

#include <oneapi/tbb/global_control.h>

#include "core/math/components.h"
#include "core/math/random.h"
#include "core/math/repulsion.h"
#include "core/math/solve.h"
#include "core/models/neighbours/neighbours.h"
#include "tests/core/seeded.h"

namespace sx {
namespace {

Matrix filled(int rows, int columns, const std::function<double(int, int)>& cell) {
  const Matrix x(rows, columns);
  for (int i = 0; i < rows; ++i) {
    for (int j = 0; j < columns; ++j) x(i, j) = cell(i, j);
  }
  return x;
}

TEST(WideNeighbours, AreThoseOfSortingEveryDistance) {
  expect_for_all_seeds(24, [](unsigned seed) {
    Random random(seed);
    const int width = 13 + random.below(40);
    const Norm metric = random.below(2) == 0 ? Norm::Euclidean : Norm::Manhattan;
    // Ties, a large offset, a huge column or differences below single precision.
    const int kind = random.below(4);
    const auto cell = [&](int, int j) {
      const std::array values{1.0 * random.below(2), 1e9 + random.normal(),
                              random.normal() * (j == 0 ? 1e60 : 1),
                              (j == 0 ? random.below(2) : 0) + 1e-9 * random.normal()};
      return values[kind];
    };
    const Matrix rows = filled(30 + random.below(150), width, cell);
    const Matrix queries = filled(7, width, cell);
    queries(6, 1) = 1e40;
    const auto found = NeighbourIndex(rows, metric).nearest(queries, 5);
    for (int q = 0; q < queries.rows; ++q) {
      std::vector<Neighbour> all;
      for (int i = 0; i < rows.rows; ++i) {
        double& gap = all.emplace_back(Neighbour{0, i}).gap;
        for (int j = 0; j < width; ++j) {
          const double difference = std::abs(queries(q, j) - rows(i, j));
          gap += metric == Norm::Euclidean ? difference * difference : difference;
        }
      }
      std::ranges::stable_sort(all, {}, &Neighbour::gap);
      RC_ASSERT(
          std::ranges::equal(found[q], std::span(all).first(5), {}, &Neighbour::index, &Neighbour::index));
    }
  });
}

TEST(Components, OfWideRowsAreTheDirectionsThatWerePlanted) {
  Random random(1);
  const Matrix hidden = filled(500, 2, [&](int, int j) { return random.normal() * (j == 0 ? 9 : 3); });
  const Components found = principal_components(
      filled(500, 200,
             [&](int i, int j) { return 5 + hidden(i, j < 100 ? 0 : 1) / 10 + 0.01 * random.normal(); }),
      2);
  for (int c = 0; c < 2; ++c) {
    Vector planted(200);
    std::fill_n(planted.begin() + 100 * c, 100, 0.1);
    EXPECT_GT(dot(found.directions[c], planted), 0.995);
  }
  EXPECT_NEAR(found.shares[0], 0.9, 0.03);
}

TEST(Embedding, RepelsNearlyAsEveryPairWould) {
  Random random(2);
  std::vector<Place> places(700);
  for (Place& place : places)
    place = {static_cast<float>(20 * random.normal()), static_cast<float>(10 * random.normal())};
  Vector exact(places.size());
  double total = -700;
  for (int i = 0; i < 700; ++i) {
    for (const Place& other : places) {
      const double q = 1 / (1 + std::pow(places[i][0] - other[0], 2) + std::pow(places[i][1] - other[1], 2));
      exact[i] += q * q * (places[i][0] - other[0]);
      total += q;
    }
  }
  const std::vector<Place> found = Repulsion(700).of(places);
  Vector errors;
  for (int i = 0; i < 700; ++i) errors.push_back(found[i][0] * total / 700 - exact[i]);
  EXPECT_LT(dot(errors, errors), 0.002 * dot(exact, exact));
}

TEST(Embedding, UnrollsAHelixTheSameOnAnyNumberOfThreads) {
  const Matrix helix =
      filled(900, 3, [](int i, int j) { return j == 2 ? i / 60.0 : std::sin(i / 10.0 + j * 1.57); });
  const std::vector<Place> places = embed(helix);
  const Matrix drawn = filled(900, 2, [&](int i, int j) { return places[i][j]; });
  int kept = 0;
  for (const std::vector<Neighbour>& near : NeighbourIndex(drawn, Norm::Euclidean).nearest(drawn, 2))
    kept += std::abs(near[1].index - near[0].index) <= 2 ? 1 : 0;
  EXPECT_GT(kept, 880);
  const tbb::global_control alone(tbb::global_control::max_allowed_parallelism, 1);
  EXPECT_EQ(embed(helix), places);
}

}  // namespace
}  // namespace sx
