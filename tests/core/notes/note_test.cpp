#include "core/notes/note.h"

#include "core/notes/preparing.h"
#include "tests/reference.h"

namespace sx {

TEST(Note, LeavesPlaceholdersInUsersTextAlone) {
  EXPECT_EQ(Note(say::kMissingLevel, QString("%2 share"), 1200).text(),
            "Gaps in “%2 share” (1,200) form a category of their own.");
}

TEST(Text, NeverRoundsAnErrorUpToPerfect) {
  EXPECT_EQ(percent(0.99999), "99.9%");
  EXPECT_EQ(percent(1), "100%");
}

TEST(Text, WritesNumbersForPeopleAndForFiles) {
  EXPECT_EQ(brief(-2.581351, 3), "−2.58");
  EXPECT_EQ(brief(39921.47), "39921");
  EXPECT_EQ(exact(0.1), "0.1");
  EXPECT_EQ(exact(1e6), "1000000");
}

}  // namespace sx
