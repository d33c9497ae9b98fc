#include "app/document/worker.h"

#include <QPointer>
#include <QThreadPool>

#include <array>

#include "core/notes/training.h"

namespace sx {

namespace {

constexpr int kRestFactor = 5;
constexpr std::chrono::milliseconds kUnrested(8);  // so that quick pictures come at every frame

// One for each urgency, since a thread cannot become more urgent again. None makes a job wait for another.
QThreadPool& pool_for(Urgency urgency) {
  static std::array<QPointer<QThreadPool>, 3> pools;
  QPointer<QThreadPool>& pool = pools[static_cast<size_t>(urgency)];
  if (pool.isNull()) {
    pool = new QThreadPool(QCoreApplication::instance());
    pool->setMaxThreadCount(256);
    pool->setExpiryTimeout(-1);
  }
  return *pool;
}

}  // namespace

void Mailbox::post(std::function<void()> callback) {
  const std::scoped_lock lock(mutex_);
  std::swap(waiting_, callback);
  if (!callback) QCoreApplication::postEvent(this, new QEvent(QEvent::User));  // else one is on its way
}

void Mailbox::deliver() {
  std::unique_lock lock(mutex_);
  const std::function<void()> newest = std::exchange(waiting_, {});
  lock.unlock();
  if (newest) newest();
}

Note attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const Cancelled&) {
    return {};
  } catch (const Error& error) {
    return error.note();
  } catch (const std::bad_alloc&) {
    return Note(say::kOutOfMemory);
  } catch (const std::logic_error& fault) {
    return Note(kVerbatim, QString(fault.what()));  // a bug, which need not cost the user's work
  }
  return {};
}

Worker::Worker(int patience, Urgency urgency) : patience_(patience), urgency_(urgency) {
  deadline_.setSingleShot(true);
  connect(&deadline_, &QTimer::timeout, this, &Worker::interrupt_if_late);
}

Worker::~Worker() {
  std::unique_lock lock(mutex_);
  waiting_ = {};
  if (running_) running_->cancelled = true;
  roused_.notify_one();
  served_.wait(lock, [this] { return !serving_; });
}

void Worker::run(Work work, Failure failed) {
  const int generation = ++newest_;
  if (patience_ == 0) cancelled_ = generation - 1;
  std::function<void()> job = [this, generation, work = std::move(work), failed = std::move(failed)] {
    const Post post = [&](std::function<void()> callback) {
      results_.post([this, generation, callback = std::move(callback)] {
        if (generation > cancelled_) callback();
      });
    };
    if (const Note note = attempt([&] { work(post); }); note && failed)
      post([failed, note] { failed(note); });
    endings_.post([this, generation] {
      results_.deliver();
      ended_ = generation;
      if (deleting_) deleteLater();
      if (generation == newest_) set_busy(false);
    });
  };
  {
    const std::scoped_lock lock(mutex_);
    std::swap(waiting_, job);
    if (!serving_) pool_for(urgency_).start([this] { run_with(urgency_, [this] { serve(); }); });
    serving_ = true;
  }

  interrupt_if_late();
  set_busy(true);
}

void Worker::interrupt_if_late() {
  const std::scoped_lock lock(mutex_);
  if (!running_ || !waiting_) return;
  if (giving_way_ || age_.elapsed() >= patience_) running_->cancelled = true;
  if (!running_->cancelled)
    deadline_.start(static_cast<int>(std::max<qint64>(1, patience_ - age_.elapsed())));
}

void Worker::cancel() {
  cancelled_ = newest_;
  {
    const std::scoped_lock lock(mutex_);
    waiting_ = {};
    if (running_) running_->cancelled = true;
  }
  set_busy(false);
}

void Worker::delete_when_idle() {
  const std::scoped_lock lock(mutex_);
  deleting_ = true;
  if (!running_ || ended_ == newest_) deleteLater();
}

double Worker::progress() const {
  const std::scoped_lock lock(mutex_);
  return running_ ? running_->progress.load() : -1;
}

bool Worker::slow() const {
  const std::scoped_lock lock(mutex_);
  return running_ && !running_->cancelled && age_.elapsed() > 500;
}

void Worker::give_way() {
  const std::scoped_lock lock(mutex_);
  giving_way_ = true;
  if (waiting_) running_->cancelled = true;
}

void Worker::set_sparing(bool sparing) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(sparing_, sparing) && !sparing) roused_.notify_one();
}

void Worker::set_busy(bool busy) {
  if (busy_ == busy) return;
  busy_ = busy;
  Q_EMIT busy_changed(busy);
}

void Worker::serve() {
  std::unique_lock lock(mutex_);
  while (true) {
    roused_.wait_until(lock, rested_, [this] { return !sparing_ || !waiting_; });
    if (!waiting_) break;
    std::function<void()> work = std::exchange(waiting_, {});
    const auto job = running_ = std::make_shared<Job>();
    age_.start();
    giving_way_ = false;
    lock.unlock();
    {
      const JobScope scope(job.get());
      std::exchange(work, {})();
    }
    lock.lock();
    running_.reset();
    const std::chrono::nanoseconds took(age_.nsecsElapsed());
    if (sparing_ && urgency_ != Urgency::Training)
      rested_ = std::chrono::steady_clock::now() +
                std::min<std::chrono::nanoseconds>(kRestFactor * (took - kUnrested), std::chrono::seconds(2));
  }
  serving_ = false;
  served_.notify_one();
}

}  // namespace sx
