// Each kernel against plain loops, on every instruction set that this machine has.
#include "core/math/kernels.h"

#include <gmock/gmock.h>
#include <hwy/targets.h>

#include "core/math/flat_index.h"
#include "core/math/random.h"
#include "core/math/statistics.h"

namespace sx {
namespace {

class Kernels : public testing::TestWithParam<int64_t> {
 protected:
  void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
  void TearDown() override { hwy::SetSupportedTargetsForTest(0); }

  // The padding is poisoned, so that a kernel which counts it fails.
  Matrix noise(int rows, int cols, double size = 1) {
    const Matrix values(rows, cols);
    std::fill_n(values.data, values.stride * cols, kNaN);
    for (int j = 0; j < cols; ++j)
      std::generate_n(values.col(j), rows, [&] { return size * random.normal(); });
    return values;
  }

  static Matrix copy_of(Block source) { return gather_rows(source, indices(source.rows)); }

  static void expect_cells(Block found, const std::function<double(int, int)>& expected) {
    double worst = 0;
    for (int j = 0; j < found.cols; ++j) {
      for (int i = 0; i < found.rows; ++i) {
        const double error = std::abs(found(i, j) - expected(i, j)) / (1 + std::abs(expected(i, j)));
        worst = error <= worst ? worst : (std::isnan(error) ? kInfinity : error);
      }
    }
    EXPECT_LT(worst, 1e-13) << found.rows << " × " << found.cols;
  }

  // Of a row of scores; a single score stands against 0.
  static Vector log_softmax(Vector z) {
    if (z.size() == 1) z.insert(z.begin(), 0);
    const double top = std::ranges::max(z);
    double mass = 0;
    for (const double v : z) mass += std::exp(v - top);
    for (double& v : z) v = v - top - std::log(mass);
    return z;
  }

  static constexpr std::array kRowCounts{1, 7, 8, 37, 256, 301};
  Random random{1};
};

}  // namespace

INSTANTIATE_TEST_SUITE_P(Math, Kernels, testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return std::string(hwy::TargetName(target.param)); });

TEST_P(Kernels, Affine) {
  for (const int rows : kRowCounts) {
    for (const int outputs : {1, 3, 4, 6, 11}) {
      const Matrix x = noise(rows, 5);
      const Matrix w = noise(6 * outputs, 1);
      const Matrix z(rows, outputs);
      kernel::affine(x, w.data, z);
      expect_cells(z, [&](int i, int k) {
        return std::inner_product(w.data + 6 * k + 1, w.data + 6 * k + 6, x.row(i).begin(), w(6 * k, 0));
      });
    }
  }
}

TEST_P(Kernels, ShortlistsHoldTheNearestRowsOfDenseAndSparsePoints) {
  for (const double filled : {1.0, 0.15}) {
    const Matrix all = noise(340, 21);
    for (int j = 0; j < all.cols; ++j)
      std::replace_if(
          all.col(j), all.col(j) + all.rows, [&](double) { return random.uniform() > filled; }, 0);
    const Block points = all.top(301);
    const Block queries = all.slice(301, 39);
    for (const Norm metric : {Norm::Euclidean, Norm::Manhattan}) {
      const auto lists = FlatIndex(points, metric).shortlists(queries, 4);
      for (int q = 0; q < queries.rows; ++q) {
        std::vector<Neighbour> sorted;
        for (int i = 0; i < points.rows; ++i) {
          Neighbour& row = sorted.emplace_back(Neighbour{0, i});
          for (int j = 0; j < all.cols; ++j)
            row.gap += std::pow(std::abs(points(i, j) - queries(q, j)), metric == Norm::Euclidean ? 2 : 1);
        }
        std::ranges::sort(sorted);
        for (int k = 0; k < 4; ++k)
          EXPECT_EQ(std::ranges::count(lists[q], sorted[k].index, &Neighbour::index), 1);
        EXPECT_LT(lists[q].size(), 30);
      }
    }
  }
}

TEST_P(Kernels, BoundsDotsAndSquares) {
  for (const int rows : kRowCounts) {
    const Matrix x = noise(rows, 2);
    Range range;
    ASSERT_TRUE(kernel::bounds({x.data, static_cast<size_t>(rows)}, range.low, range.high));
    EXPECT_EQ(range,
              (Range{*std::min_element(x.data, x.data + rows), *std::max_element(x.data, x.data + rows)}));
    EXPECT_NEAR(kernel::dot(x.col(0), x.col(1), rows),
                std::inner_product(x.data, x.data + rows, x.col(1), 0.0), 1e-12);
    const Matrix sums = copy_of(x.columns(1, 1));
    kernel::add_squares(x.data, 0.5, 3, rows, sums.data);
    expect_cells(sums, [&](int i, int) { return x(i, 1) + 3 * std::pow(x(i, 0) - 0.5, 2); });
    x(rows / 2, 0) = kInfinity;
    EXPECT_FALSE(kernel::bounds({x.data, static_cast<size_t>(rows)}, range.low, range.high));
  }
}

