#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/math/statistics.h"
#include "core/table/decode.h"
#include "tests/core/table/reading.h"

namespace sx {
namespace {

Table read_reference(const QString& name, const ReadOptions& options = {}) {
  Table table;
  with_file(QFileInfo::exists(own_data(name)) ? own_data(name) : reference(name),
            [&](QByteArrayView bytes) { table = read_table(bytes, options); });
  return table;
}

Note reference_refusal(const QString& name) {
  Note note;
  with_file(reference(name), [&](QByteArrayView bytes) {
    note = refusal_of({bytes.data(), static_cast<size_t>(bytes.size())});
  });
  return note;
}

const Column& column_named(const Table& table, const QString& name) {
  return table.columns.at(table.find(name));
}

}  // namespace

TEST(ReferenceFiles, HaveTheirStatedShapes) {
  NEEDS_REFERENCE_DATA();
  struct Shape {
    const char* file;
    int rows, columns, numeric;
    const char* first_name;
    int sentinels = 0;
  };
  const std::vector<Shape> shapes{
      {"tables/iris.data", 150, 5, 4, "x1"},
      {"tables/Iris_kaggle.csv", 150, 6, 5, "Id"},
      {"tables/iris.arff", 150, 5, 4, "sepallength"},
      {"tables/penguins.csv", 344, 8, 5, "species"},
      {"tables/titanic_train.csv", 891, 12, 7, "PassengerId"},
      {"tables/winequality-red.csv", 1599, 12, 12, "fixed acidity"},
      {"tables/wine.data", 178, 14, 14, "x1"},
      {"tables/breast_cancer_kaggle_data.csv", 569, 32, 31, "id"},
      {"tables/auto-mpg.data", 398, 9, 8, "x1"},
      {"tables/ex2data1.txt", 100, 3, 3, "x1"},
      {"tables/bank.csv", 4521, 17, 7, "age", 1},  // pdays is −1 where there was no earlier contact
      {"tables/diabetes_efron.data", 442, 11, 11, "AGE"},
      {"tables/Advertising.csv", 200, 5, 5, "x1"},
      {"tables/watermelon3_utf8.csv", 17, 10, 3, "编号"},
      {"tables/AirQualityUCI.csv", 9357, 15, 13, "Date", 1},
      {"tables/co2_mm_mlo.csv", 750, 8, 8, "year", 3},
      {"small/quoted_thousands_and_spaces.csv", 4, 4, 3, "Shop Name"},
      {"small/bom_before_first_name.csv", 4, 3, 2, "kind"},
      {"small/utf16_export.csv", 3, 3, 2, "Größe"},
      {"small/title_line.csv", 3, 3, 3, "day"},
      {"small/labels_minus1_plus1.csv", 6, 3, 3, "u"},
      {"small/twelve_classes.csv", 36, 3, 2, "u"},
      {"small/redundant_predictors.csv", 4, 3, 3, "metres"},
      {"books/datingTestSet.txt", 1000, 4, 3, "x1"},
      {"books/datingTestSet2.txt", 1000, 4, 4, "x1"},
      {"books/testSet.txt", 100, 3, 3, "x1"},
      {"books/简单分类数据.txt", 100, 3, 3, "x1"},
      {"books/click.csv", 20, 2, 2, "x"},
      {"books/data3.csv", 20, 3, 3, "x1"},
      {"books/images1.csv", 20, 3, 3, "x1"},
      {"books/images2.csv", 20, 3, 3, "x1"},
      {"nist/Norris.dat", 36, 2, 2, "y"},
      {"nist/Filip.dat", 82, 2, 2, "y"},
      {"nist/Wampler1.dat", 21, 2, 2, "y"},
      {"nist/Longley.dat", 16, 7, 7, "y"}};
  for (const Shape& shape : shapes) {
    SCOPED_TRACE(shape.file);
    const Table table = read_reference(shape.file);
    EXPECT_EQ(table.rows(), shape.rows);
    EXPECT_EQ(length(table.columns), shape.columns);
    EXPECT_EQ(std::ranges::count(table.columns, Kind::Number, &Column::kind), shape.numeric);
    EXPECT_EQ(table.columns[0].name, shape.first_name);
    EXPECT_EQ(std::ranges::count(table.notes, &say::kSentinel, &Note::code), shape.sentinels);
  }
}

TEST(SmallFiles, HoldTheirStatedValues) {
  EXPECT_EQ(spelled(read_reference("small/decimal_comma_three_places.csv")),
            "dose,effect|0.125,1.25|0.5,2|1.375,3.75|2.25,5.5|3,7");
  EXPECT_DOUBLE_EQ(
      4 * summarize(read_reference("small/quoted_thousands_and_spaces.csv").columns[3].values).mean,
      5'073'500);
  EXPECT_EQ(read_reference("small/duplicate_names.csv").names().join(','), "sec,level,sec_2,flow");
  EXPECT_EQ(read_reference("small/NA_is_a_class.csv").columns[2].levels.join(','), "AS,EU,NA");
  EXPECT_THAT(read_reference("small/inf_values.csv").columns[1].values,
              testing::ElementsAre(2, kInfinity, 6, -kInfinity, 10));
  EXPECT_EQ(read_reference("nist/Longley.dat", {.skip = 60}).rows(), 16);
}

TEST(ReferenceFiles, HoldTheirStatedValues) {
  NEEDS_REFERENCE_DATA();
  EXPECT_EQ(column_named(read_reference("tables/titanic_train.csv"), "Age").missing(), 177);
  EXPECT_EQ(column_named(read_reference("tables/co2_mm_mlo.csv"), "average").values[0], 315.70);
  const Table air = read_reference("tables/AirQualityUCI.csv", {.missing = {"-200"}});
  EXPECT_NEAR(summarize(column_named(air, "C6H6(GT)").values).mean, 10.08, 0.005);
  EXPECT_EQ(note_in(air, say::kBlankRows), Note(say::kBlankRows, 114));
  EXPECT_FALSE(note_in(air, say::kSentinel));
}

TEST(ReferenceFiles, WorkbookAndGbkGetTheirMessages) {
  NEEDS_REFERENCE_DATA();

  EXPECT_TRUE(reference_refusal("tables/watermelon3_gbk.csv").is(say::kWrongEncoding));
  const Table table = read_reference("tables/watermelon3_gbk.csv", {.encoding = "GB18030"});
  EXPECT_EQ(table.rows(), 17);
  EXPECT_EQ(column_named(table, "好瓜").levels.join(','), "否,是");
}

TEST(ReferenceFiles, CsvSpectrumSplitsAsPublished) {
  NEEDS_REFERENCE_DATA();
  const QFileInfoList cases = QDir(reference("csv-spectrum/csvs")).entryInfoList(QDir::Files);
  ASSERT_EQ(cases.size(), 11);
  for (const QFileInfo& file : cases) {
    QJsonArray rows;
    with_file(file.filePath(), [&](QByteArrayView bytes) {
      const QStringList names = read_table(bytes, {}).names();
      read_cells(table_text(bytes, {}), {}, [&](auto cells) {
        QJsonObject row;
        for (int j = 0; j < length(names); ++j) row[names[j]] = to_text(cells[j]);
        rows << row;
      });
    });
    with_file(reference("csv-spectrum/json/" + file.baseName() + ".json"), [&](QByteArrayView bytes) {
      EXPECT_EQ(QJsonDocument(rows).toJson().toStdString(),
                QJsonDocument::fromJson(bytes.toByteArray()).toJson().toStdString());
    });
  }
}

}  // namespace sx
