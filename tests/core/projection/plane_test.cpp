#include "core/projection/plane.h"

#include "core/projection/agreement.h"
#include "core/projection/choice.h"
#include "tests/core/models/fitted.h"

namespace sx {
namespace {

TEST(Plane, ASliceHoldsTheOtherInputsAtTheirMediansOrWhereAsked) {
  const DatasetPtr data = from_sample("iris", "--test 0")->plan().data;
  EXPECT_EQ(Plane(data, {.x = 2, .y = 3, .held = true}).coordinates({4, 1}), (Vector{5.8, 3, 4, 1}));
  EXPECT_EQ(Plane(data, {.x = 2, .y = 3, .held = true, .slice = {{0, 7.0}}}).coordinates({4, 1}),
            (Vector{7, 3, 4, 1}));
  EXPECT_FALSE(axes_fit({.x = 2, .y = 2}, *data));
  EXPECT_FALSE(axes_fit({.x = 0, .y = 4}, *data));
}

TEST(Plane, OtherwiseTheyTakeTheirExpectedValuesAndLikeliestLevels) {
  Random random(1);
  QByteArray text = "a,b,c,side,y\n";
  for (int i = 0; i < 200; ++i) {
    const double a = random.normal(), b = random.normal();
    text += QString("%1,%2,%3,%4,k%5\n")
                .arg(exact(a), exact(b), exact(1 + 2 * a - b), a < 0 ? "left" : "right")
                .arg(i % 2)
                .toUtf8();
  }
  for (const char* model : {"--model logistic", "--model knn --scale minmax"}) {
    const Plane plane(from_text(text, model)->plan().data, {});
    EXPECT_THAT(plane.coordinates({-1, 3}), near({-1, 3, -4, 0}, 1e-9));
    EXPECT_THAT(plane.coordinates({2, 0.5}), near({2, 0.5, 4.5, 1}, 1e-9));
  }
}

TEST(Plane, PrincipalComponentsMatchScikitLearn) {
  const Plane plane(from_sample("iris", "--test 0")->plan().data, {.kind = ProjectionKind::Components});
  const Vector shares{0.72962445, 0.22850762};
  for (int side = 0; side < 2; ++side) {
    Vector along(150);
    plane.locate(plane.data().train, side, along.data());
    EXPECT_NEAR(std::pow(summarize(along).deviation, 2) / 4, shares[side], 1e-8);
  }
}

TEST(Plane, IsExactForALinearModelOfUpToThreeClasses) {
  Random random(3);
  QByteArray mixed = "a,b,c,kind,y\n";
  for (int i = 0; i < 300; ++i) {
    const double a = random.normal(), b = random.normal(), c = random.normal();
    mixed += QString("%1,%2,%3,%4,%5\n")
                 .arg(a)
                 .arg(b)
                 .arg(c)
                 .arg("uvw"[i % 3])
                 .arg(a - b + c + i % 3 + random.normal() > 1 ? "p" : "q")
                 .toUtf8();
  }
  for (const SetupPtr& setup :
       {from_sample("wine"), from_sample("breast-cancer"), from_sample("diabetes"), from_text(mixed)}) {
    const Guide guide = guide_for(setup->plan(), nullptr);
    const Plane plane(guide.data, worked_out(Viewpoint{}.choosing(ProjectionKind::Plane), {guide}).axes);
    const Cloud cloud(plane);
    const Matrix own = cloud.features_of(indices(cloud.size()));
    const Matrix lifted(own.rows, own.cols);
    for (int i = 0; i < own.rows; ++i) lifted.set_row(i, plane.features({cloud.x[i], cloud.y[i]}));
    EXPECT_THAT(outputs_of(*guide.model, lifted), near(outputs_of(*guide.model, own), 1e-8));
  }
}

TEST(Plane, AnArrowPointsTheWayInWhichItsFeatureGrows) {
  Random random(4);
  const SetupPtr setup = from_text(table_of(300, [&](int) {
    const Vector x{random.normal(), random.normal(), random.normal()};
    return Vector{x[0], x[1], x[2], 0.1 * x[0] - 3 * x[2]};
  }));
  const Plane plane(
      setup->plan().data,
      worked_out(Viewpoint{}.choosing(ProjectionKind::Plane), {guide_for(setup->plan(), nullptr)}).axes);
  const FeatureArrow first = plane.arrows().at(0);
  EXPECT_EQ(first.name, "x3");
  EXPECT_LT(first.slope.x, -10 * std::abs(first.slope.y));
  EXPECT_GT(plane.coordinates(first.slope)[2], plane.coordinates({})[2] + 0.5);
}

}  // namespace
}  // namespace sx