TEST_P(Kernels, TheLeavesOfASmallTree) {
  const std::vector<kernel::Fork> forks{
      {0.2, 1, 1}, {kInfinity, 0, 1}, {-0.3, 0, 3}, {kInfinity, 0, 3}, {kInfinity, 0, 4}};
  for (const int rows : kRowCounts) {
    const Matrix x = noise(rows, 2);
    const Matrix leaves(rows, 1);
    ASSERT_TRUE(kernel::find_leaves(forks, x, leaves.data));
    expect_cells(leaves, [&](int i, int) { return x(i, 1) <= 0.2 ? 1 : (x(i, 0) <= -0.3 ? 3 : 4); });
  }
}

TEST_P(Kernels, CrossProductsAndSums) {
  for (const int rows : kRowCounts) {
    for (const int cols : {1, 2, 7, 12, 17}) {
      const Matrix a = noise(rows, cols);
      const Matrix b = noise(rows, cols + 1);
      const Matrix before = noise(cols, cols + 1);
      const auto expected = [&](int i, int j) {
        return std::inner_product(a.col(i), a.col(i) + rows, b.col(j), before(i, j));
      };
      for (const bool upper : {false, true}) {
        const Matrix out = copy_of(before);
        kernel::cross(a, b, out.data, out.stride, upper);
        expect_cells(out, [&](int i, int j) { return upper && i > j ? out(i, j) : expected(i, j); });
      }
      EXPECT_NEAR(kernel::sum(a.data, rows), std::accumulate(a.data, a.data + rows, 0.0), 1e-12);
    }
  }
}

TEST_P(Kernels, SquaredLoss) {
  for (const int rows : kRowCounts) {
    const Matrix given = noise(rows, 2);
    const Matrix z = copy_of(given.columns(0, 1));
    double loss = 0;
    for (int i = 0; i < rows; ++i) loss += std::pow(given(i, 0) - given(i, 1), 2);
    EXPECT_NEAR(kernel::link(Link::Squared, z, given.col(1), nullptr).loss, loss, 1e-10);
    expect_cells(z, [&](int i, int) { return 2 * (given(i, 0) - given(i, 1)); });
  }
}

TEST_P(Kernels, LogLossAndProbabilitiesEvenOfHugeScores) {
  const Vector weights{0.5, 2, 1, 3, 1};
  for (const int rows : kRowCounts) {
    for (const auto& [outputs, size] : {std::pair(1, 2.0), {1, 1e4}, {5, 2.0}, {5, 1e4}}) {
      const Link link = outputs == 1 ? Link::Logistic : Link::Softmax;
      const int classes = std::max(2, outputs);
      const Matrix scores = noise(rows, outputs, size);
      const Matrix y(rows, 1);
      Tally expected;
      for (int i = 0; i < rows; ++i) {
        const int label = random.below(classes);
        const Vector logs = log_softmax(scores.row(i));
        y(i, 0) = label;
        expected +=
            {-logs[label], -logs[label] * weights[label], logs[label] == std::ranges::max(logs) ? 1.0 : 0};
      }
      const auto p = [&](int i, int c) { return std::exp(log_softmax(scores.row(i))[c]); };
      const Matrix z = copy_of(scores);
      const Tally tally = kernel::link(link, z, y.data, weights.data());
      EXPECT_NEAR(tally.loss, expected.loss, 1e-11 * size);
      EXPECT_NEAR(tally.weighted, expected.weighted, 1e-11 * size);
      EXPECT_EQ(tally.correct, expected.correct);
      expect_cells(z, [&](int i, int k) {
        const int c = k + classes - z.cols;
        return weights[static_cast<int>(y(i, 0))] * (p(i, c) - (y(i, 0) == c ? 1 : 0));
      });
      const Matrix shares(rows, classes);
      for (int k = 0; k < outputs; ++k) std::copy_n(scores.col(k), rows, shares.col(k));
      kernel::probabilities(link, shares);
      expect_cells(shares, p);
    }
  }
}

TEST_P(Kernels, LeadersWithTiesToTheFirstClassAndZeroPositive) {
  const Matrix support = noise(37, 4);
  for (int k = 0; k < 4; ++k) std::for_each_n(support.col(k), 37, [](double& v) { v = std::round(v); });
  const Matrix out(37, 2);
  kernel::leader(support, out.col(0), out.col(1));
  expect_cells(out, [&](int i, int j) {
    Vector row = support.row(i);
    if (j == 0) return static_cast<double>(std::ranges::max_element(row) - row.begin());
    std::ranges::sort(row);
    return row[3] - row[2];
  });
  kernel::sign_and_lead(support.data, 37, out.col(0), out.col(1));
  expect_cells(out, [&](int i, int j) {
    return j == 0 ? static_cast<double>(support(i, 0) >= 0) : std::tanh(std::abs(support(i, 0)) / 2);
  });
}

