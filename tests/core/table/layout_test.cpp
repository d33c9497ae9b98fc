#include "tests/core/table/reading.h"

namespace sx {

TEST(Layout, EveryDialectGivesTheSameTable) {
  for (const char* text :
       {"a,b\n1,2.5\n3,4\n",
        "a,b\r\n1,2.5\r\n3,4",
        "a,b\r1,2.5\r3,4\r",
        "a,b\r\r\n1,2.5\r\r\n3,4\r\r\n\x1A",
        "a;b\n1;2,5\n3;4\n",
        "a\tb\n1\t2.5\n3\t4\n",
        "a | b\n1 | 2.5\n3 | 4\n",
        "  a   b\n  1 \t2.5\n  3   4  \n",
        "a, b\n1, 2.5\n3, 4\n",
        "\"a\",\"b\"\n\"1\",\"2,5\"\n\"3\",\"4\"",
        "\"a\" \"b\"\n1 2.5\n3 4\n",
        "sep=:\r\na:b\r\n1:2.5\r\n3:4\r\n",
        "a,b,\n1,2.5,\n3,4,\n",
        "a,b,\n1,2.5\n3,4\n",
        "a,b\n1,2.5,\n3,4,\n",
        "\n\na,b\n\n1,2.5\n  \n,\n3,4\n\n",
        "# it's \"odd, this\na,b\n# more\n1,2.5\n3,4\n",
        "# a b\n1 2.5\n3 4\n",
        "Log\n\na,b\n1,2.5\n3,4\n",
        "Log,,\n,,\na,b,\n1,2.5,\n3,4,\n",
        "Site,Kew\nRows,2\n\na,b\n1,2.5\n3,4\n",
        "Log of the third day\na b\n1 2.5\n3 4\n",
        "a,b\nkg,m/s\n1,2.5\n3,4\n",
        "a,b\n1,2.5\na,b\n3,4\n",
        "a,b\n1,2.5\n3,4\nTotal,6.5\n",
        "a,b\n1,2.5\n3,4\nSource: the lab\n",
        "| a | b |\n|:-:|:-:|\n| 1 | 2.5 |\n| 3 | 4 |\n",
        "% note\n@RELATION r\n@attribute 'a' real\n@attribute b numeric\n@data\n1,2.5\n% it's\n3,4\n"}) {
    ASSERT_EQ(refusal_of(text), Note()) << text;
    EXPECT_EQ(spelled(read_text(text)), "a,b|1,2.5|3,4") << text;
  }
}

TEST(Layout, WhatIsSkippedIsNoted) {
  const Table table = read_text("Log\n# note\na,b,c,\nkg,m,s,\n1,2,3,\n,,,\n# aside\n4,5\n6,7,8,\n9,1,2,\n");
  EXPECT_EQ(spelled(table), "a,b,c|1,2,3|4,5,|6,7,8|9,1,2");
  EXPECT_THAT(table.notes,
              testing::UnorderedElementsAre(Note(say::kSkippedTop, 2), Note(say::kSkippedUnits, 4),
                                            Note(say::kBlankRows, 1), Note(say::kSkippedLines, 1, 7),
                                            Note(say::kShortRows, 1, 8), Note(say::kEmptyColumns, 1)));
}

TEST(Layout, DashesUnderTheHeaderAreUnits) {
  const Table table = read_text("a,b,kind\n-,-,\n1,2,u\n3,4,u\n");
  EXPECT_EQ(spelled(table), "a,b,kind|1,2,u|3,4,u");
  EXPECT_EQ(note_in(table, say::kSkippedUnits), Note(say::kSkippedUnits, 2));
  EXPECT_EQ(read_text("a,b,kind\n-,-,u\n1,2,u\n3,4,u\n").rows(), 3);
}

TEST(Layout, AClearFileHasNoNotes) { EXPECT_THAT(read_text("a,b\n1,u\n2,u\n").notes, testing::IsEmpty()); }

TEST(Layout, ColumnsWithoutAHeaderAreNamedByPosition) {
  const Table table = read_text("1,2,u\n3,4,v\n");
  EXPECT_EQ(spelled(table), "x1,x2,x3|1,2,u|3,4,v");
  EXPECT_FALSE(table.has_header);
  EXPECT_FALSE(table.columns[0].named);
  EXPECT_EQ(spelled(read_text("p,x\ne,x\np,y\n")), "x1,x2|p,x|e,x|p,y");
  EXPECT_EQ(spelled(read_text("?,2\n3,4\n")), "x1,x2|,2|3,4");
  EXPECT_EQ(spelled(read_text("1,5;2,5\n3,5;4,5\n")), "x1,x2|1.5,2.5|3.5,4.5");
}

TEST(Layout, DecimalCommasBetweenSpacesDoNotSplit) {
  EXPECT_EQ(spelled(read_text("1,5 2,5\n3,5 4,5\n")), "x1,x2|1.5,2.5|3.5,4.5");
  EXPECT_EQ(spelled(read_text("1,5 200,25 0\n3,5 400,75 1\n")), "x1,x2,x3|1.5,200.25,0|3.5,400.75,1");
  EXPECT_EQ(spelled(read_text("1,5  -2,5  a\n3,5  4,5  a\n")), "x1,x2,x3|1.5,-2.5,a|3.5,4.5,a");
  EXPECT_EQ(spelled(read_text("1,5 200,5\n3,5 400,5\n")), "x1,x2|1.5,200.5|3.5,400.5");
  EXPECT_EQ(spelled(read_text("a,b,c\n1,5 200,5\n3,5 400,5\n")), "a,b,c|1,5200,5|3,5400,5");
}

TEST(Layout, NamesAreMadeDistinct) {
  const Table table = read_text(",a,a,a_2,x1\n1,2,3,4,5\n");
  EXPECT_EQ(spelled(table), "x1_2,a,a_3,a_2,x1|1,2,3,4,5");
  EXPECT_FALSE(table.columns[0].named);
  EXPECT_EQ(note_in(table, say::kRenamed), Note(say::kRenamed, 3, "a", "a_3"));
}

TEST(Layout, NumbersThatCountUpCanBeNames) {
  EXPECT_EQ(spelled(read_text("0,1,2\n0.5,7,3\n1.5,2,4\n")), "0,1,2|0.5,7,3|1.5,2,4");
  EXPECT_EQ(spelled(read_text("land,2019,2020\nPeru,5,6\nChad,7,9\n")), "land,2019,2020|Peru,5,6|Chad,7,9");
  EXPECT_EQ(read_text("0,1\n1,0\n1,1\n").rows(), 3);
}

TEST(Layout, AShortHeaderMeansRowNamesOnlyIfTheyAreDistinct) {
  EXPECT_EQ(spelled(read_text("\"a\" \"b\"\n\"r1\" 5 6\n\"r2\" 7 8\n")), "x1,a,b|r1,5,6|r2,7,8");
  EXPECT_EQ(spelled(read_text("a,b\n1,5,6\n2,7,8\n")), "x1,a,b|1,5,6|2,7,8");
  EXPECT_EQ(spelled(read_text("a,b\n1,5,6\n1,7,8\n")), "a,b,x3|1,5,6|1,7,8");
  EXPECT_EQ(spelled(read_text("year,b\n1958,5,6\n1959,7,8\n")), "year,b,x3|1958,5,6|1959,7,8");
}

TEST(Layout, AHashCanBeginANameOrACell) {
  EXPECT_EQ(spelled(read_text("#,b\n1,2\n#N/A,3\n4,5\n")), "#,b|1,2|,3|4,5");
  EXPECT_EQ(spelled(read_text("# of rooms,b\n1,2\n4,5\n")), "# of rooms,b|1,2|4,5");
  EXPECT_EQ(spelled(read_text("% cover,b\n1,2\n4,5\n")), "% cover,b|1,2|4,5");
  EXPECT_EQ(spelled(read_text("tint,b\n#F00,2\n#0F0,3\n")), "tint,b|#F00,2|#0F0,3");
}

TEST(Layout, TotalIsALabelWhereItRecurs) {
  EXPECT_EQ(spelled(read_text("k,n\nu,1\nv,2\nTotal,3\n")), "k,n|u,1|v,2");
  EXPECT_EQ(read_text("k,n\nTotal,1\nPartial,2\nTotal,3\n").rows(), 3);
}

TEST(Layout, ParagraphsAboveSpacedNumbersAreSkipped) {
  std::string text;
  for (int i = 0; i < 6; ++i) text += "A line of plain prose\nTwo words\n";
  text += "Data: y x\n";
  for (int i = 0; i < 30; ++i) text += std::to_string(i) + " 0.5\n";
  const Table table = read_text(text);
  EXPECT_EQ(table.names().join(','), "y,x");
  EXPECT_EQ(table.rows(), 30);
}

TEST(Layout, OptionsOverruleGuesses) {
  EXPECT_EQ(spelled(read_text("7,9\n1,2\n", {.header = true})), "7,9|1,2");
  EXPECT_EQ(spelled(read_text("a,b\nc,d\n", {.header = false})), "x1,x2|a,b|c,d");
  EXPECT_EQ(spelled(read_text("5,6\n\na,b\n1,2\n", {.skip = 2})), "a,b|1,2");
  EXPECT_EQ(spelled(read_text("a:b\n1:2\n", {.separator = ':'})), "a,b|1,2");
}

TEST(Layout, ExtraTabsOnlyLineRowsUp) {
  EXPECT_EQ(spelled(read_text("a\tb\tc\nfig\t\t1\t2\nquince\t3\t4\npear\t\t5\t6\nyam\t\t7\t8\n")),
            "a,b,c|fig,1,2|quince,3,4|pear,5,6|yam,7,8");
  std::string late = "a\tb\tc\n1\t\t3\n";
  for (int i = 0; i < 300; ++i) late += "1\t2\t3\n";
  EXPECT_THAT(spelled(read_text(late + "4\t\t5\t6\n")),
              testing::AllOf(testing::StartsWith("a,b,c|1,,3|"), testing::EndsWith("|4,5,6")));
}

TEST(Layout, RemarksStrewnOverCellsAreNoHeader) {
  EXPECT_EQ(
      spelled(read_text("see,the,notes,\nor,ask,,\nname,job,age,pay\nA,x,1,2\nB,y,3,4\nC,x,5,6\nD,y,7,8\n")),
      "name,job,age,pay|A,x,1,2|B,y,3,4|C,x,5,6|D,y,7,8");
}

TEST(Layout, QuotesAreReadAsTheyWereMeant) {
  const auto cell = [](const std::string& spelling) {
    const Table table = read_text("a,b,c\n1,u,x\n2," + spelling + ",\"y, z\"\n3,u,x\n");
    EXPECT_EQ(table.columns[2].label(table.columns[2].values[1]), "y, z") << spelling;
    return table.columns[1].label(table.columns[1].values[1]);
  };
  EXPECT_EQ(cell(R"("Mini" rod)"), R"("Mini" rod)");
  EXPECT_EQ(cell(R"("Mini" rod "XL")"), R"("Mini" rod "XL")");
  EXPECT_EQ(cell(R"("say \"hi\"")"), R"(say "hi")");
  EXPECT_EQ(cell(R"("a \"b\", c")"), R"(a "b", c)");
  EXPECT_EQ(cell(R"("3\" pipe")"), R"(3" pipe)");
  EXPECT_EQ(cell(R"("pipe, 3\"")"), R"(pipe, 3")");
  EXPECT_EQ(cell(R"("C:\files\")"), R"(C:\files\)");
  EXPECT_EQ(cell(R"("a\""b")"), R"(a\"b)");
}

}  // namespace sx
