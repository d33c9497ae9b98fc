// As many of a tree's first splits as can be read in the room.
#include "app/drawing/names.h"
#include "app/views/graph_drawings.h"
#include "core/math/job.h"

namespace sx {
namespace {

constexpr QSizeF kLeastPitch(74, 48);  // of the nodes
constexpr double kBar = 6;

// Subtrees stand as close as their outlines allow, and each parent midway between its children.
class TreeLayout {
 public:
  TreeLayout(const Graph& graph, QSizeF room) : first_child_(graph.nodes.size()), x_(graph.nodes.size()) {
    std::vector<bool> shown(graph.nodes.size());
    shown[0] = true;
    std::vector<Graph::Edge> splits = graph.edges;
    std::erase_if(splits, [](const Graph::Edge& edge) { return edge.to % 2 == 0; });
    std::ranges::sort(splits, {}, &Graph::Edge::to);
    for (int misses = 0; const auto& [parent, child, weight] : splits) {
      if (!shown[parent] ||
          (parent > 0 && (graph.nodes[child].level + 1) * kLeastPitch.height() > room.height()))
        continue;
      check_cancelled();
      first_child_[parent] = child;
      arrange();
      shown[child] = shown[child + 1] = parent == 0 || columns * kLeastPitch.width() <= room.width();
      if (!shown[child]) first_child_[parent] = 0;
      if (!shown[child] && ++misses > 100) break;
    }
    arrange();
  }

  [[nodiscard]] int first_child(int node) const { return first_child_[node]; }  // 0 if none is shown
  [[nodiscard]] double offset(int node) const {
    return x_[node];
  }  // from its parent, or the root's from the left

  double columns = 1;
  int levels = 1;

 private:
  // The span of each level of a subtree, from its root.
  std::vector<Range> outline(int node) {
    const int child = first_child_[node];
    if (child == 0) return {{0, 0}};
    const std::array sides{outline(child), outline(child + 1)};
    double apart = 0;
    for (int level = 0; level < std::min(length(sides[0]), length(sides[1])); ++level)
      apart = std::max(apart, sides[0][level].high - sides[1][level].low + 1);
    std::vector<Range> spans{{0, 0}};
    for (int side = 0; side < 2; ++side) {
      const double shift = x_[child + side] = (side - 0.5) * apart;
      for (int level = 1; const Range& own : sides[side]) {
        if (level == length(spans)) spans.push_back({own.low + shift, 0});
        spans[level++].high = own.high + shift;
      }
    }
    return spans;
  }

  void arrange() {
    const std::vector<Range> spans = outline(0);
    const double left = std::ranges::min(spans, {}, &Range::low).low;
    columns = std::ranges::max(spans, {}, &Range::high).high - left + 1;
    levels = length(spans);
    x_[0] = 0.5 - left;
  }

  std::vector<int> first_child_;
  Vector x_;
};

class TreeSetter {
 public:
  TreeSetter(const ViewInput& input, const Graph& graph, const QRectF& room, Drawing& drawing)
      : model_(input.run().model),
        graph_(graph),
        layout_(graph, room.size()),
        drawing_(drawing),
        pitch_(std::min(room.width() / layout_.columns, 190.0),
               std::min(room.height() / layout_.levels, 120.0)),
        size_(std::min(pitch_.width() - 5, 170.0), std::clamp(0.76 * pitch_.height(), 30.0, 84.0)),
        letters_(std::clamp(static_cast<int>(std::min(size_.width() / 8, size_.height() / 4.6)), 11, 15)) {
    add(0, {room.center().x() - pitch_.width() * layout_.columns / 2,
            room.top() + size_.height() / 2 +
                (room.height() - pitch_.height() * (layout_.levels - 1) - size_.height()) / 3 -
                pitch_.height()});
  }

  bool folded = false;  // whether a split is left out

 private:
  [[nodiscard]] QStringList lines_of(const Graph::Node& node, bool open, double width) const {
    const Dataset& data = model_->data();
    const QString rows = node.rows == 1 ? Tr::tr("1 row") : Tr::tr("%1 rows").arg(grouped(node.rows));
    const QString impurity =
        std::isnan(node.impurity)
            ? QString()
            : graph_.impurity + ' ' +
                  brief(std::abs(node.impurity) < 1e-12 ? 0 : node.impurity, node.label < 0 ? 3 : 2);
    if (open)
      return {fitted_name(input_names(data), data.encoding.features[node.feature].input, plot_font(letters_),
                          width),
              node.test, rows, impurity};
    const QString said = node.label < 0
                             ? node.value
                             : fitted_name(class_names(data), node.label, plot_font(letters_, true), width);
    return {said, rows, impurity};
  }

