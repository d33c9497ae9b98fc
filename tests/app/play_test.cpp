// Rewinding, explaining, diagnosing, comparing, drawing and undoing.
#include "core/notes/diagnosis.h"
#include "core/notes/training.h"
#include "tests/app/driver.h"

namespace sx {
namespace {

class Playing : public Driver {
 protected:
  Vector weights() { return run().model->weights()->values; }
  void step(int count) {
    for (int i = 0; i < count; ++i) trigger("step");
    settle();
  }
  // y = 2x + 1 exactly.
  QString line_file() { return write("line.csv", "x,y\n0,1\n1,3\n2,5\n3,7\n4,9\n"); }
};

TEST_F(Playing, TheTimelineAndTheChartGoBackToTheSameWeights) {
  launch({"--optimizer", "batch", "--tolerance", "0", "--epochs", "40"});
  step(10);
  const Vector at_ten = weights();
  const QImage picture = plot().frame()->image;
  play_to_the_end();
  drag(find<Slider>("timeline"), {find<Slider>("timeline")->place_of(0.25)});
  settle();
  EXPECT_EQ(weights(), at_ten);
  EXPECT_EQ(plot().frame()->image, picture);
  auto* chart = figure_in("accuracy");
  QTest::mouseClick(chart, Qt::LeftButton, {},
                    {qRound(chart->canvas().to_pixel({30, 0}).x()), chart->height() / 2});
  settle();
  EXPECT_EQ(run().timeline.position, 30);
}

TEST_F(Playing, AnotherRateInThePastStartsABranch) {
  launch({"--optimizer", "batch", "--tolerance", "0", "--epochs", "40", "--play"});
  drag(find<Slider>("timeline"), {find<Slider>("timeline")->place_of(0.5)});
  settle();
  type("learning-rate", "0.01");
  const Drawing& chart = figure_in("loss")->drawing();
  EXPECT_EQ(chart.series[0].name, "earlier run");
  EXPECT_EQ(chart.series[0].trace.x.back(), 40);
  EXPECT_EQ(chart.series[1].trace.x.back(), 20);
  ASSERT_EQ(chart.cursors.size(), 1);
  EXPECT_EQ(chart.cursors[0].x, 20);
  trigger("step-back");
  settle();
  EXPECT_NE(find<QLineEdit>({}, find<Control>("learning-rate"))->text(), "0.01");
}

TEST_F(Playing, OneClickStopsEarly) {
  launch({"--rows", "40", "--noise", "0.6", "--degree", "6", "--lambda", "0"});
  click("Stop early");
  settle();
  play_to_the_end();
  EXPECT_EQ(run().timeline.outcome, Outcome::StoppedEarly);
  EXPECT_GT(dataset().validation.size(), 0);
}

TEST_F(Playing, APerceptronStepShowsItsNumbers) {
  launch({write("two.csv", "a,b,y\n3,4,-1\n5,-2,1\n"), "--model", "perceptron", "--scale", "none", "--test",
          "0", "--shuffle", "no", "--intercept", "no", "--learning-rate", "1"});
  step(1);
  EXPECT_THAT(side_text(), Says("a\t0\t3\t−3\t−3"));
  EXPECT_THAT(window->dashboard().status->text(), Says("updates: 1"));
}

TEST_F(Playing, AGradientStepsTwoSlopesAgree) {
  launch({line_file(), "--task", "regress", "--test", "0", "--scale", "none", "--optimizer", "batch"});
  step(1);
  EXPECT_THAT(side_text(), Says("x\t0\t2.089\t2.089\t−28\t−28"));  // −2 times the mean of x·y
}

TEST_F(Playing, TheModelAnswersAClickAndTypedValues) {
  launch({line_file(), "--task", "regress", "--test", "0"});
  QTest::mouseClick(&plot(), Qt::LeftButton, {}, pixel_of_row(3));
  settle();
  EXPECT_THAT(side_text(), Says("y = 7"));
  type("0", "20");
  EXPECT_THAT(side_text(), Says("y = 41"));
}

TEST_F(Playing, ARemedyCuresADivergingRun) {
  launch({line_file(), "--task", "regress", "--test", "0", "--optimizer", "batch", "--learning-rate", "50",
          "--play"});
  Banner* banner = window->dashboard().diagnosis;
  ASSERT_TRUE(banner->note().is(say::kDiverged));
  click("Learning rate", banner);
  settle();
  EXPECT_EQ(run().timeline.outcome, Outcome::Converged);
  EXPECT_TRUE(banner->isHidden());
}

TEST_F(Playing, ARemedyCuresUnderfitting) {
  launch({"--sample", "circles", "--play"});
  Banner* banner = window->dashboard().diagnosis;
  wait_until([&] { return banner->isVisible(); });
  click("Degree", banner);
  settle();
  EXPECT_GT(window->bench.assessor.assessment()->test.score.value, 0.9);
}

TEST_F(Playing, PinnedRunsShareAxesChartsAndATable) {
  launch({"--optimizer", "batch", "--epochs", "20", "--tolerance", "0"});
  trigger("pin");
  settle();
  choose("optimizer", "Stochastic");
  play_to_the_end();
  trigger("zoom-in");
  settle();
  const auto plots = window->findChildren<MapView*>();
  ASSERT_EQ(plots.size(), 2);
  EXPECT_EQ(plots[0]->frame()->view.x, plots[1]->frame()->view.x);
  EXPECT_EQ(plots[1]->frame()->scene.snapshot->epoch(), 20);
  EXPECT_EQ(figure_in("accuracy")->drawing().series.size(), 2);
  EXPECT_THAT(side_text(), testing::AllOf(Says("A: Stochastic · Logistic"), Says("B: Batch · Logistic")));
  click("Unpin B");
  settle();
  EXPECT_EQ(window->findChildren<MapView*>().size(), 1);
}

TEST_F(Playing, APinKeepsTheChangesOnTheWay) {
  launch({"--optimizer", "batch"});
  step(5);
  type("learning-rate", "0.01");
  step(5);
  trigger("pin");
  settle();
  EXPECT_EQ(document().playback().snapshots[1]->model->weights()->values, weights());
}

TEST_F(Playing, ADraggedOutlierMovesTheFitAndUndoesAsOneStep) {
  const QString path = line_file();
  const QByteArray original = read(path);
  launch({path, "--task", "regress", "--test", "0", "--scale", "none"});
  trigger("draw");
  click("Move");
  settle();
  QTest::mousePress(&plot(), Qt::LeftButton, {}, pixel_of_row(4));
  for (const double y : {7, 4}) {
    QTest::mouseMove(&plot(), pixel_of({4, y}));
    settle();
    EXPECT_NEAR(weights()[1], 2 + 0.2 * (y - 9),
                0.02);  // the last of five even points has leverage 2/10 on the slope
  }
  QTest::mouseRelease(&plot(), Qt::LeftButton, {}, pixel_of({4, 4}));
  trigger("undo");
  settle();
  EXPECT_NEAR(weights()[1], 2, 1e-9);
  EXPECT_FALSE(document().undo_stack.canUndo());
  trigger("redo");
  settle();
  EXPECT_NEAR(weights()[1], 1, 0.02);
  EXPECT_EQ(read(path), original);
}

TEST_F(Playing, ABlankCanvasTakesEveryTool) {
  launch();
  trigger("blank-classes");
  settle();
  QTest::mouseClick(&plot(), Qt::LeftButton, {}, pixel_of({2, 2}));
  settle();
  EXPECT_EQ(dataset().train.size(), 1);
  pick(find<QComboBox>("brush-class"), "B");
  click("Spray");
  drag(&plot(), {pixel_of({7, 7}), pixel_of({8, 8})});
  settle();
  const int rows = dataset().train.size();
  EXPECT_GT(rows, 5);
  const auto class_at = [this](const Vector& at) {
    return dataset().target_label(*predict_one(*run().model, dataset().encoding.encode(at)).value());
  };
  EXPECT_EQ(class_at({1, 1}), "A");
  EXPECT_EQ(class_at({8, 8}), "B");

  pick(find<QComboBox>("brush-class"), "C");
  click("Relabel");
  drag(&plot(), {pixel_of({2, 2})});
  settle();
  EXPECT_EQ(class_at({1, 1}), "C");
  click("Erase");
  drag(&plot(), {pixel_of({2, 2})});
  settle();
  EXPECT_EQ(dataset().train.size(), rows - 1);
  trigger("save-table");
  answer_file_dialog(folder.filePath("drawn.csv"));
  settle();
  EXPECT_EQ(read(folder.filePath("drawn.csv")).count(",B\n"), rows - 1);
}

TEST_F(Playing, ASliderDragIsOneStepToUndo) {
  launch({"--model", "knn"});
  Slider* k = slider("k");
  QTest::mousePress(k, Qt::LeftButton, {}, k->place_of(0.5));
  for (const double share : {0.6, 0.8, 1.0}) {
    QTest::mouseMove(k, k->place_of(share));
    settle();
  }
  QTest::mouseRelease(k, Qt::LeftButton, {}, k->place_of(1));
  EXPECT_EQ(run().plan.settings.number("k"), 200);
  trigger("undo");
  settle();
  EXPECT_EQ(find<QLineEdit>({}, find<Control>("k"))->text(), "5");
}

}  // namespace
}  // namespace sx
