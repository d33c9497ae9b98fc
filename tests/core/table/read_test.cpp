
#include <QStringEncoder>
#include <QTemporaryDir>

#include <random>

#include "core/math/job.h"
#include "core/table/decode.h"
#include "tests/core/seeded.h"
#include "tests/core/table/reading.h"

namespace sx {
namespace {

std::string repeated(const std::string& text, int times) {
  std::string result;
  for (int i = 0; i < times; ++i) result += text;
  return result;
}

Note refusal_of_file(const QString& path) {
  try {
    with_file(path, [](QByteArrayView) {});
  } catch (const Error& error) {
    return error.note();
  }
  return {};
}

// A random table, as a file in a random dialect and as `spelled` would give it.
class RandomFile {
 public:
  explicit RandomFile(unsigned seed) : random_(seed) {
    const int rows = 3 + below(30);
    std::vector<bool> numeric{true};
    for (int j = below(6); j >= 0; --j) numeric.push_back(below(3) > 0);
    // Without names, "1,5 2,5" splits at its commas as well as at its spaces.
    const bool header = below(3) > 0 || (separator_[0] == ' ' && decimal_ == ",");
    if (below(4) == 0) text += "# made by chance and so it means nothing at all" + line_end_;
    if (below(4) == 0) text += "Results" + line_end_ + line_end_;
    QStringList cells;
    QStringList values;
    for (int j = 0; j < length(numeric); ++j) cells << QString(header ? "größe_%1" : "x%1").arg(j + 1);
    expected = cells.join(',');
    if (header) write(cells);
    for (int i = 0; i < rows; ++i) {
      cells.clear();
      values.clear();
      for (const bool number : numeric) add_cell(number, i >= 2 && !cells.isEmpty(), cells, values);
      write(cells);
      expected += '|' + values.join(',');
      if (below(20) == 0) text += line_end_;
    }
  }

  QByteArray bytes() {
    const auto encoding =
        std::array{QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}[below(3)];
    const bool marked = encoding != QStringEncoder::Utf8 || below(2) == 0;
    QStringEncoder encoder(encoding, marked ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default);
    return encoder(text);
  }

  QString text;
  QString expected;

 private:
  int below(int limit) { return static_cast<int>(random_() % limit); }
  QString one_of(const QStringList& choices) { return choices[below(length(choices))]; }

