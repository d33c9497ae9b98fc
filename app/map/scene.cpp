#include "app/map/scene.h"

#include "core/analysis/bias_variance.h"
#include "core/training/titles.h"

namespace sx {

ModelPtr Scene::model() const {
  if (!snapshot) return nullptr;
  if (const ModelPtr part = annotations.part >= 0 ? snapshot->model->part(annotations.part) : nullptr)
    return part;
  if (!plan.data->has_target()) return snapshot->model;
  // A first guess at random would be confetti on an atlas, which is arranged for the finished model.
  if (!snapshot->has_learned() && (is_atlas(view.axes.kind) || view.pending)) return nullptr;
  const Weights* weights = snapshot->model->weights();
  const bool shown =
      snapshot->has_learned() || !plan.data->classifies() ||
      (weights != nullptr ? std::ranges::any_of(weights->values, [](double w) { return w != 0; })
                          : !snapshot->model->graph(1).edges.empty());
  return shown ? snapshot->model : nullptr;
}

Scene Scene::of(const Setup& setup, int index, SnapshotPtr snapshot, const Viewpoint& view,
                const Theme& theme) {
  Scene scene{.plan = setup.plans[index],
              .source = setup.source,
              .snapshot = std::move(snapshot),
              .view = view,
              .theme = theme};
  if (scene.plan.data->preparation.scaling == setup.data().preparation.scaling) scene.truth = truth_of(setup);
  if (length(setup.plans) == 1) return scene;
  scene.title = QString(QChar('A' + index)) + "  " + titles_of(setup.plans)[index];
  scene.view.equal_aspect = has_equal_aspect(view, setup.plan());
  if (index > 0 && !axes_fit(view.axes, *scene.plan.data)) scene.view = {default_axes(*scene.plan.data)};
  return scene;
}

QPointF Frame::to_logical(Point p) const {
  const Point pixel = view.to_pixel(p);
  // Far enough out to keep directions, and near enough for the painter.
  const auto tame = [&](double v) { return std::isnan(v) ? -1e5 : std::clamp(v / scene.ratio, -1e5, 1e5); };
  return {tame(pixel.x), tame(pixel.y)};
}

// Among many unscaled features, two would be flattened to a line for the sake of distances that others
// decide.
bool has_equal_aspect(const Viewpoint& view, const Plan& plan) {
  const bool comparable =
      length(plan.data->encoding.inputs) <= 2 || plan.data->preparation.scaling != Scaling::None;
  return view.equal_aspect.value_or(plan.algorithm.geometric && comparable && !view.axes.arrangement);
}

std::array<Range, 2> ranges_of(const Scene& scene, const Projection& projection, const Cloud& cloud,
                               QSizeF area) {
  std::array ranges = scene.view.range.value_or(cloud.fitted);
  if (!scene.view.range && projection.axes.y == kNoAxis)
    ranges[1] = shows_chance(projection.axes, projection.data()) ? Range{-0.12, 1.12} : Range{-1.5, 1.5};
  const double across = ranges[0].size() * projection.axis[0].stretch() / area.width();
  const double down = ranges[1].size() * projection.axis[1].stretch() / area.height();
  const double excess = (std::max(across / down, down / across) - 1) / 2;
  if (has_equal_aspect(scene.view, scene.plan) && excess > 1e-9 && excess < 1e9) {
    Range& tight = ranges[across < down ? 0 : 1];
    tight = tight.padded(excess);
  }
  return ranges;
}

}  // namespace sx
