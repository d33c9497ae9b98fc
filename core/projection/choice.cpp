#include "core/projection/choice.h"

#include "core/analysis/pairs.h"
#include "core/math/job.h"
#include "core/projection/agreement.h"
#include "core/projection/aiming.h"
#include "core/projection/atlas_layout.h"
#include "core/projection/plane.h"

namespace sx {
namespace {

constexpr int kPairsTried = 5;
// Ever more rows, each with the agreement below which a closer look would be wasted.
constexpr std::array<std::pair<int, double>, 3> kLooks{{{300, 0.82}, {2000, 0.925}, {12'000, 0}}};

// The least over the guides.
double agreement_with(const Axes& axes, const Guides& guides) {
  double least = 1;
  for (const Guide& guide : guides) {
    if (!axes_fit(axes, *guide.data)) continue;
    const ProjectionPtr projection = project(guide.data, axes);
    const Cloud cloud(*projection);
    double found = 0;
    for (const auto& [rows, hopeless] : kLooks) {
      found = expected_agreement(*guide.model, *projection, cloud, rows);
      if (found < hopeless || rows >= cloud.size()) break;
    }
    least = std::min(least, found - (cloud.size() > kLooks.back().first ? 0.005 : 0));
  }
  return least;
}

Axes arranged(Axes axes, ProjectionKind kind, const Guides& guides, const Arrangement* earlier = nullptr) {
  Arrangement found =
      kind == ProjectionKind::Plane
          ? aim_plane(guides)
          : lay_out_atlas(guides[0].data, kind == ProjectionKind::Atlas ? guides : Guides{}, earlier);
  found.provisional =
      kind != ProjectionKind::FeatureAtlas && std::ranges::any_of(guides, &Guide::provisional);
  axes.kind = kind;
  axes.arrangement = std::make_shared<Arrangement>(std::move(found));
  return axes;
}

Axes simplest_true(const Axes& now, const Guides& guides) {
  const std::vector<AxisPair>& pairs = ranked_pairs(*guides[0].data);
  const auto columns = [&](const AxisPair& pair) {
    return Axes{.x = pair.x, .y = pair.y, .scaled = now.scaled};
  };
  for (const AxisPair& pair : std::span(pairs).first(std::min(length(pairs), kPairsTried))) {
    if (agreement_with(columns(pair), guides) >= kWantedAgreement) return columns(pair);
  }
  const Axes plane = arranged(columns(pairs[0]), ProjectionKind::Plane, guides);
  return agreement_with(plane, guides) >= kWantedAgreement ? plane
                                                           : arranged(plane, ProjectionKind::Atlas, guides);
}

// By the features alone: their principal plane while that holds much of their spread, else an atlas.
Axes unguided(const Viewpoint& view, const Guides& guides) {
  const Dataset& data = *guides[0].data;
  bool flat = view.pending == ProjectionKind::Plane;
  if (view.automatic) {
    const Vector& shares = principal_plane(data).shares;
    flat = std::ranges::any_of(guides, &Guide::needs_plane) || data.train.size() < 150 ||
           shares[0] + shares[1] >= 0.4;
  }
  if (!flat) return arranged(view.axes, ProjectionKind::FeatureAtlas, guides);
  return view.choosing(ProjectionKind::Components).axes;
}

Viewpoint showing(Viewpoint view, const Axes& axes) {
  if (view.axes != axes) view.range.reset();
  view.axes = axes;
  view.pending.reset();
  return view;
}

}  // namespace

Subject subject_of(const Setup& setup) {
  Subject subject{setup.source, setup.data().roles, setup.experiment.split, setup.experiment.seed};
  for (const Plan& plan : setup.plans) subject.algorithms.insert(plan.algorithm.name);
  return subject;
}

bool follows_model(const Viewpoint& view) {
  return view.automatic || view.axes.kind == ProjectionKind::Plane || view.axes.kind == ProjectionKind::Atlas;
}

Viewpoint worked_out(Viewpoint view, const Guides& guides) {
  if (!view.pending || guides.empty()) return showing(view, view.axes);
  const QuietScope quiet;
  if (!guides[0].data->has_target()) return showing(view, unguided(view, guides));
  return showing(
      view, view.automatic ? simplest_true(view.axes, guides) : arranged(view.axes, *view.pending, guides));
}

std::optional<Viewpoint> renewed(const Viewpoint& view, const Guides& guides) {
  const Axes& axes = view.axes;
  if (guides.empty() || !guides[0].model || !follows_model(view)) return {};
  const QuietScope quiet;
  // Rows that a preview misjudged would be specks in the wrong island, however well the map agreed.
  const bool previewed =
      axes.arrangement && axes.arrangement->provisional && !std::ranges::any_of(guides, &Guide::provisional);
  const double now = previewed && axes.kind == ProjectionKind::Atlas ? 0 : agreement_with(axes, guides);
  if (now >= kWantedAgreement) return {};
  if (axes.kind == ProjectionKind::Atlas) {
    Viewpoint next = showing(view, arranged(axes, ProjectionKind::Atlas, guides, axes.arrangement.get()));
    next.range = view.range;
    return next;
  }
  const Axes next =
      view.automatic ? simplest_true(axes, guides) : arranged(axes, ProjectionKind::Plane, guides);
  if (!view.automatic && agreement_with(next, guides) < now + 0.02) return {};
  return showing(view, next);
}

Guides guides_for(const Setup& setup, const std::vector<SnapshotPtr>& runs, double seconds) {
  Guides guides;
  for (int i = 0; i < length(setup.plans) && !setup.plan().blocker; ++i) {
    if (!setup.plans[i].blocker)
      guides.push_back(guide_for(setup.plans[i], runs[i], seconds / length(setup.plans)));
  }
  return guides;
}

Viewpoint view_after(const Viewpoint& shown, const Setup& last, const Setup& next) {
  const Dataset& before = last.data();
  const Dataset& after = next.data();
  const QStringList old_names = before.input_names();
  const QStringList new_names = after.input_names();
  if (before.target_name() != after.target_name() || before.roles.task != after.roles.task)
    return opening_view(after);
  Viewpoint view = shown;
  if (old_names != new_names) {
    const auto moved = [&](int input) {
      return input < 0 ? length(new_names) : static_cast<int>(new_names.indexOf(old_names[input]));
    };
    view.axes.x = shown.axes.y < 0 || moved(shown.axes.y) < 0 ? -1 : moved(shown.axes.x);
    view.axes.y = moved(shown.axes.y);
    view.axes.slice.clear();
    // Two columns were no choice while there were no others.
    if (length(old_names) <= 2 && length(new_names) > 2) return opening_view(after);
    if (length(new_names) <= 2) view = {view.axes, view.range, view.equal_aspect};
  }
  const bool rescaled = (view.axes.scaled || view.axes.kind == ProjectionKind::Components) &&
                        before.preparation.scaling != after.preparation.scaling;
  if (rescaled || last.source != next.source) view.range.reset();
  view = carried_over(view, after);
  return subject_of(last) == subject_of(next) ? view : view.outdated();
}

}  // namespace sx
