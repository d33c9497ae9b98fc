#include <thread>

#include "core/math/job.h"
#include "core/notes/training.h"
#include "core/training/titles.h"
#include "tests/core/fixtures.h"
#include "tests/core/seeded.h"

namespace sx {
namespace {

// Predictions, so that models without weights can be compared too.
Vector state_of(Run& run) {
  const ModelPtr model = run.model();
  if (model->weights() != nullptr) return model->weights()->values;
  const Rows& rows = model->data().train;
  const Prediction said = predict_all(*model, rows.features);
  const double* values = model->classes() > 0 ? said.support().data : said.value();
  return {values, values + rows.size()};
}

// Every optimizer of every algorithm, on a small table.
std::vector<Plan> every_way_to_train() {
  std::vector<Plan> plans;
  for (const Algorithm& algorithm : catalog()) {
    const Plan plan = from_sample(algorithm.does(Task::Classify) ? "blobs" : "sine",
                                  "--rows 45 --degree 2 --model " + algorithm.name)
                          ->plan();
    const Parameter* optimizer = plan.settings.find("optimizer");
    if (optimizer == nullptr) plans.push_back(plan);
    for (const QString& name : optimizer != nullptr ? optimizer->choices : QStringList())
      plans.push_back(replan(plan, plan.data, {{"optimizer", name}}));
  }
  return plans;
}

void change(Run& run, const QString& name, double value) {
  Options options = run.plan().settings.given();
  options[name] = exact(value);
  run.change(replan(run.plan(), run.plan().data, options).settings);
}

}  // namespace

TEST(Rewind, AnyStepComesBackExactlyThroughChangesAndBranches) {
  for (const Plan& plan : every_way_to_train()) {
    SCOPED_TRACE(titles_of({plan})[0].toStdString());
    const Parameter* rate = plan.settings.find("learning-rate");
    expect_for_all_seeds(5, [&](unsigned seed) {
      Random random(seed);
      sx::Run run(plan);
      std::vector<Vector> seen{state_of(run)};
      for (int move = 0; move < 6; ++move) {
        for (int steps = random.below(70); steps > 0 && !run.finished(); --steps) {
          run.advance(1);
          if (run.position() == length(seen)) seen.push_back(state_of(run));
        }
        if (random.below(2) == 0) run.seek(random.below(length(seen)));
        if (rate == nullptr || !rate->live) continue;
        change(run, rate->name, rate->value * random.uniform(0.1, 1));
        seen.resize(run.position() + 1);
      }
      for (int look = 0; look < 20; ++look) {
        run.seek(random.below(length(seen)));
        RC_ASSERT(state_of(run) == seen[run.position()]);
      }
      sx::Run reopened(run.plan(), run.timeline());
      RC_ASSERT(state_of(reopened) == seen[run.position()]);
    });
  }
}

TEST(Rewind, ThePaceChangesNothing) {
  for (const Plan& plan : every_way_to_train()) {
    sx::Run slow(plan);
    sx::Run fast(plan);
    for (int i = 0; i < 100; ++i) slow.advance(1);
    fast.advance(100);
    EXPECT_EQ(state_of(slow), state_of(fast)) << titles_of({plan})[0].toStdString();
  }
}

TEST(Rewind, ABranchKeepsTheOldCurve) {
  sx::Run run(from_sample("moons", "--optimizer batch --tolerance 0 --epochs 50")->plan());
  run.advance(std::numeric_limits<int64_t>::max());
  run.seek(10);
  change(run, "learning-rate", 0.01);
  EXPECT_EQ(run.timeline().abandoned.size(), 51);
  EXPECT_EQ(run.timeline().history.size(), 11);
  EXPECT_FALSE(run.finished());
}

TEST(Rewind, SteppingVisitsEachUpdateOfThePerceptronBothWays) {
  sx::Run run(from_sample("moons", "--rows 30 --model perceptron")->plan());
  std::vector<Vector> seen{state_of(run)};
  for (int i = 0; i < 20; ++i) {
    run.step_forward();
    seen.push_back(state_of(run));
    EXPECT_NE(seen[i], seen[i + 1]);
  }
  EXPECT_GT(run.position(), 40);
  for (int i = 19; i >= 0; --i) {
    run.step_back();
    EXPECT_EQ(state_of(run), seen[i]);
  }
  EXPECT_EQ(run.position(), 0);
}

TEST(Outcome, DivergenceKeepsTheLastFiniteState) {
  for (const QString optimizer : {"batch", "sgd", "momentum"}) {
    const SnapshotPtr end = trained(from_sample("line", "--learning-rate 30 --optimizer " + optimizer));
    EXPECT_EQ(end->timeline.outcome, Outcome::Diverged);
    EXPECT_TRUE(all_finite(end->model->weights()->values));
    EXPECT_TRUE(std::isfinite(end->timeline.history[end->timeline.history.size() - 1][TrainLoss]));
    EXPECT_TRUE(has_note(end->notes, say::kDiverged));
  }
}

TEST(Outcome, EarlyStoppingReturnsToTheLeastValidationLoss) {
  const SetupPtr setup = from_sample("moons", "--rows 80 --noise 0.4 --degree 8 --lambda 0 --validation 0.3");
  const SnapshotPtr end = trained(setup);
  ASSERT_EQ(end->timeline.outcome, Outcome::StoppedEarly);
  EXPECT_LT(end->timeline.position, end->timeline.end);
  const double loss = score_on(*end->model, setup->data().validation).loss;
  for (int epoch = 0; epoch < end->timeline.history.size(); ++epoch)
    EXPECT_LE(loss, end->timeline.history[epoch][ValidationLoss]);
  EXPECT_EQ(fit(setup->plan())->weights()->values, end->model->weights()->values);
}

TEST(Outcome, RaisingTheLimitLetsAFinishedRunGoOn) {
  sx::Run run(from_sample("moons", "--epochs 3")->plan());
  run.finish();
  EXPECT_EQ(run.timeline().outcome, Outcome::EpochLimit);
  change(run, "epochs", 10'000);
  run.finish();
  EXPECT_EQ(run.timeline().outcome, Outcome::Converged);
}

TEST(Cancelling, AtAnyMomentChangesNoResult) {
  const Plan plan = from_sample("moons", "--rows 3000 --optimizer sgd --epochs 40 --tolerance 0")->plan();
  sx::Run run(plan);
  Job job{.cancelled = true};
  int interruptions = 0;
  for (int attempt = 0; !run.finished(); ++attempt) {
    {
      const JobScope scope(&job);
      const std::jthread canceller([&] {
        std::this_thread::sleep_for(std::chrono::microseconds(20 * attempt));
        job.cancelled = true;
      });
      try {
        run.finish();
      } catch (const Cancelled&) {
        ++interruptions;
      }
    }
    job.cancelled = false;
    EXPECT_EQ(run.snapshot()->timeline.history.size(), run.timeline().end / run.steps_per_epoch() + 1);
  }
  EXPECT_GT(interruptions, 0);
  EXPECT_EQ(state_of(run), fit(plan)->weights()->values);
}

TEST(Memory, AMillionEpochsStayUnder200MB) {
  sx::Run run(from_sample("four-points", "--test 0 --optimizer batch --lambda 0 --epochs 1000000")->plan());
  run.advance(777'777);
  const Vector passed = state_of(run);
  run.finish();
  ASSERT_EQ(run.timeline().history.size(), 1'000'001);
  size_t bytes = run.timeline().history.size() * sizeof(EpochRecord);
  int64_t last = 0;
  for (const auto& checkpoint : run.timeline().checkpoints) {
    for (const auto& [name, arrays] : checkpoint->state.arrays)
      bytes += 160 + arrays[0]->size() * sizeof(double);
    EXPECT_LE(checkpoint->step - last, 4096);
    last = checkpoint->step;
  }
  EXPECT_LT(bytes, 200e6);
  run.seek(777'777);
  EXPECT_EQ(state_of(run), passed);
}

TEST(History, ATraceIsShortButKeepsEveryExtreme) {
  for (const int count : {300, 5'000, 300'001}) {
    History history;
    for (int i = 0; i < count + 700; ++i) history.push({i == 77 ? 9.0 : (i == count - 3 ? -9.0 : i % 2)});
    const History copy = history;
    history.truncate(count);
    const Trace trace = history.trace(TrainScore);
    EXPECT_EQ(summarize(trace.y).range, (Range{-9, 9}));
    EXPECT_EQ(summarize(trace.x).range, (Range{0, count - 1.0}));
    EXPECT_TRUE(std::ranges::is_sorted(trace.x));
    EXPECT_LT(length(trace.x), 2000);
    EXPECT_EQ(copy.size(), count + 700);
  }
}

}  // namespace sx
