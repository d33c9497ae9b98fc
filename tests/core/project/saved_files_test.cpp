// The files in saved/ were written by earlier versions, and stay as they are.
#include <QDir>

#include "tests/core/project/projects.h"

namespace sx {
namespace {

const QDir kSaved(SOURCE_DIR "/tests/core/project/saved");

TEST(SavedFiles, CoverEveryModel) {
  for (const QString& model : model_names()) {
    EXPECT_FALSE(kSaved.entryList({"*-" + model + ".separatrix"}).empty())
        << "run tests/core/project/add_saved_files.sh for " << model.toStdString();
  }
}

// The scores in the file come from the version that wrote it; the model is rebuilt by this one.
TEST(SavedFiles, OpenWithTheModelThatEarnedTheirScores) {
  for (const QString& name : kSaved.entryList({"*.separatrix"})) {
    SCOPED_TRACE(name.toStdString());
    sx::Run run = load_project(kSaved.filePath(name)).run();
    EXPECT_TRUE(name.endsWith('-' + run.plan().algorithm.name + ".separatrix"));
    const auto last = static_cast<int>(run.position() / run.steps_per_epoch());
    ASSERT_GT(last, 0);
    for (const int epoch : {last, run.trainer().demonstrates() ? last : last / 2}) {
      run.seek(static_cast<int64_t>(epoch) * run.steps_per_epoch());
      const Score score = score_on(*run.model(), run.plan().data->test);
      const EpochRecord& saved = run.timeline().history[epoch];
      EXPECT_NEAR(score.value, saved[TestScore], 1e-6);
      EXPECT_NEAR(score.loss, saved[TestLoss], 1e-6 * (1 + saved[TestLoss]));
    }
  }
}

TEST(SavedFiles, KeepEditsPinsChangesAndTheView) {
  const Project project = load_project(kSaved.filePath("1-edited-logistic.separatrix"));
  const Experiment& experiment = project.setup->experiment;
  EXPECT_EQ(experiment.edits,
            (Edits{{2, {.erased = true}}, {18, {.cells = {{1, 7}, {2, 0}, {3, 8}, {4, 2}}}}}));
  EXPECT_EQ(experiment.pinned, (std::vector<Recipe>{{"knn", {}, {{"k", "3"}}}}));
  EXPECT_EQ(project.view, (View{{.x = 2, .y = 0, .held = true, .slice = {{1, 1}}},
                                std::array{Range{-1, 12}, Range{0, 8}},
                                true}));
  const Timeline& timeline = *project.timelines[0];
  EXPECT_EQ(timeline.changes.at(1).step, 2);
  EXPECT_EQ(timeline.changes.at(1).settings->number("learning-rate"), 0.25);
  EXPECT_EQ(timeline.abandoned.size(), 6);
}

}  // namespace
}  // namespace sx
