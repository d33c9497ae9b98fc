#include "app/stage/figure.h"

#include <QApplication>
#include <QMouseEvent>

#include "app/drawing/shapes.h"

namespace sx {

QPointF arrow_step(int key) {
  const auto is = [key](Qt::Key arrow) { return key == arrow ? 1.0 : 0.0; };
  return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

Figure::Figure(const QString& name, Workbench& bench)
    : bench_(&bench),
      document_(&bench.document),
      drawing_(std::make_shared<Drawing>(Drawing::saying(Theme::current(), {}))) {
  setAccessibleName(name);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setMinimumSize(120, 70);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  connect(document_, &Document::pointed_changed, this, [this] {
    if (drawing_->frame || drawing_->scatter || !drawing_->cells.empty()) update();
  });
}

QSize Figure::room() const { return {qCeil(width() / magnification()), qCeil(height() / magnification())}; }

void Figure::set_drawing(Drawing drawing) {
  drawing_ = std::make_shared<const Drawing>(std::move(drawing));
  if (pointer_) read();
  update();
}

void Figure::read() {
  const std::function<Readout()> reader = pointer_ ? reader_at(*pointer_) : nullptr;
  if (!reader) {
    reader_.cancel();
    return set_readout({});
  }
  reader_.run([this, reader](const Worker::Post& post) {
    post([this, readout = reader()] { set_readout(readout); });
  });
}

// The other views follow the row or the neuron under the pointer.
void Figure::set_readout(const Readout& readout) {
  if (readout_ == readout) return;
  const Readout before = std::exchange(readout_, readout);
  if (readout.row != before.row) document_->point_at(readout.row);
  if (readout.part != before.part) document_->annotate([&](Annotations& a) { a.part = readout.part; });
  update();
}

void Figure::move_pointer(std::optional<QPointF> pixel) {
  if (pixel && gesture_ == 0 && !canvas().area.contains(*pixel)) pixel.reset();
  if (pointer_ == pixel) return;
  pointer_ = pixel;
  read();
  update();
}

void Figure::paintEvent(QPaintEvent* /*event*/) {
  plotter_.paint(*this, {{{-scrolled(), room().expandedTo(drawing_->extent)}, *drawing_}}, magnification(),
                 [this](QPainter& painter) {
                   painter.setRenderHint(QPainter::Antialiasing);
                   painter.translate(-scrolled());
                   paint_over(painter);
                   painter.translate(scrolled());
                   if (pointer_) paint_pointer(painter);
                 });
}

void Figure::paint_pointer(QPainter& painter) {
  const Theme& theme = drawing_->theme;
  const QPointF at = pointer_.value_or(QPointF()) - scrolled();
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
             QSizeF(std::min(widest + 16, room().width() - 8), text_height + (side > 0 ? side + 6 : 0)));
  if (box.right() > room().width() - 2) box.moveLeft(std::max(2.0, at.x() - 10 - box.width()));
  if (box.bottom() > room().height() - 2) box.moveTop(std::max(2.0, at.y() - 10 - box.height()));
  painter.setPen(theme.rule);
  painter.setBrush(theme.paper);
  painter.drawRoundedRect(box, 5, 5);
  for (int i = 0; i < length(lines); ++i)
    draw_text(painter, {box.left() + 8, box.top() + 5 + 15 * i, box.width() - 15, 15}, lines[i],
              i == 0 ? theme.ink : theme.muted);
  if (side > 0)
    draw_image(painter, QRectF(box.left() + 8, box.top() + text_height - 2, side, side), readout_.image,
               theme.rule);
}

void Figure::resizeEvent(QResizeEvent* /*event*/) { Q_EMIT resized(); }

void Figure::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || !canvas().area.contains(place_of(event->position()))) return;
  gesture_ = Document::new_gesture();
  press(place_of(event->position()), event->modifiers());
}

void Figure::mouseMoveEvent(QMouseEvent* event) {
  by_keys_ = false;
  if (gesture_ != 0) drag(place_of(event->position()));
  move_pointer(place_of(event->position()));
}

void Figure::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || gesture_ == 0) return;
  release(place_of(event->position()));
  gesture_ = 0;
}

void Figure::leaveEvent(QEvent* /*event*/) { move_pointer({}); }

void Figure::hideEvent(QHideEvent* /*event*/) {
  gesture_ = 0;
  move_pointer({});
}

void Figure::focusInEvent(QFocusEvent* event) {
  by_keys_ = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
  if (by_keys_) move_pointer(place_of(rect().center()));
}

void Figure::focusOutEvent(QFocusEvent* /*event*/) {
  if (by_keys_) move_pointer({});
}

void Figure::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const QPointF step = arrow_step(key);
  const QPointF at = pointer_.value_or(place_of(rect().center()));
  if (!step.isNull()) {
    by_keys_ = true;
    if ((canvas().area & QRectF(scrolled(), room())).contains(at + 8 * step)) move_pointer(at + 8 * step);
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
  if (!document_->setup()) return;
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  fill_menu(*menu, pointer_.value_or(place_of(event->pos())));
  using enum ExportEvent::Way;
  for (const auto& [way, text] : {std::pair(Copy, Tr::tr("Copy figure")),
                                  {Save, Tr::tr("Save figure…")},
                                  {Animate, Tr::tr("Save animation…")}})
    menu->addAction(text, this,
                    [this, how = way] { QApplication::postEvent(window(), new ExportEvent(poster(), how)); });
  menu->popup(event->globalPos());
}

}  // namespace sx
