// Putting views on the stage, presenting, and what links and outlasts the views.
#include <gmock/gmock.h>

#include "app/controls/export_dialog.h"
#include "app/window/preferences.h"
#include "tests/app/driver.h"

namespace sx {
namespace {

class Staging : public Driver {
 protected:
  void act(const QString& action) {
    trigger(action);
    for (int i = 0; i < 10; ++i) QCoreApplication::processEvents();  // layouts take several turns
    settle();
  }

  static QStringList texts_of(const Drawing& drawing) {
    QStringList texts;
    for (const Text& text : drawing.texts) texts << text.text;
    for (const LegendKey& key : drawing.keys) texts << key.text;
    return texts;
  }
};

TEST_F(Staging, AViewGoesToTheStageAndBackAndTheProjectKeepsIt) {
  launch({"--sample", "diabetes", "--model", "lasso"});
  show_view("space");
  const int small = figure_in("space")->height();
  pick(find<QComboBox>({}, find<Pane>("space")), "age");
  act("stage");
  EXPECT_GT(figure_in("space")->height(), 2 * small);
  EXPECT_TRUE(plot().isVisible());
  save_project(document().project(), folder.filePath("work.separatrix"));
  act("stage-alone");
  EXPECT_FALSE(plot().isVisible());
  find<QToolButton>("unstage")->click();
  settle();
  EXPECT_EQ(figure_in("space")->height(), small);

  launch({folder.filePath("work.separatrix")});
  EXPECT_EQ(stage().staged()->view.name, "space");
  EXPECT_EQ(figure_in("space")->drawing().x.title, "weight of age");
  window->files.open({.source = Source::sample("diabetes")});
  settle();
  show_view("space");
  EXPECT_EQ(stage().staged(), nullptr);
  EXPECT_NE(figure_in("space")->drawing().x.title, "weight of age");
}

TEST_F(Staging, ALargeTreeShowsMoreAsItIsZoomed) {
  launch({"--sample", "digits", "--model", "tree", "--play"});
  show_view("graph");
  act("stage-alone");
  const size_t nodes = figure_in("graph")->drawing().cells.size();
  for (const Cell& cell : figure_in("graph")->drawing().cells)
    EXPECT_TRUE(!cell.holds || cell.box.width() > 60);
  act("zoom-in");
  act("zoom-in");
  EXPECT_GT(figure_in("graph")->drawing().cells.size(), nodes);
}

TEST_F(Staging, AskShowsEveryInput) {
  launch({"--sample", "breast-cancer"});
  show_view("ask");
  act("stage-alone");
  const auto in_sight = [this] {
    return std::ranges::count_if(find<Pane>("ask")->findChildren<QLineEdit*>(),
                                 [](const QLineEdit* box) { return !box->visibleRegion().isEmpty(); });
  };
  EXPECT_TRUE(QTest::qWaitFor([&] { return in_sight() == 30; }, 60'000)) << in_sight();
}

TEST_F(Staging, PointingAndSelectingReachTheOtherViews) {
  launch({"--sample", "iris", "--play"});
  show_view("errors");
  hover(&plot(), pixel_of_row(118));  // the longest petal
  wait_until([&] { return document().pointed_row() == 118; });
  document().select({dataset().test.ids[0]});
  settle();
  const Drawing& matrix = figure_in("errors")->drawing();
  EXPECT_EQ(std::ranges::count_if(matrix.cells, [](const Cell& cell) { return cell.holds && !cell.faint; }),
            1);
}

TEST_F(Staging, CrossValidationOutlastsHidingAndANewTheme) {
  launch({"--model", "knn"});
  show_view("sweep");
  const Vector means = figure_in("sweep")->drawing().series[0].trace.y;
  show_view("step");
  window->showMinimized();
  window->showNormal();
  act("dark");
  const Studies::Finding kept = window->studies.find(view_named("sweep"), window->bench.view_input());
  ASSERT_TRUE(kept.draw);
  EXPECT_EQ(kept.draw(window->bench.view_input()).series[0].trace.y, means);
}

TEST_F(Staging, AFileThatIsOpenedAgainIsStudiedAgain) {
  launch({write("t.csv", "a,b,y\n1,5,1.5\n2,3,2.5\n4,4,5.5\n7,1,6.5\n"), "--model", "ridge", "--test", "0"});
  const Experiment same = document().experiment();
  show_view("path");
  write("t.csv", "a,y\n1,1.5\n2,2.5\n4,5.5\n7,6.5\n");
  document().open(same);
  settle();
  show_view("path");
  EXPECT_EQ(figure_in("path")->drawing().series.size(), 1);
}

TEST_F(Staging, PresentingKeepsTheTransportTheMainSliderAndTheKeys) {
  launch({"--epochs", "20", "--tolerance", "0"});
  act("present");
  EXPECT_TRUE(window->isFullScreen());
  EXPECT_EQ(std::ranges::count_if(window->findChildren<Control*>(), &QWidget::isVisible), 1);
  QTest::keyClick(&plot(), Qt::Key_E);
  QTest::keyClick(&plot(), Qt::Key_PageDown);
  settle();
  EXPECT_EQ(run().timeline.position, 20);
  EXPECT_EQ(document().layout().staged, "accuracy");
  EXPECT_THAT(find<Caption>("headline")->text(), Says("test"));
  EXPECT_EQ(magnification_for(true, {1280, 720}), 1.5);
  const double ratio = plot().frame()->scene.ratio;
  act("text -1");
  EXPECT_LT(plot().frame()->scene.ratio, ratio);
  act("leave");
  EXPECT_EQ(std::pair(window->isFullScreen(), magnification()), std::pair(false, 1.0));
}

TEST_F(Staging, TheSmallestWindowFitsAFullHdScreenAtTwiceTheScale) {
  launch({"--sample", "wine", "--model", "tree"});
  act("pin");
  act("draw");
  EXPECT_LE(window->minimumSizeHint().width(), 950);
  EXPECT_LE(window->minimumSizeHint().height(), 470);  // beside a title bar and a panel
}

TEST_F(Staging, LongClassNamesStillDiffer) {
  QByteArray table = "a,b,why\n";
  for (int i = 0; i < 30; ++i)
    table += QString("%1,%2,Customer cancelled the subscription within the first ninety days because of %3\n")
                 .arg(i % 3 * 10 + i % 5)
                 .arg(i)
                 .arg(QStringList{"price", "service", "moving"}[i % 3])
                 .toUtf8();
  launch({write("long.csv", table), "--model", "tree", "--play"});
  for (const QString view : {"main", "errors", "graph"}) {
    if (view != kMapView) show_view(view);
    EXPECT_THAT(texts_of((view == kMapView ? &plot() : figure_in(view))->drawing()),
                testing::IsSupersetOf({Says("price"), Says("servic"), Says("movin")}))
        << view.toStdString();
  }
}

TEST_F(Staging, EveryMarkOnTheMapHasAKeyAndNoChartBorrowsAClassColour) {
  launch({"--sample", "iris", "--model", "svm", "--play"});
  EXPECT_THAT(texts_of(plot().drawing()),
              testing::IsSupersetOf({"boundary", "margin", "support vector", "wrong", "test"}));
  for (const bool compared : {false, true}) {
    if (compared) act("pin");
    for (const Series& line : figure_in("accuracy")->drawing().series) {
      for (int style = 0; style < 3; ++style) EXPECT_NE(line.colour, Theme::current().class_colour(style));
    }
  }
}

TEST_F(Staging, TheExportDialogSetsSizeAndCaption) {
  launch({"--sample", "diabetes", "--model", "ridge"});
  show_view("weights");
  act("stage-alone");
  trigger("save-plot");
  answer_file_dialog(folder.filePath("bars.svg"));
  click("Caption", find<ExportDialog>());
  type("width", "700");  // and Enter saves
  EXPECT_THAT(
      QString(read(folder.filePath("bars.svg"))),
      testing::AllOf(Says("width=\"700\""), Says(">bmi<"), Says("Diabetes progression · Ridge regression")));
}

}  // namespace

}  // namespace sx
