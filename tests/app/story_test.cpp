// The main job from end to end, and the picture against the model.
#include "core/math/random.h"
#include "tests/app/driver.h"

namespace sx {
namespace {

class Story : public Driver {
 protected:
  // Class 1 lies under a parabola, with a gap along it.
  QString parabola_file() {
    QByteArray text = "x1,x2,y\n";
    Random random(3);
    for (int rows = 0; rows < 80;) {
      const double a = random.uniform(-2, 2);
      const double b = random.uniform(-2, 2);
      if (std::abs(a * a - 1.3 - b) < 0.4) continue;
      text += QString("%1,%2,%3\n").arg(a).arg(b).arg(a * a - 1.3 > b ? 1 : 0).toUtf8();
      ++rows;
    }
    return write("parabola.csv", text);
  }

  // Away from points and the boundary, the first class paints bluish and the second orange.
  void expect_map_shows_predictions() {
    const QImage painted = plot().grab().toImage();
    const Canvas canvas = plot().canvas();
    const Frame& frame = *plot().frame();
    const auto class_at = [&](QPointF pixel) {
      return *predict_one(*run().model,
                          dataset().encoding.encode(frame.projection->coordinates(canvas.from_pixel(pixel))))
                  .value();
    };
    std::array<int, 2> checked{};
    for (int x = static_cast<int>(canvas.area.left()) + 5; x < canvas.area.right() - 5; x += 11) {
      for (int y = static_cast<int>(canvas.area.top()) + 5; y < canvas.area.bottom() - 5; y += 11) {
        const QPointF centre(x + 0.5, y + 0.5);
        const double predicted = class_at(centre);
        const bool clear =
            std::ranges::all_of(std::array{QPointF(3, 3), QPointF(-3, 3), QPointF(3, -3), QPointF(-3, -3)},
                                [&](QPointF d) { return class_at(centre + d) == predicted; });
        if (!clear ||
            !points_near(frame.cloud(), frame.view, frame.view.to_pixel(canvas.from_pixel(centre)), 14, 1)
                 .empty())
          continue;
        const QColor colour = painted.pixelColor(x, y);
        ASSERT_EQ(colour.red() > colour.blue() ? 1 : 0, predicted) << x << ", " << y;
        ++checked[static_cast<int>(predicted)];
      }
    }
    EXPECT_THAT(checked, testing::Each(testing::Gt(100)));
  }

  void tell(const QString& path) {
    launch();
    trigger("open");
    answer_file_dialog(path);
    settle();
    EXPECT_THAT(window->windowTitle(), Says(QFileInfo(path).fileName()));
    type("test", "0");
    play_to_the_end();
    const auto accuracy = [this] { return figure_in("accuracy")->drawing().series.back().trace.y; };
    EXPECT_LT(accuracy().back(), 0.9);

    tick("terms", "x1²");
    EXPECT_EQ(run().timeline.outcome, Outcome::Converged);
    EXPECT_GE(accuracy().back(), 0.9);
    EXPECT_LT(accuracy().front(), 0.7);
    EXPECT_THAT(plot().frame()->equations.value(0), Says("·x1²"));
    expect_map_shows_predictions();

    trigger("rewind");
    QTest::keyClick(find<Slider>("pace"), Qt::Key_Home);
    trigger("play");
    wait_until([this] { return document().playback().playing && run().timeline.position > 0; });
    const double rate = run().plan.settings.number("learning-rate");
    drag(slider("learning-rate"), {slider("learning-rate")->place_of(0.3)});
    wait_until([this] { return length(run().timeline.changes) == 2; });
    EXPECT_GT(run().timeline.changes[1].step, 0);
    EXPECT_LT(run().plan.settings.number("learning-rate"), rate / 5);
    EXPECT_TRUE(document().playback().playing);
    trigger("play");

    choose("model", "k nearest");
    expect_map_shows_predictions();
    Slider* k = slider("k");
    QTest::mousePress(k, Qt::LeftButton, {}, k->place_of(0.1));
    for (const double share : {0.0, 0.3}) {
      const QImage before = plot().frame()->image;
      QTest::mouseMove(k, k->place_of(share));
      settle();
      EXPECT_EQ(run().plan.settings.number("k") == 1, share == 0);
      EXPECT_NE(plot().frame()->image, before);
    }
    QTest::mouseRelease(k, Qt::LeftButton, {}, k->place_of(0.3));
  }
};

TEST_F(Story, ABoundaryBendsIntoAParabola) { tell(parabola_file()); }

TEST_F(Story, TheTextbooksFileTellsItToo) {
  NEEDS_REFERENCE_DATA();
  tell(reference("books/data3.csv"));
}

TEST_F(Story, ZoomingAndPanningRecomputeTheMap) {
  launch({parabola_file(), "--degree", "2", "--play"});
  const Range before = plot().frame()->view.x;
  trigger("zoom-in");
  settle();
  EXPECT_NEAR(plot().frame()->view.x.size(), before.size() / 1.4, 1e-9);
  const Point held = plot().canvas().from_pixel({300, 300});
  drag(&plot(), {{300, 300}, {340, 280}});
  settle();
  EXPECT_EQ(pixel_of(held), QPoint(340, 280));
  expect_map_shows_predictions();
  QTest::mouseDClick(&plot(), Qt::LeftButton);
  settle();
  EXPECT_EQ(plot().frame()->view.x, before);
}

TEST_F(Story, EveryClassifiersMapShowsItsPredictions) {
  for (const char* model : {"mlp", "svm", "bayes", "boosting"}) {
    SCOPED_TRACE(model);
    launch({parabola_file(), "--model", model, "--play"});
    if (plot().frame()->overlays.empty()) expect_map_shows_predictions();
    EXPECT_TRUE(run().finished());
  }
}

TEST_F(Story, KeysPlayStepAndMoveTheMainSlider) {
  launch({"--model", "knn"});
  for (const Qt::Key key : {Qt::Key_Period, Qt::Key_Period, Qt::Key_Comma}) QTest::keyClick(&plot(), key);
  settle();
  EXPECT_EQ(run().timeline.position, 1);
  QTest::keyClick(&plot(), Qt::Key_BracketRight);
  settle();
  EXPECT_EQ(run().plan.settings.number("k"), 6);
  QTest::keyClick(&plot(), Qt::Key_Space);
  wait_until([this] { return document().playback().playing; });
  QTest::keyClick(&plot(), Qt::Key_Space);
  settle();
  EXPECT_FALSE(run().finished());
}

TEST_F(Story, HoveringShowsThePredictionThere) {
  launch({write("sides.csv", "u,v,side\n-2,0,left\n-1,1,left\n1,0,right\n2,1,right\n"), "--test", "0",
          "--play"});
  hover(&plot(), pixel_of({1.7, 0.5}));
  wait_until([this] { return !plot().readout().lines.empty(); });
  EXPECT_THAT(plot().readout().lines[0], Says("Predicted: right"));
}

TEST_F(Story, OpeningOrClosingInMidTrainingIsSafe) {
  launch(
      {"--sample", "spiral", "--rows", "50000", "--tolerance", "0", "--epochs", "1000000", "--degree", "6"});
  document().player.set_pace(1);
  trigger("play");
  wait_until([this] { return run().timeline.position > 3; });
  trigger("sample iris");
  wait_until([this] { return dataset().table->rows() == 150; });
  settle();
  EXPECT_EQ(run().timeline.position, 0);
  trigger("play");
  EXPECT_TRUE(window->close());
}

}  // namespace
}  // namespace sx
