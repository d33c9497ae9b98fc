#include <gmock/gmock.h>

#include "core/math/job.h"
#include "core/math/random.h"
#include "core/math/solve.h"

namespace sx {

using testing::DoubleNear, testing::Pointwise;

TEST(Statistics, ASummarySkipsGapsAndSurvivesAnyUnit) {
  for (const double unit : {1.0, 1e300, 1e-300}) {
    Vector values{2, 4, kNaN, 4, 4, 5, 5, kInfinity, 7, 9};
    for (double& value : values) value *= unit;
    const Summary summary = summarize(values);
    EXPECT_EQ(summary.count, 8);
    EXPECT_DOUBLE_EQ(summary.mean, 5 * unit);
    EXPECT_DOUBLE_EQ(summary.deviation, 2 * unit);
    EXPECT_DOUBLE_EQ(median(values), 4.5 * unit);
  }
}

// 0 … n − 1 has the variance (n² − 1) / 12.
TEST(Statistics, TheMedianIsTheMiddleOfTheSortedFiniteValues) {
  Random random(2);
  for (int trial = 0; trial < 60; ++trial) {
    Vector values(1 + random.below(6000));
    // With a period, an even sample can miss the middle.
    const int period = 1 + random.below(30);
    for (int i = 0; i < length(values); ++i) {
      const std::array kinds{random.normal(), std::round(random.normal()), i % period + random.uniform()};
      values[i] = i % 17 == 16 ? (i % 2 == 0 ? kNaN : -kInfinity) : kinds[trial % 3];
    }
    Vector sorted = values;
    std::erase_if(sorted, [](double v) { return !std::isfinite(v); });
    std::ranges::sort(sorted);
    EXPECT_EQ(median(values), std::midpoint(sorted[(sorted.size() - 1) / 2], sorted[sorted.size() / 2]));
  }
}

TEST(Statistics, CrossProductsKeepTheirDigitsFarFromZero) {
  constexpr int kRows = 10'001;
  const Matrix x(kRows, 2);
  for (int i = 0; i < kRows; ++i) {
    x(i, 0) = 1e12 + i;
    x(i, 1) = -3.0 * i;
  }
  const double squares = kRows * (1.0 * kRows * kRows - 1) / 12;
  const Scatter scatter = scatter_of(x.columns(0, 1), x.col(1));
  EXPECT_THAT(scatter.means, Pointwise(DoubleNear(1e-3), {1e12 + 5000, -15'000.0}));
  EXPECT_THAT(scatter.products,
              Pointwise(DoubleNear(1e-13 * squares), {squares, -3 * squares, -3 * squares, 9 * squares}));
}

TEST(Solve, ASymmetricSystemAndItsSpectrum) {
  const Vector a{2, 1, 1, 2};
  EXPECT_THAT(solve_symmetric(a, {4, 5}), Pointwise(DoubleNear(1e-9), {1.0, 2.0}));
  EXPECT_THAT(spectrum_of(a, 2).values, Pointwise(DoubleNear(1e-14), {3.0, 1.0}));
  const auto [value, vector] =
      top_eigenpair(2, [](const Vector& v) { return Vector{2 * v[0] + v[1], v[0] + 2 * v[1]}; });
  EXPECT_NEAR(value, 3, 1e-4);
  EXPECT_NEAR(vector[0], vector[1], 1e-2);
}

TEST(Random, StreamsDifferAndNormalsHaveUnitSpread) {
  EXPECT_NE(Random(1, Stream::Split).bits(), Random(1, Stream::Shuffle).bits());
  Random random(1);
  Vector values(40'000);
  for (double& value : values) value = random.normal();
  EXPECT_NEAR(summarize(values).mean, 0, 0.02);
  EXPECT_NEAR(summarize(values).deviation, 1, 0.02);
}

TEST(Job, CancellingStopsNestedLoopsOnEveryThread) {
  Job job;
  const JobScope scope(&job);
  std::atomic<int> done{0};
  const auto inner = [&](int) {
    if (++done == 50) job.cancelled = true;
  };
  EXPECT_THROW(parallel_for(100, [&](int) { parallel_for(100, inner); }), Cancelled);
  EXPECT_LT(done, 5000);
}

}  // namespace sx