  void add_cell(bool number, bool may_be_gap, QStringList& cells, QStringList& values) {
    if (may_be_gap && below(15) == 0) {
      cells << one_of({"NA", "?", separator_.startsWith(' ') ? "NaN" : ""});
      values << "";
    } else if (number) {
      const double value = (below(40'000) - 20'000) / 4.0;
      cells << QString::number(value, below(5) == 0 ? 'e' : 'f', 6).replace('.', decimal_);
      values << exact(value);
    } else {
      cells << one_of({"fig", "Old Mill", "a,b", "c;d", "say \"hi\"", "好瓜", "two\nlines", "x|y"});
      values << cells.back();
    }
  }

  void write(QStringList cells) {
    for (QString& cell : cells) {
      if (quote_all_ || cell.contains(separator_[0]) || cell.contains('"') || cell.contains('\n'))
        cell = '"' + cell.replace('"', "\"\"") + '"';
    }
    text += cells.join(separator_) + line_end_;
  }

  std::mt19937 random_;
  QString separator_ = one_of({",", ", ", ";", "\t", "|", " ", "   "});
  QString line_end_ = one_of({"\n", "\r\n", "\r"});
  QString decimal_ = one_of({".", ","});
  bool quote_all_ = below(3) == 0;
};

}  // namespace

TEST(Read, RandomTablesInRandomDialectsReadBack) {
  expect_for_all_seeds(500, [](unsigned seed) {
    RandomFile file(seed);
    RC_LOG() << file.text.toStdString();
    RC_ASSERT(spelled(read_table(file.bytes(), {})) == file.expected.toStdString());
  });
}

TEST(Read, OtherEncodingsMustBeNamed) {
  const char* gbk = "a,b\n1,\xCA\xC7\n";
  EXPECT_EQ(refusal_of(gbk), Note(say::kWrongEncoding, "UTF-8", 2));
  EXPECT_EQ(spelled(read_text(gbk, {.encoding = "GB18030"})), "a,b|1,是");
  EXPECT_EQ(spelled(read_text("a,b\n1,\xE9\n", {.encoding = "Windows-1252"})), "a,b|1,é");
  EXPECT_EQ(spelled(read_text("\xEF\xBB\xBFé,b\n1,2\n", {.encoding = "GB18030"})), "é,b|1,2");
  EXPECT_EQ(refusal_of("a,b\n1,\xFF\xFF\n", {.encoding = "GB18030"}),
            Note(say::kWrongEncoding, "GB18030", 2));
  EXPECT_EQ(refusal_of("a,b\n1,\xE5\xA5"), Note(say::kWrongEncoding, "UTF-8", 2));
  EXPECT_THROW(read_text(gbk, {.encoding = "Klingon"}), UsageError);
}

TEST(Read, BadInputNamesItsCause) {
  EXPECT_EQ(refusal_of(""), Note(say::kEmptyFile));
  EXPECT_EQ(refusal_of("\xEF\xBB\xBF \n"), Note(say::kEmptyFile));
  EXPECT_EQ(refusal_of("a,b\n"), Note(say::kNoRows));
  EXPECT_EQ(refusal_of("# only this\n,,\n"), Note(say::kNoRows));
  EXPECT_TRUE(refusal_of("PK\3\4zip").is(say::kDamagedFile));
  EXPECT_EQ(refusal_of({"a\nb\0c", 5}), Note(say::kBinaryFile, 2));
  EXPECT_EQ(refusal_of("a,b\n1,2\n3,4,5\n6,7\n"), Note(say::kLongRow, 3, 3, 2, 3, "5"));
  EXPECT_EQ(refusal_of("a b c\n1 2 3\n4 5\n6 7 8\n"), Note(say::kShortSpacedRow, 3, 2, 3));
  EXPECT_FALSE(options_may_help(Note(say::kEncrypted)));
}

TEST(Read, AStrayQuoteCannotSwallowRows) {
  const std::string head = "a,b,c\n1,2,u\n";
  EXPECT_EQ(refusal_of(head + "3,4,\"v\n5,6,w\n"), Note(say::kOpenQuote, 3));
  EXPECT_EQ(refusal_of(head + "3,4,\"v\n5,6,\"w\"\n"), Note(say::kOpenQuote, 3));
  EXPECT_EQ(refusal_of(head + "3,4,\"v\n5,6,w\n7,8,x\"\n"), Note(say::kOpenQuote, 3));
  EXPECT_EQ(spelled(read_text(head + "3,4,5\" pipe\n")), "a,b,c|1,2,u|3,4,5\" pipe");
}

TEST(Read, FilesAreCheckedBeforeTheyAreOpened) {
  const QTemporaryDir folder;
  EXPECT_TRUE(refusal_of_file(folder.filePath("absent.csv")).is(say::kNoSuchFile));
  EXPECT_TRUE(refusal_of_file(folder.path()).is(say::kIsFolder));
  QFile sparse(folder.filePath("huge.csv"));
  ASSERT_TRUE(sparse.open(QIODevice::WriteOnly) && sparse.resize(kMostBytes + 1));
  EXPECT_EQ(refusal_of_file(sparse.fileName()), Note(say::kFileTooLarge));
}

TEST(Read, LimitsAreRefused) {
  EXPECT_EQ(length(read_text(repeated("7,", kMostColumns - 1) + "7\n").columns), kMostColumns);
  EXPECT_EQ(refusal_of(repeated("7,", kMostColumns) + "7\n"),
            Note(say::kTooManyColumns, kMostColumns + 1, kMostColumns));
  EXPECT_EQ(refusal_of(repeated(repeated("7\n", 1000), kMostRows / 1000) + "7\n"),
            Note(say::kTooManyRows, kMostRows));
}

TEST(Read, ChunksJoinInOrderWithTheirLineNumbers) {
  constexpr int kRows = 250'000;
  std::string text = "n,label,v\n";
  for (int i = 0; i < kRows; ++i) {
    text +=
        std::to_string(i) + (i < kRows / 2 ? ",late," : ",early,") + (i == kRows - 1 ? "oops\n" : "1.5\n");
    if (i % 1000 == 0) text += '\n';
  }
  const Table table = read_text(text);
  ASSERT_EQ(table.rows(), kRows);
  for (int i = 0; i < kRows; ++i)
    ASSERT_TRUE(table.columns[0].values[i] == i && table.columns[1].values[i] == (i < kRows / 2 ? 1 : 0))
        << i;
  EXPECT_EQ(note_in(table, say::kStrayWord), Note(say::kStrayWord, "v", 1, "oops", 1 + kRows + 250));
  EXPECT_EQ(refusal_of(text + "1,2,3,4\n"), Note(say::kLongRow, 2 + kRows + 250, 4, 3, 4, "4"));
}

TEST(Read, QuotedLinesMayCrossChunks) {
  const Table table = read_text("n,text\n" + repeated("1,\"a" + repeated("\nmore", 50) + "\"\n", 10'000));
  EXPECT_EQ(table.rows(), 10'000);
  EXPECT_EQ(table.columns[1].levels.size(), 1);
}

TEST(Read, APreviewStopsBeforeALaterFault) {
  EXPECT_EQ(spelled(read_table(table_text("a,b\n1,2\n3,4\n5,6\n7,8,9\n1,1\n", {}), {}, 2)), "a,b|1,2|3,4");
}

TEST(Read, ReportsProgressAndCanBeCancelled) {
  Job job;
  const JobScope scope(&job);
  read_text("a,b\n1,2\n");
  EXPECT_EQ(job.progress, 1);
  job.cancelled = true;
  EXPECT_THROW(read_text("a,b\n1,2\n"), Cancelled);
}

TEST(Read, CellsMatchTheTableButKeepTheirSpelling) {
  QStringList rows;
  read_cells(table_text("Log\na;;b\n01,50;;\"x\"\"y\"\n;;\nNA;;z\n", {}), {}, [&](auto cells) {
    ASSERT_EQ(cells.size(), 2);
    rows << to_text(cells[0]) + '/' + to_text(cells[1]);
  });
  EXPECT_EQ(rows.join(' '), "01,50/x\"y NA/z");
}

}  // namespace sx
