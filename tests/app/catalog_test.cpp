// What every view owes every model, small and large.
#include <gmock/gmock.h>

#include "app/drawing/names.h"
#include "tests/app/driver.h"
#include "tests/core/fixtures.h"

namespace sx {
namespace {

class EveryView : public Driver, public testing::WithParamInterface<QString> {
 protected:
  static ViewInput input_of(const SetupPtr& setup) {
    sx::Run run(setup->plan());
    run.advance(int64_t{8} * run.steps_per_epoch());
    return {.setup = setup,
            .runs = std::vector(setup->plans.size(), run.snapshot()),
            .viewpoint = {default_axes(setup->data())},
            .theme = Theme::of(false)};
  }

  static void expect_readable(const Drawing& drawing, QSize room) {
    const QRectF whole = QRectF({}, room.expandedTo(drawing.extent)).adjusted(-2, -2, 2, 2);
    EXPECT_TRUE(drawing.frame || !drawing.series.empty() || !drawing.texts.empty() ||
                !drawing.cells.empty() || !drawing.dots.empty() || !drawing.contours.empty() ||
                !drawing.shapes.empty() || !drawing.message.isEmpty());
    for (const Cell& cell : drawing.cells) EXPECT_TRUE(cell.box.isEmpty() || whole.contains(cell.box));
    for (const Text& text : drawing.texts)
      EXPECT_THAT(text.text, testing::Not(testing::AnyOf(Says("nan"), Says("%1"))));
    for (const LegendKey& key : drawing.keys)
      EXPECT_LE(key.box.bottom(), drawing.canvas(room).area.top() + drawing.heading);
    for (const Series& line : drawing.series) EXPECT_TRUE(!line.name.isEmpty() || line.trace.x.empty());
  }
};

TEST_P(EveryView, IsDrawnSmallAndLarge) {
  const Algorithm algorithm = algorithm_named(GetParam());
  for (const Task task : {Task::Classify, Task::Regress, Task::Cluster}) {
    if (!algorithm.does(task)) continue;
    Experiment experiment = with_options({.source = Source::sample(task == Task::Regress ? "sine" : "moons")},
                                         "--rows 40 --model " + algorithm.name);
    // Short runs, since some views fit hundreds.
    const Settings settings = set_up(experiment)->plan().settings;
    if (const Parameter* limit = settings.find(Role::Length)) set_option(experiment, limit->name, "8");
    experiment.pinned = {experiment.recipe};
    const ViewInput input = input_of(set_up(experiment));
    for (const View& view : views_for(input)) {
      SCOPED_TRACE(view.name.toStdString());
      Composition composition({input, {view.name}});
      for (const QSize size : {QSize(320, 200), QSize(1280, 720)}) {
        composition.input.size = size;
        const Page page = composition.page(1, false);
        expect_readable(page.drawings[1].second, page.drawings[1].first.size());
        const QImage image = paint_image(page, 1);
        QImage blank = image;
        blank.fill(input.theme.paper);
        EXPECT_NE(image, blank);
      }
    }
  }
}

QStringList algorithm_names() {
  QStringList names;
  for (const Algorithm& algorithm : catalog()) names << algorithm.name;
  return names;
}

INSTANTIATE_TEST_SUITE_P(, EveryView, testing::ValuesIn(algorithm_names()),
                         [](const auto& name) { return name.param.toStdString(); });

}  // namespace

}  // namespace sx
