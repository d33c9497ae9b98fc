// The open Experiment with its undo stack, and all that the window shows of it. No setting lives in a widget.
#pragma once
#include <QUndoStack>

#include "app/document/player.h"
#include "app/map/annotations.h"
#include "core/picture/points.h"

namespace sx {

// Where a project is kept, and the stamp of what was last read from there or written.
struct ProjectFile {
  QString path;
  QByteArray stamp;
  int opening = 0;  // tells which of the documents that were open in turn it belongs to
};

class EditCommand;

class Document : public QObject {
  Q_OBJECT
 public:
  // An Experiment passes through these in turn. The window shows the last one that became Current meanwhile.
  enum class State : uint8_t {
    Empty,
    Opening,    // another table or project is being read
    Preparing,  // a change, an undo or a redo is being carried out
    Starting,   // its runs are being started
    Current,    // only now is project() worth saving
  };
  Document();

  // Both leave what is open as it is if they fail.
  void open(const Experiment& experiment);
  // A recovery copy opens as unsaved work on the project, if any, that it is a `copy_of`.
  void open_project(const QString& path, const Remedy& then = {},
                    const std::optional<ProjectFile>& copy_of = {});
  // A project that is kept nowhere, made on another thread. `arriving` runs just before it replaces what is
  // open.
  void open_scene(const std::function<Project()>& make, const std::function<void()>& arriving);
  // Changes with the same non-zero gesture are one step to undo. One that cannot be carried out is dropped.
  void set(const Remedy& changes, int gesture = 0);
  void edit_rows(const std::function<void(Edits&)>& change, int gesture = 0);
  void rewind();  // as a step to undo
  static int new_gesture();
  void cancel_preparing();
  // An edit that is still being carried out is the first to go.
  void undo();
  [[nodiscard]] bool can_undo() const { return undo_stack.canUndo() || draft_; }
  // Emits every signal of a change, for widgets that are new.
  void announce();
  void reword();  // after a change of language

  // With the edits that are still being carried out.
  [[nodiscard]] const Experiment& experiment() const { return draft_ ? *draft_ : committed_.experiment; }
  [[nodiscard]] const SetupPtr& setup() const { return playback_.setup; }
  [[nodiscard]] const Playback& playback() const { return playback_; }
  [[nodiscard]] SnapshotPtr snapshot() const {
    return playback_.snapshots.empty() ? nullptr : playback_.snapshots[0];
  }
  [[nodiscard]] const Notes& notes() const { return notes_; }
  [[nodiscard]] bool idle() const { return !preparer.busy() && player.caught_up(); }
  [[nodiscard]] const Viewpoint& view() const { return view_; }
  void set_view(const Viewpoint& view);
  [[nodiscard]] const Annotations& annotations() const { return annotations_; }
  void annotate(const std::function<void(Annotations&)>& change);
  void select(const std::vector<int>& rows);
  // The row under the pointer in any view, or −1.
  [[nodiscard]] int pointed_row() const { return pointed_row_; }
  void point_at(int row);
  [[nodiscard]] const ViewLayout& layout() const { return layout_; }
  void arrange(const std::function<void(ViewLayout&)>& change);

  [[nodiscard]] State state() const;
  [[nodiscard]] bool current() const { return state() == State::Current; }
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
  void pointed_changed();
  void layout_changed();
  void edits_set_aside();

 private:
  friend class EditCommand;
  // Makes the Experiment the Setup; `done` runs first. `table`, if given, stands for its source.
  void prepare(const std::function<void(const SetupPtr&)>& done, const TablePtr& table = {},
               const KeptRuns& runs = {});
  void edit(const QString& description, const std::function<void(Experiment&)>& change, int gesture);
  void record(EditCommand* command);
  void end_request();
  void serve_waiting();
  void return_to(const Setup& earlier, const KeptRuns& runs);
  void begin_document(const SetupPtr& setup, const Notes& notes, const ProjectFile& file);
  void begin_project(const Project& project, const Notes& notes, const ProjectFile& file, bool saved);
  void show(const Playback& playback);

  std::optional<State> request_;  // Opening or Preparing, while the preparer is at it
  int requests_ = 0;
  std::optional<Experiment> draft_;             // with a change that is not on the undo stack yet
  Setup committed_;                             // the Experiment and its table where the undo stack stands
  SetupPtr prepared_;                           // the newest; the Playback's lags behind it while Starting
  std::vector<std::function<void()>> waiting_;  // for Current
  Notes notes_;
  Playback playback_;
  Viewpoint view_;
  std::optional<std::pair<TablePtr, Viewpoint>> opening_view_;  // for the table that is on its way

  Annotations annotations_;
  int pointed_row_ = -1;
  ViewLayout layout_;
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
