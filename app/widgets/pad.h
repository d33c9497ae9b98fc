// A pad on which to draw a picture and ask the model about it, beside the picture as the model gets it.
#pragma once
#include <QPainterPath>
#include <QWidget>

#include "core/features/pixel_grid.h"

namespace sx {

// Strokes as one of the table's pictures: moved, scaled and thickened to be like its training rows.
Vector coordinates_of_strokes(const QPainterPath& strokes, const Dataset& data);

class Pad : public QWidget {
  Q_OBJECT
 public:
  Pad();
  // Strokes that did not make these coordinates are wiped.
  void show_probe(const DatasetPtr& dataset, const Vector& coordinates, int side);
  [[nodiscard]] QRectF drawing_area() const;

 Q_SIGNALS:
  void drawn(const sx::Vector& coordinates);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  void ask();

  int side_ = 0;
  DatasetPtr data_;
  Vector shown_;
  QPainterPath strokes_;
  bool pressed_ = false;
};

}  // namespace sx
