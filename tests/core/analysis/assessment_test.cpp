#include "core/analysis/assessment.h"

#include <gmock/gmock.h>

#include "core/analysis/curves.h"
#include "core/analysis/pairs.h"
#include "tests/core/fixtures.h"

namespace sx {
namespace {

QString best_pair(const SetupPtr& setup) {
  const AxisPair& pair = ranked_pairs(setup->data()).at(0);
  return setup->data().encoding.inputs[pair.x].name + ' ' + setup->data().encoding.inputs[pair.y].name;
}

}  // namespace

TEST(Assessment, MatchesScikitLearnOnIris) {
  const SetupPtr setup = from_sample("iris", "--features 1,2 --test 0 --optimizer newton");
  const Judgement judged = judge(*fit(setup->plan()), setup->data().train);
  EXPECT_EQ(judged.confusion, (std::vector<std::vector<int>>{{49, 1, 0}, {0, 37, 13}, {0, 14, 36}}));
  EXPECT_NEAR(judged.score.loss, 0.419856, 1e-6);
  EXPECT_NEAR(judged.classes[1].precision, 0.71153846, 1e-8);
  EXPECT_NEAR(judged.classes[1].recall, 0.74, 1e-8);
  EXPECT_NEAR(judged.classes[1].f1, 0.7254902, 1e-7);
  const Vector areas{0.9998, 0.8819, 0.8985};

  for (int c = 0; c < 3; ++c) {
    EXPECT_NEAR(judged.ranking(c).auc(), areas[c], 1e-9);
    EXPECT_EQ(roc_curve(judged.ranking(c)).x.back() + roc_curve(judged.ranking(c)).y.back(), 2);
  }
}

TEST(Assessment, AConstantAnswerScoresTheBaseline) {
  const SetupPtr setup = from_text("a,y\n1,u\n2,u\n3,u\n4,v\n", "--test 0 --model knn --k 4");
  const Judgement judged = judge(*fit(setup->plan()), setup->data().train);
  EXPECT_EQ(judged.baseline, 0.75);
  EXPECT_EQ(judged.score.value, 0.75);
  EXPECT_TRUE(std::isnan(judged.classes[1].precision));
  EXPECT_EQ(judged.classes[1].f1, 0);
  EXPECT_EQ(judged.value(Metric::Auc), 0.5);
}

TEST(Pairs, FindTwoFeaturesThatMatterOnlyTogether) {
  Random random(1);
  QByteArray text = "a,b,c,d,e,y\n";
  for (int i = 0; i < 400; ++i) {
    Vector x(5);
    for (double& value : x) text += exact(value = random.normal()).toUtf8() + ',';
    text += x[1] * x[3] > 0 ? "u\n" : "v\n";
  }
  EXPECT_EQ(best_pair(from_text(text)), "b d");
  EXPECT_TRUE(ranked_pairs(from_sample("sine")->data()).empty());
}

TEST(Pairs, OpenWellKnownTablesOnTheirUsualAxes) {
  EXPECT_EQ(best_pair(from_sample("iris")), "petal_length petal_width");
  EXPECT_EQ(best_pair(from_sample("diabetes")), "bmi log_triglycerides");  // the first two to enter the lasso
  NEEDS_REFERENCE_DATA();
  EXPECT_THAT(best_pair(from_reference("tables/penguins.csv")).toStdString(),
              testing::AnyOf("bill_length_mm bill_depth_mm", "bill_length_mm flipper_length_mm"));
  EXPECT_THAT(best_pair(from_reference("tables/titanic_train.csv")).toStdString(),
              testing::AnyOf("Sex Age", "Sex Fare"));
}

}  // namespace sx
