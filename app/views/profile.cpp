// Each cluster in words and by the columns that set it apart, or as its mean picture.
#include "app/drawing/text_page.h"
#include "app/map/colouring.h"
#include "app/map/pictures.h"
#include "app/views/chart_parts.h"
#include "core/analysis/clusters.h"
#include "core/features/pixel_grid.h"

namespace sx {
namespace {

Drawing draw(const ViewInput& input) {
  const Dataset& data = input.data();
  const std::vector<ClusterProfile>& profiles = profiles_of(input.unsupervised());
  if (profiles.empty()) return Drawing::saying(input.theme, Tr::tr("No row is in a cluster yet."));
  if (pixel_grid(data)) {
    Pictures pictures;
    for (const ClusterProfile& own : profiles) {
      pictures.push_back({image_of(data, data.encoding.decode(own.mean), input.theme),
                          cluster_name(own.cluster), cluster_marker(own.cluster, input.theme).colour});
    }
    return gallery_drawing(pictures, Tr::tr("Each cluster's mean picture"), input.size, input.theme);
  }

  TextPage page(input.theme, input.size);
  Range reach{0, 0};
  for (const ClusterProfile& own : profiles) {
    for (const Trait& trait : own.traits)
      reach = {std::min(reach.low, trait.effect), std::max(reach.high, trait.effect)};
  }
  for (const ClusterProfile& own : profiles) {
    page.add_heading(heading_of(own, data));
    QStringList names;
    for (const int row : own.typical) names << row_name(data, row);
    page.add_lines({own.words});
    if (own.cluster >= 0) page.add_lines({Tr::tr("Most typical rows: %1.").arg(names.join(", "))});
    std::vector<Bar> bars;
    for (const Trait& trait : own.traits) {
      bars.push_back({.name = data.encoding.features[trait.feature].name,
                      .text = QString::number(trait.effect, 'f', 1).replace('-', u'−'),
                      .value = trait.effect,
                      .colour = cluster_marker(own.cluster, input.theme).colour,
                      .holds = [model = input.run().model, cluster = own.cluster](const Rows&, int index) {
                        return as_unsupervised(*model)->clustering()->of_row[index] == cluster;
                      }});
    }
    if (!bars.empty()) page.add_bars({{}, Tr::tr("deviations")}, bars, 0, reach);
  }
  Drawing drawing = page.drawing();
  drawing.data = input.run().plan.data;
  return drawing;
}

}  // namespace

View profile_view() {
  return {.name = "clusters",
          .title = Tr::tr("Described"),
          .home = Home::Clusters,
          .scope = Scope::WithoutTarget,
          .applies = has_clusters,
          .draw = draw};
}

}  // namespace sx
