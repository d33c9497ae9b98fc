#include "app/document/edit_command.h"

#include "app/document/document.h"

namespace sx {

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
  if (pushed_) go(before_, after_);  // it is pushed once it has been carried out
  pushed_ = true;
}

void EditCommand::go(Side& from, Side& to) {
  const auto& [awaited, on_their_way] = document_->returning_;
  if (document_->idle()) {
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
