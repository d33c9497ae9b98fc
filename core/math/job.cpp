#include "core/math/job.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace sx {
namespace {
thread_local Job* current_job = nullptr;
thread_local bool quiet = false;
}  // namespace

QuietScope::QuietScope() : outer_(quiet) { quiet = true; }
QuietScope::~QuietScope() { quiet = outer_; }

JobScope::JobScope(Job* job) : outer_(current_job) { current_job = job; }
JobScope::~JobScope() { current_job = outer_; }

void check_cancelled() {
  if (current_job != nullptr && current_job->cancelled.load(std::memory_order_relaxed)) throw Cancelled{};
}

void report_progress(double share) {
  if (current_job != nullptr && !quiet) current_job->progress.store(share, std::memory_order_relaxed);
}

int thread_count() {
#ifdef __SANITIZE_THREAD__
  return 1;  // oneTBB is not instrumented, so its own hand-offs would be reported as races
#else
  return static_cast<int>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
#endif
}

void parallel_for(int count, const std::function<void(int)>& body) {
  Job* const job = current_job;
  const auto run = [&, muted = quiet](int i) {
    const JobScope scope(job);
    const QuietScope restore;
    quiet = muted;
    check_cancelled();
    body(i);
  };
  if (count <= 1 || thread_count() == 1) {
    for (int i = 0; i < count; ++i) run(i);
    return;
  }
  // Isolated: a thread that waits here while holding a lock must not pick up an outer task that wants it.
  // Its own context: a failure in an outer loop must not leave this one silently half done.
  tbb::task_group_context context(tbb::task_group_context::isolated);
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(0, count, run, context); });
}

void parallel_for_with_progress(int count, const std::function<void(int)>& body) {
  std::atomic<int> done{0};
  parallel_for(count, [&](int i) {
    body(i);
    report_progress(static_cast<double>(++done) / count);
  });
}

}  // namespace sx
