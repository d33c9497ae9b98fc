#include "app/document/worker.h"

#include "core/notes/training.h"

namespace sx {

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
  }
  return {};
}

Worker::Worker(int patience, Urgency urgency) : patience_(patience), urgency_(urgency) {
  deadline_.setSingleShot(true);
  connect(&deadline_, &QTimer::timeout, this, &Worker::interrupt_if_late);
}

Worker::~Worker() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
    if (running_) running_->cancelled = true;
  }
  wake_.notify_one();
  if (thread_.joinable()) thread_.join();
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
      if (generation == newest_) set_busy(false);
    });
  };
  {
    const std::scoped_lock lock(mutex_);
    std::swap(waiting_, job);
  }
  if (!thread_.joinable()) thread_ = std::thread([this] { run_with(urgency_, [this] { serve(); }); });
  interrupt_if_late();
  wake_.notify_one();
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
  running_ ? QTimer::singleShot(20, this, &Worker::delete_when_idle) : deleteLater();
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

void Worker::set_busy(bool busy) {
  if (std::exchange(busy_, busy) != busy) Q_EMIT busy_changed(busy);
}

void Worker::serve() {
  std::unique_lock lock(mutex_);
  while (true) {
    wake_.wait(lock, [this] { return closing_ || waiting_; });
    if (closing_) return;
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
  }
}

}  // namespace sx
