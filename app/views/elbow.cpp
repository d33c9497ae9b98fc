// How tight the clusters are, and how well parted, at every number of them.
#include "app/views/chart_parts.h"
#include "core/analysis/clusters.h"

namespace sx {
namespace {

constexpr int kSweptRows = 3000;

const Parameter* counter_of(const ViewInput& input) { return input.plan().settings.find(Role::Clusters); }

Drawing chart_of(const ClusterSweep& sweep, bool separation, const ViewInput& input) {
  const Parameter& parameter = *counter_of(input);
  const bool likely = !separation && sweep.by_bic;
  const QString measure =
      separation ? Tr::tr("Silhouette") : (likely ? "BIC" : sweep.fits[0].criterion.title);
  Series line{sweep.rows < input.data().train.size() ? Tr::tr("%1 of the rows").arg(grouped(sweep.rows))
                                                     : Tr::tr("all rows"),
              {},
              input.theme.train(),
              2.4,
              Qt::SolidLine,
              true};
  for (const ClusterFit& fit : sweep.fits) {
    const double value = separation ? fit.silhouette : (likely ? fit.bic : fit.criterion.value);
    if (std::isnan(value)) continue;
    line.trace.x.push_back(fit.value);
    line.trace.y.push_back(value);
  }
  if (line.trace.x.empty())
    return Drawing::saying(input.theme, Tr::tr("It takes two clusters to have a silhouette."));
  Drawing chart{.theme = input.theme,
                .title = Tr::tr("%1 by number of clusters").arg(measure),
                .x = parameter_axis(parameter, {1, std::max({2.0, parameter.slider.high, parameter.value})}),
                .series = {line}};
  chart.x.titled = false;
  if (separation || likely) {  // inertia only ever falls
    const auto best =
        (likely ? std::ranges::min_element(line.trace.y) : std::ranges::max_element(line.trace.y)) -
        line.trace.y.begin();
    chart.dots = {{Tr::tr("best"), {line.trace.x[best], line.trace.y[best]}, {0, input.theme.ink, true, 6}}};
  }
  chart.fit_y(!likely && std::ranges::min(line.trace.y) >= 0);
  return with_cursor(chart, parameter);
}

// Each number gets the usual start, whatever the run on show has.
Experiment key_of(const ViewInput& input) {
  return apart_from({{counter_of(input)->name, {}}, {kCentres, {}}, {"init", {}}, {"starts", {}}}, input);
}

template <bool kSeparation>
void try_each_number(const ViewInput& input, const std::function<void(const Draw&)>& found) {
  const Plan plan = replan(input.plan(), input.plan().data, key_of(input).recipe.parameters);
  const Parameter& parameter = *plan.settings.find(Role::Clusters);
  sweep_clusters(plan, parameter.name, values_across(parameter, 15), kSweptRows,
                 [&](const ClusterSweep& sweep) {
                   found([sweep](const ViewInput& now) { return chart_of(sweep, kSeparation, now); });
                 });
}

constexpr const char* kActivity = QT_TRANSLATE_NOOP("sx::Tr", "Trying each number of clusters…");

}  // namespace

View elbow_view() {
  return {.name = "elbow",
          .title = Tr::tr("How many clusters"),
          .scope = Scope::WithoutTarget,
          .applies =
              [](const ViewInput& input) {
                return counter_of(input) != nullptr && input.unsupervised().dendrogram() == nullptr;
              },
          .study = {key_of, try_each_number<false>, kActivity}};
}

View separation_view() {
  return {.name = "separation",
          .title = Tr::tr("By number"),
          .home = Home::Clusters,
          .scope = Scope::WithoutTarget,
          .applies = [](const ViewInput& input) { return counter_of(input) != nullptr; },
          .study = {key_of, try_each_number<true>, kActivity}};
}

}  // namespace sx
