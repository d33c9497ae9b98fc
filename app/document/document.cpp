#include "app/document/document.h"

#include "core/analysis/pairs.h"
#include "core/features/pixel_grid.h"
#include "core/notes/training.h"
#include "core/projection/choice.h"

namespace sx {

namespace {

constexpr double kMostKeptBytes = 5e8;  // of the runs that undo can bring back, besides the last

// The notes, and whatever else the GUI thread would otherwise have to wait for.
Notes warm_up(const Setup& setup) {
  if (length(setup.data().encoding.inputs) > 2) ranked_pairs(setup.data());
  pixel_grid(setup.data());
  for (const Plan& plan : setup.plans) std::ignore = plan.data->fitted();
  return setup.notes();
}

// How far a run has gone, and through how many changes.
std::pair<int64_t, int> progress_of(const Timeline* timeline) {
  if (timeline == nullptr || timeline->end == 0) return {};
  return {timeline->end, length(timeline->changes)};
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

void Document::begin_document(const SetupPtr& setup, const Notes& notes, const ProjectFile& file) {
  opening_ = false;
  wanted_ = recorded_ = setup->experiment;
  recorded_table_ = setup->source;
  prepared_ = setup;
  notes_ = notes;
  file_ = {file.path, file.stamp, file_.opening + 1};
  returning_ = {};
  saved_ = wanted_.source.pasted ? std::nullopt : std::optional(Saved{wanted_});
  undo_stack.clear();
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

void Document::open_project(const QString& path, const Edit& then,
                            const std::optional<ProjectFile>& copy_of) {
  cancel_preparing();
  opening_ = true;
  preparer.run(
      [=, this](const Worker::Post& post) {
        const ProjectFile file = copy_of.value_or(ProjectFile{path, project_stamp(path)});
        const Project project = load_project(path);
        post([=, this, notes = warm_up(*project.setup)] {
          begin_document(project.setup, notes, file);
          copy_of ? saved_.reset() : mark_saved(file_, project);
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

void Document::edit(const QString& description, const Edit& change, int gesture,
                    const std::function<void()>& done) {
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
    record(new EditCommand(
        *this, description,
        {std::exchange(recorded_, setup->experiment), std::exchange(recorded_table_, setup->source)}, *setup,
        gesture));
    if (done) done();
  });
}

void Document::record(EditCommand* command) {
  returning_ = {};
  undo_stack.push(command);
  double room = kMostKeptBytes;
  for (int i = undo_stack.count() - 2; i >= 0; --i)
    room = static_cast<const EditCommand*>(undo_stack.command(i))->keep_within(room);
}

void Document::rewind() {
  if (current() && snapshot() &&
      (snapshot()->timeline.position > 0 || length(snapshot()->timeline.changes) > 1))
    record(new EditCommand(*this, Tr::tr("go back to the start"), *setup(), *setup(), 0));
  player.rewind();
}

void Document::return_to(const Setup& earlier, const KeptRuns& runs) {
  preparer.cancel();
  opening_ = false;
  wanted_ = recorded_ = earlier.experiment;
  recorded_table_ = earlier.source;
  returning_ = {earlier.experiment, runs};
  prepare({}, earlier.source, runs);
}

void Document::set(const Remedy& options, int gesture) {
  edit(
      Tr::tr("set %1").arg(options.back().first),
      [&](Experiment& experiment) { apply_remedy(experiment, options); }, gesture);
}

void Document::prepare(const std::function<void(const SetupPtr&)>& done, const TablePtr& table,
                       const KeptRuns& runs) {
  preparer.run(
      [=, this, experiment = wanted_, previous = prepared_](const Worker::Post& post) {
        const Setup as_read{experiment, table};
        const SetupPtr setup =
            set_up(experiment, table && table != previous->source ? &as_read : previous.get(), runs.fitted);
        post([=, this, notes = warm_up(*setup)] {
          if (done) done(setup);
          if (wanted_ == experiment) wanted_ = setup->experiment;
          prepared_ = setup;
          notes_ = notes;
          player.load(setup, false, runs);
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
  wanted_ = recorded_ = prepared_->experiment;
  recorded_table_ = prepared_->source;
  if (setup()) Q_EMIT setup_changed();
}

void Document::undo() { wanted_ != recorded_ ? cancel_preparing() : undo_stack.undo(); }

void Document::when_current(const std::function<void()>& then) {
  current() ? then() : QTimer::singleShot(10, this, [=, this] { when_current(then); });
}

bool Document::modified() const {
  if (!saved_ || wanted_ != saved_->experiment) return true;
  if (!current()) return false;
  if (file_.path.isEmpty()) return trained_long();
  return !std::ranges::equal(playback_.snapshots, saved_->progress, {}, [](const SnapshotPtr& run) {
    return progress_of(run ? &run->timeline : nullptr);
  });
}

bool Document::trained_long() const {
  return std::ranges::any_of(playback_.snapshots, [this](const SnapshotPtr& run) {
    return run && !run->demonstrates && run->timeline.end > 0 && run->timeline.seconds > long_training;
  });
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

void Document::mark_saved(const ProjectFile& file, const Project& saved) {
  if (file.opening != file_.opening) return;  // something else was opened meanwhile
  file_ = file;
  Saved state{saved.setup->experiment};
  for (const std::optional<Timeline>& timeline : saved.timelines)
    state.progress.push_back(progress_of(timeline ? &*timeline : nullptr));
  saved_ = std::move(state);
  Q_EMIT saved_changed();
}

}  // namespace sx
