#include "app/controls/transport.h"

#include "app/drawing/drawing.h"

namespace sx {

PaceControl::PaceControl(Document& document) : document_(&document), slider_(new Slider) {
  auto* layout = box_layout<QHBoxLayout>(this, {8, 0, 8, 0}, 8);
  layout->addWidget(new QLabel(Tr::tr("Pace")));
  layout->addWidget(slider_);
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  slider_->setObjectName("pace");
  slider_->setFixedWidth(px(130));
  slider_->set_marks({0.5});
  describe(slider_, Tr::tr("Pace"),
           Tr::tr("From one step a second to as fast as possible. At the mark, a small run lasts about ten "
                  "seconds."));
  connect(slider_, &Slider::dragged, this,
          [this](double share) { document_->player.set_pace(2 * share - 1); });
  connect(slider_, &Slider::nudged, this, &PaceControl::nudge);
  const auto show = [this] { slider_->set_share((document_->player.pace() + 1) / 2); };
  connect(&document.player, &Player::pace_changed, this, show);
  show();
}

void PaceControl::nudge(int steps) {
  document_->player.set_pace(std::round(4 * document_->player.pace() + steps) / 4);
}

TimelineBar::TimelineBar(Document& document)
    : document_(&document), slider_(new Slider), position_(new Caption) {
  auto* layout = box_layout<QHBoxLayout>(this, {12, 5, 12, 0}, 10);
  position_->setFixedWidth(px(276));
  layout->addWidget(position_);
  layout->addWidget(slider_, 1);
  slider_->setObjectName("timeline");
  slider_->setEnabled(false);
  describe(slider_, Tr::tr("Timeline"), Tr::tr("Drag back to any step. Marks show where a setting changed."));
  connect(slider_, &Slider::dragged, this,
          [this](double share) { document_->player.seek(std::llround(share * static_cast<double>(end_))); });
  connect(slider_, &Slider::nudged, this, [this](int steps) {
    if (const SnapshotPtr run = document_->snapshot())
      document_->player.seek(run->timeline.position + steps * std::max<int64_t>(1, end_ / 100));
  });
  connect(&document, &Document::playback_changed, this, &TimelineBar::refresh);
}

void TimelineBar::refresh() {
  const SnapshotPtr lead = document_->snapshot();
  end_ = 0;
  int64_t position = 0;
  for (const SnapshotPtr& run : document_->playback().snapshots) {
    if (!lead || !run) continue;
    end_ = std::max(end_, run->timeline.end * lead->steps_per_epoch / run->steps_per_epoch);
    position = std::max(position, run->timeline.position * lead->steps_per_epoch / run->steps_per_epoch);
  }
  const auto share = [this](int64_t step) {
    return static_cast<double>(step) / static_cast<double>(std::max<int64_t>(1, end_));
  };
  slider_->setEnabled(end_ > 0);
  slider_->set_share(share(position));
  if (!lead) return position_->set_text({});
  Vector marks;
  for (const Change& change : std::span(lead->timeline.changes).subspan(1))
    marks.push_back(share(change.step));
  slider_->set_marks(marks);

  const Timeline& timeline = lead->timeline;
  const int64_t last =
      timeline.outcome == Outcome::Running ? lead->epoch_limit : timeline.end / lead->steps_per_epoch;
  QString text =
      (timeline.outcome == Outcome::Running && !lead->demonstrates ? Tr::tr("%1 %2 of at most %3")
                                                                   : Tr::tr("%1 %2 of %3"))
          .arg(lead->epoch_name(), grouped(timeline.position / lead->steps_per_epoch), grouped(last));
  if (const int64_t step = timeline.position % lead->steps_per_epoch; step > 0)
    text = Tr::tr("%1, step %2").arg(text, grouped(step));
  position_->set_text(text);
}

}  // namespace sx
