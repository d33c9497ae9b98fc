// How many rows of each known label are in each cluster.
#include "app/drawing/text_page.h"
#include "app/views/chart_parts.h"
#include "core/analysis/clusters.h"
#include "core/notes/short_names.h"

namespace sx {
namespace {

Drawing draw(const ViewInput& input) {
  const KnownLabels& known = known_labels(input.data());
  const LabelMatch match = match_of(input.unsupervised());
  if (match.counts.empty()) return Drawing::saying(input.theme, Tr::tr("No row is in a cluster yet."));
  QStringList names;
  for (const Label& label : known.labels) names << label.name;
  Grid grid{QStringList{known.name.left(14) + ':'} + ShortNames(names).all(14), {}};
  for (const auto& [cluster, counts] : match.counts) {
    if (length(grid.rows) == kMostClasses) break;
    QStringList& line = grid.rows.emplace_back(QStringList{cluster_name(cluster)});
    for (const int count : counts) line << (count > 0 ? grouped(count) : "·");
  }
  TextPage page(input.theme, input.size);
  if (!std::isnan(match.agreement))
    page.add_heading(
        Tr::tr("Agreement with “%1”: %2")
            .arg(known.name.left(40), QString::number(match.agreement, 'f', 2).replace('-', u'−')));
  page.add_grid(grid);
  page.add_lines(
      {Tr::tr("The agreement is the adjusted Rand index: 1 for the same groups, about 0 by chance. The label "
              "took no part in the clustering.")});
  return page.drawing();
}

}  // namespace

View labels_view() {
  return {
      .name = "labels",
      .title = Tr::tr("Against the label"),
      .home = Home::Clusters,
      .scope = Scope::WithoutTarget,
      .applies = [](const ViewInput& input) { return has_clusters(input) && input.data().roles.known >= 0; },
      .draw = draw};
}

}  // namespace sx
