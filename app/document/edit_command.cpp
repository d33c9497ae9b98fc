#include "app/document/edit_command.h"

#include "app/document/document.h"

namespace sx {

KeptRuns::KeptRuns(const Setup& setup, const std::vector<SnapshotPtr>& runs) {
  for (int i = 0; i < length(runs); ++i) {
    const bool begun = runs[i] && runs[i]->timeline.end > 0;
    fitted.push_back(begun ? setup.plans[i].data->fitted() : nullptr);
    timelines.push_back(begun ? std::optional(runs[i]->timeline) : std::nullopt);
  }
}

double KeptRuns::bytes() const {
  double total = 0;
  for (const std::optional<Timeline>& timeline : timelines) {
    if (!timeline) continue;
    total += sizeof(EpochRecord) * static_cast<double>(timeline->history.size());
    for (const auto& checkpoint : timeline->checkpoints) total += checkpoint->bytes;
    for (const auto& [name, arrays] : timeline->checkpoints.back()->state.arrays) {
      for (const Array& shared : arrays) total += 8.0 * length(*shared);
    }
  }
  for (const FittedPtr& own : fitted) total += own ? static_cast<double>(own->split.size()) : 0;
  return total;
}

EditCommand::EditCommand(Document& document, const QString& description, const Setup& before,
                         const Setup& after, int gesture)
    : QUndoCommand(description),
      document_(&document),
      before_(side_of(before)),
      after_(side_of(after)),
      gesture_(gesture),
      runs_alone_(&before == &after) {
  keep_runs(before_);
}

EditCommand::Side EditCommand::side_of(const Setup& setup) {
  return {{setup.experiment, setup.experiment.source.path.isEmpty() ? nullptr : setup.source}, {}};
}

void EditCommand::keep_runs(Side& side) const {
  const Playback& shown = document_->playback();
  if (shown.setup && shown.setup->experiment == side.setup.experiment)
    side.runs = {*shown.setup, shown.snapshots};
}

bool EditCommand::mergeWith(const QUndoCommand* other) {
  after_ = static_cast<const EditCommand*>(other)->after_;
  return true;
}

void EditCommand::undo() { go(after_, before_); }

void EditCommand::redo() {
  if (std::exchange(pushed_, true)) go(before_, after_);  // it is pushed once it has been carried out
}

void EditCommand::go(Side& from, Side& to) {
  const auto& [awaited, on_their_way] = document_->returning_;
  if (document_->settled()) {
    keep_runs(from);
  } else if (awaited == from.setup.experiment) {
    from.runs = on_their_way;
  }
  to.runs.replace = runs_alone_;
  document_->return_to(to.setup, to.runs);
}

double EditCommand::keep_within(double bytes) const {
  for (const Side* side : {&before_, &after_}) {
    bytes -= side->runs.bytes();
    if (bytes < 0) side->runs = {};
  }
  return bytes;
}

}  // namespace sx
