#include "app/document/document.h"

#include "core/analysis/pairs.h"
#include "core/features/pixel_grid.h"
#include "core/notes/training.h"
#include "core/projection/choice.h"

namespace sx {

// The one command: any change of the Experiment.
class EditCommand : public QUndoCommand {
 public:
  EditCommand(Document& document, const QString& description, const Setup& before, const Setup& after,
              int gesture)
      : QUndoCommand(description),
        document_(&document),
        before_(state_of(before)),
        after_(state_of(after)),
        gesture_(gesture) {}

  [[nodiscard]] int id() const override { return gesture_ == 0 ? -1 : gesture_; }
  bool mergeWith(const QUndoCommand* other) override {
    after_ = static_cast<const EditCommand*>(other)->after_;
    return true;
  }
  void undo() override { go_to(before_); }
  void redo() override {
    if (std::exchange(pushed_, true)) go_to(after_);  // it is pushed once it has been carried out
  }

 private:
  // With the table as it was read, since the file may have changed since.
  static Setup state_of(const Setup& setup) {
    return {setup.experiment, setup.experiment.source.path.isEmpty() ? nullptr : setup.source};
  }

  void go_to(const Setup& state) {
    document_->preparer.cancel();
    document_->opening_ = false;
    document_->wanted_ = document_->recorded_ = state.experiment;
    document_->recorded_table_ = state.source;
    document_->prepare({}, state.source);
  }

