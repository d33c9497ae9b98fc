#include "app/panels/pane.h"

#include "app/panels/controls.h"

namespace sx {

Pane::Pane(const char* name, QString title, Workbench& bench, int patience, const char* busy)
    : bench_(&bench),
      document_(&bench.document),
      layout_(box_layout<QVBoxLayout>(this, {}, 0)),
      title_(std::move(title)),
      worker_(patience) {
  setObjectName(name);
  rest_.setSingleShot(true);
  rest_.setInterval(80);
  connect(&rest_, &QTimer::timeout, this, &Pane::catch_up);
  connect(document_, &Document::playback_changed, this, &Pane::request);
  connect(document_, &Document::setup_changed, this, [this] { offered_ = false; });
  bench.track(worker_, busy, [this] { say(Tr::tr("Cancelled.")); });
}

bool Pane::offered(const Snapshot& run) { return offered_ = offered_ || applies(run); }

void Pane::request() {
  wanted_ = true;
  if (!rest_.isActive()) catch_up();
}

void Pane::catch_up() {
  if (!wanted_ || !isVisible() || !document_->setup()) return;
  wanted_ = false;
  rest_.start();
  const SnapshotPtr run = document_->snapshot();
  const Setup& setup = *document_->setup();
  const bool shown = run && offered(*run);
  if (!shown || subject_.first.lock() != setup.source || subject_.second != setup.plan().algorithm.name) {
    subject_ = {setup.source, setup.plan().algorithm.name};
    worker_.cancel();
    key_.reset();
    say({});
  }
  if (shown) refresh(run);
}

void Pane::stream(Worker::Work work) {
  worker_.run(std::move(work), [this](const Note& cause) { say(cause.text()); });
}

bool Pane::is_new(const Experiment& key) { return std::exchange(key_, key) != key; }

void Pane::showEvent(QShowEvent* /*event*/) { request(); }

void Pane::hideEvent(QHideEvent* /*event*/) {
  key_.reset();
  worker_.cancel();
  leave();
}

Experiment apart_from(const QString& option, Experiment experiment) {
  apply_remedy(experiment, {{option, {}}});
  experiment.pinned.clear();
  return experiment;
}

}  // namespace sx
