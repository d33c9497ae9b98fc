// The files in saved/ were written by earlier versions, and stay as they are.
#include <QDir>

#include "core/models/unsupervised/unsupervised.h"
#include "core/project/envelope.h"
#include "core/project/predictions.h"
#include "tests/core/project/projects.h"

namespace sx {
namespace {

const QDir kSaved(SOURCE_DIR "/tests/core/project/saved");

TEST(SavedFiles, CoverEveryModel) {
  for (const QString& model : model_names()) {
    EXPECT_FALSE(kSaved.entryList({QString("%1-%2.separatrix").arg(envelope::kVersion).arg(model)}).empty())
        << "run tests/core/project/add_saved_files.sh for " << model.toStdString();
  }
}

// The scores in the file come from the version that wrote it; the model is rebuilt by this one.
TEST(SavedFiles, OpenWithTheModelThatEarnedTheirScores) {
  for (const QString& name : kSaved.entryList({"*.separatrix"})) {
    SCOPED_TRACE(name.toStdString());
    sx::Run run = load_project(kSaved.filePath(name)).run();
    EXPECT_TRUE(name.endsWith('-' + run.plan().algorithm.name + ".separatrix"));
    if (run.trainer().demonstrates()) run.seek(run.timeline().end);  // its scores are of the rows so far
    const auto last = static_cast<int>(run.position() / run.steps_per_epoch());
    ASSERT_GT(last, 0);
    for (const int epoch : {last, run.trainer().demonstrates() ? last : last / 2}) {
      run.seek(static_cast<int64_t>(epoch) * run.steps_per_epoch());
      if (const UnsupervisedModel* found = as_unsupervised(*run.model())) {
        EXPECT_NEAR(found->criterion().value, run.timeline().history[epoch][TrainLoss], 1e-6);
        continue;
      }
      const Score score = score_on(*run.model(), run.plan().data->test);
      const EpochRecord& saved = run.timeline().history[epoch];
      EXPECT_NEAR(score.value, saved[TestScore], 1e-6);
      EXPECT_NEAR(score.loss, saved[TestLoss], 1e-6 * (1 + saved[TestLoss]));
    }
  }
}

// With every checkpoint but the first taken away, so that each step is worked out again.
TEST(SavedFiles, ReplayToTheScoresThatTheyHad) {
  for (const QString& name : kSaved.entryList({"*.separatrix"})) {
    const Project project = load_project(kSaved.filePath(name));
    Timeline timeline = *project.timelines[0];
    timeline.checkpoints.resize(1);
    timeline.position = timeline.end;
    sx::Run run(project.setup->plan(), timeline);
    const Dataset& data = *run.plan().data;
    const double saved =
        timeline.history[timeline.history.size() - 1][data.has_target() ? TestLoss : TrainLoss];
    EXPECT_NEAR(run.trainer().score(data.held_out()).loss, saved, 1e-6 * (1 + std::abs(saved)))
        << name.toStdString();
  }
}

// Commit 5821192 wrote each project and its predictions: at the result, and at a step on the way. They have
// categories, gaps, padded codes, dates, a column that differs only by rounding, edits and a pin.
TEST(SavedFiles, OfFormatOnePredictAsTheyDid) {
  const auto expect_like = [](const Project& project, bool shown, const QString& name) {
    QFile file(kSaved.filePath(name));
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    Source rows = Source::file(kSaved.filePath("mixed-new.csv"));
    rows.reading = reading_like(project.setup->experiment, {});
    // It gave these two no probabilities but 0 and 1.
    const bool calibrated = name.contains("svm") || name.contains("perceptron");
    const int dropped = calibrated ? project.setup->data().classes : 0;
    const auto cells = [&](const QString& text) {
      QStringList all;
      for (const QString& line : text.split('\n')) all << line.section(',', 0, -1 - dropped).split(',');
      return all;
    };
    const QStringList then = cells(file.readAll());
    const QStringList now = cells(
        written_by([&](QIODevice& out) { write_predictions(*project.trained(shown)->model, rows, out); }));
    const auto same = [](const QString& a, const QString& b) {
      return a == b || (a.toDouble() != 0 && std::abs(a.toDouble() - b.toDouble()) < 1e-7);
    };
    EXPECT_TRUE(std::ranges::equal(now, then, same)) << name.toStdString();
  };
  for (const QString& name : kSaved.entryList({"1-mixed-*.separatrix"})) {
    const Project opened = load_project(kSaved.filePath(name));
    for (const Project& project : {opened, reopened(opened)}) {
      expect_like(project, false, name.section('.', 0, 0) + ".result.csv");
      expect_like(project, true, name.section('.', 0, 0) + ".shown.csv");
      EXPECT_EQ(project.timelines.at(1)->end, 3);
    }
  }
  EXPECT_EQ(kSaved.entryList({"1-mixed-*.separatrix"}).size(), 12);
}

TEST(SavedFiles, KeepEditsPinsChangesAndTheView) {
  const Project project = load_project(kSaved.filePath("1-edited-logistic.separatrix"));
  const Experiment& experiment = project.setup->experiment;
  const auto labels = [&](int column) { return project.setup->source->columns[column].levels; };
  EXPECT_EQ(experiment.edits,
            (Edits{{2, {.erased = true}},
                   {18, {.cells = {{1, 7.0}, {2, labels(2)[0]}, {3, 8.0}, {4, labels(4)[2]}}}}}));
  EXPECT_EQ(experiment.pinned, (std::vector<Recipe>{{"knn", {}, {{"k", "3"}}}}));
  EXPECT_EQ(project.view, (Viewpoint{{.x = 2, .y = 0, .held = true, .slice = {{1, 1}}},
                                     std::array{Range{-1, 12}, Range{0, 8}},
                                     true}));
  const Timeline& timeline = *project.timelines[0];
  EXPECT_EQ(timeline.changes.at(1).step, 2);
  EXPECT_EQ(timeline.changes.at(1).settings->number("learning-rate"), 0.25);
  EXPECT_EQ(timeline.abandoned.size(), 6);
}

}  // namespace
}  // namespace sx
