// The expected values are those published with the files, or printed in the textbooks that use them.
#include "tests/cli/program.h"

namespace {

class Reference : public Program {
 protected:
  void SetUp() override { NEEDS_REFERENCE_DATA(); }
  static QString file(const QString& name) { return " '" + reference(name) + "' "; }
};

TEST_F(Reference, DefaultsConvergeOnEveryTable) {
  const std::vector<std::tuple<QString, QString, int, QString>> tables{
      {"iris.data", "", 150, "x5"},
      {"Iris_kaggle.csv", "", 150, "Species"},
      {"iris.arff", "", 150, "class"},
      {"penguins.csv", "", 344, "species"},
      {"titanic_train.csv", "", 891, "Survived"},
      {"winequality-red.csv", "", 1599, "quality"},
      {"wine.data", "", 178, "x1"},
      {"breast_cancer_kaggle_data.csv", "", 569, "diagnosis"},
      {"auto-mpg.data", "--target 1", 398, "x1"},
      {"ex2data1.txt", "", 100, "x3"},
      {"bank.csv", "", 4521, "y"},
      {"diabetes_efron.data", "", 442, "Y"},
      {"Advertising.csv", "", 200, "Sales"},
      {"watermelon3_utf8.csv", "", 17, "好瓜"},
      {"watermelon3_gbk.csv", "--encoding GB18030", 17, "好瓜"},
      {"AirQualityUCI.csv", "--target 'C6H6(GT)'", 9357, "C6H6(GT)"},
      {"co2_mm_mlo.csv", "--target average", 750, "average"},
  };
  for (const auto& [name, options, rows, target] : tables) {
    const QJsonValue report = json("fit" + file("tables/" + name) + options);
    EXPECT_EQ(
        std::tuple(report["outcome"].toString(), report["rows"]["read"].toInt(), report["target"].toString()),
        std::tuple(QString("converged"), rows, target))
        << name.toStdString();
  }
}

TEST_F(Reference, UnreadableFilesGetTheirRemedy) {
  expect_failure(1, "fit" + file("tables/watermelon3_gbk.csv"), "GB18030");
}

TEST_F(Reference, AFarOutValueIsPointedOutAndCanBeTakenAsMissing) {
  const QString call = "inspect" + file("tables/AirQualityUCI.csv");
  EXPECT_TRUE(run(call).err.contains("C6H6(GT)=-200"));
  const QJsonValue benzene = json(call + "--missing=-200")["columns"][5];
  EXPECT_EQ(benzene["name"], "C6H6(GT)");
  EXPECT_NEAR(benzene["mean"].toDouble(), 10.08, 0.005);
}

TEST_F(Reference, NeighboursScoreAsInTheBook) {
  const QString call =
      "fit" + file("books/datingTestSet2.txt") + "--model knn --scale minmax --split tail --test 0.1";
  EXPECT_EQ(json(call + " --k 5")["test"]["accuracy"], 0.95);
  EXPECT_EQ(json(call + " --k 11")["test"]["accuracy"], 0.91);
}

TEST_F(Reference, TheParabolaHasTheBooksWeights) {
  const QJsonValue report = json("fit" + file("books/data3.csv") +
                                 "--test 0 --lambda 0 --optimizer batch --learning-rate 0.02 --epochs 5000 "
                                 "--tolerance 0 --terms 'x1,x2,x1^2' --scale-terms no");
  EXPECT_EQ(report["epochs"], 5000);
  EXPECT_NEAR(report["weights"][0]["intercept"].toDouble(), -2.581351, 1e-6);
  EXPECT_NEAR(report["weights"][0]["terms"]["x1^2"].toDouble(), 2.427290, 1e-6);
}

TEST_F(Reference, ASavedModelPredictsTheBooksProbabilities) {
  output("fit" + file("books/images2.csv") +
         "--test 0 --lambda 0 --optimizer batch --learning-rate 0.02 --epochs 5000 --tolerance 0 --save a");
  write("new.csv", "x1,x2\n200,100\n100,200\n");
  const QStringList lines = output("predict a new.csv").split('\n');
  EXPECT_NEAR(lines.value(1).section(',', -1).toDouble(), 0.917209, 1e-6);
  EXPECT_NEAR(lines.value(2).section(',', -1).toDouble(), 0.029622, 1e-6);
}

TEST_F(Reference, TheLassoReportsExactZeros) {
  const QJsonValue terms = json("fit" + file("tables/diabetes_efron.data") +
                                "--test 0 --model lasso --lambda 2000")["weights"][0]["terms"];
  EXPECT_EQ(terms["AGE"], 0);
  EXPECT_NEAR(terms["BMI"].toDouble(), 24.5681, 1e-4);
}

}  // namespace
