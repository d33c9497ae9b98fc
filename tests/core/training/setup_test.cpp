#include <gmock/gmock.h>

#include "core/notes/training.h"
#include "core/training/changes.h"
#include "core/training/titles.h"
#include "tests/core/fixtures.h"

namespace sx {

TEST(Experiment, OptionsRoundTrip) {
  const Options given{{"encoding", "GB18030"},  {"separator", ";"},    {"decimal", ","},
                      {"header", "no"},         {"skip", "0"},         {"missing", "-200,n\\,a"},
                      {"keep", "NA"},           {"target", "y"},       {"features", "a\\\\b,c"},
                      {"task", "classify"},     {"scale", "none"},     {"degree", "3"},
                      {"terms", "x1,x1^2"},     {"scale-terms", "no"}, {"balanced", "yes"},
                      {"test", "0.1"},          {"split", "tail"},     {"validation", "0.25"},
                      {"seed", "123456789012"}, {"model", "knn"},      {"k", "3"}};
  Experiment experiment;
  for (const auto& [name, value] : given) set_option(experiment, name, value);
  EXPECT_EQ(options_of(experiment), given);
  EXPECT_THAT(experiment.source.reading.missing, testing::ElementsAre("-200", "n,a"));
  for (const auto& [name, value] : given) set_option(experiment, name, {});
  EXPECT_TRUE(experiment == Experiment());
}

TEST(Experiment, AWrongValueIsAUsageError) {
  for (const char* options :
       {"--degree 0", "--degree 1.5", "--test 1", "--test nan", "--scale big", "--k 3", "--separator ab",
        "--model none", "--sample none", "--model ridge --task classify"})
    EXPECT_THROW(from_sample("iris", options), UsageError) << options;
}

TEST(Experiment, ARemedyActsAsAUsersNextMove) {
  Experiment experiment = with_options({}, "--model knn --k 3 --missing -1 --terms x1");
  change_experiment(experiment, {{"model", "ridge"}, {"degree", "2"}, {"missing", "-2"}});
  EXPECT_EQ(options_of(experiment), (Options{{"model", "ridge"}, {"degree", "2"}, {"missing", "-1,-2"}}));
}

TEST(SetUp, EditsLeaveOtherRowsWhereTheyWere) {
  const SetupPtr before = from_sample("iris");
  std::vector<int> train = before->data().train.ids;
  std::vector<int> test = before->data().test.ids;
  Experiment edited = before->experiment;
  edited.edits[test[0]].erased = true;
  edited.edits[train[0]].erased = true;
  edited.edits[test[1]].cells = {{0, 9.0}, {4, "virginica"}};
  edited.edits[150].cells = {{0, 5.0}, {4, "versicolor"}};
  const SetupPtr after = set_up(edited, before.get());
  test.erase(test.begin());
  train.erase(train.begin());
  train.push_back(150);
  EXPECT_EQ(after->data().train.ids, train);
  EXPECT_EQ(after->data().test.ids, test);
  EXPECT_EQ(after->data().test.y()[0], 2);
  EXPECT_EQ(after->source->rows(), 150);
}

TEST(SetUp, ADrawingIsBlockedUntilItCanBeLearned) {
  for (const Algorithm& algorithm : catalog()) {
    for (const Task task : {Task::Classify, Task::Regress}) {
      if (!algorithm.does(task)) continue;
      SCOPED_TRACE(algorithm.name.toStdString());
      Experiment drawing = with_options(blank_experiment(task), "--degree 3 --model " + algorithm.name);
      EXPECT_TRUE(set_up(drawing)->plan().blocker.is(say::kNoTrainingRows));
      drawing.edits[0].cells = {{0, 1.0}, {1, 2.0}, {2, "A"}};
      if (task == Task::Classify) {
        EXPECT_TRUE(set_up(drawing)->plan().blocker.is(say::kOneClass));
      } else {
        EXPECT_NEAR(*ask(*trained(set_up(drawing))->model, {1}).value(), 2, 0.1);
      }
      drawing.edits[1].cells = {{0, 3.0}, {1, 5.0}, {2, "D"}};
      const SnapshotPtr two = trained(set_up(drawing));
      EXPECT_NE(two->timeline.outcome, Outcome::Diverged);
      EXPECT_TRUE(std::isfinite(score_on(*two->model, two->plan.data->train).loss));
    }
  }
}

TEST(SetUp, OnlyTheStagesAfterAChangeAreRedone) {
  const SetupPtr first = from_sample("moons");
  const auto after = [&](const QString& options) {
    return set_up(with_options(first->experiment, options), first.get());
  };
  EXPECT_EQ(after("--lambda 3")->plan().data, first->plan().data);
  EXPECT_NE(after("--degree 2")->plan().data, first->plan().data);
  EXPECT_EQ(after("--degree 2")->table, first->table);
  EXPECT_NE(after("--seed 1")->table, first->table);
}

TEST(SetUp, APinThatCannotDoTheTaskIsDropped) {
  Experiment experiment{.source = Source::sample("sine")};
  experiment.pinned = {{.model = "logistic"}, {.model = "knn", .parameters = {{"k", "1"}}}};
  const SetupPtr setup = set_up(experiment);
  ASSERT_EQ(setup->plans.size(), 2U);
  EXPECT_EQ(titles_of(setup->plans)[1], "k nearest neighbours · Neighbours k 1");
  EXPECT_EQ(setup->plans[1].data->test.ids, setup->data().test.ids);
}

}  // namespace sx
