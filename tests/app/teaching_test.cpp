// Taking lessons, writing one, and the views that are turned, slid and clicked.
#include <QMessageBox>

#include "core/lessons/lesson_file.h"
#include "tests/app/driver.h"

namespace sx {
namespace {

class Lessons : public Driver {
 protected:
  Course& course() { return window->bench.course; }
  QString words() { return find<QLabel>("lesson text")->text(); }
  void press(const QString& text) {
    click(text);
    settle();
  }
  void take(const QString& name) {
    document().player.set_pace(1);
    trigger("lesson " + name);
    settle();
  }
  void await_explanation() {
    wait_until([this] { return course().explains(); });
    settle();
  }
};

}  // namespace

TEST_F(Lessons, TheWholeCourseCanBeTakenWithItsButtons) {
  launch();
  take("line");
  for (const Lesson& lesson : built_in_lessons()) {
    for (const LessonStep& step : lesson.steps) {
      SCOPED_TRACE(step.text.in("en").toStdString());
      ASSERT_TRUE(course().active() && course().step() == step);
      if (!step.layout.staged.isEmpty()) {
        EXPECT_TRUE(find<Pane>(step.layout.staged)->isVisible());
      }
      for (const QString& control : step.controls)
        EXPECT_TRUE(find<Control>(control, find<LessonBar>())->isVisible());
      EXPECT_EQ(course().explains(), !step.has_task());
      if (step.has_task())
        click(step.answers.empty() ? "Show me" : step.answers[step.right].in("en"), find<LessonBar>());
      await_explanation();
      EXPECT_EQ(words().startsWith("✓"), step.has_task());
      find<QPushButton>("next")->click();
      settle();
    }
  }
  EXPECT_FALSE(course().active());
  EXPECT_EQ(Teaching::next_in_course(), nullptr);
}

TEST_F(Lessons, AGoalIsNoticedWhicheverControlReachesIt) {
  launch();
  take("curved-boundary");
  press("Add x2²");
  EXPECT_THAT(words(), Says("as few as you can"));
  document().set({{"terms", "x2,x1^2"}});
  settle();
  play_to_the_end();
  await_explanation();
  EXPECT_THAT(words(), Says("✓ Done."));
  EXPECT_EQ(LessonProgress::of(course().lesson()).done, QList{0});
}

TEST_F(Lessons, AWrongAnswerIsExplainedAndTheLessonOutlastsHelpAndPresenting) {
  launch();
  take("scaling");
  click("It does worse");
  await_explanation();
  const QString explained = words();
  EXPECT_THAT(explained, testing::AllOf(Says("✗"), Says("95.0%")));
  trigger("model-help");
  QCoreApplication::processEvents();
  EXPECT_TRUE(find<HelpCard>()->isVisible());
  document().set({{"k", "200"}});
  window->present(true);
  settle();
  EXPECT_EQ(words(), explained);
  press("Next");
  launch();
  take("scaling");
  EXPECT_EQ(course().index(), 1);
  trigger("sample iris");
  settle();
  EXPECT_FALSE(course().active());
}

TEST_F(Lessons, OneThatIsWrittenReopensWithItsTable) {
  const QString table = write("marks.csv", "a,b,y\n1,5,x\n2,3,x\n3,1,y\n4,2,y\n5,9,x\n6,0,y\n");
  launch({table, "--test", "0", "--model", "tree"});
  trigger("lesson-write");
  press("Add step");
  QTest::keyClicks(find<QPlainTextEdit>("text"), "<b>Grow</b> it");
  pick(find<QComboBox>("task"), "The student reaches a goal");
  wait_until([this] { return course().draft->lesson.steps[0].goals[0].value > 0; });
  choose("model", "Logistic regression");
  settle();
  press("Add step");
  press("↑");
  window->close();
  find<QMessageBox>()->button(QMessageBox::Save)->click();
  answer_file_dialog(folder.filePath("mine"));
  wait_until([this] { return !course().draft; });
  QFile::remove(table);

  launch({folder.filePath("mine.lesson")});
  EXPECT_EQ(document().setup()->plan().algorithm.name, "logistic");
  press("Next");
  EXPECT_EQ(dataset().train.size(), 6);
  EXPECT_EQ(words(), "<b>Grow</b> it");
  EXPECT_EQ(find<QLabel>("lesson text")->textFormat(), Qt::PlainText);
  play_to_the_end();
  await_explanation();
  EXPECT_THAT(words(), Says("✓ Done."));
}

TEST_F(Lessons, TheEditorLosesNeitherALongTextNorARemovedStep) {
  launch();
  trigger("lesson-write");
  press("Add step");
  find<QPlainTextEdit>("text")->insertPlainText(QString(499, 'a'));
  QTest::keyClicks(find<QPlainTextEdit>("text"), "bcd");
  press("−");
  press("↶");
  EXPECT_EQ(course().draft->lesson.steps.at(0).text.in("en"), QString(499, 'a') + 'b');
}

TEST_F(Lessons, AStepThatCannotOpenIsNamedAndCanBePassed) {
  launch({write("gap.lesson", R"({"separatrix-lesson": 1, "options": {"sample": "iris"},
    "steps": [{"text": "one"}, {"options": {"target": "nothing"}}, {"text": "three"}]})")});
  EXPECT_THAT(window->dashboard().problem->text(), Says("Step 2"));
  press("Next");
  EXPECT_EQ(words(), "one");
  press("Next");
  EXPECT_EQ(words(), "three");
}

TEST_F(Lessons, ADamagedFileLeavesAWindowThatSaysWhy) {
  launch({write("bad.lesson", "{\n oops")});
  EXPECT_THAT(window->dashboard().problem->text(), testing::AllOf(Says("bad.lesson"), Says("line 2")));
}

TEST_F(Lessons, AClickOnTheLossSurfacePlacesTheStartAndADragTurnsIt) {
  launch({"--sample", "exams"});
  document().arrange([](ViewLayout& layout) { layout.staged = "space"; });
  settle();
  Figure* figure = figure_in("space");
  QTest::mouseClick(figure, Qt::LeftButton, {}, figure->canvas().to_pixel({4, 2}).toPoint());
  settle();
  EXPECT_THAT(run().model->weights()->values, testing::Pointwise(testing::DoubleNear(0.05), Vector{0, 4, 2}));
  document().arrange([](ViewLayout& layout) { layout.choices["look"] = "3d"; });
  settle();
  const QImage before = figure->drawing().field;
  const Experiment placed = document().experiment();
  drag(figure, {{200, 200}, {240, 210}, {280, 220}});
  settle();
  EXPECT_NE(figure->drawing().field, before);
  EXPECT_EQ(document().experiment(), placed);
}

TEST_F(Lessons, SteppingAPerceptronFillsItsCharts) {
  launch({"--sample", "exams", "--model", "perceptron"});
  for (int update = 0; update < 3; ++update) trigger("step");
  settle();
  ASSERT_LT(run().epoch(), 1);
  const Trace& train = figure_in("accuracy")->drawing().series.at(0).trace;
  EXPECT_GE(length(train.x), 4);
  EXPECT_EQ(train.x.back(), run().epoch());
  EXPECT_EQ(train.y.back(), window->bench.assessor.assessment()->train.score.value);
}

}  // namespace sx