  Document* document_;
  Setup before_, after_;
  int gesture_;
  bool pushed_ = false;
};

namespace {

// The notes, and whatever else the GUI thread would otherwise have to wait for.
Notes warm_up(const Setup& setup) {
  if (length(setup.data().encoding.inputs) > 2) ranked_pairs(setup.data());
  pixel_grid(setup.data());
  return setup.notes();
}

int64_t end_of(const Project& project) {
  const std::optional<Timeline>& timeline = project.timelines[0];
  return timeline ? timeline->end : 0;
}

}  // namespace

Document::Document() {
  undo_stack.setUndoLimit(500);
  connect(&player, &Player::advanced, this, &Document::show);
}

int Document::new_gesture() {
  static int last = 0;
  return ++last;
}

void Document::begin_document(const SetupPtr& setup, const Notes& notes, const QString& path) {
  opening_ = false;
  wanted_ = recorded_ = setup->experiment;
  recorded_table_ = setup->source;
  prepared_ = setup;
  notes_ = notes;
  project_path_ = path;
  undo_stack.clear();
  undo_stack.setClean();
  if (wanted_.source.pasted && path.isEmpty()) undo_stack.resetClean();
  Q_EMIT replacing();
}

void Document::open(const Experiment& experiment) {
  cancel_preparing();
  opening_ = true;
  preparer.run(
      [=, this](const Worker::Post& post) {
        const SetupPtr setup = set_up(experiment);
        if (setup->plan().blocker && setup->source->rows() > 0) throw Error(setup->plan().blocker);
        post([=, this, notes = warm_up(*setup)] {
          begin_document(setup, notes, {});
          opening_view_ = {setup->source, opening_view(setup->data())};
          player.load(setup, true);
          Q_EMIT opened();
        });
      },
      [=, this](const Note& cause) {
        opening_ = false;
        Q_EMIT open_failed(experiment, cause);
      });
}

void Document::open_project(const QString& path, const Edit& then, bool recovered) {
  cancel_preparing();
  opening_ = true;
  preparer.run(
      [=, this](const Worker::Post& post) {
        const Project project = load_project(path);
        for (int i = 0; i < length(project.timelines); ++i) {
          if (const auto& saved = project.timelines[i])
            std::ignore = Run(project.setup->plans[i], *saved);  // throws if it is unsound
        }
        post([=, this, notes = warm_up(*project.setup)] {
          begin_document(project.setup, notes, recovered ? QString() : path);
          if (recovered) undo_stack.resetClean();
          saved_end_ = end_of(project);
          opening_view_ = {project.setup->source, project.view};
          player.restore(project);
          Q_EMIT opened();
          if (then) edit(Tr::tr("change settings"), then);
        });
      },
      [=, this](const Note& cause) {
        opening_ = false;
        Q_EMIT open_failed({.source = Source::file(path)}, cause);
      });
}

void Document::edit(const QString& description, const Edit& change, int gesture) {
  if (!prepared_) return;
  Experiment changed = wanted_;
  const Note problem = opening_ ? Note() : attempt([&] { change(changed); });
  if (problem) Q_EMIT failed(problem);
  if (problem || changed == wanted_) {
    if (setup()) Q_EMIT setup_changed();  // nothing is on show yet while the first project opens
    return;
  }
  wanted_ = changed;
  Q_EMIT edit_begun();
  prepare([=, this](const SetupPtr& setup) {
    undo_stack.push(new EditCommand(
        *this, description,
        {std::exchange(recorded_, setup->experiment), std::exchange(recorded_table_, setup->source)}, *setup,
        gesture));
  });
}

void Document::set(const Remedy& options, int gesture) {
  edit(
      Tr::tr("set %1").arg(options.back().first),
      [&](Experiment& experiment) { apply_remedy(experiment, options); }, gesture);
}

void Document::prepare(const std::function<void(const SetupPtr&)>& done, const TablePtr& table) {
  preparer.run(
      [=, this, experiment = wanted_, previous = prepared_](const Worker::Post& post) {
        const Setup as_read{experiment, table};
        const SetupPtr setup =
            set_up(experiment, table && table != previous->source ? &as_read : previous.get());
        post([=, this, notes = warm_up(*setup)] {
          if (done) done(setup);
          if (wanted_ == experiment) wanted_ = setup->experiment;
          prepared_ = setup;
          notes_ = notes;
          player.load(setup, false);
        });
      },
      [this, experiment = wanted_](const Note& cause) {
        if (wanted_ != experiment) return;
        cancel_preparing();
        Q_EMIT failed(cause);
      });
}

void Document::cancel_preparing() {
  preparer.cancel();
  opening_ = false;
  if (!prepared_) return;
  if (recorded_ != prepared_->experiment) undo_stack.resetClean();  // an undo was cut short
  wanted_ = recorded_ = prepared_->experiment;
  recorded_table_ = prepared_->source;
  if (setup()) Q_EMIT setup_changed();
}

void Document::undo() { wanted_ != recorded_ ? cancel_preparing() : undo_stack.undo(); }

void Document::when_current(const std::function<void()>& then) {
  current() ? then() : QTimer::singleShot(10, this, [=, this] { when_current(then); });
}

bool Document::modified() const {
  const bool trained =
      !project_path_.isEmpty() && current() && snapshot() && snapshot()->timeline.end > saved_end_;
  return !undo_stack.isClean() || wanted_ != recorded_ || trained;
}

void Document::announce() {
  if (!setup()) return;
  Q_EMIT setup_changed();
  Q_EMIT playback_changed();
}

void Document::reword() {
  if (prepared_ && !opening_) prepare({});
}

// The same axes if the inputs that they show are still there.
View Document::view_for(const Setup& next) const {
  const Dataset& before = setup()->data();
  const Dataset& after = next.data();
  const QStringList old_names = before.input_names();
  const QStringList new_names = after.input_names();
  if (before.target_name() != after.target_name() || before.roles.task != after.roles.task)
    return opening_view(after);
  View view = view_;
  if (old_names != new_names) {
    const auto moved = [&](int input) {
      return input < 0 ? length(new_names) : static_cast<int>(new_names.indexOf(old_names[input]));
    };
    view.axes.x = view_.axes.y < 0 || moved(view_.axes.y) < 0 ? -1 : moved(view_.axes.x);
    view.axes.y = moved(view_.axes.y);
    view.axes.slice.clear();
    // Two columns were no choice while there were no others.
    if (length(old_names) <= 2 && length(new_names) > 2) return opening_view(after);
    if (length(new_names) <= 2) view = {view.axes, view.range, view.equal_aspect};
  }
  const bool rescaled = (view.axes.scaled || view.axes.kind == ProjectionKind::Components) &&
                        before.preparation.scaling != after.preparation.scaling;
  if (rescaled || setup()->source != next.source) view.range.reset();
  view = carried_over(view, after);
  return subject_of(*setup()) == subject_of(next) ? view : view.outdated();
}

void Document::show(const Playback& playback) {
  if (playback.failure) Q_EMIT failed(playback.failure);
  if (!playback.setup) return;
  const bool new_setup = playback.setup != setup();
  if (new_setup) {
    const bool fresh = opening_view_ && opening_view_->first == playback.setup->source;
    view_ = fresh ? opening_view_->second
                  : (setup() ? view_for(*playback.setup) : opening_view(playback.setup->data()));
    if (fresh) opening_view_.reset();
    const bool same_rows = !fresh && setup() && setup()->source == playback.setup->source &&
                           setup()->data().roles == playback.setup->data().roles &&
                           setup()->data().input_names() == playback.setup->data().input_names();
    annotations_ = same_rows ? Annotations{annotations_.selection, annotations_.probe} : Annotations{};
  }
  const bool first_run = !snapshot() && playback.snapshots[0];  // a large table is shown before its model
  playback_ = playback;
  if (new_setup || first_run) Q_EMIT setup_changed();
  Q_EMIT playback_changed();
}

void Document::set_view(const View& view) {
  if (!setup() || view == view_ || (view.axes != view_.axes && !axes_fit(view.axes, setup()->data()))) return;
  view_ = view;
  Q_EMIT view_changed();
}

void Document::annotate(const std::function<void(Annotations&)>& change) {
  change(annotations_);
  Q_EMIT annotations_changed();
}

void Document::select(const std::vector<int>& rows) {
  auto selection = std::make_shared<std::vector<bool>>(setup()->table->rows());
  for (const int row : rows) {
    if (row < length(*selection)) (*selection)[row] = true;
  }
  annotate([&](Annotations& a) { a.selection = rows.empty() ? nullptr : selection; });
}

Project Document::project() const {
  Project project{setup(), view_, {}};
  for (const SnapshotPtr& shot : playback_.snapshots)
    project.timelines.push_back(shot ? std::optional(shot->timeline) : std::nullopt);
  return project;
}

void Document::mark_saved(const QString& path, const Project& saved) {
  if (saved.setup->source != prepared_->source) return;  // something else was opened meanwhile
  project_path_ = path;
  saved_end_ = end_of(saved);
  if (saved.setup->experiment == recorded_) undo_stack.setClean();
}

}  // namespace sx
