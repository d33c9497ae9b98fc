// The open Experiment with its undo stack, and all that the window shows of it. No setting lives in a widget.
#pragma once
#include <QUndoStack>

#include "app/document/player.h"
#include "core/picture/points.h"

namespace sx {

// What the model is being asked about.
struct Probe {
  Vector coordinates;
  std::optional<std::pair<Axes, Point>> clicked;  // where, if it came from the main plot
};

// What the side views add to the main plot.
struct Annotations {
  Selection selection;
  std::optional<Probe> probe;
  std::vector<ModelPtr> ensemble;
  int part = -1;  // a neuron, shown instead of the model
};

class Document : public QObject {
  Q_OBJECT
 public:
  using Edit = std::function<void(Experiment&)>;
  Document();

  // Both leave what is open as it is if they fail.
  void open(const Experiment& experiment);
  void open_project(const QString& path, const Edit& then = {}, bool recovered = false);
  // Edits with the same non-zero gesture are one step to undo. One that cannot be carried out is dropped.
  void edit(const QString& description, const Edit& change, int gesture = 0);
  void set(const Remedy& options, int gesture = 0);
  static int new_gesture();
  void cancel_preparing();
  // An edit that is still being carried out is the first to go.
  void undo();
  [[nodiscard]] bool can_undo() const { return undo_stack.canUndo() || wanted_ != recorded_; }
  // Emits every signal of a change, for widgets that are new.
  void announce();
  void reword();  // after a change of language

  // With the edits that are still being carried out.
  [[nodiscard]] const Experiment& experiment() const { return wanted_; }
  [[nodiscard]] const SetupPtr& setup() const { return playback_.setup; }
  [[nodiscard]] const Playback& playback() const { return playback_; }
  [[nodiscard]] SnapshotPtr snapshot() const {
    return playback_.snapshots.empty() ? nullptr : playback_.snapshots[0];
  }
  [[nodiscard]] const Notes& notes() const { return notes_; }
  [[nodiscard]] bool settled() const { return !preparer.busy() && player.settled(); }
  [[nodiscard]] const View& view() const { return view_; }
  void set_view(const View& view);
  [[nodiscard]] const Annotations& annotations() const { return annotations_; }
  void annotate(const std::function<void(Annotations&)>& change);
  void select(const std::vector<int>& rows);

  // Whether what is shown has caught up with every edit and opening. Only then is project() worth saving.
  [[nodiscard]] bool current() const { return setup() == prepared_ && !preparer.busy(); }
  void when_current(const std::function<void()>& then);
  [[nodiscard]] Project project() const;
  [[nodiscard]] const QString& project_path() const { return project_path_; }
  // Any edit or pasted cells, and in a project any further training.
  [[nodiscard]] bool modified() const;
  void mark_saved(const QString& path, const Project& saved);

  QUndoStack undo_stack;
  Player player;

 Q_SIGNALS:
  void replacing();  // just before `opened`, for letting go of what belonged to the last table
  void opened();
  void open_failed(const sx::Experiment& experiment, const sx::Note& cause);
  void failed(const sx::Note& cause);
  void setup_changed();  // also when the controls must return to the last good Experiment
  void edit_begun();
  void playback_changed();
  void view_changed();
  void annotations_changed();

 private:
  friend class EditCommand;
  // Makes `wanted_` the Setup; `done` runs first. `table`, if given, stands for its source.
  void prepare(const std::function<void(const SetupPtr&)>& done, const TablePtr& table = {});
  void begin_document(const SetupPtr& setup, const Notes& notes, const QString& path);
  void show(const Playback& playback);
  [[nodiscard]] View view_for(const Setup& next) const;

  Experiment wanted_;
  Experiment recorded_;  // where the undo stack stands
  TablePtr recorded_table_;
  SetupPtr prepared_;  // the newest; the Playback's may lag behind it
  Notes notes_;
  Playback playback_;
  View view_;
  std::optional<std::pair<TablePtr, View>> opening_view_;  // for the table that is on its way
  bool opening_ = false;
  Annotations annotations_;
  QString project_path_;
  int64_t saved_end_ = 0;  // of the current run

 public:
  Worker preparer{250, Urgency::Training};  // last, so that it stops first
};

}  // namespace sx
