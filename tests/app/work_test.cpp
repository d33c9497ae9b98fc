// Runs and projects that must not be lost, and scores that must not mislead.
#include "app/controls/import_dialog.h"
#include "core/notes/training.h"
#include "tests/app/driver.h"

namespace sx {
namespace {

class Work : public Driver {
 protected:
  void act(const QString& action) {
    trigger(action);
    settle();
  }
  void save_as(const QString& action, const QString& name) {
    trigger(action);
    answer_file_dialog(folder.filePath(name));
    settle();
  }
  QString problem() { return window->dashboard().problem->text(); }
  static QDir recovery_folder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery", "*.ini"};
  }
};

TEST_F(Work, UndoAndRedoBringRunsBack) {
  launch({"--model", "boosting", "--trees", "9", "--play"});
  const auto last = run().timeline.checkpoints.back();
  save_as("save", "work");
  choose("model", "Random forest");
  EXPECT_TRUE(window->isWindowModified());
  const auto forest = run().timeline.checkpoints.back();
  act("undo");
  EXPECT_EQ(run().timeline.checkpoints.back(), last);
  EXPECT_TRUE(run().finished());
  EXPECT_FALSE(window->isWindowModified());
  act("redo");
  EXPECT_EQ(run().timeline.checkpoints.back(), forest);
}

TEST_F(Work, RaisingTheTreesGoesOnFromTheLast) {
  launch({"--model", "forest", "--trees", "5", "--play"});
  const auto fifth = run().timeline.checkpoints.back();
  type("trees", "8");
  EXPECT_EQ(run().timeline.position, 8);
  EXPECT_EQ(run().timeline.checkpoints.at(5), fifth);
  document().player.seek(2);
  type("trees", "6");
  EXPECT_EQ(std::tuple(run().timeline.position, run().finished()), std::tuple(6, true));
  EXPECT_EQ(run().timeline.checkpoints.at(5), fifth);
}

TEST_F(Work, GoingBackToTheStartCanBeUndone) {
  launch({"--optimizer", "batch"});
  act("step");
  type("learning-rate", "0.125");
  act("step");
  const Vector weights = run().model->weights()->values;
  act("rewind");
  EXPECT_EQ(run().timeline.end, 0);
  act("undo");
  EXPECT_EQ(run().model->weights()->values, weights);
  EXPECT_EQ(run().timeline.changes.size(), 2);
  act("redo");
  EXPECT_EQ(run().timeline.position, 0);
}

TEST_F(Work, ALongTrainingIsWorthAQuestion) {
  launch();
  document().long_training = 0;
  EXPECT_FALSE(document().modified());
  play_to_the_end();
  EXPECT_TRUE(document().modified());
  trigger("sample iris");
  click("Cancel", find<QMessageBox>());
}

TEST_F(Work, ExportsUseTheResultUnlessTheStepOnShowIsAskedFor) {
  launch({"--model", "boosting", "--trees", "9", "--play"});
  document().player.seek(2);
  settle();
  save_as("save-script", "result");
  EXPECT_THAT(QString(read(folder.filePath("result.py"))), Says("=9,"));
  trigger("as-shown");
  save_as("save-script", "shown");
  EXPECT_THAT(QString(read(folder.filePath("shown.py"))), Says("=2,"));
}

TEST_F(Work, AFileToPredictCanBeGivenItsEncoding) {
  launch({"--play"});
  trigger("predict");
  answer_file_dialog(write("new.csv", "x1,x2,town\n0,1,K\xF6ln\n"));
  answer_file_dialog(folder.filePath("out"));
  settle();
  auto* dialog = find<ImportDialog>();
  pick(find<QComboBox>({}, find<Control>("encoding", dialog)), "Windows-1252");
  wait_until([&] { return find<TableGrid>({}, dialog)->model()->rowCount() == 1; });
  click("Open", dialog);
  settle();
  EXPECT_THAT(QString(read(folder.filePath("out.csv"))), Says("0,1,Köln,"));
}

TEST_F(Work, SavingDoesNotWaitForATrainerThatCannotStart) {
  launch();
  auto broken = std::make_shared<sx::Setup>(*document().setup());
  broken->plans[0].algorithm.start = [](const DatasetPtr&, const Settings&) -> std::unique_ptr<Trainer> {
    throw Error(say::kOutOfMemory);
  };
  RunGroup runs;
  EXPECT_THROW(runs.load(broken), Error);
  EXPECT_EQ(runs.playback().setup, broken);
}

TEST_F(Work, WhatAnotherWindowSavedIsNotReplaced) {
  launch({"--play"});
  save_as("save", "work");
  const QString path = folder.filePath("work.separatrix");
  Project other = load_project(path);
  other.view.equal_aspect = true;
  const QByteArray theirs = save_project(other, path);
  type("lambda", "2");
  act("save");
  EXPECT_THAT(problem(), Says("another window"));
  EXPECT_EQ(project_stamp(path), theirs);
  trigger("save-as");
  answer_file_dialog(folder.filePath("work"));
  click("Yes", find<QMessageBox>());
  settle();
  EXPECT_NE(project_stamp(path), theirs);
  EXPECT_FALSE(document().modified());
}

TEST_F(Work, ARecoveredProjectKeepsItsName) {
  launch();
  save_as("save", "work");
  type("lambda", "7");
  wait_until([] { return !recovery_folder().entryList().empty(); });
  const QString copy = recovery_folder().entryInfoList().at(0).filePath().chopped(4);
  for (const QString ending : {"", ".ini"})
    QFile::copy(copy + ending, recovery_folder().filePath("crashed.separatrix" + ending));
  launch();
  click("Bring it back");
  settle();
  EXPECT_THAT(window->windowTitle(), Says("work.separatrix"));
  act("save");
  EXPECT_EQ(load_project(folder.filePath("work.separatrix")).setup->plan().settings.number("lambda"), 7);
}

TEST_F(Work, ARecoveryCopyThatCannotBeWrittenIsReported) {
  launch();
  recovery_folder().removeRecursively();
  QDir().mkpath(QFileInfo(recovery_folder().path()).path());
  QFile obstacle(recovery_folder().path());
  ASSERT_TRUE(obstacle.open(QIODevice::WriteOnly));
  type("lambda", "7");
  wait_until([this] { return !problem().isEmpty(); });
  EXPECT_THAT(problem(), Says("No recovery copy"));
  obstacle.remove();
}

TEST_F(Work, AFailedReloadKeepsTheEditsAndSaysNoOtherwise) {
  launch({write("t.csv", "a,b,c\n1,5,x\n2,6,x\n5,1,y\n6,2,y\n")});
  document().edit_rows([](Edits& edits) { edits[0].erased = true; });
  settle();
  write("t.csv", "");
  act("reload");
  EXPECT_THAT(window->dashboard().status->text(), testing::Not(Says("set aside")));
  EXPECT_EQ(document().experiment().edits.size(), 1);
}

TEST_F(Work, TheStatusLineNeverShowsAnotherModelsScores) {
  launch({"--sample", "moons", "--noise", "0.6", "--model", "knn", "--k", "1"});
  ASSERT_THAT(window->dashboard().status->text(), Says("train 100%"));
  QStringList seen;
  QObject::connect(&document(), &Document::playback_changed, window.get(), [&] {
    if (run().plan.settings.whole("k") == 99) seen << window->dashboard().status->text();
  });
  type("k", "99");
  EXPECT_THAT(seen, testing::AllOf(testing::Not(testing::IsEmpty()),
                                   testing::Each(testing::Not(Says("train 100%")))));
  window.reset();
}

TEST_F(Work, DivergenceRaisesItsBannerInALesson) {
  launch();
  trigger("lesson ridge");
  settle();
  document().set({{"optimizer", "batch"}, {"learning-rate", "1e6"}});
  settle();
  if (!run().finished()) play_to_the_end();
  ASSERT_EQ(run().timeline.outcome, Outcome::Diverged);
  EXPECT_TRUE(window->dashboard().diagnosis->isVisible());
  EXPECT_THAT(window->dashboard().diagnosis->text(), Says("diverged"));
}

TEST_F(Work, AnExactSolveChartsNoTestErrorByEpoch) {
  launch({"--sample", "line"});
  const Drawing& chart = figure_in("loss")->drawing();
  EXPECT_THAT(chart.title, testing::Not(Says("epoch")));
  EXPECT_THAT(chart.series.back().trace.y, testing::Each(run().timeline.history[30][TestLoss]));
}

TEST(FileName, EndsAsTheChosenFormatDoes) {
  const QStringList formats{"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"};
  EXPECT_EQ(with_ending("rate-0.1", formats, formats[0]), "rate-0.1.png");
  EXPECT_EQ(with_ending("plot", formats, formats[2]), "plot.pdf");
  EXPECT_EQ(with_ending("plot.png", formats, formats[1]), "plot.svg");
  EXPECT_EQ(with_ending("plot.PDF", formats, formats[0]), "plot.PDF");
  EXPECT_EQ(with_ending("work", {"Project (*.separatrix)"}, {}), "work.separatrix");
}

}  // namespace
}  // namespace sx
