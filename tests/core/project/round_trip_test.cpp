#include <QFile>
#include <QTemporaryDir>

#include "core/notes/project.h"
#include "core/notes/reading.h"
#include "core/project/schema.h"
#include "core/projection/choice.h"
#include "core/training/changes.h"
#include "tests/core/project/projects.h"

namespace sx {
namespace {

class EveryModel : public testing::TestWithParam<QString> {
 protected:
  // One setup for each task that the model does.
  static std::vector<SetupPtr> setups() {
    std::vector<SetupPtr> all;
    const Algorithm algorithm = algorithm_named(GetParam());
    if (algorithm.does(Task::Classify)) all.push_back(from_sample("iris", "--seed 3 --model " + GetParam()));
    if (algorithm.does(Task::Regress)) all.push_back(from_sample("line", "--model " + GetParam()));
    return all;
  }
};

TEST_P(EveryModel, ComesBackWithTheSamePredictionsAndHistory) {
  for (const SetupPtr& setup : setups()) {
    const Project project = project_after(setup, 40);
    sx::Run before = project.run();
    sx::Run after = reopened(project).run();
    expect_same_run(before, after);
    for (sx::Run* run : {&before, &after}) run->seek(run->position() / 3);
    expect_same_run(before, after);
  }
}

TEST_P(EveryModel, GoesOnFromMidRunAsIfNeverSaved) {
  for (const SetupPtr& setup : setups()) {
    sx::Run unbroken(setup->plan());
    unbroken.advance(unbroken.steps_per_epoch() + 1);
    sx::Run resumed = reopened({setup, opening_view(setup->data()), {unbroken.timeline()}}).run();
    for (sx::Run* run : {&unbroken, &resumed}) run->advance(int64_t{8} * run->steps_per_epoch());
    expect_same_run(unbroken, resumed);
  }
}

TEST_P(EveryModel, KeepsChangesMadeInMidRun) {
  for (SetupPtr setup : setups()) {
    sx::Run before(setup->plan());
    before.advance(int64_t{5} * before.steps_per_epoch());
    before.seek(before.position() / 2);
    Experiment changed = setup->experiment;
    for (const Parameter& p : setup->plan().settings.table) {
      if (p.live && p.choices.empty())
        set_option(changed, p.name, exact(p.whole ? p.value + 1 : p.value / 3));
    }
    setup = set_up(changed, setup.get());
    before.change(setup->plan().settings);
    before.advance(int64_t{6} * before.steps_per_epoch());

    sx::Run after = reopened({setup, opening_view(setup->data()), {before.timeline()}}).run();
    expect_same_run(before, after);
    for (const int64_t step : {int64_t{1}, before.position() - 1}) {
      for (sx::Run* run : {&before, &after}) run->seek(step);
      expect_same_run(before, after);
      EXPECT_EQ(cbor::resolved_values(after.snapshot()->plan.settings),
                cbor::resolved_values(before.snapshot()->plan.settings));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Project, EveryModel, testing::ValuesIn(model_names()),
                         [](const auto& test) { return test.param.toStdString(); });

TEST(Project, OpensWholeWithTheTableGone) {
  const QTemporaryDir folder;
  QFile table(folder.filePath("table.csv"));
  ASSERT_TRUE(table.open(QIODevice::WriteOnly));
  table.write(
      "id;\"a,b\";颜色;kind\n1;0,5;红;x\n2;-200;绿;x\n3;2,5;;y\n4;3,5;红;y\n5;1;绿;x\n6;4;红;y\n7;5;红;\n");
  table.close();
  const Project project = project_after(
      set_up(with_options({.source = Source::file(table.fileName())},
                          "--missing -200 --degree 2 --scale minmax --balanced yes --split tail")),
      20);
  save_project(project, folder.filePath("saved"));
  ASSERT_TRUE(table.remove());

  ASSERT_TRUE(is_project(folder.filePath("saved")));
  const Project opened = load_project(folder.filePath("saved"));
  EXPECT_EQ(opened.setup->experiment.source.title, "table.csv");
  EXPECT_EQ(opened.setup->table->names(), (QStringList{"id", "a,b", "颜色", "kind"}));
  EXPECT_EQ(opened.setup->table->columns[1].missing(), 1);
  EXPECT_EQ(opened.setup->data().roles.features, (std::vector{1, 2}));
  EXPECT_EQ(opened.setup->data().test.ids, std::vector{5});
  sx::Run before = project.run();
  sx::Run after = opened.run();
  expect_same_run(before, after);
}

TEST(Project, KeepsPinnedRuns) {
  Experiment experiment = from_sample("moons", "--model knn --k 3")->experiment;
  experiment.pinned = {{"logistic", {.degree = 3}, {{"lambda", "0.01"}}}, {"perceptron", {}, {}}};
  Project project = project_after(set_up(experiment), 6);
  project.timelines[2].reset();
  const Project opened = reopened(project);
  ASSERT_EQ(opened.setup->experiment.pinned, experiment.pinned);
  EXPECT_FALSE(opened.timelines[2]);
  sx::Run before(project.setup->plans[1], *project.timelines[1]);
  sx::Run after(opened.setup->plans[1], *opened.timelines[1]);
  expect_same_run(before, after);
}

TEST(Project, KeepsMovedErasedAndAddedPoints) {
  Experiment experiment = from_sample("moons", "--rows 30 --noise 0.3 --test 0")->experiment;
  experiment.edits = {
      {2, {.erased = true}}, {5, {.cells = {{0, 0.1}}}}, {37, {.cells = {{0, 7.0}, {1, 8.0}, {2, 1.0}}}}};
  const Project opened = reopened(project_after(set_up(experiment), 5));
  EXPECT_EQ(opened.setup->experiment.edits, experiment.edits);
  EXPECT_EQ(opened.setup->data().train.size(), 30);
  EXPECT_EQ(opened.setup->data().coordinates(37), (Vector{7, 8}));
  const Source& source = opened.setup->experiment.source;
  EXPECT_EQ(std::tuple(source.generator, source.size, source.noise), std::tuple(QString("moons"), 30, 0.3));
}

TEST(Project, KeepsADrawingThatCannotTrainYet) {
  Experiment experiment = blank_experiment(Task::Classify);
  for (const Edits& edits : {Edits{}, Edits{{0, {.cells = {{0, 1.0}, {1, 2.0}, {2, "A"}}}}}}) {
    experiment.edits = edits;
    const Project opened = reopened({set_up(experiment), {}, {std::nullopt}});
    EXPECT_EQ(opened.setup->experiment.edits, edits);
    EXPECT_TRUE(opened.setup->plan().blocker);
    EXPECT_EQ(error_of([&] { std::ignore = opened.run(); }), &say::kNothingTrained);
  }
}

TEST(Project, KeepsTheView) {
  Project project = project_after(from_sample("iris"), 1);
  project.view = {
      {.x = 3, .y = 0, .scaled = true, .slice = {{1, 2.75}}}, std::array{Range{-1, 2}, Range{0.5, 9}}, false};
  EXPECT_EQ(reopened(project).view, project.view);
  project.view = Viewpoint{}.choosing(ProjectionKind::Components);
  EXPECT_EQ(reopened(project).view, project.view);
  project.view = opening_view(project.setup->data());
  EXPECT_EQ(reopened(project).view, project.view);
  for (const auto kind : {ProjectionKind::Plane, ProjectionKind::Atlas}) {
    project.view = worked_out(Viewpoint{}.choosing(kind), {guide_for(project.setup->plan(), nullptr)});
    const Viewpoint after = reopened(project).view;
    EXPECT_EQ(after.chosen(), kind);
    EXPECT_FALSE(after.pending);
    EXPECT_EQ(*after.axes.arrangement, *project.view.axes.arrangement);
  }
}

TEST(Project, KeepsDivergedAndEarlyStoppedRuns) {
  const std::array cases{
      std::pair(from_sample("line", "--optimizer batch --learning-rate 1000"), Outcome::Diverged),
      std::pair(from_sample("moons", "--rows 60 --noise 0.5 --degree 8 --lambda 0 --validation 0.3"),
                Outcome::StoppedEarly)};
  for (const auto& [setup, outcome] : cases) {
    const Project project = project_after(setup, 10'000);
    sx::Run before = project.run();
    sx::Run after = reopened(project).run();
    EXPECT_EQ(after.timeline().outcome, outcome);
    expect_same_run(before, after);
  }
}

TEST(Project, KeepsTheRemedyForAFarOutValue) {
  QByteArray text = "a,y\n";
  for (int i = 0; i < 60; ++i)
    text += QByteArray::number(i % 6 == 0 ? -999 : i) + (i % 2 == 0 ? ",p\n" : ",q\n");
  const SetupPtr opened = reopened(project_after(from_text(text), 1)).setup;
  const auto note = std::ranges::find(opened->source->notes, &say::kSentinel, &Note::code);
  ASSERT_NE(note, opened->source->notes.end());
  Experiment mended = opened->experiment;
  change_experiment(mended, note->remedy);
  EXPECT_EQ(set_up(mended)->table->columns[0].missing(), 10);
  EXPECT_TRUE(set_up(mended)->source->notes.empty());
}

TEST(Project, PredictsByItsResultAndRefusesWithoutOne) {
  Project project = project_after(from_sample("moons", "--model boosting --trees 20"), 20);
  const Vector result = predictions_of(*project.run().model());
  project.timelines[0]->position = 2;
  EXPECT_EQ(predictions_of(*reopened(project).trained()->model), result);
  EXPECT_EQ(reopened(project).trained(true)->timeline.position, 2);
  EXPECT_EQ(error_of([] { std::ignore = project_after(from_sample("moons"), 0).trained(); }),
            &say::kNothingTrained);
}

TEST(Project, PrefersTheSavedValueToAChangedDefault) {
  const Plan plan = from_sample("moons", "--model knn")->plan();
  QCborMap saved = cbor::resolved_values(plan.settings);
  EXPECT_TRUE(cbor::with_resolved(plan, {}, saved).empty());
  saved[QString("k")] = "9";
  EXPECT_EQ(cbor::with_resolved(plan, {}, saved), (Options{{"k", "9"}}));
}

}  // namespace
}  // namespace sx
