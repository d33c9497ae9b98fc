// The current run and the pinned ones, moved by one clock. Where they cannot keep up with it,
// each gets an equal share of the time.
#pragma once
#include "core/playback/kept_runs.h"
#include "core/project/project.h"

namespace sx {

// What the window shows of the runs at one moment.
struct Playback {
  SetupPtr setup;
  std::vector<SnapshotPtr> snapshots;  // one for each plan; null where it has no run
  bool playing = false;
  bool hurrying = false;  // running to the end for a result that is wanted at once
  Note diagnosis;
  Note failure;
  bool at_full_pace = false;  // playing with no wait between steps
};

class RunGroup {
 public:
  // Keeps each run that can go on under the new setup, and takes the rest from `kept` or restarts them.
  // If one cannot start, the setup is loaded without it and its Error is thrown.
  void load(const SetupPtr& setup, const KeptRuns& kept = {});
  void restore(const Project& project);
  void play();
  void finish();  // as fast as possible, from where it is
  void pause() { playing_ = hurrying_ = false; }
  void step(int direction, bool whole_epoch);
  void seek(int64_t step);
  void rewind();  // a finished or branched run starts afresh
  // Plays for about `budget` seconds of work at most, `elapsed` seconds after the last call. False if it is
  // ahead.
  bool tick(double elapsed, double pace, double budget);

  [[nodiscard]] bool playing() const { return playing_; }
  [[nodiscard]] bool hurrying() const { return hurrying_; }
  // Differs whenever a run has moved.
  [[nodiscard]] int64_t steps_done() const;
  [[nodiscard]] Playback playback();

 private:
  [[nodiscard]] Run* lead() const { return runs_.empty() ? nullptr : runs_[0].get(); }
  [[nodiscard]] bool all_finished() const;
  [[nodiscard]] double steps_per_second(double pace);
  // Between the clock and a run's own steps.
  [[nodiscard]] int64_t goal_of(const Run& run, int64_t clock) const;
  [[nodiscard]] int64_t clock_of(const Run& run) const;
  [[nodiscard]] bool behind(int index, int64_t clock) const;
  // No run trains more than `epochs` beyond where it has been, and with any none goes back.
  void move_clock(int64_t clock, int epochs = 0);

  struct Share {
    double seconds = 0;
    int64_t stride = 1;  // steps that take about a millisecond
  };

  SetupPtr setup_;
  std::vector<std::shared_ptr<Run>> runs_;
  std::map<std::shared_ptr<Run>, SnapshotPtr> shots_;  // the last of each run
  int64_t clock_ = 0;  // in the current run's steps; it goes on where that run ends before a pinned one
  double owed_ = 0;    // steps that the pace has earned
  double expected_steps_ = 0;
  std::vector<Share> shares_;  // of each run
  bool playing_ = false;
  bool hurrying_ = false;
};

}  // namespace sx
