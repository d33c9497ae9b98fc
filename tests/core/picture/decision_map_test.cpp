#include <QRegularExpression>

#include "core/picture/contour.h"
#include "core/projection/choice.h"
#include "core/projection/plane.h"
#include "tests/core/fixtures.h"
#include "tests/core/seeded.h"

namespace sx {
namespace {

// Numbers, a whole number and perhaps a category, all of which bear on the target.
QByteArray random_table(Random& random, bool classes, int numbers, bool category) {
  QString text = "whole,";
  for (int f = 0; f < numbers; ++f) text += QString("x%1,").arg(f);
  text += category ? "kind,y\n" : "y\n";
  for (int i = 0; i < 70; ++i) {
    double y = random.below(4);
    text += exact(y) + ',';
    const double shared = random.normal();
    for (int f = 0; f < numbers; ++f) {
      const double x = shared + random.normal();
      text += exact(x) + ',';
      y += f == 0 ? x : (f == 1 ? x * x / 2 : 0);
    }
    if (category) text += QString("uvw"[i % 3]) + ',';
    y += category ? i % 3 : 0;
    text += (classes ? QString("pqr"[(y > 2) + (y > 4)]) : exact(y)) + '\n';
  }
  return text.toUtf8();
}

int wrong_pixels(const Model& model, const Projection& projection, int width, int height) {
  const Cloud cloud(projection);
  const Viewport view{cloud.fitted[0].padded(0.013), cloud.fitted[1].padded(0.017), width, height};
  const DecisionMap map = map_of(model, projection, view);
  // From the values that a click would ask about, so each pixel is that of a real row.
  const Matrix lifted(width * height, length(model.data().encoding.features));
  for (int at = 0; at < lifted.rows; ++at)
    lifted.set_row(
        at, model.data().encoding.encode(projection.coordinates(view.centre_of(at % width, at / width))));
  const Prediction said = predict_all(model, lifted);
  int wrong = 0;
  for (int at = 0; at < lifted.rows; ++at) {
    const auto [line, column] = std::div(at, width);
    const bool same_lead = map.label.empty() || std::abs(said.lead()[at] - map.level[at]) < 1e-5;
    wrong += same_lead && std::abs(said.value()[at] - map.at({column + 0.5, line + 0.5})) < 1e-4 ? 0 : 1;
  }
  return wrong;
}

class EveryProjection : public testing::TestWithParam<const char*> {};

TEST_P(EveryProjection, HasAMapThatEqualsThePredictionForItsLiftedRows) {
  int tables = 0;
  expect_for_all_seeds(4, [&](unsigned seed) {
    Random random(seed);
    const int numbers = tables % 2 == 0 ? 3 : 19;
    const bool category = tables++ / 2 == 0;
    const bool classes = !QString(GetParam()).contains("regress");
    const SetupPtr setup =
        from_text(random_table(random, classes, numbers, category), QString("--model ") + GetParam());
    const Guide guide = guide_for(setup->plan(), nullptr);
    const int last = length(setup->data().encoding.inputs) - 1;
    std::vector<Axes> all{
        {1, 2}, {0, last}, {last, 1}, {.x = 2, .y = 0, .scaled = true, .held = true, .slice = {{1, 2.0}}}};
    for (const auto kind : {ProjectionKind::Components, ProjectionKind::Plane, ProjectionKind::Atlas,
                            ProjectionKind::FeatureAtlas})
      all.push_back(worked_out(Viewpoint{}.choosing(kind), {guide}).axes);
    for (const Axes& axes : all) {
      RC_ASSERT(axes_fit(axes, setup->data()));
      RC_LOG() << numbers << " numbers, projection " << &axes - all.data() << '\n';
      const ProjectionPtr projection = project(guide.data, axes);
      RC_ASSERT(wrong_pixels(*guide.model, *projection, axes.arrangement ? 163 : 37, 29) == 0);
      if (const ModelPtr neuron = guide.model->part(random.below(40)))
        RC_ASSERT(wrong_pixels(*neuron, *projection, 20, 17) == 0);
    }
  });
}

INSTANTIATE_TEST_SUITE_P(, EveryProjection,
                         testing::Values("logistic", "logistic --degree 2", "perceptron",
                                         "linear --task regress", "ridge --task regress --degree 2",
                                         "lasso --task regress", "knn", "knn --task regress",
                                         "knn --weights distance", "knn --metric manhattan",
                                         "mlp --epochs 20", "mlp --task regress --epochs 20 --layers 1",
                                         "svm", "svm --kernel linear", "svm --kernel polynomial", "tree",
                                         "tree --task regress", "forest --trees 9", "boosting --trees 9",
                                         "boosting --task regress --trees 9", "bayes",
                                         "bayes --covariance full"),
                         [](const auto& model) {
                           return QString(model.param).replace(QRegularExpression("\\W+"), "_").toStdString();
                         });

}  // namespace

TEST(DecisionMap, ACurveIsThePredictionAlongOneAxis) {
  const ModelPtr model = fit(from_text("x,y\n0,0\n1,1\n2,4\n3,9\n", "--test 0 --degree 2")->plan());
  const Plane plane(model->shared_data(), default_axes(model->data()));
  const Vector curve = curve_of(*model, plane, {{0, 600}, {0, 1}, 600, 400});
  ASSERT_TRUE(plane.is_curve());
  for (int i = 0; i < 600; ++i) EXPECT_NEAR(curve[i], (i + 0.5) * (i + 0.5), 1e-6);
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
