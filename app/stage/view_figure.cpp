#include "app/stage/view_figure.h"

#include <QApplication>
#include <QClipboard>
#include <QWheelEvent>

#include <numbers>

#include "app/drawing/shapes.h"

namespace sx {

ViewFigure::ViewFigure(const View& view, Workbench& bench)
    : Figure(view.title, bench),
      name_(view.name),
      bars_{new QScrollBar(Qt::Horizontal, this), new QScrollBar(Qt::Vertical, this)} {
  bench.track(selector_, QT_TRANSLATE_NOOP("sx::Tr", "Working…"));
  connect(document_, &Document::setup_changed, &selector_, &Worker::cancel);
  connect(this, &Figure::resized, this, &ViewFigure::fit_bars);
  for (QScrollBar* bar : bars_) {
    bar->setSingleStep(20);
    connect(bar, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
  }
  fit_bars();
}

void ViewFigure::set_drawing(Drawing drawing) {
  const QSize before = this->drawing().extent;
  Figure::set_drawing(std::move(drawing));
  if (this->drawing().turns != testAttribute(Qt::WA_SetCursor))
    this->drawing().turns ? setCursor(Qt::OpenHandCursor) : unsetCursor();
  setAccessibleDescription(this->drawing().plain.left(2000));
  fit_bars();
  const QSize extent = this->drawing().extent;
  if (!anchor_ || extent == before) return;
  scroll_to(QPointF(anchor_->first.x() * extent.width(), anchor_->first.y() * extent.height()) -
            anchor_->second);
  if (extent == room() * zoom_) anchor_.reset();
}

void ViewFigure::fit_bars() {
  const QSize beyond = (drawing().extent - room()).expandedTo({0, 0});
  for (int side = 0; side < 2; ++side) {
    bars_[side]->setRange(0, side == 0 ? beyond.width() : beyond.height());
    bars_[side]->setPageStep(side == 0 ? room().width() : room().height());
    bars_[side]->setVisible(bars_[side]->maximum() > 0);
  }
  bars_[0]->setGeometry(0, height() - px(10), width() - px(10), px(10));
  bars_[1]->setGeometry(width() - px(10), 0, px(10), height());
}

void ViewFigure::scroll_to(QPointF corner) {
  bars_[0]->setValue(qRound(corner.x()));
  bars_[1]->setValue(qRound(corner.y()));
}

Poster ViewFigure::poster() const {
  Poster result{.input = bench_->view_input(), .stage = {name_}, .grows = true};
  result.input.size = room().expandedTo({560, 380});
  result.input.zoom = std::min(
      zoom_,
      std::max(1.0, 1.0 * kLongestSide / std::max(result.input.size.width(), result.input.size.height())));
  result.input.turn = turn_;
  return result;
}

void ViewFigure::zoom(double factor, std::optional<QPointF> around) {
  const double next = std::clamp(zoom_ * factor, 1.0, 12.0);
  if (next == zoom_ || (!drawing().zooms && next > 1)) return;
  const QPointF at = around.value_or(place_of(rect().center()));
  const QSizeF whole = room().expandedTo(drawing().extent);
  anchor_ = {{at.x() / whole.width(), at.y() / whole.height()}, at - scrolled()};
  zoom_ = next < 1.001 ? 1 : next;
  Q_EMIT resized();
}

std::function<Readout()> ViewFigure::reader_at(QPointF pixel) const {
  if (gesture() != 0 && moved_ && !picks()) return {};
  return [shown = shared_drawing(), where = canvas(), pixel] { return readout_at(*shown, where, pixel); };
}

void ViewFigure::pick(QPointF pixel) {
  const Canvas where = canvas();
  const Point at =
      where.from_pixel({std::clamp(pixel.x(), where.area.left(), where.area.right()), pixel.y()});
  const double value = drawing().value_at ? drawing().value_at(at) : at.x;
  if (!drawing().sets)
    return document_->player.seek(std::llround(
        (drawing().x.ticks == PlotAxis::Ticks::Whole ? std::round(value) : value) * drawing().steps_per_x));
  const Parameter parameter = *drawing().sets;
  const int digits = parameter.slider.high < 1 && value > 0.98 ? 3 : 2;
  const double rounded = parameter.whole ? std::round(value) : QString::number(value, 'g', digits).toDouble();
  document_->set({{parameter.name, exact(std::clamp(rounded, parameter.slider.low, parameter.slider.high))}},
                 gesture());
}

void ViewFigure::turn_by(QPointF pixels) {
  turn_ = {turn_.yaw - pixels.x() / 150,
           std::clamp(turn_.pitch + pixels.y() / 150, 0.0, std::numbers::pi / 2)};
  Q_EMIT resized();
}

void ViewFigure::press(QPointF pixel, Qt::KeyboardModifiers /*modifiers*/) {
  pressed_at_ = pixel;
  moved_ = false;
  if (picks()) pick(pixel);
}

void ViewFigure::drag(QPointF pixel) {
  if (picks()) return pick(pixel);
  if (drawing().turns) return turn_by(pixel - std::exchange(pressed_at_, pixel));
  moved_ = moved_ || (pixel - pressed_at_).manhattanLength() > 4;
  if (moved_) scroll_to(scrolled() + pressed_at_ - pixel);
}

void ViewFigure::release(QPointF pixel) {
  update();
  if (drawing().click && !moved_) return document_->set(drawing().click(canvas().from_pixel(pixel)));
  if (const Cell* cell = moved_ ? nullptr : cell_at(drawing(), pixel);
      cell != nullptr && !cell->changes.empty()) {
    // What is adopted for its score is trained to that score, whatever the pace.
    connect(
        document_, &Document::setup_changed, this, [this] { document_->player.finish(); },
        Qt::SingleShotConnection);
    return document_->set(Remedy(cell->changes));
  }
  const bool has_rows = drawing().scatter || std::ranges::any_of(drawing().cells, [](const Cell& cell) {
                          return cell.holds || cell.row >= 0;
                        });
  if (!has_rows || (moved_ && !drawing().scatter) || drawing().data->table != document_->setup()->table)
    return;
  selector_.run([this, shown = shared_drawing(), where = canvas(), pixel,
                 box = QRectF(pressed_at_, pixel).normalized(), boxed = moved_](const Worker::Post& post) {
    post([this, rows = boxed ? rows_within(*shown->scatter, where, box) : rows_at(*shown, where, pixel)] {
      document_->select(rows);
    });
  });
}

void ViewFigure::fill_menu(QMenu& menu, QPointF /*pixel*/) {
  if (zoom_ > 1) menu.addAction(Tr::tr("Zoom out fully"), this, &ViewFigure::reset_zoom);
  if (!drawing().plain.isEmpty())
    menu.addAction(Tr::tr("Copy text"), this,
                   [text = drawing().plain] { QApplication::clipboard()->setText(text); });
}

void ViewFigure::paint_over(QPainter& painter) {
  if (document_->pointed_row() >= 0)
    paint_pointed_row(painter, drawing(), canvas(), document_->pointed_row());
  if (gesture() == 0 || !moved_ || !drawing().scatter || !pointer()) return;
  painter.setPen(QPen(drawing().theme.muted, 1, Qt::DashLine));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(QRectF(pressed_at_, *pointer()));
}

void ViewFigure::wheelEvent(QWheelEvent* event) {
  if (drawing().zooms)
    return zoom(std::pow(1.25, event->angleDelta().y() / 120.0), place_of(event->position()));
  scroll_to(scrolled() - QPointF(event->angleDelta()) / 2);
  move_pointer(place_of(event->position()));
}

// With Shift, or where there is nothing to point at, the arrows scroll.
void ViewFigure::keyPressEvent(QKeyEvent* event) {
  const QPointF step = arrow_step(event->key());
  if (drawing().turns && !step.isNull()) return turn_by(20 * step);
  if (step.isNull() || (drawing().plain.isEmpty() && !event->modifiers().testFlag(Qt::ShiftModifier)))
    return Figure::keyPressEvent(event);
  move_pointer({});
  scroll_to(scrolled() + 40 * step);
}

void ViewFigure::mouseDoubleClickEvent(QMouseEvent* event) {
  zoom_ > 1 ? reset_zoom() : mousePressEvent(event);
}

}  // namespace sx
