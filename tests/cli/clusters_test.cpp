// The commands, without a target.
#include "tests/cli/program.h"

namespace {

// Two pairs that are 2 long and 10 apart, and for DBSCAN a stray row.
class NoTarget : public Program {
 protected:
  NoTarget() {
    write("t.csv", "a,b\n0,0\n0,2\n10,0\n10,2\n");
    write("new.csv", "b,a\n1,9.5\n1,0.5\n50,0\n");
  }
  QStringList predictions(const QString& options) {
    output("fit t.csv --scale none --save p " + options);
    QStringList cells;
    for (const QString& line : output("predict p new.csv").trimmed().split('\n'))
      cells << line.section(',', 2);
    return cells;
  }
};

TEST_F(NoTarget, FitReportsInertiaAndSilhouette) {
  for (const QString model : {"kmeans", "mixture", "hierarchy"}) {
    const QJsonValue fit = json("fit t.csv --scale none --clusters 2 --model " + model);
    EXPECT_TRUE(fit["target"].isNull());
    EXPECT_EQ(fit["rows"]["train"].toInt(), 4);
    EXPECT_NEAR(fit["train"]["inertia"].toDouble(), 4, 1e-9);
    EXPECT_NEAR(fit["train"]["silhouette"].toDouble(), 1 - 2 / ((10 + std::hypot(10, 2)) / 2), 1e-9);
    EXPECT_EQ(fit["train"]["log_likelihood"].isDouble(), model == "mixture");
  }
  EXPECT_EQ(json("sweep t.csv --scale none --task cluster --over clusters=1..9")["best"].toInt(), 2);
}

TEST_F(NoTarget, FitReportsComponents) {
  const QJsonValue first = json("fit t.csv --scale none --model pca")["components"][0];
  EXPECT_NEAR(first["share"].toDouble(), 25.0 / 26, 1e-12);
  EXPECT_NEAR(first["loadings"]["a"].toDouble(), 1, 1e-12);
}

TEST_F(NoTarget, PredictPrintsTheClusterOrNoiseOrTheScores) {
  EXPECT_EQ(predictions("--model dbscan --radius 2 --neighbours 2"),
            (QStringList{"prediction", "2", "1", "noise"}));
  EXPECT_EQ(predictions("--model kmeans --centres 1,1,9,1"), (QStringList{"prediction", "2", "1", "1"}));
  EXPECT_EQ(predictions("--model pca --components 1"), (QStringList{"component 1", "4.5", "-4.5", "-5"}));
  EXPECT_EQ(predictions("--model mixture --clusters 2")[0], "prediction,p(1),p(2)");
}

TEST_F(NoTarget, WhatNeedsOneSaysSo) {
  for (const QString call :
       {"compare t.csv", "explain t.csv", "fit t.csv --test 0.2", "fit t.csv --threshold 0.3",
        "fit t.csv --miss-cost 2", "sweep t.csv --over rows"})
    expect_failure(2, call + " --model kmeans", "needs a target");
  expect_failure(2, "fit t.csv --task cluster --model knn", "cannot cluster");
}

TEST_F(NoTarget, AReportDescribesEachCluster) {
  output("report t.csv --scale none --model kmeans --centres 1,1,9,1 --output r.html");
  EXPECT_THAT(read("r.html").toStdString(), testing::HasSubstr("High a (10, overall 5)"));
}

}  // namespace
