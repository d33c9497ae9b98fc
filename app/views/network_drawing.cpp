// A network from left to right, each neuron as its response over the map.
#include "app/drawing/names.h"
#include "app/views/backdrop.h"
#include "app/views/chart_parts.h"
#include "app/views/graph_drawings.h"
#include "core/math/job.h"
#include "core/picture/decision_map.h"
#include "core/projection/cloud.h"

namespace sx {
namespace {

constexpr int kMostEdges = 1200;

// Where the map lies, which is slow to find for many rows.
QImage response_of(const Model& part, const ViewInput& input, double side) {
  auto& backdrop = input.remembered<Backdrop>();
  backdrop.follow(input);
  const auto [x, y] = backdrop.ranges;
  const int pixels = std::clamp(static_cast<int>(side * input.ratio), 8, input.playing ? 40 : 96);
  QImage image(pixels, pixels, QImage::Format_RGB32);
  shade(map_of(part, *backdrop.projection, {x, y, pixels, pixels}, kResponseScale),
        input.theme.signed_palette(), 0.85, reinterpret_cast<Colour*>(image.bits()));
  return image;
}

// A long hidden layer is staggered in two files where that lets its neurons be much larger.
std::vector<QRectF> layer_boxes(int count, const QRectF& column, bool hidden) {
  const double largest = std::min(0.62 * column.width(), 120.0);
  const double single = std::min(column.height() / count - 3, largest);
  const double paired = std::min(2 * column.height() / (count + 1) - 9, 0.32 * column.width());
  const bool staggered = hidden && paired > 1.1 * single;
  const double side = std::max(4.0, staggered ? paired : single);
  const double pitch = std::min((column.height() - side) / std::max(1, count - 1), 1.6 * side);
  std::vector<QRectF> boxes(count, {0, 0, side, side});
  for (int i = 0; i < count; ++i)
    boxes[i].moveCenter(column.center() +
                        QPointF(staggered ? (i % 2 - 0.5) * (side + 4) : 0, (i - (count - 1) / 2.0) * pitch));
  return boxes;
}

void add_edges(Drawing& drawing, std::vector<Graph::Edge> edges, const std::vector<QRectF>& boxes) {
  std::erase_if(edges, [](const Graph::Edge& edge) { return !(std::abs(edge.weight) > 0); });
  std::ranges::sort(edges, {}, [](const Graph::Edge& edge) { return std::abs(edge.weight); });
  for (const auto& [from, to, weight] : std::span(edges).last(std::min(length(edges), kMostEdges))) {
    // Hairlines are many times faster to draw than wide ones, and most weights are small.
    const double share = std::abs(weight / edges.back().weight);
    drawing.connectors.push_back(
        {{boxes[from].right(), boxes[from].center().y(), boxes[to].left(), boxes[to].center().y()},
         QPen(faded(drawing.theme.sign_colour(weight), std::min(0.8, 0.05 + share)),
              share < 0.45 ? 0 : 2.6 * share)});
  }
}

}  // namespace

Drawing network_drawing(const ViewInput& input) {
  const QuietScope quiet;
  const Model& model = *input.run().model;
  const Dataset& data = model.data();
  const Theme& theme = input.theme;
  Drawing drawing = Drawing::blank(theme);
  drawing.keys = sign_keys(theme);
  const QRectF whole =
      QRectF({}, input.size * input.zoom).adjusted(6, drawing.place_heading(input.size.width()) + 2, -6, -4);
  const int most = std::clamp(static_cast<int>(whole.height() / 20), 12, 128);
  const Graph graph = model.graph(most);
  const int layers = length(graph.widths);
  const int letters = whole.height() < 360 ? 10 : 12;
  const QFont font = plot_font(letters);
  const auto room_for = [&](const QStringList& names) {
    return std::min(widest_of(names, font), 0.17 * whole.width()) + 4;
  };
  const double before = room_for(feature_names(data).names());
  const double after = room_for(data.classifies() ? data.label_names() : QStringList{data.target_name()});
  const QRectF room =
      whole.adjusted(before, 0, -after, std::ranges::max(graph.widths) > most ? -letters - 4 : 0);
  // The first and last layers need less than a whole column.
  const double pitch = room.width() / (layers - 0.5);
  std::vector<QRectF> boxes, ports;  // edges end at the side of a layer's band
  for (int layer = 0; layer < layers; ++layer) {
    const bool hidden = layer > 0 && layer + 1 < layers;
    QRectF column(0, 0, hidden ? pitch : 0.8 * pitch, room.height());
    column.moveCenter({room.left() + (layer + 0.25) * pitch, room.center().y()});
    const std::vector<QRectF> own =
        layer_boxes(std::min(graph.widths[layer], most), column.adjusted(0, 4, 0, -4), hidden);
    const QRectF band = std::accumulate(own.begin(), own.end(), own[0], std::bit_or{}).adjusted(-4, -4, 4, 4);
    if (hidden)
      drawing.cells.push_back({.box = band, .fill = theme.chrome, .outline = theme.rule, .corner = 5});
    for (const QRectF& box : own) {
      boxes.push_back(box);
      ports.push_back(hidden ? QRectF(band.left(), box.top(), band.width(), box.height()) : box);
    }
    if (graph.widths[layer] > most)
      drawing.texts.push_back({{column.center().x() - 50, room.bottom() + 2, 100, letters + 2.0},
                               Tr::tr("… (%1 more)").arg(graph.widths[layer] - most),
                               theme.muted,
                               letters,
                               Qt::AlignHCenter});
  }
  add_edges(drawing, graph.edges, ports);
  for (int i = 0; i < length(boxes); ++i) {
    const Graph::Node& node = graph.nodes[i];
    const QRectF& box = boxes[i];
    drawing.cells.push_back(
        {.box = box,
         .outline = node.label >= 0 ? theme.class_colour(data.labels[node.label].style) : theme.train(),
         .image = response_of(*model.part(node.part), input, box.width()),
         .smooth = true,
         .readout = {node.feature >= 0 ? data.encoding.features[node.feature].name : node.value},
         .part = node.part});
    const double left = box.left() - whole.left() - 4;
    const double right = whole.right() - box.right() - 4;
    if (node.feature >= 0)
      drawing.texts.push_back({{whole.left(), box.top(), left, box.height()},
                               fitted_name(feature_names(data), node.feature, font, left),
                               theme.ink,
                               letters,
                               Qt::AlignRight});
    if (node.level + 1 == layers)
      drawing.texts.push_back(
          {{box.right() + 4, box.top(), right, box.height()},
           node.label >= 0 ? fitted_name(class_names(data), node.label, font, right) : node.value,
           theme.ink,
           letters});
  }
  return drawing;
}

}  // namespace sx
