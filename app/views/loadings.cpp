// How much of each feature is in each principal component.
#include "app/drawing/text_page.h"
#include "app/views/chart_parts.h"
#include "core/features/pixel_grid.h"
#include "core/math/random.h"

namespace sx {
namespace {

constexpr int kMostLoadings = 8;

Drawing draw(const ViewInput& input) {
  const Components& components = *input.unsupervised().components();
  TextPage page(input.theme, input.size, sign_keys(input.theme));
  for (int c = 0; c < length(components.directions); ++c) {
    const Vector& loadings = components.directions[c];
    std::vector<int> order = indices(length(loadings));
    std::ranges::stable_sort(order, std::greater{}, [&](int f) { return std::abs(loadings[f]); });
    std::vector<Bar> bars;
    for (const int f : std::span(order).first(std::min(length(order), kMostLoadings)))
      bars.push_back(
          {input.data().encoding.features[f].name,
           QString::number(std::abs(loadings[f]) < 0.005 ? 0 : loadings[f], 'f', 2).replace('-', u'−'),
           loadings[f], input.theme.sign_colour(loadings[f])});
    page.add_heading(
        Tr::tr("component %1 (%2 of the variance)").arg(c + 1).arg(percent(components.shares[c])));
    page.add_bars(
        {Tr::tr("feature"), length(order) > kMostLoadings ? Tr::tr("largest loadings") : Tr::tr("loading")},
        bars, 0, {-1, 1});
  }
  return page.drawing();
}

}  // namespace

View loadings_view() {
  return {.name = "loadings",
          .title = Tr::tr("Loadings"),
          .home = Home::Model,
          .scope = Scope::WithoutTarget,
          .applies = has_components,
          .draw = draw};
}

}  // namespace sx
