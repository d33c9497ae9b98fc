// Each built-in lesson teaches what it says: its goals can be reached, and its right answers are right.
#include <gmock/gmock.h>

#include <QRegularExpression>

#include <numbers>

#include "core/analysis/bias_variance.h"
#include "core/analysis/sweep.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/quantities.h"
#include "core/models/unsupervised/unsupervised.h"
#include "core/training/changes.h"
#include "tests/core/fixtures.h"

namespace sx {
namespace {

constexpr double kLeastExamLoss = 0.180597302;  // scikit-learn, without a penalty

const LessonStep& step_of(const QString& name, int number) {
  const std::vector<Lesson>& all = built_in_lessons();
  return all.at(std::ranges::find(all, name, &Lesson::name) - all.begin()).steps.at(number - 1);
}

struct Shown {
  Shown(const LessonStep& step, bool solved) : scene(scene_of(step, solved)), runs(runs_of(scene)) {}

  double operator[](const QString& name) const { return of(0, name); }
  [[nodiscard]] double of(int run, const QString& name) const {
    const std::vector<Quantity> all = quantities_of(*runs[run]);
    return all.at(std::ranges::find(all, name, &Quantity::name) - all.begin()).of(*runs[run]);
  }
  [[nodiscard]] const Model& model() const { return *runs[0]->model; }
  [[nodiscard]] const Vector& weights() const { return model().weights()->values; }

