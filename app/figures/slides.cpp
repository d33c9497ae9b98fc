#include "app/figures/slides.h"

#include "app/figures/poster.h"
#include "app/views/catalog.h"
#include "core/lessons/quantities.h"
#include "core/math/job.h"

namespace sx {
namespace {

constexpr QSize kSlide(1024, 576);
constexpr int kEdge = 24;

// Returns where it ends.
double add_words(Drawing& drawing, double top, const QString& text, int size, const QColor& colour,
                 bool strong = false) {
  if (text.isEmpty()) return top;
  const QRectF box = QFontMetricsF(plot_font(size, strong))
                         .boundingRect({kEdge, top, kSlide.width() - 2.0 * kEdge, 0}, Qt::TextWordWrap, text);
  drawing.texts.push_back({.box = {kEdge, top, kSlide.width() - 2.0 * kEdge, box.height()},
                           .text = text,
                           .colour = colour,
                           .size = size,
                           .strong = strong,
                           .wrapped = true});
  return box.bottom() + 4;
}

Poster poster_of(const LessonStep& step, bool solved, const Theme& theme) {
  const Project scene = scene_of(step, solved);
  Poster poster{
      {.setup = scene.setup, .viewpoint = scene.view, .choices = scene.layout.choices, .theme = theme}};
  poster.input.runs = runs_of(scene);
  if (step.probe_fits(scene.setup->data())) poster.input.annotations.probe = Probe{step.probe};
  const std::vector<View> offered = views_for(poster.input);
  const QString& beside = scene.layout.staged.isEmpty() ? scene.layout.tab : scene.layout.staged;
  const bool shown = beside != kMapView && std::ranges::count(offered, beside, &View::name) > 0;
  if (!shown || !scene.layout.alone) poster.stage << kMapView;
  if (shown) poster.stage << beside;
  return poster;
}

Page slide_of(const Lesson& lesson, int index, const QString& language, const Theme& theme) {
  const LessonStep& step = lesson.steps[index];
  Poster after = poster_of(step, true, theme);
  const bool changes = step.has_task() && (!step.outcome.empty() || step.at != LessonStep::kEnd);
  Poster before = changes ? poster_of(step, false, theme) : after;
  const StepReading solved = read_step(step, after.input.runs, after.input.choices, language);
  const QString question = read_step(step, before.input.runs, before.input.choices, language).text;
  QStringList answers;
  for (int i = 0; i < length(step.answers); ++i)
    answers << (i == step.right ? "✓ " : "○ ") + step.answers[i].in(language);

  Drawing head = Drawing::blank(theme);
  double top = add_words(
      head, 12,
      QString("%1   %2/%3").arg(lesson.title.in(language).left(100)).arg(index + 1).arg(length(lesson.steps)),
      19, theme.ink, true);
  top = add_words(head, top, question.simplified(), 15, theme.ink);
  top = add_words(head, top, (answers + solved.goals).join("      "), 13, theme.muted);
  Drawing foot = Drawing::blank(theme);
  const int foot_height =
      solved.explanation.isEmpty()
          ? 0
          : static_cast<int>(add_words(foot, 8, solved.explanation.simplified(), 15, theme.ink)) + 6;
  foot.cells = {{.box = QRectF(0, 0, kSlide.width(), foot_height), .fill = theme.chrome}};

  // Beside the views as they end up stands one of them as it was.
  const int panels = length(after.stage) + (changes ? 1 : 0);
  const int width = (kSlide.width() - kEdge) / panels;
  QRect box(kEdge / 2, static_cast<int>(top), width,
            std::max(200, kSlide.height() - static_cast<int>(top) - foot_height - 4));
  Page page{kSlide};
  const auto add = [&](Poster poster, const QString& label) {
    box.setWidth(width * length(poster.stage));
    if (changes) {
      head.cells.push_back(
          {.box = QRectF(box.left() + 6, box.top(), box.width() - 12, 18), .fill = theme.chrome});
      head.texts.push_back({head.cells.back().box, label, theme.muted, 12, Qt::AlignHCenter, true});
    }
    const QRect room = box.adjusted(0, changes ? 18 : 0, 0, 0);
    poster.input.size = room.size();
    for (const auto& [place, drawing] : Composition(poster).page(1, true).drawings)
      page.drawings.emplace_back(place.translated(room.topLeft()), drawing);
    box.translate(box.width(), 0);
  };
  before.stage =
      QStringList{before.input.choices != after.input.choices ? before.stage.back() : before.stage.front()};
  if (changes) add(before, Tr::tr("Before"));
  add(after, Tr::tr("After"));
  page.drawings.emplace(page.drawings.begin(), QRect({}, kSlide), head);
  if (foot_height > 0)
    page.drawings.emplace_back(QRect(0, kSlide.height() - foot_height, kSlide.width(), foot_height), foot);
  return page;
}

}  // namespace

std::vector<Page> slides_of(const Lesson& lesson, const QString& language, const Theme& theme) {
  if (const Note fault = first_fault_of(lesson)) throw Error(fault);
  std::vector<Page> pages;
  for (int i = 0; i < length(lesson.steps); ++i) {
    report_progress(1.0 * i / length(lesson.steps));
    const QuietScope quiet;
    pages.push_back(slide_of(lesson, i, language, theme));
  }
  return pages;
}

}  // namespace sx
