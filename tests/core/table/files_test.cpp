// Files on the way in and out.
#include <gmock/gmock.h>

#include <QBuffer>
#include <QTemporaryFile>

#include "core/table/csv_writer.h"
#include "core/table/read.h"
#include "tests/reference.h"

namespace sx {
namespace {

QByteArray rewritten(const QByteArray& text, const ReadOptions& options = {}) {
  QBuffer out;
  out.open(QIODevice::WriteOnly);
  write_table(read_table(text, options), out);
  return out.data();
}

TEST(Reading, SurvivesALargeFileBeingCutShort) {
  QTemporaryFile file;
  ASSERT_TRUE(file.open());
  file.write(QByteArray(20 << 20, 'x'));
  file.flush();
  with_file(file.fileName(), [&](QByteArrayView bytes) {
    ASSERT_TRUE(file.resize(10));
    EXPECT_EQ(std::ranges::count(bytes, 'x'), 20 << 20);
  });
}

// 똠 is among the syllables that Windows added, as 0x8C 0x63.
TEST(Reading, TakesWindowsKoreanAsEucKr) {
  EXPECT_EQ(read_table("\x8C\x63\xB9\xE6,y\n1,2\n", {.encoding = "EUC-KR"}).columns[0].name, "똠방");
}

TEST(Writing, MarksUtf8ForExcelOnlyWhereItMatters) {
  EXPECT_EQ(rewritten("a,b\n1,x\n2,y\n"), "a,b\n1,x\n2,y\n");
  EXPECT_EQ(rewritten("a,b\n1,é\n2,y\n"), "\uFEFFa,b\n1,é\n2,y\n");
}

TEST(Writing, KeepsNamesAndGapsFromBeingSkipped) {
  EXPECT_EQ(csv_line({"# rooms", "price"}), "\"# rooms\",price\n");
  EXPECT_EQ(read_table(csv_line({"# rooms", "price"}) + "1,2\n3,5\n", {}).columns[0].name, "# rooms");
  EXPECT_EQ(csv_line({""}), "\"\"\n");
}

TEST(Writing, GuardsFullWidthFormulas) { EXPECT_EQ(csv_line({"＝1+1", "＠a"}), "'＝1+1,'＠a\n"); }

}  // namespace
}  // namespace sx