  Project scene;
  std::vector<SnapshotPtr> runs;
};

Shown opening(const QString& name, int number) { return {step_of(name, number), false}; }
Shown solved(const QString& name, int number) { return {step_of(name, number), true}; }
Shown with(const QString& name, int number, const Options& changes) {
  LessonStep step = step_of(name, number);
  step.outcome = changes;
  return {step, true};
}
QString right_answer(const QString& name, int number) {
  return step_of(name, number).answers.at(step_of(name, number).right).in("en");
}

// How often a weight turns back in the first steps.
int reversals(const Shown& shown, int weight, int steps) {
  Run run(shown.scene.setup->plan());
  Vector seen;
  for (int i = 0; i <= steps; ++i, run.advance(1)) seen.push_back(run.model()->weights()->values[weight]);
  int count = 0;
  for (int i = 2; i < length(seen); ++i)
    count += (seen[i] - seen[i - 1]) * (seen[i - 1] - seen[i - 2]) < 0 ? 1 : 0;
  return count;
}

class EveryLesson : public testing::TestWithParam<int> {};

}  // namespace

TEST_P(EveryLesson, IsShortTranslatedAndCanBeDone) {
  const Lesson& lesson = built_in_lessons()[GetParam()];
  EXPECT_GE(length(lesson.steps), 2);
  EXPECT_TRUE(std::ranges::any_of(lesson.steps, &LessonStep::has_task));
  EXPECT_NE(lesson.title.in("zh"), lesson.title.in("en"));
  for (const LessonStep& step : lesson.steps) {
    SCOPED_TRACE(step.text.in("en").toStdString());
    const Shown before(step, false);
    const Shown after(step, true);
    EXPECT_FALSE(read_step(step, before.runs, before.scene.layout.choices, "en").reached);
    for (const char* language : {"en", "zh"}) {
      const StepReading reading = read_step(step, after.runs, after.scene.layout.choices, language);
      EXPECT_EQ(reading.reached, !step.goals.empty());
      EXPECT_EQ(reading.explanation.isEmpty(), !step.has_task());
      EXPECT_FALSE((reading.text + reading.explanation).contains(QRegularExpression(R"([{}]|\bnan\b)")));
      EXPECT_EQ(reading.text.contains(QRegularExpression("[，。？]")), language[0] == 'z');
      EXPECT_LE(std::max(reading.text.size(), reading.explanation.size()), 240);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(
    Course, EveryLesson, testing::Range(0, length(built_in_lessons())), [](const auto& lesson) {
      return QString(built_in_lessons()[lesson.param].name).replace('-', '_').toStdString();
    });

TEST(Moral, EveryStartEndsAtTheLeastSquaresLine) {
  const ModelPtr exact = fit(from_sample("line", "--scale none --test 0")->plan());
  EXPECT_EQ(opening("line", 2).weights(), (Vector{2, 1.8}));
  for (const int step : {1, 2})
    EXPECT_THAT(solved("line", step).weights(),
                testing::Pointwise(testing::DoubleNear(0.002), exact->weights()->values));
  EXPECT_EQ(right_answer("line", 2), "The same line");
}

TEST(Moral, MoreNeighboursOutvoteNoise) {
  EXPECT_EQ(*ask(opening("neighbours", 1).model(), {4, 3.5}).value(), 1);
  EXPECT_EQ(*ask(solved("neighbours", 1).model(), {4, 3.5}).value(), 0);
  EXPECT_EQ(right_answer("neighbours", 1), "A");
  EXPECT_EQ(opening("neighbours", 2)["train-accuracy"], 1);
  EXPECT_GT(solved("neighbours", 2)["test-accuracy"], opening("neighbours", 2)["test-accuracy"] + 0.05);
}

TEST(Moral, UnitsMustNotPickTheNeighbours) {
  EXPECT_DOUBLE_EQ(opening("scaling", 1)["test-accuracy"], 0.34);  // both from scikit-learn
  EXPECT_DOUBLE_EQ(solved("scaling", 1)["test-accuracy"], 0.95);
  EXPECT_THAT(step_of("scaling", 1).axes.toStdString(), testing::HasSubstr("income"));
  const std::vector<LessonButton>& buttons = step_of("scaling", 2).buttons;
  EXPECT_LT(with("scaling", 2, buttons[0].changes)["test-accuracy"], 0.5);
  EXPECT_GT(with("scaling", 2, buttons[1].changes)["test-accuracy"], 0.85);
}

TEST(Moral, ThePerceptronSettlesOnlyWhereALineSeparates) {
  EXPECT_EQ(solved("perceptron", 1)["converged"], 1);
  EXPECT_EQ(solved("perceptron", 2).runs[0]->timeline.outcome, Outcome::EpochLimit);
  EXPECT_EQ(right_answer("perceptron", 2), "Never settle");
}

TEST(Moral, ScalingRoundsTheBowl) {
  EXPECT_EQ(opening("logistic", 3)["converged"], 1);
  EXPECT_EQ(solved("logistic", 3)["converged"], 0);
  EXPECT_GT(solved("logistic", 3)["train-loss"], 1.15 * opening("logistic", 3)["train-loss"]);
}

TEST(Moral, EveryRouteLeadsToTheGreatestLikelihood) {
  EXPECT_GT(opening("likelihood", 1)["train-loss"], std::numbers::ln2);
  EXPECT_NEAR(solved("likelihood", 1)["train-loss"], kLeastExamLoss, 0.002);
  EXPECT_NEAR(solved("likelihood", 2)["train-loss"], kLeastExamLoss, 0.002);
  EXPECT_NEAR(solved("likelihood", 3)["train-loss"], kLeastExamLoss, 1e-6);
}

TEST(Moral, OneTermBendsTheBoundary) {
  const LessonStep& step = step_of("curved-boundary", 1);
  for (const LessonButton& button : step.buttons) {
    const Shown tried = with("curved-boundary", 1, button.changes);
    EXPECT_EQ(read_step(step, tried.runs, {}, "en").reached, button.label.in("en") == "Add x1²");
  }
}

TEST(Moral, AHighRateZigzagsAndAHigherOneFliesOut) {
  EXPECT_EQ(solved("learning-rate", 2)["converged"], 1);
  EXPECT_EQ(reversals(solved("learning-rate", 2), 1, 10), 9);
  EXPECT_EQ(reversals(solved("learning-rate", 1), 1, 10), 0);
  EXPECT_GT(solved("learning-rate", 3)["train-loss"], 10 * opening("learning-rate", 3)["train-loss"]);
}

TEST(Moral, RoughStepsBeatFewExactOnes) {
  const Shown race = solved("stochastic", 1);
  EXPECT_LT(race["train-loss"], race.of(1, "train-loss") / 2);
  EXPECT_GT(reversals(race, 2, 100), 20);
  EXPECT_EQ(right_answer("stochastic", 1), "Stochastic");
}

TEST(Moral, MomentumAndAdamWinTheirRaces) {
  const Shown valley = solved("momentum", 1);
  EXPECT_EQ(valley["converged"] + valley.of(1, "converged"), 2);
  EXPECT_LT(valley["epoch"], valley.of(1, "epoch") / 2);
  EXPECT_GT(with("momentum", 2, {{"beta", "0.1"}})["epoch"], 100);
  EXPECT_GT(opening("momentum", 2)["epoch"], 100);
  const Shown raw = solved("momentum", 3);
  EXPECT_LT(raw["train-loss"], raw.of(1, "train-loss") / 2);
}

TEST(Moral, TheBestDegreesLieBetweenBiasAndVariance) {
  const auto parts = [](int degree) {
    const SetupPtr setup = with("bias-variance", 1, {{"degree", QString::number(degree)}}).scene.setup;
    return decompose(*setup, setup->plan());
  };
  EXPECT_GT(parts(1).bias, 5 * parts(1).variance);
  EXPECT_GT(parts(12).variance, 5 * parts(12).bias);
  for (const int wanted : {5, 8}) EXPECT_LT(parts(wanted).error, std::min(parts(4).error, parts(10).error));
}

TEST(Moral, ALittleRidgeHasTheLeastTestError) {
  std::map<QString, double> errors;
  for (const LessonButton& button : step_of("ridge", 1).buttons)
    errors[button.label.in("en")] = with("ridge", 1, button.changes)["test-rmse"];
  EXPECT_LT(errors["A little"], std::min(errors["Almost none"], errors["Too much"]) / 2);
  EXPECT_GT(solved("ridge", 1)["test-r2"], 0.7);
  EXPECT_EQ(solved("ridge", 2)["kept"], 12);
}

TEST(Moral, TheLassoReachesACornerAndRidgeNever) {
  EXPECT_EQ(opening("lasso", 1)["kept"], 2);
  EXPECT_EQ(solved("lasso", 1).weights()[2], 0);
  EXPECT_EQ(with("lasso", 1, {{"model", "ridge"}, {"lambda", "22000"}})["kept"], 2);
  EXPECT_EQ(opening("lasso", 2)["terms"], 10);
}

TEST(Moral, ValidationChoosesAShallowTreeAndRowsDoNotMendALine) {
  EXPECT_EQ(opening("cross-validation", 1)["train-accuracy"], 1);
  for (const char* depth : {"2", "3"})
    EXPECT_GT(with("cross-validation", 1, {{"depth", depth}})["test-accuracy"],
              opening("cross-validation", 1)["test-accuracy"]);
  EXPECT_FALSE(still_learning(learning_curve(opening("cross-validation", 2).scene.setup->plan(), 5, 1000)));
  EXPECT_NEAR(solved("cross-validation", 2)["test-accuracy"], opening("cross-validation", 2)["test-accuracy"],
              0.02);
  EXPECT_EQ(solved("cross-validation", 2)["rows"], 10 * opening("cross-validation", 2)["rows"]);
}

TEST(Moral, ARingTakesThreeNeuronsAndASpiralMore) {
  EXPECT_LT(with("hidden-layer", 1, {{"neurons", "2"}})["train-accuracy"], 0.9);
  EXPECT_GT(opening("hidden-layer", 2)["train-accuracy"], 0.97);
  EXPECT_LT(solved("network", 1)["train-accuracy"], 0.8);
  EXPECT_GT(solved("network", 3)["test-accuracy"], 0.95);
}

TEST(Moral, AFewRowsOnTheMarginHoldTheLine) {
  const Shown hard = solved("margins", 1);
  const std::vector<int> supports = std::get<MarkedRows>(hard.model().overlays().back()).rows;
  EXPECT_THAT(length(supports), testing::AnyOf(2, 3));
  const Plan& plan = hard.scene.setup->plan();
  const auto alone = std::make_shared<Dataset>(*plan.data, plan.data->rows_of(*plan.data->table, supports));
  const Matrix on_margin = hard.model().scores(alone->train.features);
  for (int i = 0; i < on_margin.rows; ++i) EXPECT_NEAR(std::abs(on_margin(i, 1)), 1, 0.01);
  const Matrix refitted = fit(replan(plan, alone, plan.settings.given()))->scores(plan.data->train.features);
  const Matrix whole = hard.model().scores(plan.data->train.features);
  for (int i = 0; i < whole.rows; ++i) EXPECT_NEAR(refitted(i, 1), whole(i, 1), 0.05);
}

TEST(Moral, AKernelSeparatesRingsUntilItIsTooNarrow) {
  EXPECT_LT(opening("kernel", 1)["train-accuracy"], 0.7);
  EXPECT_EQ(solved("kernel", 2)["train-accuracy"], 1);
  EXPECT_LT(solved("kernel", 2)["test-accuracy"], opening("kernel", 2)["test-accuracy"] - 0.2);
}

TEST(Moral, ATreeTakesTheBestCutAndCanGoTooFar) {
  EXPECT_EQ(solved("tree", 1).model().graph(3).nodes[0].feature, step_of("tree", 1).right);
  EXPECT_EQ(solved("tree", 3)["train-accuracy"], 1);
  EXPECT_LT(solved("tree", 3)["test-accuracy"], opening("tree", 3)["test-accuracy"] - 0.02);
}

TEST(Moral, SomePruningBeatsNoneAndMuch) {
  const double some = solved("pruning", 1)["test-accuracy"];
  EXPECT_GT(some, opening("pruning", 1)["test-accuracy"] + 0.04);
  EXPECT_GT(some, solved("pruning", 2)["test-accuracy"] + 0.04);
}

TEST(Moral, AdaBoostsMistakesSwellToHalfTheWeight) {
  const Shown two = solved("adaboost", 1);
  const Rows& train = two.model().data().train;
  const Prediction first = predict_all(*two.model().member(0, 0).model, train.features);
  const Vector weights = two.model().member(1, 0).weights;
  double wrong = 0;
  for (int i = 0; i < train.size(); ++i) {
    EXPECT_EQ(weights[i] > 1, first.value()[i] != train.y()[i]);
    wrong += weights[i] > 1 ? weights[i] / train.size() : 0;
  }
  EXPECT_NEAR(wrong, 0.5, 1e-9);  // as Freund and Schapire show
  EXPECT_GT(solved("adaboost", 2)["test-accuracy"], 0.9);
}

TEST(Moral, MoreTreesHelpAForestButOverfitBoosting) {
  EXPECT_GT(solved("forest", 1)["test-accuracy"], opening("forest", 1)["test-accuracy"] + 0.05);
  EXPECT_NEAR(opening("forest", 2)["out-of-bag"], opening("forest", 2)["test-accuracy"], 0.03);
  EXPECT_NEAR(solved("forest", 2)["test-accuracy"], opening("forest", 2)["test-accuracy"], 0.01);
  EXPECT_NEAR(solved("boosting", 1)["test-rmse"], 0.3, 0.06);  // the generator's noise
  EXPECT_GT(solved("boosting", 2)["test-rmse"], 1.15 * opening("boosting", 2)["test-rmse"]);
  EXPECT_LT(solved("boosting", 2)["train-rmse"], opening("boosting", 2)["train-rmse"] / 2);
}

TEST(Moral, TiltedEllipsesSolveWhatNaiveOnesCannot) {
  EXPECT_GT(opening("bayes", 1)["test-accuracy"], 0.9);
  EXPECT_LT(opening("bayes", 2)["test-accuracy"], 0.6);
  EXPECT_GT(solved("bayes", 2)["test-accuracy"], 0.9);
}

TEST(Moral, AThresholdTradesMissesForAlarmsAndLeavesTheArea) {
  EXPECT_GT(solved("thresholds", 1)["false-alarms"], 2 * opening("thresholds", 1)["false-alarms"]);
  EXPECT_EQ(solved("thresholds", 2)["test-auc"], opening("thresholds", 2)["test-auc"]);
}

TEST(Moral, AllThePixelsSeparateWhatTwoDoNot) {
  EXPECT_GT(solved("digits", 1)["test-accuracy"], 0.9);
  EXPECT_LT(with("digits", 1, {{"features", step_of("digits", 1).axes}})["test-accuracy"], 0.5);
}

TEST(Moral, AnImportantColumnCanBeDoneWithout) {
  EXPECT_FALSE(solved("explanation", 1).model().data().input_names().contains("bmi"));
  EXPECT_GT(solved("explanation", 1)["test-r2"], 0.8 * opening("explanation", 1)["test-r2"]);
}

TEST(Moral, KMeansDependsOnItsStartAndWantsClustersOfLikeSize) {
  EXPECT_GT(solved("kmeans", 1)["agreement"], 0.95);
  EXPECT_GT(opening("kmeans", 2)["inertia"], 2 * solved("kmeans", 2)["inertia"]);
  for (const char* other : {"2", "4", "5"})
    EXPECT_GT(solved("kmeans", 3)["silhouette"], with("kmeans", 3, {{"clusters", other}})["silhouette"]);
  EXPECT_LT(solved("kmeans", 4)["agreement"], 0.5);
}

TEST(Moral, AMixtureFollowsStreaksAndBicCountsThem) {
  EXPECT_LT(opening("mixture", 1)["agreement"], 0.4);
  EXPECT_GT(solved("mixture", 1)["agreement"], 0.95);
  EXPECT_GT(solved("mixture", 2)["log-likelihood"], opening("mixture", 2)["log-likelihood"]);
  const auto bic = [](int count) {
    return as_unsupervised(with("mixture", 3, {{"clusters", QString::number(count)}}).model())->bic();
  };
  for (const int other : {1, 2, 4, 5, 7}) EXPECT_LT(bic(3), bic(other));
}

TEST(Moral, TheRadiusDecidesWhetherRingsBreakOrJoin) {
  EXPECT_EQ(solved("density", 1)["agreement"], 1);
  EXPECT_LT(opening("density", 2)["clustered"], 0.6);
  EXPECT_EQ(solved("density", 3)["found"], 1);
}

TEST(Moral, LongBranchesMarkGapsAndSingleLinkageFollowsRings) {
  EXPECT_GT(with("hierarchy", 1, {{"clusters", "2"}})["height"],
            3 * with("hierarchy", 1, {{"clusters", "3"}})["height"]);
  EXPECT_EQ(solved("hierarchy", 2)["agreement"], 1);
  EXPECT_LT(opening("hierarchy", 3)["agreement"], 0.2);
  EXPECT_EQ(solved("hierarchy", 3)["agreement"], 1);
}

TEST(Moral, ComponentsFollowTheWidestSpreadInWhateverUnits) {
  EXPECT_THAT(as_unsupervised(solved("components", 1).model())->components()->directions[0],
              testing::Each(testing::DoubleNear(std::numbers::sqrt2 / 2, 1e-9)));
  EXPECT_GT(opening("components", 2)["explained"], 0.99);
  EXPECT_LT(solved("components", 2)["explained"], 0.4);
  EXPECT_LT(with("components", 3, {{"components", "12"}})["explained"], 0.8);
}

}  // namespace sx
