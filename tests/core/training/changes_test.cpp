// What each change of an Experiment drops, and what it keeps.
#include "core/training/changes.h"

#include <gmock/gmock.h>

#include "core/training/titles.h"
#include "tests/core/fixtures.h"

namespace sx {
namespace {

Experiment after(const SetupPtr& setup, const Remedy& changes) {
  Experiment experiment = setup->experiment;
  experiment.edits[0].erased = true;
  change_experiment(experiment, changes, setup.get());
  return experiment;
}

TEST(Changes, EditsGoOnlyWhenTheRowsMayBeOthers) {
  const SetupPtr table = from_text("a,b,y\n1,2,p\n3,4,q\n5,7,p\n", "--features a");
  for (const Remedy& changes :
       {Remedy{{"header", "no"}}, {{"skip", "1"}}, {{kReload, {}}}, {{"sample", "iris"}}})
    EXPECT_TRUE(after(table, changes).edits.empty()) << changes[0].first.toStdString();
  for (const Remedy& changes :
       {Remedy{{"missing", "7"}}, {{"seed", "3"}}, {{"header", {}}}, {{"model", "knn"}}})
    EXPECT_EQ(after(table, changes).edits.size(), 1) << changes[0].first.toStdString();
  EXPECT_FALSE(after(table, {{"separator", ";"}}).roles.features);
  EXPECT_TRUE(after(from_sample("moons"), {{"rows", "50"}}).edits.empty());
}

TEST(Changes, ANewTargetKeepsTheModelWhereItSuits) {
  const Experiment forest =
      after(from_sample("iris", "--model forest --trees 7"), {{"target", "petal_width"}});
  EXPECT_EQ(forest.recipe.parameters.at("trees"), "7");
  const SetupPtr logistic = from_sample("iris", "--lambda 3 --features petal_width,petal_length");
  EXPECT_EQ(set_up(after(logistic, {{"target", "petal_width"}}))->plan().algorithm.name, "linear");
  EXPECT_EQ(after(logistic, {{"target", "petal_width"}, {"task", "classify"}}).recipe.parameters.at("lambda"),
            "3");
  EXPECT_EQ(after(logistic, {{"target", "species"}}).roles.features->size(), 2);
}

TEST(Changes, AnotherOptimizerKeepsTheRateAndLimitThatWereSet) {
  const SetupPtr setup = from_sample("moons", "--optimizer batch --learning-rate 0.25 --epochs 30");
  const Settings settings = set_up(after(setup, {{"optimizer", "sgd"}}))->plan().settings;
  EXPECT_EQ(std::pair(settings.number("learning-rate"), settings.whole("epochs")), std::pair(0.25, 30));
  EXPECT_FALSE(after(from_sample("moons", "--model svm --gamma 9"), {{"kernel", "polynomial"}})
                   .recipe.parameters.contains("gamma"));
}

TEST(Changes, ComparedRunsAreTitledByWhatDiffers) {
  const SetupPtr setup = from_sample("moons", "--degree 3");
  EXPECT_EQ(titles_of(set_up(after(setup, {{kPin, {}}, {"optimizer", "sgd"}}))->plans),
            (QStringList{"Stochastic · Logistic regression · Degree 3",
                         "Momentum · Logistic regression · Degree 3"}));
}

TEST(Settings, AnUnknownNameIsAnError) {
  EXPECT_THROW(std::ignore = from_sample("moons")->plan().settings.number("lamda"), std::out_of_range);
}

}  // namespace

}  // namespace sx
