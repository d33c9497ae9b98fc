#include <QLocale>

#include "tests/core/table/reading.h"

namespace sx {
namespace {

// A column "v" of these space-separated cells, beside a plain one.
Table column_table(const QString& cells, const ReadOptions& options = {}) {
  QString text = "v,n\n";
  for (const QString& cell : cells.split(' ')) text += cell + ",1\n";
  return read_text(text.toStdString(), options);
}

Column column_of(const QString& cells, const ReadOptions& options = {}) {
  return column_table(cells, options).columns[0];
}

}  // namespace

TEST(Typing, ADoubtfulMarkIsSettledByItsColumnThenByTheFile) {
  EXPECT_EQ(spelled(read_text("a;b\n1,250;1\n0,5;2\n")), "a,b|1.25,1|0.5,2");
  EXPECT_EQ(spelled(read_text("a;b\n1,250;1\n1,000,500;2\n")), "a,b|1250,1|1000500,2");
  EXPECT_EQ(spelled(read_text("a;b\n1,250;0,5\n3;2\n")), "a,b|1.25,0.5|3,2");
  EXPECT_EQ(spelled(read_text("a,b\n1.250,\"1,250\"\n3,2\n")), "a,b|1.25,1250|3,2");
  const Table grouped = read_text("a;b\n1.250;0,5\n3;2\n");
  EXPECT_EQ(spelled(grouped), "a,b|1250,0.5|3,2");
  EXPECT_THAT(grouped.notes,
              testing::ElementsAre(Note(say::kDecimalComma), Note(say::kThousands, "a", "1.250", "1250")));
}

TEST(Typing, AMarkThatNothingSettlesIsRefusedUntilNamed) {
  const char* text = "a;b\n3;2\n1,250;1\n";
  EXPECT_EQ(refusal_of(text), Note(say::kAmbiguousNumber, "1,250", 3, "a", "1.25", "1250"));
  EXPECT_TRUE(options_may_help(refusal_of(text)));
  EXPECT_EQ(spelled(read_text(text, {.decimal = ','})), "a,b|3,2|1.25,1");
  EXPECT_EQ(spelled(read_text(text, {.decimal = '.'})), "a,b|3,2|1250,1");
}

TEST(Typing, TheLocaleChangesNothing) {
  const QLocale before;
  QLocale::setDefault(QLocale::German);
  const Table table = read_text("a,b\n1.250,2.5\n");
  QLocale::setDefault(before);
  EXPECT_EQ(spelled(table), "a,b|1.25,2.5");
}

TEST(Typing, SignsAndUnitsAreNoted) {
  EXPECT_TRUE(note_in(column_table("4% 5%"), say::kPercent));
  EXPECT_TRUE(note_in(column_table("$4 €5"), say::kMixedUnits));
  EXPECT_TRUE(note_in(read_text("a;b\n1,5;1\n2.5;1\n"), say::kMixedDecimals));
  const Table table = read_text("a,b\n5 kg,5 kg\n7.5 kg,70 g\n");
  EXPECT_EQ(spelled(table), "a,b|5,5 kg|7.5,70 g");
  EXPECT_THAT(table.notes, testing::ElementsAre(Note(say::kUnit, "a", "kg")));
}

TEST(Typing, AStrayWordIsAGapWithItsLine) {
  const Table table = column_table("1 2 oops 4");
  EXPECT_EQ(spelled(table), "v,n|1,1|2,1|,1|4,1");
  EXPECT_EQ(note_in(table, say::kStrayWord), Note(say::kStrayWord, "v", 1, "oops", 4));
}

TEST(Typing, UsualGapsAmongNumbersNeedNoNote) {
  const Table table = column_table("1 NA ? n/a NaN null None - . #N/A  Inf");
  EXPECT_EQ(table.columns[0].missing(), 10);
  EXPECT_EQ(table.columns[0].values.back(), kInfinity);
  EXPECT_THAT(table.notes, testing::IsEmpty());
}

TEST(Typing, NumbersAmongLabelsKeepTheirSpelling) {
  EXPECT_EQ(column_of("1 3+ 007 1.0 3+ 7").levels.join(' '), "007 1 3+ 7");
}

TEST(Typing, LabelsAreTrimmedNormalisedAndSorted) {
  const Column column = read_text("v,n\n\" é \",1\ne\u0301,2\nZ\u00A0,3\na,4\n").columns[0];
  EXPECT_EQ(column.levels.join(' '), "Z a é");
  EXPECT_THAT(column.values, testing::ElementsAre(2, 2, 0, 1));
}

TEST(Typing, NearlyEqualLabelsArePointedOut) {
  EXPECT_EQ(note_in(column_table("yes Yes yes"), say::kCaseVariants),
            Note(say::kCaseVariants, "v", "Yes", "yes"));
  EXPECT_TRUE(note_in(column_table("yes yes. yes"), say::kSimilarLabels));
  EXPECT_TRUE(note_in(column_table("yes ｙｅｓ yes"), say::kSimilarLabels));
}

TEST(Typing, NAIsAGapAmongLabelsUnlessKeptOrACode) {
  const Column column = column_of("red NA None red");
  EXPECT_EQ(column.levels.join(' '), "None red");
  EXPECT_EQ(column.missing_word, "NA");
  EXPECT_EQ(column_of("red NA red", {.keep = {"NA"}}).levels.join(' '), "NA red");
  EXPECT_EQ(column_of("EU NA EU").levels.join(' '), "EU NA");
}

TEST(Typing, MostlyDistinctWordsAreText) {
  const auto kind = [](int distinct, int rows) {
    QStringList cells;
    for (int i = 0; i < rows; ++i) cells << QString("w%1").arg(i % distinct);
    return column_of(cells.join(' ')).kind;
  };
  EXPECT_EQ(kind(2, 2), Kind::Category);
  EXPECT_EQ(kind(3, 3), Kind::Text);
  EXPECT_EQ(kind(20, 21), Kind::Category);
  EXPECT_EQ(kind(21, 41), Kind::Text);
  EXPECT_EQ(kind(100, 300), Kind::Category);
  EXPECT_EQ(kind(101, 300), Kind::Text);
  EXPECT_EQ(kind(140, 500), Kind::Category);
}

TEST(Typing, FurtherGapsCanBeNamed) {
  const ReadOptions options{.missing = {"-200", "gone"}};
  EXPECT_EQ(spelled(column_table("1 -200.0 gone gone gone", options)), "v,n|1,1|,1|,1|,1|,1");
  EXPECT_EQ(column_of("u gone u", options).levels.join(' '), "u");
}

TEST(Sentinels, AreNotedWithARemedyThatClearsTheNote) {
  Table table = column_table("3 -200 5 8 -200 13 21 34");
  EXPECT_EQ(note_in(table, say::kSentinel).remedy, (Remedy{{"missing-in", "v=-200"}}));
  apply_options(table, {.missing_in = {"v=-200"}});
  EXPECT_EQ(table.columns[0].missing(), 2);
  EXPECT_THAT(table.notes, testing::IsEmpty());
  EXPECT_TRUE(note_in(column_table("-3 9999 5 8 9999 13 21 34"), say::kSentinel));
  EXPECT_TRUE(note_in(column_table("0.1 -0.99 0.2 0.3 -0.99 0.4 0.5"), say::kSentinel));
}

TEST(Sentinels, AreNotSeenInOrdinaryColumns) {
  for (const char* cells : {"0 0 0 0 91 92 93 94 95 96", "1 2 3 4 5 6 512.33 512.33", "-1 -1 -1 0 1 1",
                            "-1 -1 0 1 2 3 4 5", "1 2 3 4 5 6 -999", "50 60 70 80 90 95 99 99"})
    EXPECT_FALSE(note_in(column_table(cells), say::kSentinel)) << cells;
}

}  // namespace sx
