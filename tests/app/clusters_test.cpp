// Working without a target, in the window.
#include "core/models/unsupervised/unsupervised.h"
#include "tests/app/driver.h"

namespace sx {
namespace {

class Clusters : public Driver {
 protected:
  const Clustering& clustering() { return *as_unsupervised(*run().model)->clustering(); }
  QPoint pixel_of_centre(int index) { return pixel_of(plot().frame()->centres.at(index)); }
};

}  // namespace

TEST_F(Clusters, NoTargetKeepsTheClassesToCompareWithAndLeadsBack) {
  launch({"--sample", "iris"});
  choose("target", "No target");
  play_to_the_end();
  EXPECT_EQ(length(dataset().roles.features), 4);
  EXPECT_EQ(dataset().train.size(), 150);
  show_view("labels");
  EXPECT_THAT(side_text(), Says("Agreement with “species”: 0.62"));  // as scikit-learn finds

  choose("known", "None");
  EXPECT_EQ(length(dataset().roles.features), 5);
  click("Set it aside");
  settle();
  EXPECT_EQ(length(dataset().roles.features), 4);
  choose("model", "DBSCAN");
  choose("target", "species");
  EXPECT_EQ(run().plan.algorithm.name, "logistic");
  EXPECT_EQ(dataset().test.size(), 30);
}

TEST_F(Clusters, RowsTakeTheColoursOfTheirClustersAtEveryStep) {
  launch({"--sample", "blobs", "--model", "kmeans", "--init", "huddled"});
  for (int step = 0; step < 3; ++step, trigger("step"), settle()) {
    const Colouring& shown = *plot().frame()->points->colouring;
    for (int row = 0; const int cluster : clustering().of_row)
      ASSERT_EQ(shown.markers[shown.of_point[row++]].colour, Theme::current().class_colour(cluster));
  }
}

TEST_F(Clusters, ADraggedCentreStaysWhereItIsPutAndUndoTakesItBack) {
  launch({"--sample", "blobs", "--model", "kmeans", "--play"});
  play_to_the_end();
  const QPoint from = pixel_of_centre(0);
  const QPoint other = pixel_of_centre(1);
  drag(&plot(), {from, from + QPoint(20, 10), from + QPoint(50, 30)});
  settle();
  EXPECT_EQ(run().timeline.position, 0);
  EXPECT_LE((pixel_of_centre(0) - from - QPoint(50, 30)).manhattanLength(), 2);
  EXPECT_EQ(pixel_of_centre(1), other);
  trigger("undo");
  settle();
  EXPECT_EQ(pixel_of_centre(0), from);

  trigger("redo");
  settle();
  type("clusters", "5");
  EXPECT_EQ(length(plot().frame()->centres), 5);
}

TEST_F(Clusters, TheCutAndTheRadiusAreDraggedOnTheirCharts) {
  launch({"--sample", "blobs", "--rows", "40", "--model", "hierarchy"});
  const auto& merges = as_unsupervised(*run().model)->dendrogram()->merges;
  Figure* chart = figure_in("dendrogram");
  const QPoint cut =
      chart->canvas().to_pixel({(merges.rbegin()[0].height + merges.rbegin()[1].height) / 2, 5}).toPoint();
  drag(chart, {cut, cut});
  settle();
  EXPECT_EQ(clustering().count, 2);

  choose("model", "DBSCAN");
  chart = figure_in("reach");
  const QPoint radius = chart->canvas().to_pixel({0.5, 0.3}).toPoint();
  drag(chart, {radius, radius});
  settle();
  EXPECT_NEAR(run().plan.settings.number("radius"), 0.3, 0.02);
}

TEST_F(Clusters, DrawnPointsAreClusteredAndSavedWithTheirColumn) {
  launch();
  trigger("blank-points");
  settle();
  for (const double x : {1.0, 1.3, 1.6, 8.0, 8.3, 8.6}) {
    QTest::mouseClick(&plot(), Qt::LeftButton, {}, pixel_of({x, x}));
    settle();
  }
  EXPECT_EQ(clustering().sizes(), (std::vector{3, 3}));
  trigger("save-predicted");
  answer_file_dialog(folder.filePath("found.csv"));
  settle();
  const QByteArrayList lines = read(folder.filePath("found.csv")).trimmed().split('\n');
  EXPECT_EQ(lines[0].trimmed(), "x1,x2,cluster");
  EXPECT_EQ(lines[1].trimmed().back(), lines[3].trimmed().back());
  EXPECT_NE(lines[1].trimmed().back(), lines[4].trimmed().back());
}

TEST_F(Clusters, AnAmountThatWasPredictedBecomesOneMoreFeature) {
  launch({"--sample", "diabetes"});
  choose("target", "No target");
  EXPECT_EQ(run().plan.algorithm.name, "kmeans");
  EXPECT_EQ(length(dataset().roles.features), 11);
  tick("features", "age");
  choose("known", "sex");
  EXPECT_EQ(length(dataset().roles.features), 9);
}

TEST_F(Clusters, APinnedDbscanKeepsItsResultBesideAnotherModel) {
  launch({"--sample", "ringed", "--model", "dbscan"});
  trigger("pin");
  settle();
  choose("model", "k-means");
  trigger("rewind");
  settle();
  EXPECT_TRUE(document().playback().snapshots[1]->finished());
}

TEST_F(Clusters, ADenseCloudLooksMuchTheSameWhilePlaying) {
  launch({"--sample", "blobs", "--rows", "200000", "--model", "kmeans", "--init", "huddled"});
  FrameBuilder builder;
  const QImage before = builder.exact(*plot().scene(), false)->points->image;
  play_to_the_end();
  Scene scene = *plot().scene();
  scene.playing = true;
  const QImage hasty = builder.exact(scene, false)->points->image;
  const QImage exact = plot().frame()->points->image;
  const auto unlike = [&](const QImage& other) {
    int count = 0;
    for (int y = 0; y < exact.height(); ++y) {
      for (int x = 0; x < exact.width(); ++x)
        count += std::abs(qRed(exact.pixel(x, y)) - qRed(other.pixel(x, y))) > 20 ? 1 : 0;
    }
    return count;
  };
  EXPECT_LT(20 * unlike(hasty), unlike(before));
}

}  // namespace sx
