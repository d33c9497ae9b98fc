#include "app/document/player.h"

namespace sx {
namespace {
constexpr double kFrameSeconds = 0.010;
constexpr double kHurrySeconds = 0.08;  // a fit that takes less appears whole, with no frames on the way
constexpr int kLongStep = 200;          // milliseconds, past which a waiting command interrupts
}  // namespace

Player::Player() : thread_([this] { run_with(Urgency::Training, [this] { serve(); }); }) {
  watchdog_.setInterval(100);
  connect(&watchdog_, &QTimer::timeout, this, &Player::watch);
}

Player::~Player() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
    job_.cancelled = true;
  }
  wake_.notify_one();
  thread_.join();
}

void Player::load(const SetupPtr& setup, bool new_source, const KeptRuns& kept) {
  send(new_source ? Kind::Other : Kind::Load, [=, this] {
    if (new_source) runs_ = {};
    // The points need not wait for a model that is slow to start.
    if (new_source && setup->table->rows() > 20'000)
      publish({setup, std::vector<SnapshotPtr>(setup->plans.size())});
    runs_.load(setup, kept);
  });
}

void Player::restore(const Project& project) {
  send(Kind::Other, [=, this] { runs_.restore(project); });
}
void Player::play() {
  send(Kind::Other, [this] { runs_.play(); });
}
void Player::pause() {
  send(Kind::Other, [this] { runs_.pause(); });
}
void Player::finish() {
  send(Kind::Other, [this] { runs_.finish(); });
}

void Player::toggle() {
  send(Kind::Other, [this] { runs_.playing() ? runs_.pause() : runs_.play(); });
}
void Player::step(int direction, bool whole_epoch) {
  send(Kind::Step, [=, this] { runs_.step(direction, whole_epoch); });
}
void Player::seek(int64_t step) {
  send(Kind::Seek, [=, this] { runs_.seek(step); });
}
void Player::rewind() {
  send(Kind::Other, [this] { runs_.rewind(); });
}
void Player::set_pace(double pace) {
  pace_ = std::clamp(pace, -1.0, 1.0);
  Q_EMIT pace_changed();
}

void Player::send(Kind kind, std::function<void()> act) {
  {
    const std::scoped_lock lock(mutex_);
    if (kind <= Kind::Seek && !commands_.empty() && commands_.back().kind == kind) commands_.pop_back();
    commands_.push_back({kind, ++asked_, std::move(act)});
  }
  wake_.notify_one();
  if (!watchdog_.isActive()) watchdog_.start();
}

void Player::watch() {
  std::unique_lock lock(mutex_);
  const bool slow = busy_for_.isValid() && busy_for_.elapsed() > kLongStep;
  // A load is given up only for a newer one, or the window would be left without its runs.
  const bool overtaken =
      loading_ ? std::ranges::count(commands_, Kind::Load, &Command::kind) > 0 : !commands_.empty();
  if (slow && overtaken) job_.cancelled = true;
  const bool stalled_now = slow && busy_for_.elapsed() > 500;
  lock.unlock();
  if (stalled_ != stalled_now) {
    stalled_ = stalled_now;
    Q_EMIT stall_changed();
  }
  if (caught_up() && !playing_ && !stalled_) watchdog_.stop();
}

void Player::publish(Playback playback) {
  mailbox_.post([this, playback = std::move(playback), done = done_] {
    answered_ = done;
    playing_ = playback.playing;
    Q_EMIT advanced(playback);
  });
}

void Player::work(Command command, double elapsed) {
  const Note failure = attempt([&] {
    if (command.act) command.act();
    done_ = std::max(done_, command.number);
    {
      const std::scoped_lock lock(mutex_);
      loading_ = false;
    }
    const int64_t before = runs_.steps_done();
    // A model that is slow to copy is shown less often.
    const double budget =
        runs_.hurrying() && command.act ? kHurrySeconds : std::clamp(8 * copy_seconds_, kFrameSeconds, 0.15);
    behind_ = runs_.playing() && runs_.tick(elapsed, pace_, budget);
    if (!command.act && runs_.playing() && runs_.steps_done() == before) return;
    QElapsedTimer timer;
    timer.start();
    Playback playback = runs_.playback();
    copy_seconds_ = command.act ? 0 : static_cast<double>(timer.nsecsElapsed()) / 1e9;
    playback.at_full_pace = playback.playing && (playback.hurrying || pace_ >= 1);
    publish(std::move(playback));
  });
  if (!failure) return;
  done_ = std::max(done_, command.number);
  runs_.pause();
  Playback playback;
  attempt([&] { playback = runs_.playback(); });
  playback.failure = failure;
  publish(playback);
}

void Player::serve() {
  const JobScope scope(&job_);
  QElapsedTimer since_tick;
  since_tick.start();
  std::unique_lock lock(mutex_);
  while (true) {
    const auto wanted = [this] { return closing_ || !commands_.empty(); };
    const bool was_playing = runs_.playing();
    if (!was_playing) wake_.wait(lock, wanted);
    if (was_playing && !behind_)
      wake_.wait_for(lock, std::chrono::milliseconds(15 - since_tick.elapsed()), wanted);
    if (closing_) return;
    Command command{};
    if (!commands_.empty()) {
      command = std::move(commands_.front());
      commands_.pop_front();
    }
    loading_ = command.act && command.kind != Kind::Seek && command.kind != Kind::Step;
    job_.cancelled = false;
    job_.progress = -1;
    busy_for_.start();
    lock.unlock();
    const double elapsed = static_cast<double>(since_tick.nsecsElapsed()) / 1e9;
    since_tick.start();
    work(std::move(command), was_playing ? elapsed : 0);
    lock.lock();
    busy_for_.invalidate();
  }
}

}  // namespace sx
