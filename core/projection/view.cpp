#include "core/projection/view.h"

#include "core/analysis/pairs.h"

namespace sx {
namespace {

constexpr int kMostInputsForAPair = 40;  // past which two of them are no first impression of the rest

// A date and a value, however many inputs the date gives.
bool is_series(const Dataset& data) { return length(data.roles.features) == 1 && data.regresses(); }

bool plane_fits(const Arrangement& plane, const Dataset& data) {
  size_t size = 1;
  for (const Input& input : data.encoding.inputs) size += input.categorical ? input.levels.size() : 1;
  return std::ranges::all_of(plane.directions, [&](const Vector& d) { return d.size() == size; });
}

bool atlas_fits(const Arrangement& atlas, const Dataset& data) {
  const auto placed = [&](int row) {
    return row >= 0 && row < std::min(length(atlas.places), data.table->rows()) &&
           !std::isnan(atlas.places[row][0]);
  };
  return !atlas.anchors.empty() && atlas.freedom.size() == atlas.anchors.size() &&
         atlas.outposts.size() < atlas.anchors.size() && std::ranges::all_of(atlas.anchors, placed) &&
         std::ranges::all_of(
             data.parts(), [&](const Rows* rows) { return std::ranges::all_of(rows->ids, placed); });
}

}  // namespace

QStringList projection_names() { return {"auto", "columns", "pca", "plane", "atlas", "feature-atlas"}; }

Axes default_axes(const Dataset& data) {
  if (is_series(data)) return {.y = kTargetAxis};
  return {.y = length(data.encoding.inputs) > 1 ? 1 : (data.regresses() ? kTargetAxis : kNoAxis)};
}

bool axes_fit(const Axes& axes, const Dataset& data) {
  const int inputs = length(data.encoding.inputs);
  const bool y_fits = axes.y >= 0 ? axes.y < inputs && axes.y != axes.x
                                  : axes.y == (data.regresses() ? kTargetAxis : kNoAxis);
  const bool slice_fits = std::ranges::all_of(axes.slice, [&](const auto& held) {
    return held.first >= 0 && held.first < inputs && std::isfinite(held.second);
  });
  if (axes.x < 0 || axes.x >= inputs || !y_fits || !slice_fits) return false;
  if (axes.kind == ProjectionKind::Columns) return true;
  if (inputs <= 2 || data.train.size() == 0) return false;
  if (axes.kind == ProjectionKind::Components) return true;
  if (!axes.arrangement || axes.arrangement->inputs != data.input_names()) return false;
  return axes.kind == ProjectionKind::Plane ? plane_fits(*axes.arrangement, data)
                                            : is_atlas(axes.kind) && atlas_fits(*axes.arrangement, data);
}

bool hides_inputs(const Axes& axes, const Dataset& data) {
  return length(data.encoding.inputs) > (axes.y >= 0 ? 2 : 1);
}

Viewpoint Viewpoint::choosing(ProjectionKind kind) const {
  Viewpoint next{axes, {}, equal_aspect, kind == ProjectionKind::Auto, kind};
  if (kind != ProjectionKind::Columns && kind != ProjectionKind::Components) return next;
  next.axes.kind = kind;
  next.axes.arrangement.reset();
  next.pending.reset();
  return next;
}

Viewpoint Viewpoint::outdated() const {
  Viewpoint next = *this;
  if (automatic || axes.arrangement) next.pending = chosen();
  return next;
}

Viewpoint opening_view(const Dataset& data) {
  const int inputs = length(data.encoding.inputs);
  if (inputs <= 2 || data.train.size() == 0 || is_series(data)) return {default_axes(data)};
  const AxisPair& best = ranked_pairs(data)[0];
  return Viewpoint{{best.x, best.y,
                    inputs > kMostInputsForAPair || !data.has_target() ? ProjectionKind::Components
                                                                       : ProjectionKind::Columns}}
      .choosing(ProjectionKind::Auto);
}

Viewpoint carried_over(const Viewpoint& view, const Dataset& data) {
  if (axes_fit(view.axes, data)) return view;
  const Viewpoint rough = opening_view(data);
  return rough.pending && view.chosen() != ProjectionKind::Columns ? rough.choosing(view.chosen()) : rough;
}

bool shows_chance(const Axes& axes, const Dataset& data) {
  return axes.kind == ProjectionKind::Columns && axes.y == kNoAxis && length(data.labels) == 2;
}

}  // namespace sx
