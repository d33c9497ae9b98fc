// The training thread. Commands go in; the newest Playback comes out.
#pragma once
#include <deque>
#include <thread>

#include "app/document/worker.h"
#include "core/playback/run_group.h"

namespace sx {

class Player : public QObject {
  Q_OBJECT
 public:
  Player();
  ~Player() override;

  void load(const SetupPtr& setup, bool new_source, const KeptRuns& kept = {});
  void restore(const Project& project);
  void play();
  void pause();
  void toggle();
  void finish();
  void step(int direction, bool whole_epoch);
  void seek(int64_t step);
  void rewind();
  void set_pace(double pace);  // −1 to 1
  [[nodiscard]] double pace() const { return pace_; }
  // Whether the last Playback shows the effect of every command so far.
  [[nodiscard]] bool caught_up() const { return answered_ == asked_; }
  [[nodiscard]] double progress() const { return job_.progress; }
  // Whether one step is taking long.
  [[nodiscard]] bool stalled() const { return stalled_; }

 Q_SIGNALS:
  void advanced(const sx::Playback& playback);
  void stall_changed();
  void pace_changed();

 private:
  enum class Kind : uint8_t { Load, Seek, Step, Other };  // of the first two, only the newest in a row counts
  struct Command {
    Kind kind;
    int number;
    std::function<void()> act;
  };
  void send(Kind kind, std::function<void()> act);
  void serve();
  void work(Command command, double elapsed);
  void publish(Playback playback);
  void watch();

  int asked_ = 0;
  int answered_ = 0;
  bool playing_ = false;
  bool stalled_ = false;
  QTimer watchdog_;
  Mailbox mailbox_;
  std::atomic<double> pace_{0};
  Job job_;

  RunGroup runs_;  // these three belong to the thread
  int done_ = 0;
  double copy_seconds_ = 0;  // that the last snapshots took
  bool behind_ = false;

  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<Command> commands_;
  QElapsedTimer busy_for_;
  bool loading_ = false;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace sx
