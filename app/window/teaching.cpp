#include "app/window/teaching.h"

#include <QFileInfo>

#include "app/figures/slides.h"
#include "app/views/catalog.h"
#include "core/lessons/lesson_file.h"

namespace sx {

Teaching::Teaching(Workbench& bench, Files& files, FileTasks& file_tasks, QWidget* window)
    : course_(&bench.course),
      document_(&bench.document),
      files_(&files),
      file_tasks_(&file_tasks),
      window_(window) {
  bench.track(loader_, QT_TRANSLATE_NOOP("sx::Tr", "Reading and preparing…"));
  connect(&files, &Files::lesson_chosen, this, &Teaching::open_path);
  // A lesson with a fault still opens, and says what it is.
  connect(document_, &Document::opened, this, [this] {
    wanted_ = failed_ = -1;
    if (fault_ && course_->active()) Q_EMIT document_->failed(fault_);
    fault_ = {};
  });
  connect(document_, &Document::open_failed, this, [this] { failed_ = wanted_; });
}

void Teaching::take(const Lesson& lesson) {
  const LessonProgress progress = lesson.name.isEmpty() ? LessonProgress{} : LessonProgress::of(lesson);
  leave_scene([=, this] { course_->open(lesson, progress.completes(lesson) ? 0 : progress.last); });
}

// What a student has moved in a step is not worth a question. Drawn rows and a project are.
void Teaching::leave_scene(const std::function<void()>& then) {
  const bool only_tried = course_->active() && document_->project_path().isEmpty() &&
                          document_->experiment().edits == course_->step().edits;
  only_tried ? then() : files_->ask_to_save(false, then);
}

void Teaching::open_path(const QString& path) {
  loader_.run(
      [this, path](const Worker::Post& post) {
        const Lesson lesson = load_lesson(path);
        post([this, path, lesson, fault = first_fault_of(lesson)] {
          Files::remember(path);
          fault_ = fault;
          take(lesson);
        });
      },
      [this, path](const Note& cause) {
        Q_EMIT document_->open_failed(
            {}, Note(kVerbatim, Tr::tr("%1: %2").arg(QFileInfo(path).fileName(), cause.text())));
      });
}

void Teaching::go_to(int index) {
  if (!course_->active()) return;
  // A second press goes past a step that would not open.
  if (const int way = index - course_->index(); failed_ >= 0 && (failed_ - course_->index()) * way > 0)
    index = failed_ + way;
  if (index < 0) return;
  wanted_ = index;
  if (index < length(course_->lesson().steps))
    return leave_scene([this, index, lesson = course_->lesson()] { course_->open(lesson, index); });
  const std::vector<Lesson>& all = built_in_lessons();
  const auto found = std::ranges::find(all, course_->lesson().name, &Lesson::name);
  all.end() - found > 1 ? take(*(found + 1)) : course_->close();
}

const Lesson* Teaching::next_in_course() {
  const std::vector<Lesson>& all = built_in_lessons();
  const auto found = std::ranges::find_if(
      all, [](const Lesson& lesson) { return !LessonProgress::of(lesson).completes(lesson); });
  return found != all.end() ? &*found : nullptr;
}

void Teaching::write(bool from_open_lesson) {
  ask_to_keep([this, from_open_lesson] {
    const bool copies = from_open_lesson && course_->active();
    Lesson lesson = copies ? course_->lesson() : Lesson{.title = {{{{}, Tr::tr("My lesson")}}}};
    lesson.name.clear();
    course_->draft = LessonDraft{lesson, lesson, copies ? course_->index() : -1};
    course_->close();
    Q_EMIT draft_changed();
  });
}

void Teaching::show_scene() {
  const std::optional<LessonDraft>& draft = course_->draft;
  if (!draft || draft->selected < 0) return;
  files_->ask_to_save(false, [this, step = draft->lesson.steps[draft->selected]] {
    document_->open_scene([step] { return scene_of(step); }, [] {});
  });
}

void Teaching::try_draft() {
  if (const std::optional<LessonDraft>& draft = course_->draft; draft && draft->selected >= 0)
    files_->ask_to_save(
        false, [this, lesson = draft->lesson, index = draft->selected] { course_->open(lesson, index); });
}

QString Teaching::file_name(const Lesson& lesson, const QString& ending) const {
  return safe_name(lesson.title.in(course_->language()).remove('?')) + ending;
}

void Teaching::save(const std::function<void()>& then) {
  if (!course_->draft) return;
  const Lesson lesson = course_->draft->lesson;
  ask_for_path(window_, Tr::tr("Save lesson"), {Tr::tr("Separatrix lesson") + " (*" + kLessonEnding + ')'},
               file_name(lesson, kLessonEnding), [=, this](const QString& path) {
                 file_tasks_->write(path, [=, this](const Worker::Post& post) {
                   save_bytes(lesson_bytes(lesson), path);
                   on_gui_thread(post, [=, this] {
                     if (course_->draft) course_->draft->saved = lesson;
                     Files::remember(path);
                     if (then) then();
                   });
                   if (const Note fault = first_fault_of(lesson))
                     throw Error(kVerbatim, Tr::tr("It was saved. %1").arg(fault.text()));
                 });
               });
}

void Teaching::save_slides() {
  const Lesson lesson = course_->active() || !course_->draft ? course_->lesson() : course_->draft->lesson;
  if (lesson.steps.empty()) return;
  ask_for_path(
      window_, Tr::tr("Save slides"), {"PDF (*.pdf)"}, file_name(lesson, ".pdf"),
      [this, lesson](const QString& path) {
        file_tasks_->write(path, [lesson, path, language = course_->language(),
                                  theme = Theme::current()](const Worker::Post& post) {
          save_bytes(
              on_gui_thread(post, [pages = slides_of(lesson, language, theme)] { return paint_pdf(pages); }),
              path);
        });
      });
}

bool Teaching::unsaved() const {
  const std::optional<LessonDraft>& draft = course_->draft;
  return draft && !draft->lesson.steps.empty() && draft->lesson != draft->saved;
}

void Teaching::ask_to_keep(const std::function<void()>& then) {
  if (!unsaved()) return then();
  ask_save_or_discard(
      window_, Tr::tr("Save the lesson that you are writing?"), [=, this] { save(then); }, then);
}

void Teaching::stop_writing(const std::function<void()>& then) {
  ask_to_keep([this, then] {
    course_->draft.reset();
    Q_EMIT draft_changed();
    if (then) then();
  });
}

}  // namespace sx
