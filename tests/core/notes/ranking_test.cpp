#include "core/notes/ranking.h"

#include <gmock/gmock.h>

#include "core/notes/preparing.h"

namespace sx {
namespace {

TEST(Ranking, ThirtyGapsDoNotBuryALeak) {
  Notes notes;
  for (int c = 0; c < 30; ++c) notes.emplace_back(say::kFilledGaps, QString("c%1").arg(c), 1.5, c + 1);
  notes.emplace_back(say::kGuessedTarget, QString("y"));
  notes.emplace_back(say::kRepeatedRows, 5, 20);
  const std::vector<NoteGroup> groups = grouped_notes(ranked(notes));
  ASSERT_EQ(groups.size(), 3);
  EXPECT_TRUE(groups[0].summary.is(say::kRepeatedRows));
  EXPECT_TRUE(groups[1].summary.is(say::kGuessedTarget));
  EXPECT_THAT(groups[2].summary.text().toStdString(),
              testing::AllOf(testing::HasSubstr("30 columns"), testing::HasSubstr("c29 (30)")));
  EXPECT_EQ(groups[2].members.size(), 30);
}

}  // namespace

}  // namespace sx
