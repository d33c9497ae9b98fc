#include "app/document/arranger.h"

namespace sx {
namespace {
constexpr double kPreviewSeconds = 1;
}

Arranger::Arranger(Document& document) : document_(document) {
  calm_.setSingleShot(true);
  calm_.setInterval(300);
  connect(&calm_, &QTimer::timeout, this, &Arranger::check);
  connect(&document, &Document::playback_changed, this, &Arranger::update);
  connect(&document, &Document::view_changed, this, &Arranger::update);
}

void Arranger::set_drawing(bool drawing) {
  drawing_ = drawing;
  update();
}

void Arranger::give_up() {
  checked_ = document_.setup();
  Viewpoint view = document_.view();
  view.automatic = view.automatic && !view.pending;
  view.pending.reset();
  document_.set_view(view);
}

void Arranger::update() {
  const SetupPtr& setup = document_.setup();
  if (!setup) return;
  const Viewpoint& view = document_.view();
  const Playback& playback = document_.playback();
  const bool finished = std::ranges::all_of(playback.snapshots, [](const SnapshotPtr& run) {
    return !run || run->demonstrates || run->finished();
  });
  const bool due = !view.pending && follows_model(view) && document_.snapshot() && finished &&
                   !playback.playing && !drawing_ && checked_ != setup;
  if (const SetupPtr wanted = due ? setup : nullptr; checking_ != wanted) {
    checking_ = wanted;
    worker.cancel();
    due ? calm_.start() : calm_.stop();
  }
  if (view.pending) return work_out();
  if (asked_ && !due) worker.cancel();
  asked_.reset();
}

void Arranger::work_out() {
  const SetupPtr setup = document_.setup();
  const Viewpoint view = document_.view();
  const std::pair wanted(subject_of(*setup), *view.pending);
  if (asked_ == wanted) return;
  asked_ = wanted;
  checked_.reset();
  if (const std::pair rows(wanted.first, setup->experiment.edits); kept_for_ != rows) {
    kept_for_ = rows;
    kept_.clear();
  }
  if (const auto known = kept_.find(wanted.second);
      known != kept_.end() && axes_fit(known->second, setup->data()))
    return adopt(Axes(known->second), false);
  worker.run(
      [this, setup, view, runs = document_.playback().snapshots](const Worker::Post& post) {
        const Guides guides = view.pending == ProjectionKind::FeatureAtlas
                                  ? Guides{{setup->plan().data}}
                                  : guides_for(*setup, runs, kPreviewSeconds);
        post([this, setup, axes = worked_out(view, guides).axes,
              previewed = std::ranges::any_of(guides, &Guide::provisional)] {
          if (!previewed) checked_ = setup;
          adopt(axes, false);
        });
      },
      [this](const Note& cause) {
        give_up();
        Q_EMIT document_.failed(cause);
      });
}

void Arranger::check() {
  worker.run([this, setup = checking_, view = document_.view(),
              runs = document_.playback().snapshots](const Worker::Post& post) {
    post([this, setup, view, next = renewed(view, guides_for(*setup, runs))] {
      checked_ = setup;
      checking_.reset();
      if (next && document_.view().axes == view.axes) adopt(next->axes, next->range.has_value());
    });
  });
}

void Arranger::adopt(const Axes& axes, bool keep_range) {
  asked_.reset();
  if (!axes_fit(axes, document_.setup()->data())) return update();  // the rows changed meanwhile
  Viewpoint view = document_.view();
  kept_[view.chosen()] = axes;
  if (view.automatic && axes.arrangement) kept_[axes.kind] = axes;
  if (!keep_range && view.axes != axes) view.range.reset();
  view.axes = axes;
  view.pending.reset();
  document_.set_view(view);
}

}  // namespace sx
