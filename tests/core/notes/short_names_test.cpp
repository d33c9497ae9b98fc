#include "core/notes/short_names.h"

#include <gmock/gmock.h>

#include "core/math/random.h"

namespace sx {
namespace {

TEST(ShortNames, KeepTheWordsInWhichTheyDiffer) {
  const QString start = "Customer cancelled within ninety days because of ";
  EXPECT_EQ(ShortNames({start + "price", start + "relocation", "stayed"}).all(20),
            (QStringList{"Customer…price", "Customer…relocation", "stayed"}));
  EXPECT_EQ(
      ShortNames({"north side of the old market square", "south side of the old market square"}).all(11),
      (QStringList{"north side…", "south side…"}));
}

TEST(ShortNames, StayApartAndWithinTheirLength) {
  const QStringList words{"mean ", "radius_", "worst", "0", "1", "花瓣长度", "😀", "concave points "};
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    QStringList names(2 + random.below(4));
    for (QString& name : names) {
      for (int i = 0; i < 7; ++i) name += words[random.below(i < 4 ? 2 : static_cast<int>(words.size()))];
    }
    names.removeDuplicates();
    QStringList shown = ShortNames(names).all(18);
    for (const QString& name : shown)
      EXPECT_TRUE(name.size() <= 18 && name.isValidUtf16()) << name.toStdString();
    EXPECT_EQ(shown.removeDuplicates(), 0) << names.join('|').toStdString();
  }
}

}  // namespace

}  // namespace sx
