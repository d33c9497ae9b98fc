#include "app/cli/render.h"

#include "app/cli/opening.h"
#include "app/cli/terminal.h"
#include "app/plots/animation.h"
#include "core/notes/training.h"
#include "core/notes/usage.h"

namespace sx {
namespace {

Axes axes_named(const Dataset& data, const QString& text) {
  Axes axes = default_axes(data);
  axes.principal = text == "pca";
  QStringList inputs;
  for (const Input& input : data.encoding.inputs) inputs << input.name;
  const QStringList names = split_list(text);
  const auto input_of = [&](const QString& name) {
    const int column = data.table->find(name);
    if (column == data.roles.target && !data.classifies()) return kTargetAxis;
    return column >= 0 && inputs.contains(data.table->columns[column].name)
               ? static_cast<int>(inputs.indexOf(data.table->columns[column].name))
               : length(inputs);
  };
  if (!axes.principal) axes = {input_of(names.value(0)), input_of(names.value(1))};
  if (!axes_fit(axes, data)) throw UsageError(say::kBadChoice, "axes", text, listed(inputs, 20));
  return axes;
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
  poster.content = static_cast<Poster::Content>(
      Parameter{.name = "plot", .choices = {"main", "accuracy", "loss", "dashboard"}}.parse(
          call.value("plot", format == "gif" ? "dashboard" : "main")));

  Timings seconds;
  Project project = open_call(call, seconds);
  print(project.setup->notes());
  if (call.has("axes")) project.view = {axes_named(project.setup->data(), call.value("axes"))};
  const ProgressBar progress;
  for (int i = 0; i < length(project.setup->plans); ++i) {
    const SnapshotPtr snapshot =
        snapshot_of(project, i, poster.content != Poster::Content::Main || format == "gif");
    poster.scenes.push_back(
        Scene::of(*project.setup, i, snapshot, project.view, Theme::of(call.value("theme") == "dark")));
  }
  if (format == "gif") {
    save_gif(poster, zoom, path, [zoom](const Page& frame) { return paint_image(frame, zoom); });
  } else if (format == "png") {
    save_image(paint_image(composer_of(poster)(zoom, false), zoom), path);
  } else {
    save_bytes(paint_vectors(composer_of(poster)(zoom, true), format), path);
  }
  const Snapshot& last = *poster.scenes[0].snapshot;
  print(last.notes);
  return last.timeline.outcome == Outcome::Diverged ? 1 : 0;
}

}  // namespace sx
