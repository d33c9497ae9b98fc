// Each row's silhouette, cluster by cluster.
#include "app/map/colouring.h"
#include "app/views/chart_parts.h"
#include "core/models/unsupervised/silhouette.h"

namespace sx {
namespace {

Drawing draw(const ViewInput& input) {
  const Silhouettes& found = silhouettes_of(input.unsupervised());
  if (found.rows.empty())
    return Drawing::saying(input.theme, Tr::tr("Silhouettes need two clusters, and every row in its place."));
  const auto cluster_at = [&, &clusters = input.unsupervised().clustering()->of_row](int i) {
    return clusters[found.rows[i]];
  };
  const int count = length(found.rows);
  const double least = std::ranges::min(found.values);
  Drawing drawing{
      .theme = input.theme,
      .title = found.sampled ? Tr::tr("Silhouettes of %1 of the rows").arg(grouped(count))
                             : Tr::tr("Each row's silhouette"),
      .x = {Tr::tr("above 0, nearer its own cluster than the next"), {std::min(-0.12, least - 0.05), 1}},
      .y = {{},
            {-1.02 * count, 24.0 * count / std::max(60, input.size.height() - 90)},
            PlotAxis::Ticks::None},
      .cursors = {{found.mean, Tr::tr("mean %1").arg(brief(found.mean, 3))}}};
  for (int first = 0, last = 0; first < count; first = last) {
    while (last < count && cluster_at(last) == cluster_at(first)) ++last;
    Vector values(found.values.begin() + first, found.values.begin() + last);
    std::ranges::sort(values, std::greater{});
    QPolygonF outline{{0, -1.0 * first}};
    for (int i = 0, stride = count / 400 + 1; i < length(values); i += stride)
      outline << QPointF(values[i], -first - i) << QPointF(values[i], -std::min(last, first + i + stride));
    drawing.shapes.push_back(
        {{}, outline << QPointF(0, -last), Qt::NoPen, cluster_marker(cluster_at(first), input.theme).colour});
    drawing.tags.push_back(
        {{0, -(first + last) / 2.0}, QString::number(cluster_at(first) + 1), input.theme.ink, {-1, 0}});
  }
  return drawing;
}

}  // namespace

View silhouettes_view() {
  return {.name = "silhouettes",
          .title = Tr::tr("Silhouettes"),
          .home = Home::Clusters,
          .scope = Scope::WithoutTarget,
          .applies = has_clusters,
          .draw = draw};
}

}  // namespace sx
