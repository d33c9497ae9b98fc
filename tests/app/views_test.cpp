// Tables with many features, the side views, and what every control owes its user.
#include "app/controls/pair_gallery.h"
#include "core/analysis/bias_variance.h"
#include "core/analysis/pairs.h"
#include "core/training/changes.h"
#include "tests/app/driver.h"

namespace sx {
namespace {

class Views : public Driver {
 protected:
  Figure* shown(const QString& view) {
    show_view(view);
    return figure_in(view);
  }
};

TEST_F(Views, FurtherFeaturesCanBeSlicedProjectedOrLeftOut) {
  launch({"--sample", "iris", "--play"});
  EXPECT_THAT(plot().canvas().x.title, Says("petal"));
  EXPECT_GE(plot().frame()->agreement.value, 0.95);
  click("Slice");
  settle();
  const QImage at_medians = plot().frame()->image;
  drag(slider("1"), {slider("1")->place_of(1)});
  settle();
  EXPECT_NEAR(document().view().axes.slice.at(1), 4.4, 0.25);  // the widest sepal
  EXPECT_NE(plot().frame()->image, at_medians);
  QTest::mouseClick(&plot(), Qt::LeftButton, {}, pixel_of_row(118));
  settle();
  EXPECT_EQ(document().view().axes.slice.at(0), 7.7);

  QMenu* menu = window->dashboard().stage->map->axes->pairs_button()->menu();
  menu->popup({});
  auto* gallery = find<PairGallery>({}, menu);
  wait_until([&] { return !gallery->item(5)->icon().isNull(); });
  QTest::mouseClick(gallery->viewport(), Qt::LeftButton, {},
                    gallery->visualItemRect(gallery->item(5)).center());
  settle();
  EXPECT_THAT(plot().canvas().x.title + plot().canvas().y.title, testing::Not(Says("petal")));

  pick(find<QComboBox>("projection"), "Principal");
  settle();
  EXPECT_THAT(plot().canvas().x.title, Says("component 1"));
  trigger("projection columns");
  settle();
  click("Only these");
  settle();
  EXPECT_EQ(dataset().encoding.inputs.size(), 2);
  EXPECT_EQ(plot().frame()->projection->caption(), "");
}

TEST_F(Views, ANewTargetBringsItsOwnTaskAndModel) {
  launch({"--sample", "iris", "--model", "logistic", "--optimizer", "newton"});
  choose("target", "petal_width");
  EXPECT_EQ(run().plan.algorithm.name, "linear");
  EXPECT_THAT(window->dashboard().status->text(), Says("RMSE"));
}

TEST_F(Views, SelectionsAreSharedByMatrixPlotAndTable) {
  launch({"--sample", "iris", "--play"});
  Figure* matrix = shown("errors");
  QTest::mouseClick(matrix, Qt::LeftButton, {}, cell_saying(*matrix, "setosa predicted as setosa"));
  settle();
  EXPECT_EQ(selected(), 10);  // a fifth of the setosas
  drag(&plot(), {pixel_of({0.9, 0.8}), pixel_of({2.5, 0.0})}, Qt::ShiftModifier);
  EXPECT_EQ(selected(), 50);
  trigger("table");
  TableGrid* table = window->dashboard().table;
  EXPECT_EQ(table->model()->rowCount(), 50);
  settle();
  QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                    table->visualRect(table->model()->index(2, 0)).center());
  EXPECT_EQ(selected(), 1);
  EXPECT_TRUE((*document().annotations().selection)[2]);
  trigger("deselect");
  EXPECT_EQ(table->model()->rowCount(), 150);
}

TEST_F(Views, OneClickAdoptsTheBestOfASweep) {
  launch({"--sample", "cubic", "--rows", "200", "--noise", "0.1"});
  show_view("sweep");
  click("Use the best");
  settle();
  EXPECT_THAT(dataset().terms.degree(), testing::AllOf(testing::Ge(3), testing::Le(7)));
}

TEST_F(Views, RefitsAppearWhileBiasAndVarianceAreShown) {
  launch({"--sample", "sine"});
  const Drawing& chart = shown("bias")->drawing();
  ASSERT_EQ(chart.series.size(), 4);
  EXPECT_NEAR(chart.series[2].trace.y[0], 0.09, 1e-12);        // the generator's noise of 0.3, squared
  EXPECT_EQ(plot().frame()->outlines.size(), kResamples + 3);  // with the mean, the truth and the fit
  show_view("step");
  EXPECT_EQ(plot().frame()->outlines.size(), 2);
}

TEST_F(Views, ThePathsCursorSetsLambda) {
  launch({"--sample", "diabetes", "--model", "lasso", "--test", "0"});
  Figure* path = shown("path");
  EXPECT_EQ(path->drawing().series.size(), 10);
  drag(path, {path->canvas().to_pixel({2000, 0}).toPoint()});
  settle();
  EXPECT_NEAR(run().plan.settings.number("lambda"), 2000, 100);
  EXPECT_EQ(path->drawing().cursors[0].x, run().plan.settings.number("lambda"));
  EXPECT_THAT(path->drawing().title, Says("7 of 10"));
  EXPECT_LT(path->drawing().x.range.low, path->drawing().x.range.high);
}

TEST_F(Views, ATreesNodeSelectsItsRowsAndANeuronTakesOverThePlot) {
  launch({"--sample", "iris", "--model", "tree", "--play"});
  Figure* graph = shown("graph");

  QTest::mouseClick(graph, Qt::LeftButton, {}, cell_saying(*graph, "setosa"));
  settle();
  EXPECT_EQ(selected(), 50);

  launch({"--model", "mlp"});
  graph = shown("graph");
  const QImage whole = plot().frame()->image;
  hover(graph, cell_saying(*graph, "h1.2"));
  wait_until([&] { return !graph->readout().lines.empty(); });
  settle();
  EXPECT_EQ(document().annotations().part, 3);
  EXPECT_NE(plot().frame()->image, whole);
}

TEST_F(Views, EveryControlIsNamedExplainedAndFits) {
  for (const Algorithm& algorithm : catalog()) {
    launch({"--sample", algorithm.does(Task::Classify) ? "iris" : "diabetes", "--model", algorithm.name});
    for (int section = 0; section < 2; ++section) {
      for (QToolButton* more : window->findChildren<QToolButton*>("hint")) {
        if (more->text().startsWith("More")) more->click();
      }
    }
    trigger("draw");
    settle();
    EXPECT_EQ(window->size(), QSize(1280, 720));
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
      const bool control = widget->inherits("QAbstractButton") || widget->inherits("QSlider") ||
                           widget->inherits("QComboBox") || widget->inherits("QLineEdit");
      if (!control || !widget->isVisible()) continue;
      EXPECT_FALSE(widget->accessibleName().isEmpty() || widget->toolTip().isEmpty())
          << widget->metaObject()->className() << ' ' << widget->parent()->objectName().toStdString();
    }
  }
}

