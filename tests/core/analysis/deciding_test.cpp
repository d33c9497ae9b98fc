// Thresholds, calibration, the leaderboard and where a model fails.
#include "core/analysis/curves.h"
#include "core/analysis/failures.h"
#include "core/analysis/leaderboard.h"
#include "core/analysis/sweep.h"
#include "core/models/decision.h"
#include "core/project/project.h"
#include "core/projection/projection.h"
#include "tests/core/models/fitted.h"

namespace sx {
namespace {

// About one row in seven is of the second class, with log-odds 2·x1 − 3. Rows from `spoilt` on are reversed.
QByteArray rare_class(int rows, int spoilt = INT_MAX) {
  Random random(5);
  return table_of(rows, [&](int i) -> Vector {
    const double x = random.normal();
    const bool rare = random.uniform() < 1 / (1 + std::exp(3 - 2 * x));
    return {x, random.normal(), rare != (i >= spoilt) ? 1. : 0.};
  });
}

}  // namespace

TEST(Threshold, DecidesRowsAndMapsAlikeForEveryModel) {
  const QByteArray text = rare_class(300);
  for (const Algorithm& algorithm : catalog()) {
    if (!algorithm.does(Task::Classify)) continue;
    const ModelPtr model = trained(from_text(text, "--threshold 0.25 --model " + algorithm.name))->model;
    const Prediction said = predict_probabilities(*model, model->data().test.features);
    for (int i = 0; i < model->data().test.size(); ++i)
      EXPECT_EQ(said.value()[i], said.support()(i, 1) >= 0.25 ? 1 : 0) << qPrintable(algorithm.name);
    EXPECT_EQ(band_errors(*model, {{-2, -2}, {0.1, 0}, {0, 0.1}}, 40, 40), 0) << qPrintable(algorithm.name);
  }
}

TEST(Threshold, IsSavedWithTheMeasure) {
  const SetupPtr setup = from_text(rare_class(200), "--threshold 0.2 --measure f1");
  const Project project =
      parse_project(project_bytes({setup, opening_view(setup->data()), {trained(setup)->timeline}}));
  EXPECT_EQ(threshold_of(*project.trained()->model), 0.2);
  EXPECT_EQ(project.setup->plan().metric(), Metric::F1);
}

TEST(Threshold, ThatCostsLeastIsNearTheBayesRule) {
  const Ranking ranking = cross_validated_ranking(from_text(rare_class(8000))->plan());
  for (const double cost : {1.0, 4.0})
    EXPECT_NEAR(cheapest_threshold(ranking, cost, 1), 1 / (1 + cost), 0.08);
  EXPECT_NEAR(cheapest_threshold(ranking, 0.25, 0), 0.2, 0.08);
}

TEST(Calibration, GivesTheSvmAndThePerceptronTrueProbabilities) {
  for (const QString name : {"svm --kernel linear", "perceptron"}) {
    const ModelPtr model = fit(from_text(rare_class(3000), "--test 0.5 --model " + name)->plan());
    const Judgement judged = judge(*model, model->data().test);
    const std::vector<CalibrationBin> bins = calibration_bins(judged.ranking(1), 5);
    EXPECT_GE(bins.size(), 5);
    for (const CalibrationBin& bin : bins)
      EXPECT_NEAR(bin.predicted, bin.observed,
                  3.5 * std::sqrt(bin.predicted * (1 - bin.predicted) / bin.rows))
          << qPrintable(name);
  }
}

TEST(Measure, IsNotAccuracyByDefaultWhereAClassIsRare) {
  EXPECT_EQ(from_text(rare_class(300))->plan().metric(), Metric::Auc);
  EXPECT_EQ(from_sample("iris")->plan().metric(), Metric::Accuracy);
}

TEST(Measure, IsAboutTheRareClassWhateverItsName) {
  const auto value = [](const QByteArray& text, Metric metric) {
    const ModelPtr model = fit(from_text(text, "--split tail")->plan());
    EXPECT_NEAR(judge(*model, model->data().test).value(metric),
                metric_of(metric, *model, model->data().test), 1e-12);
    return metric_of(metric, *model, model->data().test);
  };
  for (const Metric metric : {Metric::F1, Metric::AveragePrecision})
    EXPECT_NEAR(value(rare_class(500, 0), metric), value(rare_class(500), metric), 1e-6);
}

TEST(Measure, AndThresholdAreDroppedWhereALaterTargetDoesNotSuitThem) {
  const SetupPtr first = from_text(rare_class(100), "--threshold 0.2 --measure f1");
  const Experiment next = with_options(first->experiment, "--target x1");
  EXPECT_EQ(set_up(next, first.get())->experiment.judging, Judging{});
  EXPECT_THROW(set_up(next), UsageError);
}

TEST(Leaderboard, PutsTheBestFirstWithoutLookingAtTestRows) {
  const auto means = [](int spoilt) {
    Vector found;
    for (const Standing& s :
         leaderboard(*from_text(rare_class(200, spoilt), "--split tail --measure auc"), 3).standings)
      found.push_back(s.mean);
    return found;
  };
  const Vector plain = means(200);
  EXPECT_EQ(plain.size(), 10);
  EXPECT_TRUE(std::ranges::is_sorted(plain, std::greater{}));
  EXPECT_EQ(means(160), plain);
}

TEST(Leaderboard, CallsOnlyASteadyGap) {
  EXPECT_TRUE(too_close({0.8, 0.9, 0.7, 0.85, 0.8}, {0.82, 0.85, 0.75, 0.8, 0.79}));
  EXPECT_FALSE(too_close({0.8, 0.9, 0.7, 0.85, 0.8}, {0.75, 0.86, 0.64, 0.8, 0.75}));
}

TEST(Failures, AreTheRowsThatWereSpoilt) {
  const QByteArray text = table_of(100, [](int i) -> Vector {
    const double x = i * 37 % 100 / 7.0;
    return {x, 2 * x + (i == 93 ? 50 : 0) - (i == 85 ? 20 : 0)};
  });
  const Assessment assessment = Assessment::of(fit(from_text(text, "--features x1 --split tail")->plan()));
  EXPECT_EQ(worst_rows(assessment.test, 2), (std::vector{13, 5}));
  const Table table = table_with_predictions(assessment);
  EXPECT_NEAR(table.columns[table.find("error")].values[93], 50, 1e-4);
}

}  // namespace sx
