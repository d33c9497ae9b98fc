#include "core/analysis/sweep.h"

#include <gmock/gmock.h>

#include "core/analysis/bias_variance.h"
#include "tests/core/fixtures.h"

namespace sx {
namespace {

Vector means_of(const Sweep& result) {
  Vector means;
  for (const SweepPoint& point : result.points) means.push_back(point.mean);
  return means;
}

// The mean squared error, or Brier score, of whole experiments on other seeds, each with its own test rows.
double measured_error(const QString& sample, const QString& options) {
  constexpr int kRepeats = 150;
  double sum = 0;
  for (int seed = 1; seed <= kRepeats; ++seed) {
    const SetupPtr setup =
        from_sample(sample, options + QString(" --rows 600 --test 0.9 --seed %1").arg(seed));
    const Rows& rows = setup->data().test;
    const Prediction said = predict_all(*fit(setup->plan()), rows.features);
    const double* values = setup->data().classifies() ? said.support().col(1) : said.value();
    for (int i = 0; i < rows.size(); ++i) sum += std::pow(values[i] - rows.y()[i], 2) / rows.size();
  }
  return sum / kRepeats;
}

}  // namespace

TEST(Sweep, LeavingOneOutMatchesAHandCalculation) {
  // Each row is predicted by its nearest other row, then by the mean of its two nearest.
  const Plan plan = from_text("x,y\n0,0\n1,2\n3,6\n7,14\n", "--model knn --k 1 --test 0")->plan();
  const Sweep result = sweep(plan, "k", {1, 2}, 4);
  EXPECT_THAT(means_of(result), testing::ElementsAre(testing::DoubleEq((4 + 4 + 16 + 64) / 4.0),
                                                     testing::DoubleEq((16 + 1 + 25 + 100) / 4.0)));
  EXPECT_EQ(result.best, 0);
}

TEST(Sweep, OnePassOverKEqualsRefitting) {
  for (const char* sample : {"iris", "sine"}) {
    for (const QString weights : {"uniform", "distance"}) {
      Plan plan = from_sample(sample, "--model knn --weights " + weights)->plan();
      const Vector fast = means_of(sweep(plan, "k", {1, 2, 5, 16}, 5));
      plan.algorithm.family = nullptr;
      EXPECT_THAT(
          fast, testing::Pointwise(testing::DoubleNear(1e-12), means_of(sweep(plan, "k", {1, 2, 5, 16}, 5))));
    }
  }
}

TEST(Sweep, TestRowsTakeNoPart) {
  const SetupPtr setup = from_sample("sine", "--model ridge");
  Experiment spoiled = setup->experiment;
  for (const int row : setup->data().test.ids) spoiled.edits[row].cells = {{0, 50.0}, {1, -99.0}};
  const Sweep result = sweep(setup->plan(), "degree", {1, 5}, 5);
  EXPECT_EQ(means_of(sweep(set_up(spoiled)->plan(), "degree", {1, 5}, 5)), means_of(result));
  EXPECT_EQ(result.best, 1);
}

TEST(Sweep, EveryParameterCanBeSweptFromEndToEndOfItsSlider) {
  for (const Algorithm& algorithm : catalog()) {
    const Plan plan =
        from_sample(algorithm.does(Task::Classify) ? "moons" : "sine", "--rows 20 --model " + algorithm.name)
            ->plan();
    for (const Parameter& parameter : sweepable(plan)) {
      if (parameter.rare) continue;
      const Sweep result = sweep(plan, parameter.name, values_across(parameter, 2), 2);
      EXPECT_TRUE(std::isfinite(result.points.at(result.best).mean)) << parameter.name.toStdString();
    }
  }
}

TEST(Sweep, RangesAndListsAreParsed) {
  const Plan knn = from_sample("iris", "--model knn")->plan();
  EXPECT_THAT(parse_sweep(knn, "k=2..5").second, testing::ElementsAre(2, 3, 4, 5));
  EXPECT_THAT(parse_sweep(knn, "k=9,1,9").second, testing::ElementsAre(1, 9));
  EXPECT_EQ(parse_sweep(from_sample("iris")->plan(), "lambda=0.01..100").second.at(10), 1);
  for (const char* wrong : {"k=5..2", "k=0..3", "lambda=1", "metric=1,2", "k=,"})
    EXPECT_THROW(parse_sweep(knn, wrong), UsageError) << wrong;
}

TEST(BiasVariance, ThePartsAddUpToTheTestError) {
  for (const auto& [sample, options] :
       std::vector<std::pair<QString, QString>>{{"sine", "--degree 1"},
                                                {"sine", "--model knn --k 2"},
                                                {"moons", "--model knn --k 3"},
                                                {"parabola", ""}}) {
    const SetupPtr setup = from_sample(sample, options + " --rows 60 --test 0");
    const Decomposition parts = decompose(*setup, setup->plan(), 100, 3000);
    const double error = measured_error(sample, options);
    EXPECT_NEAR(parts.bias + parts.variance + parts.noise, error, 0.08 * error) << options.toStdString();
    EXPECT_NEAR(parts.error, error, 0.12 * error) << options.toStdString();
  }
}

TEST(BiasVariance, TheRightModelHasNoBiasAndTheTextbookVariance) {
  const SetupPtr setup = from_sample("line", "--rows 100 --test 0 --noise 0.5");
  const Decomposition parts = decompose(*setup, setup->plan(), 400);
  EXPECT_LT(parts.bias, 1e-4);
  EXPECT_NEAR(parts.variance, 0.25 * 2 / 100, 0.001);  // σ²·p/n
  EXPECT_EQ(parts.noise, 0.25);
  EXPECT_NEAR(*ask(*truth_of(*setup), {2}).value(), 2, 1e-12);
}

TEST(BiasVariance, OnAUsersTableTheNoiseStaysInTheBias) {
  for (const char* options : {"--test 0", "--test 0.3"}) {
    const SetupPtr setup = from_sample("iris", options);
    const Decomposition parts = decompose(*setup, setup->plan(), 10);
    EXPECT_EQ(truth_of(*setup), nullptr);
    EXPECT_TRUE(std::isnan(parts.noise));
    EXPECT_GT(parts.variance, 0);
    EXPECT_NEAR(parts.bias + parts.variance, parts.error, 1e-12);
  }
}

TEST(BiasVariance, TheMeanModelAveragesItsMembers) {
  const SetupPtr setup = from_sample("sine");
  const ModelPtr a = fit_resample(*setup, setup->plan(), 0);
  const ModelPtr b = fit_resample(*setup, setup->plan(), 1);
  EXPECT_NE(*ask(*a, {1}).value(), *ask(*b, {1}).value());
  EXPECT_DOUBLE_EQ(*ask(*mean_of({a, b}), {1}).value(), (*ask(*a, {1}).value() + *ask(*b, {1}).value()) / 2);
}

}  // namespace sx
