// Commands that must neither mislead nor destroy.
#include "tests/cli/program.h"

namespace {

class Trust : public Program {
 protected:
  Trust() { write("t.csv", "u,v,side\n-2,1,left\n-1,3,left\n1,2,right\n2,5,right\n3,4,right\n"); }

  // The last cell of each line but the header.
  QStringList predictions(const QString& train, const QString& rows, const QString& options = {}) {
    output("fit '" + own_data("faults/" + train) + "' --test 0 --save p.separatrix " + options);
    QStringList cells;
    for (const QString& line :
         output("predict p.separatrix '" + own_data("faults/" + rows) + "'").trimmed().split('\n').mid(1))
      cells << QString::number(line.section(',', -1).toDouble(), 'f', 2);
    return cells;
  }
};

TEST_F(Trust, ASecondFileIsReadAsTheFirstWas) {
  EXPECT_EQ(predictions("grade_train.csv", "grade_new.csv"), (QStringList{"1.00", "31.00"}));
  EXPECT_EQ(predictions("euro_train.csv", "euro_new.csv"), (QStringList{"2.50", "5.00"}));
  EXPECT_THAT(predictions("onecol_train.csv", "onecol_new.csv"),
              testing::ElementsAre("2.50", testing::_, "6.50"));
  EXPECT_EQ(predictions("near_constant.csv", "near_constant_new.csv"), QStringList{"10.03"});
  for (const QString scale : {"standard", "minmax", "none"}) {
    EXPECT_EQ(predictions("stump.csv", "stump_new.csv", "--model tree --scale " + scale),
              (QStringList{"0.00", "1.00"}));
  }
}

TEST_F(Trust, ARunWithoutAResultDoesNotPredict) {
  output("fit t.csv --epochs 0 --save p.separatrix");
  expect_failure(1, "predict p.separatrix t.csv", "no trained model");
  expect_failure(
      1, "fit t.csv --target u --model linear --optimizer batch --learning-rate 50 --save p.separatrix",
      "diverged");
  expect_failure(1, "predict p.separatrix t.csv", "no result");
}

TEST_F(Trust, AScriptNeverReplacesATable) {
  write("m.table.csv", read("t.csv"));
  output("fit m.table.csv --save p.separatrix");
  for (int again = 0; again < 2; ++again) output("export p.separatrix --output m.py");
  EXPECT_EQ(read("m.table.csv"), read("t.csv"));
  EXPECT_TRUE(read("m.py").contains("m.table-2.csv"));
  EXPECT_TRUE(read("m.table-2.csv").startsWith("u,v,side,part"));
}

TEST_F(Trust, OutputsAreCheckedBeforeTraining) {
  expect_failure(2, "fit t.csv --history a.csv --weights-csv ./a.csv", "its own name");
  const Ending ending = run("fit t.csv --save absent/p.separatrix");
  EXPECT_EQ(ending.status, 1);
  EXPECT_EQ(ending.out, "");
}

TEST_F(Trust, StandardOutputIsAddedToOnLinux) {
  write("log", "earlier\n");
  output("fit t.csv --history /dev/stdout >> log");
  EXPECT_THAT(read("log").toStdString(), testing::ContainsRegex("^earlier\nLogistic.*\nepoch,"));
}

TEST_F(Trust, ASeedMakesNewPointsInAProjectToo) {
  output("fit --sample moons --save p.separatrix");
  EXPECT_EQ(json("fit p.separatrix --seed 3")["weights"], json("fit --sample moons --seed 3")["weights"]);
}

TEST_F(Trust, AnExactSolveHasNoEpochs) {
  EXPECT_EQ(json("fit --sample line --history h.csv")["epochs"], 0);
  EXPECT_EQ(read("h.csv").count('\n'), 2);
  EXPECT_EQ(json("fit t.csv --model bayes")["epochs"], 0);
}

TEST_F(Trust, TimingsCountTheScoring) {
  EXPECT_TRUE(json("fit t.csv --model knn --k 1 --timings")["seconds"]["score"].isDouble());
}

TEST_F(Trust, TheWindowSaysThatItNeedsADisplayOnLinux) { expect_failure(1, "t.csv", "needs a display"); }

}  // namespace
