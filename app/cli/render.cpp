#include "app/cli/render.h"

#include <QFileInfo>

#include "app/cli/opening.h"
#include "app/cli/terminal.h"
#include "app/figures/animation.h"
#include "app/figures/slides.h"
#include "app/map/positions.h"
#include "app/map/scene.h"
#include "app/window/preferences.h"
#include "core/lessons/lesson_file.h"
#include "core/notes/project.h"
#include "core/notes/training.h"
#include "core/notes/usage.h"
#include "core/projection/naming.h"
#include "core/table/csv_writer.h"

namespace sx {
namespace {

constexpr const char* kDashboard = "dashboard";

bool is_yes(const CommandLine& line, const QString& flag, const QString& usual) {
  return Parameter{.name = flag, .choices = {"no", "yes"}}.parse(line.value(flag, usual)) > 0;
}

// A saved run as it was left, or a new one at its end.
SnapshotPtr snapshot_of(const Project& project, int index, bool trained, bool charted) {
  const Plan& plan = project.setup->plans[index];
  if (plan.blocker && index > 0) return nullptr;
  if (const std::optional<Timeline>& saved = project.timelines[index]) return Run(plan, *saved).snapshot();
  Run run(plan, charted);
  if (trained && (charted || !run.trainer().demonstrates())) run.finish();
  return run.snapshot();
}

QSize size_of(const CommandLine& line) {
  const QStringList sides = line.value("size", "1000x800").split('x');
  const QSize size(sides[0].toInt(), sides.value(1).toInt());
  if (sides.size() != 2 || !QRect(300, 300, 7701, 7701).contains(size.width(), size.height()))
    throw UsageError(say::kBadSize, line.value("size"));
  return size;
}

// `trained` is false where only the kind of run matters.
ViewInput input_for(const CommandLine& line, bool trained, bool charted) {
  const bool held = is_yes(line, "hold", "no");
  ViewInput input{.theme = Theme::of(line.value("theme") == "dark"),
                  .size = size_of(line),
                  .with_points = is_yes(line, "points", "yes")};
  Timings seconds;
  const Project project = open_project(line, seconds);
  input.setup = project.setup;
  input.choices = project.layout.choices;
  input.viewpoint =
      line.has("axes") ? viewpoint_named(project.setup->data(), line.value("axes")) : project.view;
  if (held && input.viewpoint.chosen() != ProjectionKind::Columns) throw UsageError(say::kHoldNeedsColumns);
  if (line.has("hold")) input.viewpoint.axes.held = held;
  if (trained) print(project.setup->notes());
  const ProgressBar progress;
  for (int i = 0; i < length(project.setup->plans); ++i)
    input.runs.push_back(snapshot_of(project, i, trained, charted));
  return input;
}

void choose(Poster& poster, const QString& text) {
  std::map<QString, QStringList> offered;
  for (const QString& name : poster.stage) {
    const View view = view_named(name);
    if (view.choices == nullptr || !applies(view, poster.input)) continue;
    for (const Choice& choice : view.choices(poster.input)) offered[choice.name] = choice.values;
  }
  QStringList names;
  for (const auto& [name, values] : offered) names << name;
  for (const QString& item : split_list(text)) {
    const QString name = item.section('=', 0, 0);
    const QString value = item.section('=', 1);
    if (!offered.contains(name))
      throw UsageError(names.empty() ? Note(say::kNothingToChoose)
                                     : Note(say::kBadChoice, "choose", name, names.join(", ")));
    if (!offered[name].contains(value))
      throw UsageError(say::kBadChoice, "choose " + name, value, listed(offered[name], 20));
    poster.input.choices[name] = value;
  }
}

void save_positions(const Frame& map, const QRect& box, double pixels, const QString& path) {
  const QPointF corner = box.topLeft() + QPoint(map.margins.left(), map.margins.top());
  save_file(path, [&](QIODevice& out) {
    write_positions(map, (corner * pixels).toPoint(), pixels / map.scene.ratio, out);
  });
}

int render_lesson(const CommandLine& line) {
  const QString name = line.value("lesson");
  const std::vector<Lesson>& all = built_in_lessons();
  QStringList names;
  for (const Lesson& lesson : all) names << lesson.name;
  if (name == "list") {
    print(names.join('\n') + '\n');
    return 0;
  }
  if (!names.contains(name) && !is_lesson(name) && !QFileInfo::exists(name))
    throw UsageError(say::kBadChoice, "lesson", name, names.join(", "));
  figure_format(line.value("output"), {"pdf"});
  const Lesson lesson = names.contains(name) ? all[names.indexOf(name)] : load_lesson(name);
  const ProgressBar progress;
  save_bytes(paint_pdf(slides_of(lesson, language_in_use(), Theme::of(line.value("theme") == "dark"))),
             line.value("output"));
  return 0;
}

int list_views(const CommandLine& line) {
  for (const View& view : views_for(input_for(line, false, false))) print(view.name + '\n');
  print(QString(kDashboard) + '\n');
  return 0;
}

}  // namespace

int render_command(const CommandLine& line) {
  if (line.has("lesson")) return render_lesson(line);
  if (line.value("plot") == "list") return list_views(line);
  const QSize size = size_of(line);
  const double zoom =
      Parameter{.name = "zoom", .valid = {0.25, 8000.0 / std::max(size.width(), size.height())}}.parse(
          line.value("zoom", "1"));
  const double seconds =
      Parameter{.name = "seconds", .valid = {1, 120}}.parse(line.value("seconds", exact(kAnimationSeconds)));
  const QString path = line.value("output");
  const QString format = figure_format(path, {"png", "svg", "pdf", "gif"});
  const QString plot = line.value("plot", format == "gif" ? kDashboard : kMapView);
  const QStringList stage = plot == kDashboard ? QStringList{kMapView} : plot.split(',');
  std::ranges::for_each(stage, view_named);
  if (stage.size() > 2) throw UsageError(say::kTooManyPlots, plot);
  if (line.has("positions") && !stage.contains(kMapView)) throw UsageError(say::kPositionsNeedMap, plot);
  const bool captioned = is_yes(line, "caption", "no");

  const ViewInput input = input_for(line, true, plot != kMapView || format == "gif");
  Poster poster = plot == kDashboard ? dashboard_of(input) : Poster{input, stage};
  poster.captioned = captioned;
  poster.counted = format == "gif";
  choose(poster, line.value("choose"));
  const ProgressBar progress;
  const bool vector = format == "svg" || format == "pdf";
  Page page;
  if (format != "gif" || stage.contains(kMapView)) {
    Composition composition(poster);
    page = composition.page(zoom, vector);
    poster.input.viewpoint = composition.input.viewpoint;
  }
  const auto map =
      std::ranges::find_if(page.drawings, [](const auto& placed) { return placed.second.frame != nullptr; });
  if (line.has("positions") && !map->second.frame->scene.model()) throw Error(say::kNothingTrained);
  if (format == "gif") {
    save_gif(poster, zoom, seconds, path, [zoom](const Page& frame) { return paint_image(frame, zoom); });
  } else {
    vector ? save_bytes(paint_vectors(page, format), path) : save_image(paint_image(page, zoom), path);
  }
  if (line.has("positions"))
    save_positions(*map->second.frame, map->first, vector ? 1 : zoom, line.value("positions"));
  if (map != page.drawings.end() && !input.viewpoint.automatic && input.data().has_target()) {
    if (const Note warning = warning_of(map->second.frame->agreement)) print(Notes{warning});
  }
  print(input.run().notes);
  return input.run().timeline.outcome == Outcome::Diverged ? 1 : 0;
}

}  // namespace sx
