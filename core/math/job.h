// Cancellation, progress and parallel loops. A thread runs one Job at a time; code deep in a long step
// reaches it through check_cancelled() and report_progress(), and parallel loops carry it along.
#pragma once
#include <algorithm>
#include <atomic>
#include <functional>
#include <vector>

namespace sx {

struct Cancelled {};

struct Job {
  std::atomic<bool> cancelled{false};
  std::atomic<double> progress{-1};  // 0 to 1, or negative while unknown
};

// Makes `job` the current thread's job while in scope.
class JobScope {
 public:
  explicit JobScope(Job* job);
  ~JobScope();
  JobScope(const JobScope&) = delete;
  JobScope& operator=(const JobScope&) = delete;

 private:
  Job* outer_;
};

// Mutes progress reports from the small parts of a larger piece of work.
class QuietScope {
 public:
  QuietScope();
  ~QuietScope();
  QuietScope(const QuietScope&) = delete;
  QuietScope& operator=(const QuietScope&) = delete;

 private:
  bool outer_;
};

void check_cancelled();  // throws Cancelled
void report_progress(double share);
int thread_count();

// body(i) for each i below count, on all cores, checking for cancellation before each.
void parallel_for(int count, const std::function<void(int)>& body);
// The same, reporting the share done as progress.
void parallel_for_with_progress(int count, const std::function<void(int)>& body);

constexpr int blocks_of(int count, int size) { return (count + size - 1) / size; }

// body(first, count) over consecutive blocks of at most `size`.
template <class Body>
void parallel_blocks(int total, int size, const Body& body) {
  parallel_for(blocks_of(total, size), [&](int b) { body(b * size, std::min(size, total - b * size)); });
}

// Adds up body(first, count) over fixed blocks in order, so the sum is the same on any number of threads.
template <class Sum, class Body>
Sum parallel_sum(int total, int size, const Body& body) {
  if (total <= size) return body(0, total);
  std::vector<Sum> parts(blocks_of(total, size));
  parallel_blocks(total, size, [&](int first, int count) { parts[first / size] = body(first, count); });
  for (size_t i = 1; i < parts.size(); ++i) parts[0] += parts[i];
  return std::move(parts[0]);
}

}  // namespace sx