  // Each class's share of the node's rows, along its foot.
  void add_shares(const Graph::Node& node, const QRectF& box) {
    QRectF bar(box.left() + 4, box.bottom() - kBar - 2, 0, kBar - 1);
    for (int c = 0; c < length(node.shares); ++c) {
      bar = {bar.right(), bar.top(), node.shares[c] * (box.width() - 8), bar.height()};
      if (node.shares[c] > 0)
        drawing_.cells.push_back(
            {.box = bar, .fill = drawing_.theme.class_colour(model_->data().labels[c].style)});
    }
  }

  void add(int index, QPointF parent) {
    const Theme& theme = drawing_.theme;
    const Graph::Node& node = graph_.nodes[index];
    const int child = layout_.first_child(index);
    const QPointF at = parent + QPointF(layout_.offset(index) * pitch_.width(), pitch_.height());
    const QRectF box(at - QPointF(size_.width(), size_.height()) / 2, size_);
    const QColor colour =
        node.label >= 0 ? theme.class_colour(model_->data().labels[node.label].style) : theme.muted;
    if (index > 0)
      drawing_.connectors.push_back(
          {{parent + QPointF(0, size_.height() / 2), QPointF(at.x(), box.top())}, QPen(theme.train(), 1.2)});
    if (child == 0 && !node.test.isEmpty()) {
      folded = true;
      for (const double side : {-1, 1})
        drawing_.connectors.push_back(
            {{at.x() + 3 * side, box.bottom(), at.x() + 12 * side, box.bottom() + 9},
             QPen(theme.muted, 1.2, Qt::DotLine)});
    }
    QStringList readout = lines_of(node, false, 400);
    readout.removeAll(QString());
    for (int c = 0; c < length(node.shares) && length(readout) < 12; ++c) {
      if (node.shares[c] > 0)
        readout << Tr::tr("%1: %2").arg(model_->data().labels[c].name, percent(node.shares[c]));
    }
    if (!node.test.isEmpty()) readout.prepend(lines_of(node, true, 400).first(2).join(' '));
    drawing_.cells.push_back({.box = box,
                              .fill = theme.tint(colour, node.test.isEmpty() ? 0.3 : 0.06),
                              .outline = colour,
                              .corner = 5,
                              .readout = readout << Tr::tr("Click to select these rows."),
                              .holds = [model = model_, part = node.part](const Rows& rows, int i) {
                                return model->reaches(rows.features.row(i), part);
                              }});
    add_shares(node, box);
    const double foot = node.shares.empty() ? 0 : kBar + 1;
    const double line = letters_ + 2;
    const QStringList lines = lines_of(node, child != 0, box.width() - 6)
                                  .mid(0, static_cast<int>((box.height() - 2 - foot) / line));
    for (int i = 0; i < length(lines); ++i) {
      drawing_.texts.push_back(
          {{box.left() + 2, at.y() - foot / 2 + line * (i - length(lines) / 2.0), box.width() - 4, line},
           lines[i],
           i >= (child == 0 ? 1 : 2) ? theme.muted : theme.ink,
           letters_,
           Qt::AlignHCenter,
           child == 0 && i == 0});
    }
    for (int side = 0; child != 0 && side < 2; ++side) {
      if (index == 0)
        drawing_.texts.push_back(
            {{side == 0 ? box.left() - 46 : box.right() + 6, box.top(), 40, box.height()},
             side == 0 ? Tr::tr("yes") : Tr::tr("no"),
             theme.muted,
             letters_,
             side == 0 ? Qt::AlignRight : Qt::AlignLeft});
      add(child + side, at);
    }
  }

  ModelPtr model_;
  const Graph& graph_;
  TreeLayout layout_;
  Drawing& drawing_;
  QSizeF pitch_, size_;
  int letters_;
};

}  // namespace

Drawing tree_drawing(const ViewInput& input) {
  const QRectF room = QRectF({}, input.size * input.zoom).adjusted(6, 26, -6, -10);
  const Graph graph =
      input.run().model->graph(static_cast<int>(std::min(4000.0, room.width() * room.height() / 300 + 3)));
  Drawing drawing = Drawing::blank(input.theme);
  const TreeSetter setter(input, graph, room, drawing);
  drawing.title = Tr::tr("leaves: %1").arg(grouped(graph.leaves));
  if (setter.folded)
    drawing.keys = {{input.in_window ? Tr::tr("splits further; zoom in") : Tr::tr("splits further"),
                     LegendKey::Sample::Line, QPen(input.theme.muted, 1.2, Qt::DotLine)}};
  return drawing;
}

}  // namespace sx
