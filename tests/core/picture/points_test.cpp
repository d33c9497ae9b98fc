#include "core/picture/points.h"

#include "tests/core/fixtures.h"

namespace sx {
namespace {

Palette red_and_blue() { return {{0xFFFF0000, 0xFF0000FF}}; }

Viewport around(const Cloud& cloud) {
  return {cloud.x_range.padded(0.05), cloud.y_range.padded(0.05), 400, 300};
}

Colour density_at(const PointLayer& layer, const Viewport& view, Point place) {
  const Point pixel = view.to_pixel(place);
  return layer.density.at(static_cast<size_t>(pixel.y) * view.width + static_cast<size_t>(pixel.x));
}

}  // namespace

TEST(Points, EachHasAMarkerWhileThereAreFew) {
  const Plane plane(from_sample("moons")->plan().data, {});
  const Cloud cloud(plane);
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
  const Cloud cloud(Plane(setup->plan().data, {}));
  EXPECT_EQ(cloud.presence[1], 255);
  EXPECT_LT(cloud.presence[2], cloud.presence[0]);
}

TEST(Points, ThePictureAgreesWithTheModelUnlessItHidesWhatMatters) {
  const ModelPtr model = fit(from_sample("commuters")->plan());
  const auto agreeing = [&](const Axes& axes) {
    const Plane plane(model->shared_data(), axes);
    return agreement(*model, plane, Cloud(plane));
  };
  EXPECT_GT(agreeing({0, 1}), 0.95);
  EXPECT_LT(agreeing({1, 2}), 0.8);
}

}  // namespace sx
