#include "app/document/document.h"

#include "app/document/edit_command.h"
#include "core/analysis/pairs.h"
#include "core/features/pixel_grid.h"
#include "core/notes/training.h"
#include "core/projection/choice.h"
#include "core/training/changes.h"

namespace sx {

namespace {

constexpr double kMostKeptBytes = 5e8;  // of the runs that undo can bring back, besides the last

// The notes, and whatever else the GUI thread would otherwise have to wait for.
Notes warm_up(const Setup& setup) {
  if (length(setup.data().encoding.inputs) > 2) ranked_pairs(setup.data());
  pixel_grid(setup.data());
  for (const Plan& plan : setup.plans) default_metric(*plan.data);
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

Document::State Document::state() const {
  if (request_) return *request_;
  if (!prepared_) return State::Empty;
  return setup() == prepared_ ? State::Current : State::Starting;
}

void Document::end_request() {
  request_.reset();
  draft_.reset();
}

void Document::begin_document(const SetupPtr& setup, const Notes& notes, const ProjectFile& file) {
  end_request();
  committed_ = {setup->experiment, setup->source};
  prepared_ = setup;
  notes_ = notes;
  file_ = {file.path, file.stamp, file_.opening + 1};
  returning_ = {};
  saved_ = experiment().source.pasted ? std::nullopt : std::optional(Saved{experiment()});
  undo_stack.clear();
  Q_EMIT replacing();
}

void Document::open(const Experiment& experiment) {
  cancel_preparing();
  request_ = State::Opening;
  preparer.run(
      [=, this](const Worker::Post& post) {
        const SetupPtr setup = set_up(experiment);
        if (setup->plan().blocker && setup->source->rows() > 0) throw Error(setup->plan().blocker);
        post([=, this, notes = warm_up(*setup)] {
          begin_document(setup, notes, {});
          opening_view_ = {setup->source, opening_view(setup->data())};
          arrange([](ViewLayout& layout) { layout = {}; });
          player.load(setup, true);
          Q_EMIT opened();
        });
      },
      [=, this](const Note& cause) {
        end_request();
        Q_EMIT open_failed(experiment, cause);
        serve_waiting();
      });
}

void Document::begin_project(const Project& project, const Notes& notes, const ProjectFile& file,
                             bool saved) {
  begin_document(project.setup, notes, file);
  saved ? mark_saved(file_, project) : saved_.reset();
  opening_view_ = {project.setup->source, project.view};
  arrange([&](ViewLayout& layout) { layout = project.layout; });
  player.restore(project);
  Q_EMIT opened();
}

void Document::open_scene(const std::function<Project()>& make, const std::function<void()>& arriving) {
  cancel_preparing();
  request_ = State::Opening;
  preparer.run(
      [=, this](const Worker::Post& post) {
        const Project scene = make();
        post([=, this, notes = warm_up(*scene.setup)] {
          arriving();
          begin_project(scene, notes, {}, true);
        });
      },
      [this](const Note& cause) {
        end_request();
        Q_EMIT open_failed({}, cause);
        serve_waiting();
      });
}

void Document::open_project(const QString& path, const Remedy& then,
                            const std::optional<ProjectFile>& copy_of) {
  cancel_preparing();
  request_ = State::Opening;
  preparer.run(
      [=, this](const Worker::Post& post) {
        const ProjectFile file = copy_of.value_or(ProjectFile{path, project_stamp(path)});
        const Project project = load_project(path);
        post([=, this, notes = warm_up(*project.setup)] {
          begin_project(project, notes, file, !copy_of);
          if (!then.empty()) set(then);
        });
      },
      [=, this](const Note& cause) {
        end_request();
        Q_EMIT open_failed({.source = Source::file(path)}, cause);
        serve_waiting();
      });
}

void Document::set(const Remedy& changes, int gesture) {
  if (changes.empty()) return;
  edit(
      Tr::tr("set %1").arg(changes.back().first),
      [&](Experiment& next) { change_experiment(next, changes, prepared_.get()); }, gesture);
}

void Document::edit_rows(const std::function<void(Edits&)>& change, int gesture) {
  edit(Tr::tr("draw"), [&](Experiment& next) { change(next.edits); }, gesture);
}

void Document::edit(const QString& description, const std::function<void(Experiment&)>& change, int gesture) {
  if (!prepared_) return;
  Experiment changed = experiment();
  const Note problem = state() == State::Opening ? Note() : attempt([&] { change(changed); });
  if (problem) Q_EMIT failed(problem);
  if (problem || changed == experiment()) {
    if (setup()) Q_EMIT setup_changed();  // nothing is on show yet while the first project opens
    return;
  }
  draft_ = changed;
  Q_EMIT edit_begun();
  prepare([=, this](const SetupPtr& setup) {
    const Setup before = std::exchange(committed_, {setup->experiment, setup->source});
    record(new EditCommand(*this, description, before, *setup, gesture));
    if (!before.experiment.edits.empty() && setup->experiment.edits.empty()) Q_EMIT edits_set_aside();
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
  end_request();
  committed_ = earlier;
  returning_ = {earlier.experiment, runs};
  prepare({}, earlier.source, runs);
}

void Document::prepare(const std::function<void(const SetupPtr&)>& done, const TablePtr& table,
                       const KeptRuns& runs) {
  request_ = State::Preparing;
  const int request = ++requests_;
  preparer.run(
      [=, this, wanted = experiment(), previous = prepared_](const Worker::Post& post) {
        const Setup as_read{wanted, table};
        const SetupPtr setup =
            set_up(wanted, table && table != previous->source ? &as_read : previous.get(), runs.fitted);
        post([=, this, notes = warm_up(*setup)] {
          if (done) done(setup);
          if (request == requests_) end_request();
          prepared_ = setup;
          notes_ = notes;
          player.load(setup, false, runs);
        });
      },
      [=, this](const Note& cause) {
        if (request != requests_) return;
        cancel_preparing();
        Q_EMIT failed(cause);
      });
}

void Document::cancel_preparing() {
  preparer.cancel();
  end_request();
  if (!prepared_) return;
  committed_ = {prepared_->experiment, prepared_->source};
  if (setup()) Q_EMIT setup_changed();
  serve_waiting();
}

void Document::undo() { draft_ ? cancel_preparing() : undo_stack.undo(); }

void Document::when_current(const std::function<void()>& then) {
  waiting_.push_back(then);
  serve_waiting();
}

void Document::serve_waiting() {
  while (current() && !waiting_.empty()) {
    const std::function<void()> next = waiting_.front();
    waiting_.erase(waiting_.begin());
    next();
  }
}

bool Document::modified() const {
  if (!saved_ || experiment() != saved_->experiment) return true;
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
  if (state() != State::Empty && state() != State::Opening && !draft_) prepare({});
}

void Document::show(const Playback& playback) {
  if (playback.failure) Q_EMIT failed(playback.failure);
  if (!playback.setup) return;
  const bool new_setup = playback.setup != setup();
  if (new_setup) {
    const bool fresh = opening_view_ && opening_view_->first == playback.setup->source;
    view_ = fresh ? opening_view_->second
                  : (setup() ? view_after(view_, *setup(), *playback.setup)
                             : opening_view(playback.setup->data()));
    if (fresh) opening_view_.reset();
    const bool same_rows = !fresh && setup() && setup()->source == playback.setup->source &&
                           setup()->data().roles == playback.setup->data().roles &&
                           setup()->data().input_names() == playback.setup->data().input_names();
    const bool flips = annotations_.flips;
    annotations_ = same_rows ? Annotations{annotations_.selection, annotations_.probe} : Annotations{};
    annotations_.flips = flips;
    pointed_row_ = -1;
  }
  const bool first_run = !snapshot() && playback.snapshots[0];  // a large table is shown before its model
  playback_ = playback;
  if (new_setup || first_run) Q_EMIT setup_changed();
  Q_EMIT playback_changed();
  serve_waiting();
}

void Document::set_view(const Viewpoint& view) {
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

void Document::point_at(int row) {
  if (pointed_row_ == row) return;
  pointed_row_ = row;
  Q_EMIT pointed_changed();
}

void Document::arrange(const std::function<void(ViewLayout&)>& change) {
  const ViewLayout before = layout_;
  change(layout_);
  if (layout_ != before) Q_EMIT layout_changed();
}

Project Document::project() const {
  Project project{setup(), view_, {}, layout_};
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
