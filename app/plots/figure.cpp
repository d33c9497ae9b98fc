#include "app/plots/figure.h"

#include <QApplication>
#include <QMouseEvent>

#include "app/document/document.h"
#include "app/plots/pictures.h"

namespace sx {

QPointF arrow_step(int key) {
  const auto is = [key](Qt::Key arrow) { return key == arrow ? 1.0 : 0.0; };
  return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

Figure::Figure(const QString& name, QWidget* parent)
    : QWidget(parent), drawing_(Drawing::saying(Theme::current(), {})) {
  setAccessibleName(name);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setMinimumSize(160, 100);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Figure::set_drawing(Drawing drawing) {
  drawing_ = std::move(drawing);
  if (pointer_) point_at(pointer_);
  update();
}

Composer Figure::composer() const {
  return [drawing = drawing_, size = size().expandedTo({560, 380})](double, bool) {
    return Page{size, {{{{}, size}, drawing}}};
  };
}

void Figure::set_readout(const Readout& readout) {
  if (readout_ != readout) update();
  readout_ = readout;
}

void Figure::move_pointer(std::optional<QPointF> pixel) {
  if (pixel && gesture_ == 0 && !canvas().area.contains(*pixel)) pixel.reset();
  if (std::exchange(pointer_, pixel) == pixel) return;
  point_at(pixel);
  Q_EMIT pointed(pixel ? std::optional(canvas().from_pixel(*pixel)) : std::nullopt);
  update();
}

void Figure::point_at(std::optional<QPointF> pixel) {
  if (pixel && drawing_.readout)
    return set_readout({drawing_.readout(canvas(), canvas().from_pixel(*pixel))});
  QStringList lines;
  for (const Series& line : drawing_.series) {
    const Vector& xs = line.trace.x;
    if (!pixel || line.name.isEmpty() || xs.empty() || length(lines) > 12) continue;
    const double x = canvas().from_pixel(*pixel).x;
    const auto nearest = std::ranges::min_element(xs, {}, [x](double v) { return std::abs(v - x); });
    const double y = line.trace.y[nearest - xs.begin()];
    if (lines.empty())
      lines << drawing_.x.title + ' ' +
                   (drawing_.x.ticks == Ruler::Ticks::Whole ? grouped(std::llround(*nearest))
                                                            : drawing_.x.text(*nearest));
    if (std::isfinite(y))
      lines << line.name + ": " + (drawing_.y.ticks == Ruler::Ticks::Percent ? percent(y) : brief(y));
  }
  set_readout({lines});
}

void Figure::press(QPointF pixel, Qt::KeyboardModifiers /*modifiers*/) { drag(pixel); }

void Figure::drag(QPointF pixel) {
  const Canvas where = canvas();
  Q_EMIT picked(where.from_pixel({std::clamp(pixel.x(), where.area.left(), where.area.right()), pixel.y()}),
                gesture_);
}

void Figure::paintEvent(QPaintEvent* /*event*/) {
  plotter_.paint(*this, {{rect(), drawing_}}, 1, [this](QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing);
    paint_over(painter);
    if (pointer_) paint_pointer(painter);
  });
}

void Figure::paint_pointer(QPainter& painter) {
  const Theme& theme = drawing_.theme;
  const QPointF at = pointer_.value_or(QPointF());
  if (by_keys_) {
    painter.setPen(QPen(theme.accent, 2));
    painter.drawLine(at - QPointF(9, 0), at + QPointF(9, 0));
    painter.drawLine(at - QPointF(0, 9), at + QPointF(0, 9));
  }
  const QStringList& lines = readout_.lines;
  const int side = readout_.image.isNull() ? 0 : 84;
  if (lines.empty() && side == 0) return;
  painter.setFont(plot_font(11));
  int widest = side;
  for (const QString& line : lines)
    widest = std::max(widest, painter.fontMetrics().horizontalAdvance(line.left(80)));
  const int text_height = 15 * length(lines) + 10;
  QRectF box(at + QPointF(14, 14),
             QSizeF(std::min(widest + 16, width() - 8), text_height + (side > 0 ? side + 6 : 0)));
  if (box.right() > width() - 2) box.moveLeft(std::max(2.0, at.x() - 10 - box.width()));
  if (box.bottom() > height() - 2) box.moveTop(std::max(2.0, at.y() - 10 - box.height()));
  painter.setPen(theme.rule);
  painter.setBrush(theme.paper);
  painter.drawRoundedRect(box, 5, 5);
  for (int i = 0; i < length(lines); ++i)
    draw_text(painter, {box.left() + 8, box.top() + 5 + 15 * i, box.width() - 15, 15}, lines[i],
              i == 0 ? theme.ink : theme.muted);
  if (side > 0)
    draw_picture(painter, QRectF(box.left() + 8, box.top() + text_height - 2, side, side),
                 {readout_.image, {}, theme.rule});
}

void Figure::resizeEvent(QResizeEvent* /*event*/) { Q_EMIT resized(); }

void Figure::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || !canvas().area.contains(event->position())) return;
  gesture_ = Document::new_gesture();
  press(event->position(), event->modifiers());
}

void Figure::mouseMoveEvent(QMouseEvent* event) {
  by_keys_ = false;
  if (gesture_ != 0) drag(event->position());
  move_pointer(event->position());
}

void Figure::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || gesture_ == 0) return;
  release(event->position());
  gesture_ = 0;
}

void Figure::leaveEvent(QEvent* /*event*/) { move_pointer({}); }

void Figure::focusInEvent(QFocusEvent* event) {
  by_keys_ = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
  if (by_keys_) move_pointer(canvas().area.center());
}

void Figure::focusOutEvent(QFocusEvent* /*event*/) {
  if (by_keys_) move_pointer({});
}

void Figure::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const QPointF step = arrow_step(key);
  const QPointF at = pointer_.value_or(canvas().area.center());
  if (!step.isNull()) {
    by_keys_ = true;
    if (canvas().area.contains(at + 8 * step)) move_pointer(at + 8 * step);
  } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
    gesture_ = Document::new_gesture();
    press(at, event->modifiers());
    release(at);
    gesture_ = 0;
  } else {
    QWidget::keyPressEvent(event);
  }
}

void Figure::contextMenuEvent(QContextMenuEvent* event) {
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  fill_menu(*menu, pointer_.value_or(event->pos()));
  for (const bool copy : {true, false}) {
    menu->addAction(copy ? Tr::tr("Copy figure") : Tr::tr("Save figure…"), this,
                    [this, copy] { QApplication::postEvent(window(), new ExportEvent(composer(), copy)); });
  }
  menu->popup(event->globalPos());
}

}  // namespace sx
