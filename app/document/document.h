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

// Where a project is kept, and the stamp of what was last read from there or written.
struct ProjectFile {
  QString path;
  QByteArray stamp;
  int opening = 0;  // tells which of the documents that were open in turn it belongs to
};

class Document : public QObject {
  Q_OBJECT
 public:
  using Edit = std::function<void(Experiment&)>;
  Document();

  // Both leave what is open as it is if they fail.
  void open(const Experiment& experiment);
  // A recovery copy opens as unsaved work on the project, if any, that it is a `copy_of`.
  void open_project(const QString& path, const Edit& then = {},
                    const std::optional<ProjectFile>& copy_of = {});
  // Edits with the same non-zero gesture are one step to undo. One that cannot be carried out is dropped.
  void edit(const QString& description, const Edit& change, int gesture = 0,
            const std::function<void()>& done = {});
  void rewind();  // as a step to undo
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
  [[nodiscard]] const QString& project_path() const { return file_.path; }
  [[nodiscard]] const ProjectFile& project_file() const { return file_; }
  // Any edit or pasted cells; a long training, or in a project any.
  [[nodiscard]] bool modified() const;
  [[nodiscard]] bool trained_long() const;
  void mark_saved(const ProjectFile& file, const Project& saved);

  double long_training = 3;  // seconds of work
  QUndoStack undo_stack;
  Player player;

 Q_SIGNALS:
  void replacing();  // just before `opened`, for letting go of what belonged to the last table
  void opened();
  void open_failed(const sx::Experiment& experiment, const sx::Note& cause);
  void failed(const sx::Note& cause);
  void setup_changed();  // also when the controls must return to the last good Experiment
  void edit_begun();
  void saved_changed();
  void playback_changed();
  void view_changed();
  void annotations_changed();

 private:
  friend class EditCommand;
  // Makes `wanted_` the Setup; `done` runs first. `table`, if given, stands for its source.
  void prepare(const std::function<void(const SetupPtr&)>& done, const TablePtr& table = {},
               const KeptRuns& runs = {});
  void record(EditCommand* command);
  void return_to(const Setup& earlier, const KeptRuns& runs);
  void begin_document(const SetupPtr& setup, const Notes& notes, const ProjectFile& file);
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
  struct Saved {
    Experiment experiment;
    std::vector<std::pair<int64_t, int>> progress;  // of each run
  };
  ProjectFile file_;
  std::pair<Experiment, KeptRuns> returning_;  // where the last undo or redo led, until the next edit
  std::optional<Saved> saved_ = Saved{};       // unset where the table itself is kept nowhere

 public:
  Worker preparer{250, Urgency::Training};  // last, so that it stops first
};

}  // namespace sx
