#include "core/picture/contour.h"
#include "tests/core/fixtures.h"

namespace sx {
namespace {

// Two numbers and a category that all bear on the target.
QByteArray mixed_table(bool classes) {
  Random random(2);
  QString text = "a,kind,b,y\n";
  for (int i = 0; i < 60; ++i) {
    const double a = random.normal(), b = random.normal();
    const double y = a + b * b + i % 3;
    text += QString("%1,%2,%3,%4\n")
                .arg(exact(a), QString("uvw"[i % 3]), exact(b),
                     classes ? QString("pqr"[(y > 1) + (y > 3)]) : exact(y));
  }
  return text.toUtf8();
}

int wrong_pixels(const Model& model, const Plane& plane, const Viewport& view) {
  const DecisionMap map = map_of(model, plane, view, {0, 1});
  int wrong = 0;
  for (int at = 0; at < view.width * view.height; ++at) {
    const auto [line, column] = std::div(at, view.width);
    const double said =
        *predict_one(model, plane.features(view.from_pixel({column + 0.5, line + 0.5}))).value();
    wrong += std::abs(said - (map.label.empty() ? map.level[at] : map.label[at])) < 1e-4 ? 0 : 1;
  }
  return wrong;
}

}  // namespace

TEST(DecisionMap, EqualsPredictingEachPixel) {
  for (const Algorithm& algorithm : catalog()) {
    for (const Task task : {Task::Classify, Task::Regress}) {
      if (!algorithm.does(task)) continue;
      const ModelPtr model =
          fit(from_text(mixed_table(task == Task::Classify), "--degree 2 --model " + algorithm.name)->plan());
      for (const Axes& axes : {Axes{0, 2}, Axes{0, 1}, Axes{1, 2}, Axes{.principal = true},
                               Axes{.x = 2, .y = 0, .scaled = true, .slice = {{1, 2.0}}}}) {
        ASSERT_TRUE(axes_fit(axes, model->data()));
        EXPECT_EQ(wrong_pixels(*model, {model->shared_data(), axes}, {{-2.1, 2.7}, {-1.3, 2.9}, 37, 29}), 0)
            << algorithm.name.toStdString() << " on " << axes.x << ", " << axes.y;
      }
    }
  }
}

TEST(DecisionMap, ACurveIsThePredictionAlongOneAxis) {
  const ModelPtr model = fit(from_text("x,y\n0,0\n1,1\n2,4\n3,9\n", "--test 0 --degree 2")->plan());
  const Plane plane(model->shared_data(), default_axes(model->data()));
  const Vector curve = curve_of(*model, plane, {{0, 600}, {0, 1}, 600, 400});
  ASSERT_TRUE(plane.is_curve());
  for (int i = 0; i < 600; ++i) EXPECT_NEAR(curve[i], (i + 0.5) * (i + 0.5), 1e-6);
}

TEST(Plane, ASliceHoldsTheOtherInputsAtTheirMediansOrWhereAsked) {
  const DatasetPtr data = from_sample("iris", "--test 0")->plan().data;
  EXPECT_EQ(Plane(data, {.x = 2, .y = 3}).coordinates({4, 1}), (Vector{5.8, 3, 4, 1}));
  EXPECT_EQ(Plane(data, {.x = 2, .y = 3, .slice = {{0, 7.0}}}).coordinates({4, 1}), (Vector{7, 3, 4, 1}));
  EXPECT_FALSE(axes_fit({.x = 2, .y = 2}, *data));
  EXPECT_FALSE(axes_fit({.x = 0, .y = 4}, *data));
}

TEST(Plane, PrincipalComponentsMatchScikitLearn) {
  const Plane plane(from_sample("iris", "--test 0")->plan().data, {.principal = true});
  const Vector shares{0.72962445, 0.22850762};
  for (int side = 0; side < 2; ++side) {
    Vector along(150);
    plane.locate(plane.data().train, side, along.data());
    EXPECT_NEAR(std::pow(summarize(along).deviation, 2) / 4, shares[side], 1e-8);
  }
  EXPECT_NEAR(plane.project(plane.features({1.5, -2})).y, -2, 1e-12);
}

TEST(Contour, TheBoundaryLiesWhereTheClassesAreEquallyLikely) {
  const ModelPtr model = fit(from_sample("circles", "--degree 2")->plan());
  const Plane plane(model->shared_data(), {});
  const Viewport view{{-3, 3}, {-3, 3}, 200, 150};
  double around = 0;
  for (const Segment& s : boundary_of(map_of(*model, plane, view, {}))) {
    const Point a = view.from_pixel({s.x1, s.y1}), b = view.from_pixel({s.x2, s.y2});
    EXPECT_NEAR(ask(*model, {a.x, a.y}).support()(0, 1), 0.5, 0.002);
    around += std::abs(std::atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y));
  }
  EXPECT_NEAR(around, 2 * std::numbers::pi, 1e-3);  // one closed ring, with no gap
}

TEST(Contour, ALevelLineIsInterpolatedAndDrawnInPlace) {
  const std::vector<float> grid{0, 1, 2, 0, 1, 2};
  const Segments lines = level_lines(grid, 3, 1.25);
  ASSERT_EQ(length(lines), 1);
  EXPECT_FLOAT_EQ(lines[0].x1, 1.75F);
  EXPECT_FLOAT_EQ(lines[0].x2, 1.75F);
  std::vector<Colour> pixels(size_t{6} * 4, 0xFF000000);
  draw_segments(lines, {2, 2}, {.colour = 0xFFFFFFFF}, pixels.data(), 6, 4);
  for (int i = 0; i < 6; ++i) EXPECT_EQ(pixels[6 + i], i == 3 ? 0xFFFFFFFF : 0xFF000000);
}

}  // namespace sx
