#include "core/playback/run_group.h"

#include <gmock/gmock.h>

#include "core/training/changes.h"
#include "tests/core/fixtures.h"

namespace sx {
namespace {

// An epoch of the network is many thousands of times the work of one of logistic regression.
SetupPtr slow_beside_quick() {
  Experiment experiment = with_options({.source = Source::sample("moons")}, "--tolerance 0 --epochs 300");
  change_experiment(experiment, {{kPin, {}},
                                 {"model", "mlp"},
                                 {"neurons", "256"},
                                 {"layers", "4"},
                                 {"tolerance", "0"},
                                 {"epochs", "300"}});
  return set_up(experiment);
}

TEST(RunGroup, ASlowRunDoesNotHoldBackAQuickOne) {
  RunGroup group;
  group.load(slow_beside_quick());
  group.finish();
  while (!group.playback().snapshots[1]->finished()) group.tick(0.01, 1, 0.01);
  const int64_t slow = group.playback().snapshots[0]->timeline.position;
  EXPECT_LT(group.playback().snapshots[0]->epoch(), 150);

  // Nor does going back make it catch up.
  group.seek(slow * 1000);
  EXPECT_EQ(group.playback().snapshots[0]->timeline.end, slow);
}

TEST(RunGroup, RunsThatKeepUpStayInStep) {
  Experiment experiment =
      with_options({.source = Source::sample("moons")}, "--tolerance 0 --optimizer batch");
  change_experiment(experiment, {{kPin, {}}, {"optimizer", "sgd"}});
  RunGroup group;
  group.load(set_up(experiment));
  group.play();
  for (int tick = 0; tick < 20; ++tick) group.tick(0.1, 0.25, kInfinity);
  const std::vector<SnapshotPtr> runs = group.playback().snapshots;
  EXPECT_GT(runs[1]->epoch(), 0);
  EXPECT_EQ(std::floor(runs[0]->epoch()), runs[1]->epoch());
}

}  // namespace

}  // namespace sx
