#include "app/plots/graph_drawing.h"

#include "core/math/job.h"

namespace sx {
namespace {

constexpr int kThumbnail = 32;

QImage thumbnail_of(const Model& part, const Frame& frame, const Theme& theme) {
  const Viewport view{frame.view.x, frame.view.y, kThumbnail, kThumbnail};
  QImage image(kThumbnail, kThumbnail, QImage::Format_RGB32);
  shade(map_of(part, *frame.projection, view, kResponseScale), theme.signed_palette(), 1,
        reinterpret_cast<Colour*>(image.bits()));
  return image;
}

// As large as the nearest neighbours in its line and column allow.
std::vector<QRectF> boxes_of(const GraphPicture& picture, const Canvas& canvas) {
  const std::vector<Graph::Node>& nodes = picture.graph.nodes;
  std::vector<QRectF> boxes;
  for (int i = 0; i < length(nodes); ++i) {
    const QPointF at = canvas.to_pixel({nodes[i].x, 1 - nodes[i].y});
    double across = 2 * std::min(at.x() - canvas.area.left(), canvas.area.right() - at.x()) + 12;
    double down = 60;
    for (const Graph::Node& other : nodes) {
      const double dx = std::abs(other.x - nodes[i].x) * canvas.area.width();
      const double dy = std::abs(other.y - nodes[i].y) * canvas.area.height();
      if (dx > 0 && dy < 1e-6) across = std::min(across, dx);
      if (dy > 1e-6 && (dx < 1e-6 || picture.thumbnails[i].isNull())) down = std::min(down, dy);
    }
    QSizeF size(std::min(across - 3, 124.0), std::min(down - 6, 30.0));
    if (!picture.thumbnails[i].isNull()) {
      size = QSizeF(1, 1) * std::clamp(std::min(down - 2, across - 8), 3.0, 36.0);
    } else if (size.width() < 34 || size.height() < 14) {
      size = QSizeF(1, 1) * std::clamp(std::min(across, down) - 1, 3.0, 10.0);
    }
    boxes.emplace_back(at - QPointF(size.width(), size.height()) / 2, size);
  }
  return boxes;
}

void paint_edges(QPainter& painter, const Graph& graph, const std::vector<QRectF>& boxes,
                 const Theme& theme) {
  double heaviest = 1e-300;
  for (const Graph::Edge& edge : graph.edges) heaviest = std::fmax(heaviest, std::abs(edge.weight));
  for (const Graph::Edge& edge : graph.edges) {
    const QRectF& from = boxes[edge.from];
    const QRectF& to = boxes[edge.to];
    if (std::isnan(edge.weight)) {
      painter.setPen(QPen(theme.tint(theme.muted, 0.6), 1));
      painter.drawLine(from.center(), to.center());
      if (edge.from == 0) {
        const bool left = to.center().x() < from.center().x();
        draw_text(painter, {left ? from.left() - 34 : from.right() + 4, from.top(), 30, from.height()},
                  left ? Tr::tr("yes") : Tr::tr("no"), theme.muted, left ? Qt::AlignRight : Qt::AlignLeft);
      }
      continue;
    }
    // Hairlines are many times faster to draw than wide ones, and most weights are small.
    const double share = std::abs(edge.weight) / heaviest;
    QColor colour = theme.class_colour(edge.weight < 0 ? 0 : 1);
    colour.setAlphaF(static_cast<float>(std::min(0.8, 0.06 + 1.1 * share)));
    painter.setPen(QPen(colour, share < 0.45 ? 0 : 2.6 * share));
    painter.drawLine(QLineF(from.right(), from.center().y(), to.left(), to.center().y()));
  }
}

void paint_node(QPainter& painter, const GraphPicture& picture, int index, const QRectF& box,
                const Theme& theme) {
  QStringList lines = picture.graph.nodes[index].text.split('\n');
  const QColor& colour = picture.colours[index];
  painter.setPen(QPen(colour, 1));
  if (const QImage& thumbnail = picture.thumbnails[index]; !thumbnail.isNull()) {
    painter.drawImage(box, thumbnail);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
    if (box.height() < 31 || lines[0].isEmpty()) return;
    const double width =
        std::min(box.width() + 40, painter.fontMetrics().horizontalAdvance(lines[0].left(30)) + 4.0);
    const QRectF label(box.center().x() - width / 2, box.bottom() + 1, width, 12);
    painter.fillRect(label, theme.paper);
    draw_text(painter, label, lines[0], theme.ink, Qt::AlignHCenter);
    return;
  }
  const bool worded = box.width() > 12;
  painter.setBrush(theme.tint(colour, worded ? 0.18 : 0.8));
  painter.drawRoundedRect(box, 5, 5);
  // A question too wide for its box keeps its threshold on a line of its own.
  if (const qsizetype at = lines[0].lastIndexOf(" ≤ ");
      at > 0 && painter.fontMetrics().horizontalAdvance(lines[0]) > box.width() - 4)
    lines = QStringList{lines[0].left(at), lines[0].mid(at + 1)};
  const int count = worded ? std::min(length(lines), static_cast<int>(box.height() / 12)) : 0;
  for (int i = 0; i < count; ++i)
    draw_text(painter, {box.left() + 2, box.center().y() + 12 * (i - count / 2.0), box.width() - 4, 12},
              lines[i], i == 0 ? theme.ink : theme.muted, Qt::AlignHCenter);
}

}  // namespace

GraphPicture GraphPicture::of(const Model& model, const Frame& frame, const Theme& theme) {
  GraphPicture picture{model.graph()};
  const QuietScope quiet;
  for (const Graph::Node& node : picture.graph.nodes) {
    const ModelPtr part = model.part(node.part);
    picture.thumbnails.push_back(part ? thumbnail_of(*part, frame, theme) : QImage());
    picture.colours.push_back(node.label >= 0 ? theme.class_colour(model.data().labels[node.label].style)
                                              : theme.tint(theme.muted, 0.6));
  }
  return picture;
}

int GraphPicture::node_at(const Canvas& canvas, Point at) const {
  const std::vector<QRectF> boxes = boxes_of(*this, canvas);
  const auto found = std::ranges::find_if(
      boxes, [&](const QRectF& box) { return box.adjusted(-2, -1, 2, 1).contains(canvas.to_pixel(at)); });
  return found == boxes.end() ? -1 : static_cast<int>(found - boxes.begin());
}

Drawing graph_drawing(const std::shared_ptr<const GraphPicture>& picture, const Theme& theme) {
  Drawing drawing = Drawing::saying(theme, {});
  drawing.margins = QMargins(8, 6, 8, 6);
  drawing.above = [=](QPainter& painter, const Canvas& canvas) {
    const std::vector<QRectF> boxes = boxes_of(*picture, canvas);
    painter.setFont(plot_font(10));
    paint_edges(painter, picture->graph, boxes, theme);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int i = 0; i < length(boxes); ++i) paint_node(painter, *picture, i, boxes[i], theme);
  };
  drawing.readout = [=](const Canvas& canvas, Point at) {
    const int node = picture->node_at(canvas, at);
    return node < 0 ? QStringList() : picture->graph.nodes[node].text.split('\n', Qt::SkipEmptyParts);
  };
  return drawing;
}

}  // namespace sx
