#include "app/document/workbench.h"

namespace sx {

Workbench::Workbench() {
  track(document.preparer, QT_TRANSLATE_NOOP("sx::Tr", "Reading and preparing…"),
        [this] { document.cancel_preparing(); });
  track(arranger.worker, QT_TRANSLATE_NOOP("sx::Tr", "Arranging the rows…"), [this] { arranger.give_up(); });
  track(assessor.scorer, QT_TRANSLATE_NOOP("sx::Tr", "Scoring every row…"),
        [this] { assessor.note_cancelled(); });
  track(assessor.diagnoser, QT_TRANSLATE_NOOP("sx::Tr", "Checking the fit…"));
  track(course.reader, QT_TRANSLATE_NOOP("sx::Tr", "Checking the fit…"));
  connect(&document.player, &Player::stall_changed, this, &Workbench::work_started);
  connect(&document, &Document::playback_changed, this, [this] {
    for (const Tracked& t : tracked_) {
      if (!t.worker.isNull()) t.worker->set_sparing(document.playback().at_full_pace);
    }
  });
  connect(&document, &Document::replacing, this, [this] { set_brush({}); });
}

void Workbench::track(Worker& worker, const char* label, const std::function<void()>& cancelled) {
  std::erase_if(tracked_, [](const Tracked& t) { return t.worker.isNull(); });
  tracked_.push_back({&worker, label, cancelled});
  connect(&worker, &Worker::busy_changed, this, [this](bool busy) {
    if (busy) Q_EMIT work_started();
  });
}

std::optional<Activity> Workbench::slow_activity() {
  if (document.player.stalled())
    return Activity{Tr::tr("Training…"), document.player.progress(), [this] { document.player.pause(); }};
  for (const Tracked& t : tracked_) {
    if (t.worker.isNull() || !t.worker->slow()) continue;
    return Activity{Tr::tr(t.label), t.worker->progress(), [t] {
                      if (t.worker.isNull()) return;
                      t.worker->cancel();
                      if (t.cancelled) t.cancelled();
                    }};
  }
  return {};
}

bool Workbench::busy() const {
  return !document.idle() || document.player.stalled() || arranger.waiting() ||
         std::ranges::any_of(tracked_,
                             [](const Tracked& t) { return !t.worker.isNull() && t.worker->busy(); });
}

ViewInput Workbench::view_input() const {
  return {.setup = document.setup(),
          .runs = document.playback().snapshots,
          .viewpoint = document.view(),
          .annotations = document.annotations(),
          .choices = document.layout().choices,
          .theme = Theme::current(),
          .assessment = assessor.assessment(),
          .in_window = true,
          .playing = document.playback().playing};
}

void Workbench::set_brush(const Brush& brush) {
  brush_ = brush;
  arranger.set_drawing(brush.tool != Tool::None);
  Q_EMIT brush_changed();
}

}  // namespace sx
