// Every merge at its height, with the cut to drag. Where the rows are too many, a leaf stands for several.
#include "app/drawing/names.h"
#include "app/map/colouring.h"
#include "app/views/chart_parts.h"

namespace sx {
namespace {

class Branches {
 public:
  // Merges from `shown` on are drawn, and those before `done` have been made.
  Branches(const ViewInput& input, const Dendrogram& tree, int shown, int done)
      : input_(&input), tree_(&tree), shown_(shown), done_(done) {}

  // Returns where the node's own line starts.
  QPointF add(int node, int cluster) {
    const int merge = node - tree_->rows();
    if (merge < shown_) {
      names << (merge < 0 ? row_name(input_->data(), input_->data().train.ids[node])
                          : Tr::tr("%1 rows").arg(grouped(tree_->size_of(node))));
      return {0, length(names) - 1.0};
    }
    const auto [larger, smaller, height, size] = tree_->merges[merge];
    if (cluster < 0 && merge < done_) cluster = tree_->numbers[node];
    const QPointF a = add(larger, cluster);
    const QPointF b = add(smaller, cluster);
    // Above the cut, the stem of each cluster has its colour.
    const auto stem = [&](int child) {
      return cluster >= 0
                 ? cluster
                 : (child - tree_->rows() < done_ && (child >= tree_->rows() || input_->run().finished())
                        ? tree_->numbers[child]
                        : kUnreached);
    };
    lines[stem(larger)] << QLineF(a, {height, a.y()});
    lines[stem(smaller)] << QLineF(b, {height, b.y()});
    lines[cluster] << QLineF(height, a.y(), height, b.y());
    return {height, (a.y() + b.y()) / 2};
  }

  std::map<int, QList<QLineF>> lines;  // by cluster
  QStringList names;                   // of the leaves

 private:
  const ViewInput* input_;
  const Dendrogram* tree_;
  int shown_, done_;
};

Drawing draw(const ViewInput& input) {
  const Dendrogram& tree = *input.unsupervised().dendrogram();
  if (tree.merges.empty()) return Drawing::saying(input.theme, Tr::tr("There is only one row."));
  const Parameter clusters = *input.run().plan.settings.find(Role::Clusters);
  const int room = input.size.height() - 70;
  const int leaves = std::min(tree.rows(), std::max(room * 2 / 5, static_cast<int>(clusters.value)));
  Branches branches(input, tree, tree.rows() - leaves, static_cast<int>(input.run().timeline.position));
  branches.add(2 * tree.rows() - 2, kUnreached);

  const double top = tree.merges.back().height > 0 ? tree.merges.back().height : 1;
  Drawing drawing{.theme = input.theme,
                  .title = leaves < tree.rows() ? Tr::tr("Dendrogram: the last %1 merges").arg(leaves - 1)
                                                : Tr::tr("Dendrogram"),
                  .x = {Tr::tr("height"), {0, 1.1 * top}},
                  .y = {{}, {-1, 1.0 * leaves}, PlotAxis::Ticks::None}};
  if (room >= 9 * leaves) {
    const int size = std::clamp(room / leaves - 1, 9, 13);
    const int width =
        static_cast<int>(std::min(widest_of(branches.names, plot_font(size)) + 12, 0.3 * input.size.width()));
    drawing.margins = {width + 14, drawing.place_heading(input.size.width()) + 4, 14, 42};
    const Canvas canvas = drawing.canvas(input.size);
    for (int leaf = 0; const QString& name : branches.names)
      drawing.texts.push_back({QRectF(8, canvas.to_pixel({0, 1.0 * leaf++}).y() - size, width, 2 * size),
                               name, input.theme.ink, size, Qt::AlignRight});
  }
  for (const auto& [cluster, lines] : branches.lines)
    drawing.contours.push_back(
        {{},
         lines,
         QPen(cluster < 0 ? input.theme.train() : cluster_marker(cluster, input.theme).colour,
              room >= 6 * leaves ? 1.8 : 1.1)});

  const int cut = tree.rows() - static_cast<int>(clusters.value);  // the first merge that is not made
  const double below = cut > 0 ? tree.merges[cut - 1].height : 0;
  drawing.cursors = {{std::midpoint(below, cut < length(tree.merges) ? tree.merges[cut].height : 1.1 * top),
                      Tr::tr("clusters: %1").arg(clusters.value)}};
  drawing.sets = clusters;
  drawing.value_at = [model = input.run().model, &tree](Point at) {
    return 1.0 +
           static_cast<double>(tree.merges.end() -
                               std::ranges::upper_bound(tree.merges, at.x, {}, &Dendrogram::Merge::height));
  };
  return drawing;
}

}  // namespace

View dendrogram_view() {
  return {.name = "dendrogram",
          .title = Tr::tr("Dendrogram"),
          .scope = Scope::WithoutTarget,
          .applies = [](const ViewInput& input) { return input.unsupervised().dendrogram() != nullptr; },
          .draw = draw};
}

}  // namespace sx
