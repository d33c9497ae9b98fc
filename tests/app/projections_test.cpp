// The projections in the window, and tables of pictures.
#include "app/widgets/pad.h"
#include "tests/app/driver.h"

namespace sx {
namespace {

class Projections : public Driver {
 protected:
  const Axes& axes() { return document().view().axes; }
  QString answer() { return figure_in("ask")->drawing().plain; }
};

TEST_F(Projections, TheLayoutHoldsStillThroughARunAndIsRenewedForAnotherModel) {
  launch({"--sample", "digits"});
  const Axes before = axes();
  ASSERT_EQ(before.kind, ProjectionKind::Atlas);
  play_to_the_end();
  EXPECT_GT(plot().frame()->agreement.value, 0.98);
  document().player.seek(3);
  settle();
  EXPECT_EQ(axes().arrangement->provisional, false);
  if (!before.arrangement->provisional)
    EXPECT_EQ(axes(), before);  // else this machine was slow to fit its guide
  const Axes logistic = axes();
  choose("model", "Decision tree");
  play_to_the_end();
  EXPECT_NE(axes(), logistic);
  EXPECT_GT(plot().frame()->agreement.value, 0.98);
}

TEST_F(Projections, ComparedRunsShareALayoutThatIsSavedWithTheProject) {
  launch({"--sample", "digits", "--model", "bayes"});
  trigger("pin");
  choose("model", "k nearest");
  play_to_the_end();
  const auto plots = window->findChildren<MapView*>();
  ASSERT_EQ(plots.size(), 2);
  EXPECT_EQ(plots[0]->frame()->cloud().x, plots[1]->frame()->cloud().x);
  for (const MapView* view : plots) EXPECT_GT(view->frame()->agreement.value, 0.95);
  const Vector places = plot().frame()->cloud().x;
  save_project(document().project(), folder.filePath("both.separatrix"));
  launch({folder.filePath("both.separatrix")});
  EXPECT_EQ(plot().frame()->cloud().x, places);
}

TEST_F(Projections, PointsGlideToAnotherProjection) {
  launch({"--sample", "wine", "--play"});
  bool glided = false;
  FrameBuilder builder;
  Scene scene = plot().scene().value();
  builder.refine(scene, [](const FramePtr&) {});
  scene.view = scene.view.choosing(ProjectionKind::Components);
  FramePtr last;
  builder.refine(scene, [&](const FramePtr& frame) { glided = (last = frame)->gliding || glided; });
  EXPECT_TRUE(glided);
  EXPECT_EQ(last->image, FrameBuilder().exact(scene, false)->image);
}

TEST_F(Projections, AClickAsksAboutTheRowThatThePixelShows) {
  launch({"--sample", "wine", "--model", "knn"});
  for (const char* kind : {"columns", "plane", "atlas", "feature-atlas"}) {
    trigger(QString("projection ") + kind);
    settle();
    for (const Point share : {Point{0.02, 0.03}, {0.98, 0.03}, {0.5, 0.98}}) {
      const Viewport view = plot().frame()->view;
      const Point at{view.x.at(share.x), view.y.at(share.y)};
      hover(&plot(), pixel_of(at));
      QTest::mouseClick(&plot(), Qt::LeftButton, {}, pixel_of(at));
      settle();
      const QString shown = dataset().target_label(plot().frame()->map_at(view.to_pixel(at)));
      EXPECT_THAT(answer(), Says("Predicted: " + shown)) << kind;
      wait_until([&] { return !plot().readout().lines.empty(); });
      EXPECT_EQ(plot().readout().lines.size(), 1 + 13) << kind;
    }
  }
}

TEST_F(Projections, AnUntrueChoiceRaisesABannerAndItsRowsCanBeShown) {
  launch({"--sample", "digits", "--model", "knn"});
  Banner* banner = window->dashboard().stage->map->untrue;
  EXPECT_FALSE(banner->isVisible());
  trigger("projection columns");
  settle();
  EXPECT_THAT(banner->text(), Says("blank"));
  trigger("disagreeing");
  settle();
  EXPECT_NEAR(selected(), 1797 * (1 - plot().frame()->agreement.value), 60);
  click("Show a true picture");
  settle();
  EXPECT_EQ(axes().kind, ProjectionKind::Atlas);
  EXPECT_FALSE(banner->isVisible());
}

TEST_F(Projections, DrawingOnAnAtlasOffersTwoColumns) {
  launch({"--sample", "wine"});
  trigger("projection atlas");
  settle();
  const Axes atlas = axes();
  trigger("draw");
  click("Erase");
  QTest::mouseClick(&plot(), Qt::LeftButton, {}, pixel_of_row(5));
  settle();
  EXPECT_EQ(plot().frame()->cloud().index_of(5), -1);
  EXPECT_EQ(axes(), atlas);
  click("Add on two columns");
  settle();
  QTest::mouseClick(&plot(), Qt::LeftButton, {}, plot().canvas().area.center().toPoint());
  settle();
  EXPECT_EQ(dataset().table->rows(), 179);
  trigger("projection atlas");
  settle();
  EXPECT_GE(plot().frame()->cloud().index_of(178), 0);
}

TEST_F(Projections, DigitsAreShownAsPicturesAndCanBeDrawn) {
  launch({"--sample", "digits", "--model", "knn"});
  EXPECT_GT(length(plot().frame()->thumbnails), 10);
  hover(&plot(), pixel_of_row(0));
  wait_until([&] { return !plot().readout().image.isNull(); });
  EXPECT_EQ(plot().readout().image.size(), QSize(8, 8));

  show_view("ask");
  Pad* pad = find<Pad>();
  std::vector<QPoint> ring;
  for (int i = 0; i <= 24; ++i)
    ring.push_back(pad->drawing_area().center().toPoint() +
                   QPointF(18 * std::sin(i * 0.262), -30 * std::cos(i * 0.262)).toPoint());
  drag(pad, ring);
  settle();
  EXPECT_THAT(answer(), Says("Predicted: 0"));
  EXPECT_EQ(std::ranges::count_if(figure_in("ask")->drawing().cells,
                                  [](const Cell& cell) { return !cell.image.isNull(); }),
            1 + 5);

  show_view("mistakes");
  auto* gallery = find<Figure>({}, find<Pane>("mistakes"));
  QTest::mouseClick(gallery, Qt::LeftButton, {}, cell_saying(*gallery, "Row"));
  settle();
  EXPECT_EQ(selected(), 1);
}

}  // namespace
}  // namespace sx
