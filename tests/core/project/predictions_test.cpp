#include "core/project/predictions.h"

#include "core/notes/preparing.h"
#include "core/notes/project.h"
#include "tests/core/project/projects.h"

namespace sx {
namespace {

// y = 1 + 2a + 3b
const QByteArray kPlaneRows = "0,0,1\n1,0,3\n0,1,4\n2,2,11\n3,1,10\n";
const QByteArray kColours =
    "colour,size,fruit\nred,small,cherry\nred,big,apple\ngreen,small,grape\ngreen,big,pear\n";

struct Answer {
  QStringList lines;
  Notes notes;

  // The cells of the column that is `from_end` before the last, without its header.
  [[nodiscard]] QStringList last(int from_end = 0) const {
    QStringList cells;
    for (const QString& line : lines.mid(1)) cells << line.section(',', -1 - from_end, -1 - from_end);
    return cells;
  }
};

Answer predicted(const SetupPtr& setup, const QByteArray& text) {
  Answer answer;
  const Source source{.pasted = std::make_shared<QByteArray>(text),
                      .reading = reading_like(setup->experiment, {})};
  answer.lines =
      written_by([&](QIODevice& out) { answer.notes = write_predictions(*fit(setup->plan()), source, out); })
          .chopped(1)
          .split('\n');
  return answer;
}

SetupPtr plane(const QByteArray& header = "a,b,y\n", const QString& options = {}) {
  return from_text(header + kPlaneRows, "--model linear --test 0 " + options);
}

SetupPtr fruit() { return from_text(kColours, "--model knn --k 1 --test 0 --target fruit --header yes"); }

void expect_values(const Answer& answer, const Vector& expected) {
  Vector values;
  for (const QString& cell : answer.last()) values.push_back(cell.toDouble());
  EXPECT_THAT(values, testing::Pointwise(testing::DoubleNear(1e-9), expected));
}

TEST(Predictions, MatchColumnsByNameAndKeepTheOthers) {
  const Answer answer = predicted(plane(), "b,who,a\n1,Ann,10\n10,Bo,01.50\n");
  EXPECT_EQ(answer.lines[0], "b,who,a,prediction");
  EXPECT_TRUE(answer.lines[2].startsWith("10,Bo,01.50,"));
  expect_values(answer, {24, 34});
}

TEST(Predictions, MatchNamesInAnotherCaseUnlessInDoubt) {
  expect_values(predicted(plane(), "B,A\n1,10\n"), {24});
  EXPECT_EQ(error_of([] { predicted(plane("a,A,y\n"), "A,c\n1,2\n"); }), &say::kMissingColumn);
  EXPECT_EQ(error_of([] { predicted(plane("aB,Ab,y\n"), "AB,c\n1,2\n"); }), &say::kMissingColumn);
}

TEST(Predictions, MatchColumnsByPositionWithoutAHeader) {
  expect_values(predicted(plane(), "10,1\n1,10\n"), {24, 33});
  expect_values(predicted(plane(), "10,1,0\n"), {24});
  expect_values(predicted(plane({}), "p,q\n10,1\n"), {24});
  expect_values(predicted(plane("a,b,y\n", "--target a"), "1,24\n"), {10});
  EXPECT_EQ(error_of([] { predicted(plane(), "1,2,3,4\n"); }), &say::kWrongColumnCount);
}

TEST(Predictions, TakeTheNamesGivenToAHeaderlessTrainingFile) {
  expect_values(predicted(plane({}), "x2,x1\n1,10\n"), {24});
}

TEST(Predictions, FindTheHeaderOverColumnsOfLabels) {
  EXPECT_EQ(predicted(fruit(), "size,colour\nbig,green\nsmall,red\n").last(4),
            (QStringList{"pear", "cherry"}));
}

TEST(Predictions, NameAMissingColumn) {
  try {
    predicted(plane(), "a,c\n1,2\n");
    FAIL();
  } catch (const Error& error) {
    EXPECT_EQ(error.note(), Note(say::kMissingColumn, QString("b")));
  }
}

TEST(Predictions, RefuseTextWhereNumbersAreNeeded) {
  EXPECT_EQ(error_of([] { predicted(plane(), "a,b\n1,low\n2,high\n"); }), &say::kColumnNotNumeric);
}

TEST(Predictions, NoteAnUnseenCategoryAndStillAnswer) {
  const Answer answer = predicted(fruit(), "colour,size\nblue,big\nred,big\n");
  EXPECT_THAT(answer.notes,
              testing::Contains(Note(say::kUnseenCategory, QString("colour"), QString("blue"))));
  EXPECT_THAT(answer.last(4), testing::ElementsAre(testing::AnyOf("apple", "pear"), "apple"));
}

TEST(Predictions, FillGapsFromTrainingAndLeaveInfiniteRowsBlank) {
  const Answer answer = predicted(plane("a,b,y\n", "--missing -200"), "a,b\n,0\n5,inf\n-200,2\n4,0\n");
  expect_values(answer, {3, 0, 9, 9});  // the median of a is 1
  EXPECT_EQ(answer.lines[2], "5,inf,");
  EXPECT_TRUE(has_note(answer.notes, say::kFilledNewGaps));
  EXPECT_TRUE(has_note(answer.notes, say::kUnpredictedRows));
}

TEST(Predictions, KnowLabelsAsASpreadsheetRespellsThem) {
  const SetupPtr setup =
      from_text("on,code,y\nTrue,01,11\nFalse,01,1\nTrue,02,12\nFalse,X,3\nTrue,Y,14\nFalse,02,2\n",
                "--model linear --test 0");
  expect_values(predicted(setup, "on,code\nTRUE,1\nFALSE,02\n"), {11, 2});
  expect_values(predicted(from_text("code,y\n01,1\nX,5\n01,1\nX,5\nY,7\n", "--model linear --test 0"),
                          "code\nX\n01\n01\nY\n01\n"),
                {5, 1, 1, 7, 1});
}

TEST(Predictions, KeepTheDecimalMarkOfTrainingAndWriteOneMark) {
  const SetupPtr setup =
      from_text("a,y\n\"2,657\",\"5,314\"\n\"0,5\",1\n\"1,5\",3\n", "--model linear --test 0");
  expect_values(predicted(setup, "a,who\n\"1,250\",p\n"), {2.5});
  EXPECT_THAT(predicted(setup, "a;b\n2,6;1.000,5\n").lines[1].toStdString(),
              testing::StartsWith("2.6,1000.5,5."));
  for (const char* alone : {"a\n1,5\n2,250\n", "1,5\n2,250\n"})
    expect_values(predicted(setup, alone), {3, 4.5});
  // A file that plainly has the other mark is read by its own.
  expect_values(predicted(setup, "a,b\n\"1,250\",1.0\n"), {2500});
  expect_values(predicted(setup, "a,b\n0.5,1\n1.250,1\n"), {1, 2.5});
}

TEST(Predictions, AnswerARowOfGapsToo) {
  expect_values(predicted(plane(), "a,b\n0,0\n,\n\n2,0\n,\n\n"), {1, 6, 5});
}

TEST(Predictions, GiveOneRowForEachRowInOrder) {
  QByteArray text = "a,b\n";
  Vector expected;
  for (int i = 0; i < 3000; ++i) {
    text += QByteArray::number(i * 7 % 1001) + ',' + QByteArray::number(i % 13) + '\n';
    expected.push_back(1 + 2 * (i * 7 % 1001) + 3 * (i % 13));
  }
  expect_values(predicted(plane(), text), expected);
}

TEST(Predictions, GiveEachClassItsShareOfTheVote) {
  const SetupPtr setup = from_text("a,y\n0,no\n1,no\n2,yes\n3,no\n9,yes\n", "--model knn --k 4 --test 0");
  EXPECT_EQ(predicted(setup, "a\n0.5\n").lines,
            (QStringList{"a,prediction,p(no),p(yes)", "0.5,no,0.75,0.25"}));
}

TEST(Predictions, KeepFormulasAsTextAndNumbersAsNumbers) {
  const SetupPtr setup = from_text("a,y\n-9,=A1\n-8,=A1\n8,@b\n9,@b\n", "--model knn --k 1 --test 0");
  EXPECT_EQ(predicted(setup, "a,+note\n-1e1,=1+1\n+9,-2+3\n-8.5,\"=SUM(1,2)\"\n").lines,
            (QStringList{"a,'+note,prediction,p(=A1),p(@b)", "-1e1,'=1+1,'=A1,1,0", "+9,'-2+3,'@b,0,1",
                         "-8.5,\"'=SUM(1,2)\",'=A1,1,0"}));
}

}  // namespace
}  // namespace sx
