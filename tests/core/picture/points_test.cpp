#include "core/picture/points.h"

#include "core/projection/plane.h"
#include "tests/core/fixtures.h"

namespace sx {
namespace {

Palette red_and_blue() { return {{0xFFFF0000, 0xFF0000FF}}; }

Viewport around(const Cloud& cloud) { return {cloud.fitted[0], cloud.fitted[1], 400, 300}; }

Colour density_at(const PointLayer& layer, const Viewport& view, Point place) {
  const Point pixel = view.to_pixel(place);
  return layer.density.at(static_cast<size_t>(pixel.y) * view.width + static_cast<size_t>(pixel.x));
}

}  // namespace

TEST(Points, EachHasAMarkerWhileThereAreFew) {
  const DatasetPtr data = from_sample("moons")->plan().data;
  const Cloud cloud(Plane(data, {}));
  const PointLayer layer = layer_of(cloud, around(cloud), red_and_blue(), nullptr, 1);
  EXPECT_EQ(length(layer.marks), 300);
  EXPECT_TRUE(layer.density.empty());
  const Mark& mark = layer.marks[7];
  EXPECT_EQ(points_near(cloud, around(cloud), {mark.x, mark.y}, 30, 3).at(0), mark.index);
  EXPECT_EQ(cloud.index_of(cloud.row[299]), 299);
  EXPECT_EQ(cloud.index_of(300), -1);
}

TEST(Points, ACrowdDropsNoneAndALoneOutlierKeepsItsMarker) {
  Experiment experiment = with_options({.source = Source::sample("moons")}, "--rows 30000");
  experiment.edits[30'000].cells = {{0, 5.0}, {1, 4.0}, {2, 1.0}};
  const Plane plane(set_up(experiment)->plan().data, {});
  const Cloud cloud(plane);
  const Viewport view = around(cloud);
  for (const double ratio : {1, 2}) {
    const PointLayer layer = layer_of(cloud, view, red_and_blue(), nullptr, ratio);
    std::vector<bool> marked(cloud.size());
    for (const Mark& mark : layer.marks) marked[mark.index] = true;
    EXPECT_TRUE(marked[cloud.index_of(30'000)]);
    EXPECT_LT(length(layer.marks), 200);
    for (int i = 0; i < cloud.size(); ++i)
      ASSERT_TRUE(marked[i] || density_at(layer, view, {cloud.x[i], cloud.y[i]}) >> 24 > 128);
  }
}

TEST(Points, ClassesOnOneSpotBlendByTheirShares) {
  const QByteArray text =
      "a,b,y\n" + QByteArray("1,1,p\n").repeated(6000) + QByteArray("1,1,q\n").repeated(2000);
  const Plane plane(from_text(text, "--features a,b")->plan().data, {});
  const Cloud cloud(plane);
  const Colour blend =
      density_at(layer_of(cloud, around(cloud), red_and_blue(), nullptr, 1), around(cloud), {1, 1});
  EXPECT_EQ(blend >> 24, 255U);
  EXPECT_NEAR(blend >> 16 & 255, 255 * 0.75, 1);
  EXPECT_NEAR(blend & 255, 255 * 0.25, 1);
}

TEST(Points, AnEmptyDrawingHasRoomToDrawIn) {
  for (const Task task : {Task::Classify, Task::Regress}) {
    const DatasetPtr data = set_up(blank_experiment(task))->plan().data;
    const Cloud cloud(Plane(data, default_axes(*data)));
    EXPECT_GT(cloud.x_range.size(), 0);
    EXPECT_TRUE(layer_of(cloud, around(cloud), red_and_blue(), nullptr, 1).marks.empty());
  }
}

TEST(Points, FadeWithTheirDistanceFromTheSlice) {
  const SetupPtr setup = from_text("a,b,c,y\n1,1,0,p\n2,3,1,q\n3,2,9,p\n", "--test 0");
  const Cloud cloud(Plane(setup->plan().data, {.held = true}));
  EXPECT_EQ(cloud.presence[1], 255);
  EXPECT_LT(cloud.presence[2], cloud.presence[0]);
}

TEST(Points, EqualWholeNumbersAreSpreadOverAnAreaThatShowsTheirCount) {
  const QByteArray text =
      "a,b,y\n" + QByteArray("1,1,p\n").repeated(4000) + QByteArray("2,3,q\n").repeated(1000) + "3,2,q\n";
  const Plane plane(from_text(text, "--test 0")->plan().data, {});
  const Cloud cloud(plane);
  const auto radius = [&](int first, int end, Point centre) {
    double most = 0;
    for (int i = first; i < end; ++i)
      most = std::max(most, std::hypot(cloud.x[i] - centre.x, cloud.y[i] - centre.y));
    return most;
  };
  EXPECT_NEAR(radius(0, 4000, {1, 1}) / radius(4000, 5000, {2, 3}), 2, 0.02);
  EXPECT_EQ(radius(5000, 5001, {3, 2}), 0);
  // However far it is spread, a row stands on the map's answer for its own values.
  for (int i = 0; i < cloud.size(); ++i)
    ASSERT_EQ(plane.coordinates({cloud.x[i], cloud.y[i]}), plane.data().coordinates(cloud.row[i]));
}

TEST(Points, AFarOutlierIsMarkedAtTheEdgeAndLeavesTheRoomToTheRest) {
  Experiment experiment{.source = Source::sample("moons")};
  experiment.edits[300].cells = {{0, 1e9}, {1, 0.0}, {2, 1.0}};
  const Plane plane(set_up(experiment)->plan().data, {});
  const Cloud cloud(plane);
  const Viewport view = around(cloud);
  EXPECT_LT(view.x.size(), 10);
  const std::vector<Mark> marks = layer_of(cloud, view, red_and_blue(), nullptr, 1).marks;
  ASSERT_EQ(length(marks), 301);
  const Mark& far = *std::ranges::find(marks, cloud.index_of(300), &Mark::index);
  EXPECT_TRUE(far.beyond);
  EXPECT_GT(far.x, 390);
  EXPECT_EQ(points_near(cloud, view, {far.x, far.y}, 1, 1), std::vector{far.index});
}

TEST(Points, ASkewedTargetUsesTheWholeRamp) {
  QByteArray text = "a,b,y\n";
  for (int i = 0; i < 400; ++i)
    text += QString("%1,%2,%3\n").arg(i).arg(i * 7 % 400).arg(std::exp(i / 100.0)).toUtf8();
  const Plane plane(from_text(text, "--test 0")->plan().data, {});
  const Cloud cloud(plane);
  for (int quarter = 0; quarter < 4; ++quarter)
    EXPECT_NEAR(std::ranges::count(cloud.colour, quarter, [](int step) { return step / 64; }), 100, 50)
        << quarter;
}

}  // namespace sx
