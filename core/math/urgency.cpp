#include "core/math/urgency.h"

#include <tbb/task_arena.h>

#include <array>
#include <thread>

#include "core/math/job.h"
#include "core/system/system.h"

namespace sx {

namespace {

tbb::task_arena arena_for(Urgency urgency) {
  const auto level = static_cast<size_t>(urgency);
  // The pool's threads inherit the priority of whichever thread first wakes them, and they draw too.
  parallel_for(thread_count(), [](int) { std::this_thread::yield(); });
  lower_thread_priority(static_cast<int>(level));
  using enum tbb::task_arena::priority;
  return {tbb::task_arena::automatic, 1, std::array{high, normal, low}[level]};
}

}  // namespace

void run_with(Urgency urgency, const std::function<void()>& body) {
  thread_local tbb::task_arena arena = arena_for(urgency);
  arena.execute(body);
}

}  // namespace sx
