// The one command to undo: any change of the Experiment, with the runs that it put aside.
#pragma once
#include <QUndoCommand>

#include "core/playback/kept_runs.h"
#include "core/training/run.h"

namespace sx {

class Document;

class EditCommand : public QUndoCommand {
 public:
  // With the same setup before and after, it is a change to the runs alone.
  EditCommand(Document& document, const QString& description, const Setup& before, const Setup& after,
              int gesture);

  [[nodiscard]] int id() const override { return gesture_ == 0 ? -1 : gesture_; }
  bool mergeWith(const QUndoCommand* other) override;
  void undo() override;
  void redo() override;
  // Lets go of its runs if they take more than `bytes`, and returns what is left of those.
  double keep_within(double bytes) const;

 private:
  struct Side {
    Setup setup;  // with the table as it was read, since the file may have changed since
    mutable KeptRuns runs;
  };
  static Side side_of(const Setup& setup);
  void keep_runs(Side& side) const;
  void go(Side& from, Side& to);

  Document* document_;
  Side before_, after_;
  int gesture_;
  bool runs_alone_;
  bool pushed_ = false;
};

}  // namespace sx
