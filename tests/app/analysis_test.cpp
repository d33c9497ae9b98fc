// The analyst's job in the window: from opening a table to a report.
#include "tests/app/driver.h"

namespace sx {
namespace {

class Analyst : public Driver {
 protected:
  // A fifth of the rows churn, mostly those with many calls.
  QString churn() {
    QByteArray text = "calls,plan,churn\n";
    for (int i = 0; i < 200; ++i) {
      const int calls = i * 37 % 200;
      text += QByteArray::number(calls / 7.0) + (i % 3 == 0 ? ",a," : ",b,") +
              (calls + i % 5 * 10 > 180 ? "yes\n" : "no\n");
    }
    return write("churn.csv", text);
  }
};

TEST_F(Analyst, DragsTheThresholdAndKeepsTheRun) {
  launch({churn(), "--play"});
  const auto last = run().timeline.checkpoints.back();
  const QImage before = plot().frame()->image;
  show_view("threshold");
  Figure* figure = figure_in("threshold");
  drag(figure,
       {figure->canvas().to_pixel({0.5, 0}).toPoint(), figure->canvas().to_pixel({0.1, 0}).toPoint()});
  settle();
  EXPECT_NEAR(run().plan.judging.threshold.value_or(0), 0.1, 0.02);
  EXPECT_EQ(run().timeline.checkpoints.back(), last);
  EXPECT_NE(plot().frame()->image, before);
  trigger("undo");
  settle();
  EXPECT_FALSE(run().plan.judging.threshold);
}

TEST_F(Analyst, AdoptsAModelFromTheLeaderboardAndReportsOnIt) {
  launch({churn(), "--play"});
  show_view("leaderboard");
  Figure* board = figure_in("leaderboard");
  QTest::mouseClick(board, Qt::LeftButton, {}, cell_saying(*board, "Random forest"));
  settle();
  EXPECT_EQ(run().plan.algorithm.name, "forest");
  EXPECT_TRUE(run().finished());
  trigger("save-report");
  answer_file_dialog(folder.filePath("report.html"));
  settle();
  EXPECT_THAT(QString(read(folder.filePath("report.html"))),
              testing::AllOf(Says("Random forest"), Says("All models")));
}

TEST_F(Analyst, AClickOnTheMapStaysWithTheRowsExplanation) {
  launch({churn(), "--play"});
  show_view("why");
  QTest::mouseClick(&plot(), Qt::LeftButton, {}, pixel_of_row(7));
  settle();
  EXPECT_EQ(stage().side->tab(), "why");
}

}  // namespace
}  // namespace sx
