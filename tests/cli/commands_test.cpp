#include "tests/cli/program.h"

namespace {

class Commands : public Program {
 protected:
  Commands() {
    // price = 1 + 2·size
    write("line.csv", "id,size,shop,price\n1,0.5,a,2\n2,1.5,b,4\n3,2.5,a,6\n4,3.5,b,8\n5,4,a,\n");
    write("sides.csv", "u,side\n-4,left\n-3,left\n-2,left\n-1,left\n1,right\n2,right\n3,right\n4,right\n");
  }
};

TEST_F(Commands, InspectDescribesEachColumn) {
  const QJsonValue report = json("inspect line.csv");
  EXPECT_EQ(report["rows"], 5);
  EXPECT_EQ(report["target"], "price");
  QStringList columns;
  for (const QJsonValue column : report["columns"].toArray())
    columns << column["name"].toString() + ' ' + column["kind"].toString() + ' ' + column["role"].toString();
  EXPECT_EQ(columns, (QStringList{"id number ignored", "size number feature", "shop category feature",
                                  "price number target"}));
  EXPECT_EQ(report["columns"][3]["missing"], 1);
  EXPECT_EQ(report["columns"][3]["mean"], 5);
  EXPECT_FALSE(report["notes"].toArray().empty());
  EXPECT_TRUE(output("inspect line.csv").startsWith("5 rows, 4 columns\n"));
}

TEST_F(Commands, InspectKeepsItsColumnsWhateverTheLabelsHold) {
  write("odd.csv", "颜色,y\n\"a\nb\",1\n\x1b[31mc,2\n\x1b[31mc,2\n");
  EXPECT_EQ(output("inspect odd.csv").split('\n').value(2),
            "颜色    category  feature  0         [31mc, a b");
}

TEST_F(Commands, InspectSucceedsOnATableThatCannotBeLearned) {
  write("words.csv", "word\nalpha\nbeta\ngamma\n");
  EXPECT_EQ(json("inspect words.csv --header yes")["rows"], 3);
}

TEST_F(Commands, FitReportsARegression) {
  const QJsonValue report = json("fit line.csv --features size --test 0");
  EXPECT_EQ(report.toObject().keys(),
            (QStringList{"coefficients", "epochs", "features", "giveaways", "measure", "model", "notes",
                         "outcome", "rows", "target", "train", "weights"}));
  EXPECT_EQ(report["model"], "linear");
  EXPECT_EQ(report["outcome"], "converged");
  EXPECT_EQ(report["rows"], QJsonObject({{"read", 5}, {"train", 4}, {"test", 0}, {"left_out", 1}}));
  EXPECT_NEAR(report["coefficients"][0]["intercept"].toDouble(), 1, 1e-12);
  EXPECT_NEAR(report["coefficients"][0]["terms"]["size"].toDouble(), 2, 1e-12);
  EXPECT_NEAR(report["weights"][0]["terms"]["size"].toDouble(), 2 * std::sqrt(1.25), 1e-12);
  EXPECT_EQ(report["train"].toObject().keys(), (QStringList{"mse", "r2", "rmse"}));
}

TEST_F(Commands, FitReportsAClassifier) {
  const QJsonValue report = json("fit sides.csv --test 0.25 --epochs 0 --timings");
  EXPECT_EQ(texts_of(report["classes"]), (QStringList{"left", "right"}));
  EXPECT_EQ(report["outcome"], "epoch-limit");
  EXPECT_NEAR(report["train"]["log_likelihood"].toDouble(), 6 * std::log(0.5), 1e-12);
  EXPECT_EQ(report["test"]["accuracy"], 0.5);
  EXPECT_EQ(report["seconds"].toObject().keys(), (QStringList{"fit", "prepare", "read", "score"}));
  EXPECT_EQ(json("fit --sample iris")["weights"].toArray().size(), 3);
  EXPECT_TRUE(json("fit sides.csv --model knn")["weights"].isUndefined());
}

TEST_F(Commands, EveryModelGivesTheSameOutputTwiceAndFromItsProject) {
  int models = 0;
  for (const QString& line : output("--help").split('\n')) {
    if (!line.startsWith("  --model ") || line.contains("NAME")) continue;
    ++models;
    const QString fit = "fit --sample diabetes --target 2 --json" + line;
    const QString first = output(fit);
    EXPECT_EQ(output(fit + " --save a.separatrix"), first);
    const QJsonValue trained = QJsonDocument::fromJson(first.toUtf8()).object();
    const QJsonValue opened = json("fit a.separatrix");
    for (const char* key : {"model", "epochs", "train", "test", "weights"})
      EXPECT_EQ(opened[key], trained[key]) << line.toStdString() << ' ' << key;
  }
  EXPECT_GE(models, 12);
}

TEST_F(Commands, NumbersIgnoreTheSystemsLocale) {
  EXPECT_EQ(run("fit line.csv --json", "export LC_ALL=de_DE.UTF-8").out, output("fit line.csv --json"));
}

TEST_F(Commands, NotesGoToStandardError) {
  const Ending ending = run("fit line.csv");
  EXPECT_TRUE(ending.err.startsWith("note: "));
  EXPECT_FALSE(ending.out.contains("note: "));
}

TEST_F(Commands, ATableMayComeThroughAPipeOnLinux) {
  const Ending ending = run("inspect pipe", "mkfifo pipe; cat sides.csv > pipe &");
  EXPECT_TRUE(ending.out.startsWith("8 rows, 2 columns\n")) << ending.err.toStdString();
}

TEST_F(Commands, FitWritesItsHistoryAndWeights) {
  output("fit sides.csv --epochs 3 --tolerance 0 --history h.csv --weights-csv w.csv");
  EXPECT_EQ(read("h.csv").count('\n'), 1 + 4);
  EXPECT_TRUE(read("w.csv").startsWith("output,term,weight,coefficient\nright,intercept,"));
}

TEST_F(Commands, AnOutputMayBeAPipeOnLinux) {
  const Ending ending = run("fit sides.csv --history pipe", "mkfifo pipe; cat pipe >&2 &");
  EXPECT_EQ(ending.status, 0);
  EXPECT_FALSE(QFileInfo(path("pipe")).isFile());
}

TEST_F(Commands, OptionsApplyOnTopOfAProject) {
  output("fit line.csv --model ridge --lambda 3 --test 0 --save a.separatrix");
  QFile::remove(path("line.csv"));
  EXPECT_NEAR(json("fit a.separatrix --model linear")["train"]["r2"].toDouble(), 1, 1e-12);
  EXPECT_EQ(texts_of(json("fit a.separatrix --target size")["features"]), (QStringList{"shop", "price"}));
  EXPECT_EQ(json("inspect a.separatrix --target size")["target"], "size");
}

TEST_F(Commands, SweepCrossValidatesAParameter) {
  // Each fold trains on three rows a side: one neighbour is always right, and all six always tie.
  const QJsonValue report = json("sweep sides.csv --model knn --test 0 --over k=1..50 --folds 4");
  ASSERT_EQ(report["points"].toArray().size(), 6);
  EXPECT_EQ(report["points"][0]["mean"], 1);
  EXPECT_EQ(report["points"][5]["mean"], 0.5);
  EXPECT_EQ(report["best"], 1);
  EXPECT_TRUE(output("sweep --sample line --over degree=1,2").contains("best: degree = "));
}

TEST_F(Commands, PredictPrintsEachRowWithItsClass) {
  output("fit sides.csv --model knn --k 1 --test 0 --save a.separatrix");
  write("new.csv", "who;u\nAnn;2,5\nBo;-7\n");
  EXPECT_EQ(output("predict a.separatrix new.csv"),
            "who,u,prediction,p(left),p(right)\nAnn,2.5,right,0,1\nBo,-7,left,1,0\n");
}

TEST_F(Commands, ExportWritesTheScriptAndItsTable) {
  output("fit sides.csv --split tail --save a.separatrix");
  output("export a.separatrix --output model.py");
  EXPECT_TRUE(read("model.py").contains("LogisticRegression(C=1,"));
  EXPECT_TRUE(read("model.table.csv").endsWith("2,right,train\n3,right,test\n4,right,test\n"));
}

}  // namespace
