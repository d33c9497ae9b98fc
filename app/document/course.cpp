#include "app/document/course.h"

#include <QSettings>

#include "core/training/changes.h"

namespace sx {

LessonProgress LessonProgress::of(const Lesson& lesson) {
  const QStringList kept = QSettings().value("lessons/" + lesson.name).toString().split(' ');
  LessonProgress progress{{}, std::clamp(kept[0].toInt(), 0, length(lesson.steps) - 1)};
  for (int step = 0; step < length(lesson.steps); ++step) {
    if (kept.mid(1).contains(QString::number(step))) progress.done << step;
  }
  return progress;
}

Course::Course(Document& document) : document_(document) {
  connect(&document, &Document::replacing, this,
          [this] { std::exchange(arriving_, false) ? Q_EMIT stepped() : close(); });
  connect(&document, &Document::playback_changed, this, &Course::update);
  connect(&document, &Document::layout_changed, this, &Course::update);
}

void Course::open(const Lesson& lesson, int index) {
  // The question's numbers are those of the scene as it opens, whatever is tried afterwards.
  const auto question = std::make_shared<Wording>(lesson.steps[index].text);
  const auto make = [question, step = lesson.steps[index]] {
    Project scene = scene_of(step);
    const std::vector<SnapshotPtr> runs = runs_of(scene);
    for (auto& [language, text] : question->texts)
      text = read_step({.text = step.text}, runs, step.layout.choices, language).text;
    return scene;
  };
  document_.open_scene(make, [=, this] {
    question_ = *question;
    reader.cancel();
    lesson_ = lesson;
    index_ = index;
    answered_ = -1;
    arriving_ = true;
    explains_ = false;
    revealed_.reset();
    reading_ = {};
    remember(!step().has_task());
    // Only once the scene is there, since its arrival clears the probe.
    QMetaObject::invokeMethod(
        this,
        [this] {
          document_.when_current([this] {
            if (active() && step().probe_fits(document_.setup()->data()))
              document_.annotate([this](Annotations& a) { a.probe = Probe{step().probe}; });
          });
        },
        Qt::QueuedConnection);
  });
}

void Course::close() {
  if (!active()) return;
  reader.cancel();
  lesson_ = {};
  Q_EMIT stepped();
}

void Course::set_language(const QString& code) {
  if (std::exchange(language_, code) != code) revealed_.reset();
}

void Course::remember(bool done) {
  if (lesson_.name.isEmpty()) return;
  QStringList kept{QString::number(index_)};
  for (const int step : LessonProgress::of(lesson_).done) kept << QString::number(step);
  if (done && !kept.mid(1).contains(kept[0])) kept << kept[0];
  QSettings().setValue("lessons/" + lesson_.name, kept.join(' '));
}

void Course::answer(int index) {
  if (answered_ >= 0) return;
  answered_ = index;
  remember(true);
  solve();
}

// From the step's own scene, whatever has been tried since.
void Course::solve() {
  Options changes;
  document_.arrange([&](ViewLayout& layout) { changes = step().outcome_in(layout); });
  Experiment solved = step().experiment();
  attempt([&] { change_experiment(solved, changes_of(changes)); });
  try_out(changes_between(document_.experiment(), solved));
  Q_EMIT read();
}

void Course::try_out(const Options& changes, int gesture) {
  if (!document_.setup()) return;
  const bool live = std::ranges::any_of(changes, [this](const auto& change) {
    const Parameter* parameter = document_.setup()->plan().settings.find(change.first);
    return parameter != nullptr && parameter->live;
  });
  ++pending_;
  reader.cancel();
  if (live) document_.player.rewind();
  document_.set(changes_of(changes), gesture);
  document_.when_current([=, this] {
    --pending_;
    const SnapshotPtr run = document_.snapshot();
    if (!active() || !run) return;
    if (live) document_.player.rewind();
    // A scene that opened on its result goes on showing results, and any other plays.
    if (!run->demonstrates && (live || !run->finished()))
      step().at == LessonStep::kEnd || gesture != 0 ? document_.player.finish() : document_.player.play();
    update();
  });
}

// The numbers wait until the runs rest. Those of a prediction stay as they were once the student moves on.
void Course::update() {
  if (!active() || !document_.current() || pending_ > 0) return;
  const Playback& playback = document_.playback();
  if (playback.playing || !document_.player.caught_up()) return reader.cancel();
  const bool over =
      playback.snapshots[0] && (playback.snapshots[0]->finished() || playback.snapshots[0]->demonstrates);
  if (revealed_ && (!over || revealed_ != document_.experiment())) return;
  reader.run([this, over, playback, shown = step(), choices = document_.layout().choices,
              language = language_](const Worker::Post& post) {
    post([this, over, playback, reading = read_step(shown, playback.snapshots, choices, language)] {
      reading_ = reading;
      explains_ = reading.reached || (answered_ >= 0 && over) || !step().has_task();
      if (answered_ >= 0 && over) revealed_ = playback.setup->experiment;
      if (reading.reached) remember(true);
      Q_EMIT read();
    });
  });
}

}  // namespace sx
