#include "tests/core/table/packing.h"
#include "tests/core/table/reading.h"

namespace sx {
namespace {

Table workbook(const QString& name, const ReadOptions& options = {}) {
  Table table;
  with_file(own_data("workbooks/" + name), [&](QByteArrayView bytes) { table = read_table(bytes, options); });
  return table;
}

const std::string kArffHead =
    "@relation r\n@attribute \"a b\" real\n@attribute c {1,'it\\'s',NA}\n@attribute d string\n@data\n";

}  // namespace

TEST(Workbooks, EachFormatGivesTheSheetThatHoldsATable) {
  for (const char* name : {"shops.xlsx", "shops.xls", "shops.ods"}) {
    const Table table = workbook(name);
    EXPECT_EQ(spelled(table),
              "region,day,at,code,open,units,twice,kind,ratio|"
              "north,2024-02-27 06:30:00,08:15:00,00417,TRUE,1.125,2.25,small,|"
              "north,2024-02-28 06:30:00,09:15:00,02210,FALSE,2.125,4.25,small,60|"
              "north,2024-02-29 06:30:00,10:15:00,00417,TRUE,3.125,6.25,big, very,30|"
              "南,2024-03-01 06:30:00,11:15:00,02210,FALSE,4.125,8.25,big, very,20|"
              "南,2024-03-02 06:30:00,12:15:00,00417,TRUE,5.125,10.25,big, very,15|"
              "南,2024-03-03 06:30:00,13:15:00,02210,FALSE,6.125,12.25,big, very,12")
        << name;
    EXPECT_EQ(note_in(table, say::kChosenSheet), Note(say::kChosenSheet, "Données", "About"));
    EXPECT_THAT(spelled(workbook(name, {.header = false, .sheet = "1"})), testing::HasSubstr("Prepared by"));
    EXPECT_THROW(workbook(name, {.sheet = "3"}), UsageError);
  }
}

TEST(Workbooks, FormulasWithoutValuesAreNamed) {
  EXPECT_EQ(note_in(workbook("shops_uncomputed.xlsx"), say::kUncomputed), Note(say::kUncomputed, 18));
}

TEST(Workbooks, DatesCountFromTheWorkbooksOwnDay) {
  const std::string rows =
      R"(<row><c s="1"><v>59</v></c><c><v>1</v></c></row><row><c s="1"><v>61.5</v></c><c><v>5</v></c></row>)";
  EXPECT_EQ(spelled(read_text(xlsx_of(rows))), "x1,x2|1900-02-28,1|1900-03-01 12:00:00,5");
  EXPECT_EQ(spelled(read_text(xlsx_of(rows, R"(<workbookPr date1904="1"/>)"))),
            "x1,x2|1904-02-29,1|1904-03-02 12:00:00,5");
}

TEST(Workbooks, PercentagesAreReadAsTheyAreShown) {
  EXPECT_EQ(spelled(read_text(
                ods_of(R"(<table-row><table-cell value-type="percentage" value="0.07"/></table-row>)"))),
            "x1|7");
}

TEST(Workbooks, ALargeSheetKeepsEveryRowInOrder) {
  std::string rows;
  Vector expected;
  for (int row = 1; row <= 30'000; ++row) {
    const std::string number = std::to_string(row);
    rows += "<row r=\"" + number + "\">" + std::string(300, ' ');
    rows += "<c><v>" + number + "</v></c><c><v>0.5</v></c></row>";
    expected.push_back(row);
  }
  EXPECT_EQ(read_text(xlsx_of(rows)).columns[0].values, expected);
}

TEST(Workbooks, WhatIsPastTheLimitsIsRefusedBeforeItIsBuilt) {
  const std::string cell =
      R"(<table:table-cell office:value-type="float" office:value="1" table:number-columns-repeated="4000"/>)";
  EXPECT_EQ(refusal_of(ods_of(R"(<table:table-row table:number-rows-repeated="9000000">)" + cell +
                              "</table:table-row>")),
            Note(say::kUnpackedTooLarge));
  EXPECT_EQ(refusal_of(xlsx_of(R"(<row r="19000000"><c><v>1</v></c></row>)")),
            Note(say::kTooManyRows, kMostRows));
  EXPECT_TRUE(refusal_of(xlsx_of("<row>")).is(say::kDamagedFile));
}

TEST(Archives, EachCompressionGivesTheTableInside) {
  const Packed one{{"t.csv", "a,b\n1,2\n3,4\n"}};
  for (const int filter : {ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_BZIP2, ARCHIVE_FILTER_XZ}) {
    const std::string bytes = packed(one, ARCHIVE_FORMAT_RAW, filter);
    EXPECT_EQ(spelled(read_text(bytes)), "a,b|1,2|3,4");
    EXPECT_EQ(spelled(read_text(packed(one, ARCHIVE_FORMAT_TAR_USTAR, filter))), "a,b|1,2|3,4");
    EXPECT_TRUE(refusal_of(bytes.substr(0, bytes.size() - 15)).is(say::kDamagedFile)) << filter;
  }
}

TEST(Archives, TheLargestTableIsReadUnlessAnotherIsNamed) {
  const std::string zip = packed({{"README.txt", std::string(500, 'x')},
                                  {"d/test.csv", "a,b\n5,6\n"},
                                  {"d/train.csv", "a,b\n1,2\n3,4\n"},
                                  {"__MACOSX/d/._train.csv", std::string(500, '\0')}});
  EXPECT_EQ(spelled(read_text(zip)), "a,b|1,2|3,4");
  EXPECT_EQ(note_in(read_text(zip), say::kChosenMember),
            Note(say::kChosenMember, "d/train.csv", "d/test.csv"));
  EXPECT_EQ(spelled(read_text(zip, {.sheet = "test.csv"})), "a,b|5,6");
}

TEST(Formats, OthersAreRefusedByName) {
  EXPECT_EQ(refusal_of("PAR1\x15\4"), Note(say::kConvertInPandas, "Parquet", "read_parquet"));
  EXPECT_EQ(refusal_of("[\n {\"a\": 1}]"), Note(say::kConvertInPandas, "JSON", "read_json"));
  EXPECT_EQ(refusal_of("\n<!DOCTYPE html>\n<html>"), Note(say::kWebPage));
  EXPECT_TRUE(refusal_of(packed({{"xl/workbook.bin", "x"}})).is(say::kSaveAsXlsx));
  EXPECT_EQ(spelled(read_text("PAR1,PAR2\n1,2\n")), "PAR1,PAR2|1,2");
}

TEST(Arff, FollowsItsSpecification) {
  const Table table = read_text(
      kArffHead + "?,1,'x, y' % note\n  % more\n5,\"it's\",007,{2}\n6\tNA\tz % so\n7,,'it\\'s',z\n{2 z}\n");
  EXPECT_EQ(spelled(table), "a b,c,d|,1,x, y|5,it's,007|6,NA,z|7,it's,z|0,1,z");
  EXPECT_TRUE(note_in(table, say::kRowWeights));
  EXPECT_EQ(spelled(read_text("@RELATION r\n@ATTRIBUTE t DATE \"dd/MM/yyyy 'at' HH\"\n@ATTRIBUTE u "
                              "date\n@DATA\n'01/02/2020 at 09',2020-03-04T05:06:07\n")),
            "t,u|2020-02-01 09:00:00,2020-03-04 05:06:07");
}

TEST(Arff, FaultsNameTheirLine) {
  EXPECT_EQ(refusal_of(kArffHead + "1,1,a\n1,1\n"), Note(say::kArffCount, 7, 3));
  EXPECT_EQ(refusal_of(kArffHead + "1,1,a,b\n"), Note(say::kArffCount, 6, 3));
  EXPECT_EQ(refusal_of(kArffHead + "{3 1}\n"), Note(say::kSparseIndex, 6, "3"));
  EXPECT_EQ(refusal_of(kArffHead + "1,1,'a\n"), Note(say::kOpenQuote, 6));
  EXPECT_EQ(note_in(read_text(kArffHead + "1,2,a\n"), say::kUndeclaredLevel),
            Note(say::kUndeclaredLevel, "c", "2"));
}

TEST(Libsvm, AbsentFeaturesAreZero) {
  EXPECT_EQ(spelled(read_text("+1 1:0.125 3:-2 # note\n-1 qid:4 2:1e2\n1\n")),
            "label,x1,x2,x3|1,0.125,0,-2|-1,0,100,0|1,0,0,0");
  EXPECT_EQ(refusal_of("1 1:1\n0 2:1\n1 1:2\n0 2:1 1:1\n"), Note(say::kSparseIndex, 4, "1:1"));
  EXPECT_EQ(read_text("5 12:30\n6 13:45\n").columns[1].kind, Kind::Date);
}

}  // namespace sx
