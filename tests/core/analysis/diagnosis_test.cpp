#include "core/analysis/diagnosis.h"

#include "core/notes/diagnosis.h"
#include "core/notes/training.h"
#include "core/training/changes.h"
#include "tests/core/fixtures.h"

namespace sx {
namespace {

Note diagnose(const SetupPtr& setup) {
  const SnapshotPtr end = trained(setup);
  const Note note = diagnose_training(*end);
  return note ? note : diagnose_fit(*setup, *end);
}

void expect_cured(const Code& fault, const QString& sample, const QString& options) {
  SCOPED_TRACE((sample + ' ' + options).toStdString());
  const SetupPtr ill = from_sample(sample, options);
  const Note note = diagnose(ill);
  ASSERT_TRUE(note.is(fault)) << note.text().toStdString();
  Experiment treated = ill->experiment;
  change_experiment(treated, note.remedy);
  EXPECT_EQ(diagnose(set_up(treated)).text(), "");
}

}  // namespace

TEST(Diagnosis, Diverging) {
  expect_cured(say::kDiverged, "line", "--optimizer batch --learning-rate 5");
  expect_cured(say::kDiverged, "diabetes", "--optimizer sgd --learning-rate 1");
}

TEST(Diagnosis, Oscillating) {
  expect_cured(say::kOscillating, "exams", "--optimizer batch --learning-rate 100 --epochs 300");
  expect_cured(say::kOscillating, "exams", "--optimizer sgd --learning-rate 3");
}

TEST(Diagnosis, Crawling) {
  expect_cured(say::kCrawling, "exams", "--optimizer batch --learning-rate 0.0001");
  expect_cured(say::kCrawling, "line", "--optimizer batch --learning-rate 0.00001");
  // Slow, but there in the end.
  EXPECT_FALSE(
      diagnose(from_sample("exams", "--lambda 10 --optimizer batch --learning-rate 0.02 --tolerance 0")));
}

TEST(Diagnosis, UnscaledColumns) {
  expect_cured(say::kUnscaled, "commuters", "--model knn --scale none");
  expect_cured(say::kUnscaled, "wine", "--scale none --epochs 500");
}

TEST(Diagnosis, SeparableClasses) { expect_cured(say::kSeparable, "pictures", "--lambda 0 --epochs 500"); }

TEST(Diagnosis, APerceptronThatCannotConverge) {
  expect_cured(say::kNeverSettles, "exams", "--model perceptron");
}

TEST(Diagnosis, Underfitting) {
  expect_cured(say::kUnderfitting, "parabola", "");
  expect_cured(say::kUnderfitting, "sine", "");
  expect_cured(say::kUnderfitting, "circles", "");
  expect_cured(say::kUnderfitting, "moons", "--model knn --k 150");
  expect_cured(say::kUnderfitting, "diabetes", "--model ridge --lambda 5000");
}

TEST(Diagnosis, Overfitting) {
  expect_cured(say::kOverfitting, "moons", "--noise 0.6 --model knn --k 1");
  expect_cured(say::kOverfitting, "line", "--rows 25 --noise 0.6 --degree 14");
  expect_cured(say::kOverfitting, "diabetes", "--degree 3");
}

TEST(Diagnosis, NoBetterThanGuessing) {
  expect_cured(say::kGuessing, "commuters", "--features income");
  expect_cured(say::kGuessing, "diabetes", "--model lasso --lambda 1e6");
}

TEST(Diagnosis, HealthyRunsRaiseNothingAtAnyEpoch) {
  for (const auto& [sample, options] :
       std::vector<std::pair<QString, QString>>{{"iris", ""},
                                                {"wine", ""},
                                                {"diabetes", ""},
                                                {"commuters", ""},
                                                {"blobs", ""},
                                                {"line", ""},
                                                {"exams", "--optimizer sgd"},
                                                {"exams", "--optimizer adam"},
                                                {"exams", "--optimizer newton"},
                                                {"pictures", "--model perceptron"},
                                                {"moons", "--model knn"},
                                                {"pictures", "--model knn"},
                                                {"circles", "--degree 2"},
                                                {"cubic", "--degree 3"},
                                                {"diabetes", "--model lasso"},
                                                {"diabetes", "--scale none"}}) {
    for (const QString seed : {"0", "1", "2"}) {
      SCOPED_TRACE((sample + ' ' + options + ' ' + seed).toStdString());
      const SetupPtr setup = from_sample(sample, options + " --seed " + seed);
      for (sx::Run run(setup->plan()); !run.finished(); run.advance(run.steps_per_epoch()))
        ASSERT_EQ(diagnose_training(*run.snapshot()).text(), "");
      EXPECT_EQ(diagnose(setup).text(), "");
    }
  }
}

}  // namespace sx
