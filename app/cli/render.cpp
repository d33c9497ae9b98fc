#include "app/cli/render.h"

#include "app/cli/opening.h"
#include "app/cli/terminal.h"
#include "app/plots/animation.h"
#include "app/plots/error_charts.h"
#include "app/plots/graph_drawing.h"
#include "app/plots/positions.h"
#include "app/plots/tuning_charts.h"
#include "app/plots/weight_charts.h"
#include "core/notes/project.h"
#include "core/notes/training.h"
#include "core/notes/usage.h"
#include "core/table/csv_writer.h"

namespace sx {
namespace {

bool is_yes(const Call& call, const QString& flag, const QString& usual) {
  return Parameter{.name = flag, .choices = {"no", "yes"}}.parse(call.value(flag, usual)) > 0;
}

View view_named(const Dataset& data, const QString& text) {
  const QStringList inputs = data.input_names();
  View opening = opening_view(data);
  const qsizetype kind = text == "columns" ? -1 : projection_names().indexOf(text);
  if (text == "auto") return opening;
  if (kind >= 0 && !opening.pending) throw UsageError(say::kTooFewInputs, text);
  if (kind >= 0) return opening.choosing(static_cast<ProjectionKind>(kind));
  const QStringList names = split_list(text);
  const auto input_of = [&](const QString& name) {
    const int column = data.table->find(name);
    if (column == data.roles.target && !data.classifies()) return kTargetAxis;
    return column >= 0 && inputs.contains(data.table->columns[column].name)
               ? static_cast<int>(inputs.indexOf(data.table->columns[column].name))
               : length(inputs);
  };
  const Axes axes{input_of(names.value(0)), input_of(names.value(1))};
  if (!axes_fit(axes, data)) throw UsageError(say::kBadAxes, text, listed(inputs, 20));
  return {axes};
}

// A saved run as it was left, or a new one at its end.
SnapshotPtr snapshot_of(const Project& project, int index, bool charted) {
  const Plan& plan = project.setup->plans[index];
  if (plan.blocker && index > 0) return nullptr;
  if (const std::optional<Timeline>& saved = project.timelines[index]) return Run(plan, *saved).snapshot();
  Run run(plan, charted);
  if (charted || !run.trainer().demonstrates()) run.finish();
  return run.snapshot();
}

// One of the window's side views, on its first choice of weights or parameter. Nothing where the model has
// none.
std::optional<Drawing> side_view(const QString& name, const Setup& setup, const Scene& scene) {
  const Snapshot& run = *scene.snapshot;
  const Plan& plan = setup.plan();
  const Dataset& data = *plan.data;
  const Theme& theme = scene.theme;
  const auto assess = [&] {
    return Assessment{run.model, judge(*run.model, data.train), judge(*run.model, data.test)};
  };
  const std::vector<Parameter> flexible = tunable(plan, true);
  std::optional<Drawing> drawing;
  if (name == "errors" && data.classifies())
    drawing =
        confusion_drawing(data, judge(*run.model, data.test.size() > 0 ? data.test : data.train), theme);
  if (name == "errors" && !data.classifies())
    drawing = predicted_drawing(assess(), {}, scene.size, scene.ratio, theme);
  if (name == "roc" && data.classifies()) drawing = roc_drawing(assess(), theme);
  if (name == "path" && plan.algorithm.linear && plan.settings.find("lambda") != nullptr)
    drawing = path_drawing(data, coefficient_path(plan), theme);
  if (name == "space" && plan.algorithm.linear)
    drawing = space_drawing(run, 1, data.terms.size() > 1 ? 2 : 0, scene.size, theme);
  if (name == "graph" && !run.model->graph().nodes.empty())
    drawing = graph_drawing(std::make_shared<GraphPicture>(
                                GraphPicture::of(*run.model, *FrameBuilder().exact(scene, true), theme)),
                            theme);
  if (name == "pictures" && has_weight_pictures(*run.model)) drawing = weights_drawing(*run.model, theme);
  if (name == "mistakes" && has_mistake_pictures(data))
    drawing = mistakes_drawing(mistake_pictures(assess(), theme), data, theme);
  if (name == "sweep" && !flexible.empty())
    drawing = sweep_drawing(data, flexible[0], sweep_across(plan, flexible[0]), theme);
  if (name == "bias" && !flexible.empty())
    draw_bias(setup, flexible[0], theme, [&](const Drawing& chart) { drawing = chart; });
  return drawing;
}

}  // namespace

int render_command(const Call& call) {
  const QStringList size = call.value("size", "1000x800").split('x');
  Poster poster{.size = {size[0].toInt(), size.value(1).toInt()}};
  if (size.size() != 2 || !QRect(300, 300, 7701, 7701).contains(poster.size.width(), poster.size.height()))
    throw UsageError(say::kBadSize, call.value("size"));
  const double zoom =
      Parameter{.name = "zoom", .valid = {0.25, 8000.0 / std::max(poster.size.width(), poster.size.height())}}
          .parse(call.value("zoom", "1"));
  const QString path = call.value("output");
  const QString format = figure_format(path, {"png", "svg", "pdf", "gif"});
  const QString plot = call.value("plot", format == "gif" ? "dashboard" : "main");
  QStringList plots{"main", "accuracy", "loss", "dashboard"};
  if (format != "gif")
    plots += {"errors", "roc", "path", "space", "graph", "sweep", "bias", "pictures", "mistakes"};
  poster.content =
      std::min(Poster::Content::Charts,
               static_cast<Poster::Content>(Parameter{.name = "plot", .choices = plots}.parse(plot)));
  const bool held = is_yes(call, "hold", "no");
  const bool with_points = is_yes(call, "points", "yes");
  const bool mapped = poster.content == Poster::Content::Main || poster.content == Poster::Content::Dashboard;
  if (call.has("positions") && !mapped) throw UsageError(say::kPositionsNeedMap, plot);

  Timings seconds;
  Project project = open_call(call, seconds);
  print(project.setup->notes());
  if (call.has("axes")) project.view = view_named(project.setup->data(), call.value("axes"));
  if (held && project.view.chosen() != ProjectionKind::Columns) throw UsageError(say::kHoldNeedsColumns);
  if (call.has("hold")) project.view.axes.held = held;
  const ProgressBar progress;
  for (int i = 0; i < length(project.setup->plans); ++i) {
    const SnapshotPtr snapshot =
        snapshot_of(project, i, poster.content != Poster::Content::Main || format == "gif");
    poster.scenes.push_back(
        Scene::of(*project.setup, i, snapshot, project.view, Theme::of(call.value("theme") == "dark")));
    poster.scenes.back().with_points = with_points;
  }
  if (mapped || plot == "graph") poster.scenes = with_projection({.scenes = poster.scenes}).scenes;
  if (poster.content == Poster::Content::Charts) {
    poster.scenes[0].size = poster.size;
    poster.scenes[0].ratio = zoom;
    const std::optional<Drawing> view = side_view(plot, *project.setup, poster.scenes[0]);
    if (!view) throw UsageError(say::kNoSuchPlot, plot, project.setup->plan().algorithm.name);
    poster.charts = {*view};
  }
  const bool vector = format == "svg" || format == "pdf";
  const Page page = composer_of(poster)(zoom, vector);
  if (call.has("positions") && !page.main->map_at) throw Error(say::kNothingTrained);
  if (format == "gif") {
    save_gif(poster, zoom, path, [zoom](const Page& frame) { return paint_image(frame, zoom); });
  } else {
    vector ? save_bytes(paint_vectors(page, format), path) : save_image(paint_image(page, zoom), path);
  }
  if (call.has("positions")) {
    const Frame& main = *page.main;
    const double pixels = vector ? 1 : zoom;
    save_file(call.value("positions"), [&](QIODevice& out) {
      write_positions(main, (QPointF(main.margins.left(), main.margins.top()) * pixels).toPoint(),
                      pixels / main.scene.ratio, out);
    });
  }
  if (const Note warning = page.main ? warning_of(page.main->agreement) : Note();
      warning && !project.view.automatic)
    print(Notes{warning});
  const Snapshot& last = *poster.scenes[0].snapshot;
  print(last.notes);
  return last.timeline.outcome == Outcome::Diverged ? 1 : 0;
}

}  // namespace sx
