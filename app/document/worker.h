// One kind of work, done on a shared pool of threads. Only the newest job waits, and only the newest result
// arrives.
#pragma once
#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <condition_variable>

#include "core/math/job.h"
#include "core/math/urgency.h"
#include "core/notes/note.h"

namespace sx {

// Carries a callback to the thread that made it, replacing one that has not been called yet.
class Mailbox : public QObject {
 public:
  void post(std::function<void()> callback);
  void deliver();  // whatever is waiting, now

 protected:
  void customEvent(QEvent* /*event*/) override { deliver(); }

 private:
  std::mutex mutex_;
  std::function<void()> waiting_;
};

// Runs `work`, turning what it throws into a note. Cancellation gives no note.
Note attempt(const std::function<void()>& work);

class Worker : public QObject {
  Q_OBJECT
 public:
  // Hands a result to the GUI thread. A job may post several, each better than the last.
  using Post = std::function<void(std::function<void()>)>;
  using Work = std::function<void(const Post&)>;
  using Failure = std::function<void(const Note&)>;

  // A job that a newer one is waiting for may run for `patience` milliseconds in all, so that a steady
  // stream of requests still yields results.
  explicit Worker(int patience = 0, Urgency urgency = Urgency::Background);
  ~Worker() override;

  // The work must own or copy what it reads; its posted callbacks may touch the GUI.
  void run(Work work, Failure failed = {});
  // Nothing that was started so far will arrive.
  void cancel();
  // Like deleteLater(), but without waiting for a cancelled job to notice.
  void delete_when_idle();
  [[nodiscard]] bool busy() const { return busy_; }
  [[nodiscard]] double progress() const;
  // Whether the running job has taken long enough to show its progress.
  [[nodiscard]] bool slow() const;
  // For the running job to call once it has shown something: from then on a newer one stops it at once.
  void give_way();

  // While `sparing`, a long job is followed by a longer rest, which leaves most of the time to training.
  void set_sparing(bool sparing);

 Q_SIGNALS:
  void busy_changed(bool busy);

 private:
  void serve();
  void interrupt_if_late();
  void set_busy(bool busy);

  int patience_;
  Urgency urgency_;
  bool busy_ = false;
  bool deleting_ = false;
  int ended_ = 0;
  int newest_ = 0;     // generation
  int cancelled_ = 0;  // results of this generation and older are stale
  QTimer deadline_;
  Mailbox results_, endings_;

  mutable std::mutex mutex_;
  std::condition_variable served_, roused_;
  bool sparing_ = false;
  std::chrono::steady_clock::time_point rested_;
  std::function<void()> waiting_;
  std::shared_ptr<Job> running_;
  QElapsedTimer age_;
  bool giving_way_ = false;
  bool serving_ = false;  // a thread of the pool is on it
};

}  // namespace sx
