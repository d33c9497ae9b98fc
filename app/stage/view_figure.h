// The figure of any view but the map. It scrolls and zooms, and acts on what its Drawing says a pick means.
#pragma once

#include <QScrollBar>

#include "app/stage/figure.h"

namespace sx {

class ViewFigure : public Figure {
  Q_OBJECT
 public:
  ViewFigure(const View& view, Workbench& bench);

  void set_drawing(Drawing drawing) override;
  [[nodiscard]] Poster poster() const override;
  void zoom(double factor, std::optional<QPointF> around) override;
  [[nodiscard]] double zoomed() const { return zoom_; }
  [[nodiscard]] Turn turned() const { return turn_; }
  void reset_zoom() { zoom(1 / zoom_, {}); }

 protected:
  [[nodiscard]] std::function<Readout()> reader_at(QPointF pixel) const override;
  void press(QPointF pixel, Qt::KeyboardModifiers modifiers) override;
  void drag(QPointF pixel) override;
  void release(QPointF pixel) override;
  void fill_menu(QMenu& menu, QPointF pixel) override;
  void paint_over(QPainter& painter) override;
  [[nodiscard]] QPoint scrolled() const override { return {bars_[0]->value(), bars_[1]->value()}; }

  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;

 private:
  void fit_bars();
  void scroll_to(QPointF corner);
  void pick(QPointF pixel);
  void turn_by(QPointF pixels);
  [[nodiscard]] bool picks() const { return drawing().steps_per_x > 0 || drawing().sets; }

  QString name_;
  std::array<QScrollBar*, 2> bars_;
  double zoom_ = 1;
  Turn turn_;
  std::optional<std::pair<QPointF, QPointF>>
      anchor_;  // a share of the drawing, and where in the room it stays
  QPointF pressed_at_;
  bool moved_ = false;
  Worker selector_;
};

}  // namespace sx