TEST_F(Views, TabReachesEveryControlOfTheSidebarAndThePlot) {
  launch();
  std::set<QWidget*> reached;
  for (int i = 0; i < 80; ++i) {
    QTest::keyClick(window->focusWidget(), Qt::Key_Tab);
    reached.insert(window->focusWidget());
  }
  EXPECT_THAT(reached, testing::IsSupersetOf(std::vector<QWidget*>{slider("noise"), slider("learning-rate"),
                                                                   find<Checklist>("terms"), &plot(),
                                                                   find<Slider>("pace")}));
  QTest::keyClick(&plot(), Qt::Key_Left);
  QTest::keyClick(&plot(), Qt::Key_Return);
  settle();
  EXPECT_TRUE(find<Pane>("ask")->isVisible());
}

TEST_F(Views, ChineseReachesMenusChartsAndLessons) {
  launch({"--play"});
  trigger("language zh_CN");
  QCoreApplication::processEvents();
  settle();
  const QRegularExpression latin("[a-z]");
  EXPECT_FALSE(figure_in("accuracy")->drawing().title.contains(latin));
  EXPECT_FALSE(window->dashboard().status->text().contains(latin));
  trigger("lesson bias-variance");
  settle();
  EXPECT_EQ(find<LessonBar>()->accessibleName(), "偏差与方差");
}

TEST_F(Views, APlotCanBeCopiedBeforeItIsLaidOut) {
  launch();
  QApplication::clipboard()->clear();
  window->rebuild();
  trigger("copy-plot");
  settle();
  EXPECT_FALSE(QApplication::clipboard()->image().isNull());
}

TEST_F(Views, TheThemeChangesWithoutLosingTheRunAndIsRemembered) {
  launch({"--play"});
  const SnapshotPtr before = document().snapshot();
  trigger("dark");
  QCoreApplication::processEvents();
  settle();
  EXPECT_EQ(document().snapshot(), before);
  EXPECT_LT(plot().grab().toImage().pixelColor(2, 2).lightness(), 50);
  EXPECT_EQ(QSettings().value("theme"), "dark");
}

}  // namespace
}  // namespace sx
