#include "core/features/pixel_grid.h"

#include "tests/core/models/fitted.h"

namespace sx {
namespace {

TEST(PixelGrid, DigitsAreEightByEightThoughSomePixelsNeverChange) {
  const SetupPtr setup = from_sample("digits");
  const PixelGrid& grid = pixel_grid(setup->data()).value();
  EXPECT_EQ(grid.side, 8);
  EXPECT_TRUE(grid.inked);
  const Vector shades = grid.shades(setup->data().coordinates(0));
  EXPECT_THAT(Vector(shades.begin(), shades.begin() + 5),
              testing::Pointwise(testing::DoubleNear(1e-12), Vector{0, 0, 5.0 / 16, 13.0 / 16, 9.0 / 16}));
  EXPECT_THAT(grid.coordinates(shades),
              testing::Pointwise(testing::DoubleNear(1e-9), setup->data().coordinates(0)));
}

TEST(PixelGrid, ASquareNumberOfMeasurementsIsNoPicture) {
  for (const double memory : {0.0, 0.95}) {  // unrelated columns, and a smooth spectrum
    Random random(1);
    const SetupPtr setup = from_text(table_of(100, [&](int i) {
      Vector row{random.normal()};
      while (length(row) < 64) row.push_back(memory * row.back() + 0.3 * random.normal());
      row.push_back(i % 2);
      return row;
    }));
    EXPECT_FALSE(pixel_grid(setup->data())) << memory;
  }
}

}  // namespace
}  // namespace sx
