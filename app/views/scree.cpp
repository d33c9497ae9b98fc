// The share of the variance along each principal component, and along all up to it.
#include "app/views/chart_parts.h"

namespace sx {
namespace {

constexpr int kMostShares = 30;

Drawing chart_of(const Vector& shares, const ViewInput& input) {
  const Parameter kept = parameter_now(input, input.plan().algorithm.main_parameter);
  Drawing chart{.theme = input.theme,
                .title = Tr::tr("Variance by component"),
                .x = {kept.label,
                      {0.4, std::max(1.0 * length(shares), kept.value) + 0.6},
                      PlotAxis::Ticks::Whole,
                      {},
                      false},
                .y = {{}, {0, 1.05}, PlotAxis::Ticks::Percent}};
  Series total{Tr::tr("all up to it"), {}, input.theme.ink, 2, Qt::SolidLine, length(shares) <= 15};
  for (int c = 1; const double share : shares) {
    chart.shapes.push_back({{},
                            QRectF(c - 0.35, 0, 0.7, share),
                            Qt::NoPen,
                            input.theme.tint(input.theme.muted, c <= kept.value ? 0.72 : 0.28)});
    total.trace.y.push_back(share + (c > 1 ? total.trace.y.back() : 0));
    total.trace.x.push_back(c++);
  }
  chart.keys = {LegendKey::of(Tr::tr("each"), {2, input.theme.train()})};
  chart.series = {total};
  return with_cursor(chart, kept);
}

void decompose(const ViewInput& input, const std::function<void(const Draw&)>& found) {
  const Scatter& scatter = feature_scatter(input.data());
  Vector shares =
      leading_eigenpairs(scatter.products, scatter.size, std::min(scatter.size, kMostShares)).values;
  for (double& share : shares) share /= std::max(total_of(scatter), 1e-300);
  found([shares](const ViewInput& now) { return chart_of(shares, now); });
}

}  // namespace

View scree_view() {
  return {.name = "scree",
          .title = Tr::tr("Scree plot"),
          .scope = Scope::WithoutTarget,
          .applies = has_components,
          .study = {[](const ViewInput& input) {
                      return apart_from({{input.plan().algorithm.main_parameter, {}}}, input);
                    },
                    decompose}};
}

}  // namespace sx