TEST_P(Kernels, ActivationsAndTheirSlopes) {
  using Curve = double (*)(double);
  const std::tuple<Activation, Curve, Curve> cases[] = {
      {Activation::Relu, [](double z) { return std::max(0.0, z); }, [](double z) { return z > 0 ? 1.0 : 0; }},
      {Activation::Tanh, [](double z) { return std::tanh(z); },
       [](double z) { return std::pow(std::cosh(z), -2); }},
      {Activation::Sigmoid, [](double z) { return 1 / (1 + std::exp(-z)); },
       [](double z) { return std::pow(2 * std::cosh(z / 2), -2); }}};
  for (const auto& each : cases) {
    for (const double size : {1e-3, 3.0, 1e5}) {
      const Matrix z = noise(37, 3, size);
      const Matrix error = noise(37, 3);
      const Matrix a = copy_of(z);
      kernel::activate(std::get<0>(each), a);
      expect_cells(a, [&](int i, int j) { return std::get<1>(each)(z(i, j)); });
      kernel::backpropagate(std::get<0>(each), a, error);
      expect_cells(a, [&](int i, int j) { return error(i, j) * std::get<2>(each)(z(i, j)); });
    }
  }
}

TEST_P(Kernels, ElementwiseOnes) {
  for (const int rows : kRowCounts) {
    const Matrix x = noise(rows, 2);
    const Matrix out(rows, 1);
    kernel::polynomial(Vector{1, -2, 0.5}, -3, rows, out.data);
    expect_cells(out, [](int i, int) { return 1 - 2 * (i - 3) + 0.5 * (i - 3) * (i - 3); });
    const auto bell = [&](int i, int) {
      return std::exp(-0.7 * std::pow(std::hypot(x(i, 0) - 1, x(i, 1) + 2), 2));
    };
    kernel::gaussian(x, Vector{1, -2}.data(), 0.7, out.data);
    expect_cells(out, bell);
    kernel::add_scaled(3, x.data, rows, out.data);
    kernel::raise(out.data, rows, 3);
    expect_cells(out, [&](int i, int) { return std::pow(bell(i, 0) + 3 * x(i, 0), 3); });
  }
}

TEST_P(Kernels, TheWorstPairOfADualProblem) {
  using namespace kernel;
  for (const int rows : {7, 37, 301}) {
    const Matrix dual(rows, DualColumns);
    const Matrix column = copy_of(noise(rows, 1, 0.2));
    Violation expected;
    for (int i = 0; i < rows; ++i) {
      dual(i, Slope) = std::round(4 * random.normal());
      dual(i, i % 2 == 0 ? High : Low) = i % 2 == 0 ? 1 : -1;
      dual(i, Beta) = (dual(i, High) + dual(i, Low)) * random.below(3) / 2;
      dual(i, Diagonal) = 1;
      if (dual(i, Beta) > dual(i, Low)) expected.lowest = std::min(expected.lowest, dual(i, Slope));
      if (dual(i, Beta) < dual(i, High) && dual(i, Slope) > expected.highest)
        expected = {i, dual(i, Slope), expected.lowest};
    }
    const Violation found = violation(dual);
    EXPECT_EQ(std::tie(found.index, found.highest, found.lowest),
              std::tie(expected.index, expected.highest, expected.lowest));
    const auto promise = [&](int j) {
      const double gap = expected.highest - dual(j, Slope);
      return dual(j, Beta) > dual(j, Low) ? gap * std::abs(gap) / (2 - 2 * column(j, 0)) : -kInfinity;
    };
    EXPECT_EQ(partner(dual, column.data, expected.index), std::ranges::max(indices(rows), {}, promise));
  }
}

TEST_P(Kernels, APollIsCertainUnlessThereIsATieOrTooFewVoters) {
  // Two voters at each of 0, 1, 2, … 9 on a line, who give their place to columns 0 and 1.
  std::vector<kernel::Voter> voters;
  for (int place = 0; place < 10; ++place) {
    for (const int slot : {0, 1}) voters.push_back({1.0 * place, 0, 0.25, 1.0 * place, slot});
  }
  const Vector places{0, 0.9, 2.2, 3.5, 4, 7.4, 8.1, 9, 12};
  const Matrix pixels(length(places), 3);
  std::ranges::copy(places, pixels.data);
  const Matrix votes(pixels.rows, 2);
  kernel::poll_nearest({voters, 6, 9, 1e-9}, pixels, votes);
  EXPECT_THAT(Vector(pixels.col(2), pixels.col(2) + pixels.rows),
              testing::ElementsAre(1, 1, 1, 0, 1, 1, 1, 1, 0));
  const Vector sums{3, 3, 6, 0, 12, 21, 24, 24, 0};
  expect_cells(votes, [&](int i, int j) { return pixels(i, 2) == 1 ? sums[i] : votes(i, j); });
}

TEST_P(Kernels, KthSmallestWithAndWithoutTies) {
  for (const int rows : kRowCounts) {
    for (const double size : {1.0, 1e6}) {
      const Matrix values = noise(rows, 1, size);
      std::for_each_n(values.data, rows, [](double& v) { v = std::round(v); });
      Vector sorted(values.data, values.data + rows);
      std::ranges::sort(sorted);
      for (int k = 1; k <= rows; ++k)
        EXPECT_EQ(kernel::kth_smallest(copy_of(values).data, rows, k), sorted[k - 1]);
    }
  }
}

}  // namespace sx
