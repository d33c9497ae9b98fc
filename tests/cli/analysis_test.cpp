#include "tests/cli/program.h"

namespace {

class Analysis : public Program {
 protected:
  Analysis() {
    QByteArray text = "<b>size</b>,shop,sold\n";
    for (int i = 0; i < 120; ++i) {
      const int size = i * 37 % 120;
      text +=
          QByteArray::number(size / 7.0) + (i % 3 == 0 ? ",a," : ",b,") + (size < 60 ? "no\n" : "<script>\n");
    }
    write("t.csv", text);
  }
};

TEST_F(Analysis, CompareRanksEveryClassifier) {
  const QJsonArray models = json("compare t.csv --folds 3")["models"].toArray();
  ASSERT_EQ(models.size(), 10);
  EXPECT_GT(models[0].toObject()["mean"].toDouble(), 0.95);
}

TEST_F(Analysis, ExplainNamesTheColumnThatDecides) {
  const QJsonValue report = json("explain t.csv --model tree --row 1");
  EXPECT_GT(report["importance"]["<b>size</b>"]["mean"].toDouble(), 0.3);
  EXPECT_EQ(report["importance"]["shop"]["mean"], 0);
  EXPECT_EQ(report["row"]["contributions"]["shop"], 0);
  EXPECT_EQ(report["row"]["flip"]["changes"].toObject().keys(), QStringList{"<b>size</b>"});
  expect_failure(2, "explain t.csv --row 121", "120");
}

TEST_F(Analysis, AReportKeepsTextAsText) {
  output("report t.csv --output r.html");
  const QByteArray page = read("r.html");
  EXPECT_TRUE(page.contains("&lt;b&gt;size"));
  EXPECT_FALSE(page.contains("<script>") || page.contains("<b>size"));
  output("report t.csv --output r.pdf");
  EXPECT_TRUE(read("r.pdf").startsWith("%PDF"));
}

}  // namespace
