#include "app/widgets/pad.h"

#include <QMouseEvent>

#include "app/drawing/shapes.h"
#include "app/map/pictures.h"
#include "app/widgets/controls.h"

namespace sx {
namespace {

constexpr int kFine = 8;  // samples across a pixel

QImage inked(const QPainterPath& strokes, const QTransform& placing, double width, int side) {
  QImage image(side * kFine, side * kFine, QImage::Format_Grayscale8);
  image.fill(0);
  QPainter painter(&image);
  painter.scale(kFine, kFine);
  painter.strokePath(placing.map(strokes),
                     QPen(Qt::white, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.end();
  return image.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Vector shades_of(const QImage& image) {
  Vector shades;
  for (int p = 0; p < image.width() * image.width(); ++p)
    shades.push_back(qGray(image.pixel(p % image.width(), p / image.width())) / 255.0);
  return shades;
}

}  // namespace

Vector coordinates_of_strokes(const QPainterPath& strokes, const Dataset& data) {
  const PixelGrid& grid = *pixel_grid(data);
  const Ink& usual = grid.ink;
  const QRectF bounds = strokes.boundingRect();
  const auto factor = [&](double wanted, double own) {
    return std::max(0.0, wanted - usual.stroke) / std::max(own, 1.0);
  };
  const double down = factor(usual.height, std::max(bounds.height(), bounds.width()));
  const double across = std::min(down, factor(usual.widest, bounds.width()));
  const auto draw = [&](QPointF centre) {
    const QTransform placing = QTransform::fromTranslate(centre.x(), centre.y())
                                   .scale(across, down)
                                   .translate(-bounds.center().x(), -bounds.center().y());
    return shades_of(inked(strokes, placing, usual.stroke, grid.side));
  };
  // Where there is room to, the centre of the ink goes where it usually is.
  const QPointF middle(grid.side / 2.0, grid.side / 2.0);
  const Ink own = ink_of(draw(middle), grid.side);
  const double room = (grid.side - usual.height) / 2;
  return grid.coordinates(draw(middle + QPointF(usual.x - own.x, std::clamp(usual.y - own.y, -room, room))));
}

Pad::Pad() {
  describe(this, Tr::tr("Drawing pad"), Tr::tr("Draw a picture here to ask the model about it."));

  setCursor(Qt::CrossCursor);
  auto* layout = box_layout<QHBoxLayout>(this, {}, 0);
  QToolButton* clear = tool_button(Tr::tr("Clear"), Tr::tr("Wipe the pad."), [this] {
    strokes_.clear();
    update();
  });
  clear->setCursor(Qt::ArrowCursor);
  layout->addWidget(clear, 0, Qt::AlignLeft | Qt::AlignBottom);
}

QRectF Pad::drawing_area() const { return QRect(12, 6, side_, side_); }

void Pad::show_probe(const DatasetPtr& dataset, const Vector& coordinates, int side) {
  if ((coordinates != shown_ || side != side_) && !pressed_) strokes_.clear();
  side_ = side;
  setFixedHeight(side + px(26));
  layout()->setContentsMargins(2 * side + 34, 6, 6, px(20));
  data_ = dataset;
  shown_ = coordinates;
  update();
}

void Pad::paintEvent(QPaintEvent* /*event*/) {
  if (!data_) return;
  const Theme theme = Theme::current();
  const QRectF area = drawing_area();
  const QRectF seen = area.translated(side_ + 14, 0);
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setFont(plot_font(px(11)));
  painter.setPen(theme.tint(theme.muted, 0.6));
  painter.setBrush(theme.chrome);
  painter.drawRoundedRect(area, 5, 5);
  draw_image(painter, seen, image_of(*data_, shown_, theme), theme.rule);
  for (const auto& [box, text] : {std::pair(area, Tr::tr("draw here")), {seen, Tr::tr("the model sees")}})
    draw_text(painter, {box.left(), box.bottom() + 2, box.width(), 1.0 * px(15)}, text, theme.muted,
              Qt::AlignHCenter);
  painter.setClipRect(area);
  painter.strokePath(strokes_, QPen(theme.ink, side_ / 15.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void Pad::mousePressEvent(QMouseEvent* event) {
  pressed_ = data_ && event->button() == Qt::LeftButton && drawing_area().contains(event->position());
  if (!pressed_) return;
  strokes_.moveTo(event->position());
  strokes_.lineTo(event->position() + QPointF(0.1, 0));
  ask();
}

void Pad::mouseMoveEvent(QMouseEvent* event) {
  if (!pressed_) return;
  const QRectF area = drawing_area();
  strokes_.lineTo(std::clamp(event->position().x(), area.left(), area.right()),
                  std::clamp(event->position().y(), area.top(), area.bottom()));
  ask();
}

void Pad::mouseReleaseEvent(QMouseEvent* /*event*/) { pressed_ = false; }

void Pad::ask() {
  shown_ = coordinates_of_strokes(strokes_, *data_);
  update();
  Q_EMIT drawn(shown_);
}

}  // namespace sx
