// The hand-off between the GUI thread and a worker.
#include <latch>

#include "tests/app/driver.h"

namespace sx {
namespace {

using HandOff = Driver;

void spin_until_cancelled() {
  while (true) check_cancelled();
}

TEST_F(HandOff, OnlyTheNewestJobsResultArrives) {
  Worker worker;
  std::vector<int> arrived;
  for (int job = 0; job < 200; ++job)
    worker.run([&, job](const Worker::Post& post) { post([&, job] { arrived.push_back(job); }); });
  wait_until([&] { return !worker.busy(); });
  EXPECT_THAT(arrived, testing::ElementsAre(199));
}

TEST_F(HandOff, AJobThatGivesWayIsStoppedByTheNextHoweverPatientTheWorker) {
  Worker worker(std::numeric_limits<int>::max());
  std::latch started(1);
  bool second = false;
  worker.run([&](const Worker::Post&) {
    worker.give_way();
    started.count_down();
    spin_until_cancelled();
  });
  started.wait();
  worker.run([&](const Worker::Post& post) { post([&] { second = true; }); });
  wait_until([&] { return !worker.busy(); });
  EXPECT_TRUE(second);
}

TEST_F(HandOff, CancellingDropsWhatWasPostedAndIsNoFailure) {
  Worker worker;
  std::latch posted(1);
  QStringList heard;
  worker.run(
      [&](const Worker::Post& post) {
        post([&] { heard << "stale"; });
        posted.count_down();
        spin_until_cancelled();
      },
      [&](const Note&) { heard << "cancelled"; });
  posted.wait();
  worker.cancel();
  worker.run([](const Worker::Post&) { throw std::bad_alloc(); },
             [&](const Note& cause) { heard << cause.text(); });
  wait_until([&] { return !worker.busy(); });
  EXPECT_THAT(heard, testing::ElementsAre(Says("memory")));
}

TEST_F(HandOff, LongWorkShowsItsProgressAndCanBeCancelled) {
  launch();
  window->file_tasks.run("Saving…", [](const Worker::Post&) {
    report_progress(0.5);
    spin_until_cancelled();
  });
  const auto* bar = window->findChild<QProgressBar*>();
  wait_until([&] { return bar->isVisible(); });
  EXPECT_EQ(bar->value(), 50);
  click("Cancel");
  wait_until([&] { return !bar->isVisible(); });
  EXPECT_FALSE(window->file_tasks.busy());
}

}  // namespace
}  // namespace sx
