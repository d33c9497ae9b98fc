// Results that are easy to get wrong without anyone noticing.
#include "core/analysis/diagnosis.h"
#include "core/analysis/sweep.h"
#include "core/notes/reading.h"
#include "core/notes/training.h"
#include "core/training/changes.h"
#include "tests/core/models/fitted.h"

namespace sx {
namespace {

// Two features; one row in eight is of a class that they tell apart only a little.
QByteArray rare_class(int rows) {
  Random random(3);
  return table_of(rows, [&](int i) {
    const double rare = i % 8 == 0 ? 1 : 0;
    return Vector{random.normal() + rare, random.normal(), rare};
  });
}

TEST(Rounding, IsNeverScaledUp) {
  const QByteArray table =
      table_of(20, [](int i) { return Vector{i % 3 == 0 ? 0.1 + 0.2 : 0.3, 1.0 * i, 2.0 * i + i % 2}; });
  EXPECT_EQ(from_text(table, "--task regress --target y")->data().input_names().count("x1"), 0);
  for (const char* options : {"--scale standard", "--scale minmax", "--scale none", "--degree 2"}) {
    const ModelPtr model =
        fit(from_text(table, QString("--model linear --features x1,x2 --test 0 ") + options)->plan());
    EXPECT_NEAR(*ask(*model, {0.31, 5}).value(), 10.5, 0.2) << options;
  }
}

TEST(Balancing, RaisesAForestsRecallOfTheRareClass) {
  const auto recall = [](const QString& options) {
    const ModelPtr model = fit(from_text(rare_class(4000), "--model forest --trees 30 " + options)->plan());
    const Rows& test = model->data().test;
    const Prediction said = predict_all(*model, test.features);
    return std::inner_product(test.y(), test.y() + test.size(), said.value(), 0.0) / (test.size() / 8.0);
  };
  EXPECT_GT(recall("--balanced yes"), recall("") + 0.1);
}

TEST(Missing, ARemedyChangesOnlyTheColumnsThatItNames) {
  const SetupPtr setup = from_text(
      table_of(60, [](int i) { return Vector{i % 3 == 0 ? -1 : 100.0 + i, i % 9 - 4.0, 1.0 * (i % 2)}; }));
  Experiment mended = setup->experiment;
  change_experiment(mended, std::ranges::find(setup->source->notes, &say::kSentinel, &Note::code)->remedy);
  EXPECT_EQ(set_up(mended)->table->columns[0].missing(), 20);
  EXPECT_EQ(set_up(mended)->table->columns[1].missing(), 0);
  EXPECT_EQ(error_of([&] { set_up(with_options(mended, "--missing-in absent=1")); }), &say::kBadMissingIn);
}

TEST(Missing, AnEditKeepsItsLabelWhenOthersComeAndGo) {
  Experiment experiment =
      from_text("x,colour,y\n1,blue,a\n2,green,b\n3,red,a\n4,red,b\n5,NA,a\n", "--test 0")->experiment;
  experiment.edits[0].cells = {{1, "green"}};
  experiment.edits[1].cells = {{1, "red"}};
  const auto labels = [&](const QString& options) {
    const SetupPtr setup = set_up(with_options(experiment, options));
    const Column& column = setup->table->columns[1];
    return QStringList{column.label(column.values[0]), column.label(column.values[1])};
  };
  EXPECT_EQ(labels("--missing green"), (QStringList{"", "red"}));
  EXPECT_EQ(labels("--missing blue"), (QStringList{"green", "red"}));
  EXPECT_EQ(labels("--keep NA"), (QStringList{"green", "red"}));
}

TEST(Validation, TakesNoRowsFromAModelThatCannotStopEarly) {
  for (const QString options : {"--model knn", "--model bayes"})
    EXPECT_EQ(from_sample("iris", "--validation 0.25 " + options)->data().train.size(), 120);
  for (const QString options : {"--model ridge", "--model lasso"})
    EXPECT_EQ(from_sample("line", "--validation 0.25 " + options)->data().validation.size(), 0);
  EXPECT_GT(from_sample("line", "--validation 0.25 --optimizer sgd")->data().validation.size(), 0);
}

TEST(Folds, NeverTrainOnLaterRowsUnderATailSplit) {
  const SetupPtr setup = from_text(rare_class(200), "--split tail --validation 0.25");
  EXPECT_THAT(setup->data().validation.ids,
              testing::AllOf(testing::SizeIs(40), testing::Each(testing::Ge(120))));
  int judged = 0;
  for (const Partition& fold : make_folds(setup->plan(), 5, kMostRows)) {
    EXPECT_LT(fold.train.back(), fold.validation.at(0));
    EXPECT_LT(fold.validation.back(), fold.test.at(0));
    judged += length(fold.test);
  }
  EXPECT_EQ(judged, 100);
}

TEST(Folds, StopEarlyWhereTheRunDoes) {
  for (const Partition& fold :
       make_folds(from_text(rare_class(200), "--test 0 --validation 0.25")->plan(), 5, kMostRows))
    EXPECT_EQ(std::tuple(length(fold.train), length(fold.validation), length(fold.test)),
              std::tuple(90, 30, 30));
}

TEST(DrawnRows, TakePartInTheTestShareAndStayWhereTheyAre) {
  Experiment drawing = with_options(blank_experiment(Task::Classify), "--test 0.25");
  std::vector<int> earlier;
  for (int row = 0; row < 100; ++row) {
    drawing.edits[row].cells = {{0, 1.0 * row}, {1, 1.0 * (row % 7)}, {2, row % 2 == 0 ? "A" : "B"}};
    if (row == 49) earlier = set_up(drawing)->data().test.ids;
  }
  const std::vector<int> test = set_up(drawing)->data().test.ids;
  EXPECT_NEAR(length(test), 25, 2);
  EXPECT_THAT(test, testing::IsSupersetOf(earlier));
}

TEST(Outcome, ANetworkThatOvershootsHasNotConverged) {
  const SnapshotPtr end = trained(from_text(rare_class(400), "--model mlp --learning-rate 30"));
  EXPECT_EQ(end->timeline.outcome, Outcome::Stalled);
  const Note cause = diagnose_training(*end);
  EXPECT_TRUE(cause.is(say::kStalled));
  EXPECT_EQ(cause.remedy.back().first, "learning-rate");
  EXPECT_NE(trained(from_text(rare_class(400), "--model mlp"))->timeline.outcome, Outcome::Stalled);
}

TEST(Outcome, DivergenceKeepsTheChangeThatCausedIt) {
  const SetupPtr setup = from_sample("line", "--optimizer sgd");
  sx::Run run(setup->plan());
  run.advance(run.steps_per_epoch() + 3);
  run.change(
      replan(setup->plan(), setup->plan().data, {{"optimizer", "sgd"}, {"learning-rate", "1e9"}}).settings);
  run.finish();
  EXPECT_EQ(run.timeline().outcome, Outcome::Diverged);
  EXPECT_EQ(run.position(), run.steps_per_epoch() + 3);
  EXPECT_EQ(run.snapshot()->plan.settings.number("learning-rate"), 1e9);
}

}  // namespace
}  // namespace sx
