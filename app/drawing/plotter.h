// Paints a Drawing with QCustomPlot, whose header stays in this one file. For the GUI thread alone.
#pragma once
#include <QPagedPaintDevice>

#include "app/drawing/drawing.h"

namespace sx {

class Plotter {
 public:
  using Placed = std::vector<std::pair<QRect, Drawing>>;
  Plotter();
  ~Plotter();

  // `zoom` is device units for each logical pixel, beyond the device's own pixel ratio. `then` paints on top.
  void paint(QPaintDevice& device, const Placed& drawings, double zoom = 1,
             const std::function<void(QPainter&)>& then = {});

  void paint_pages(QPagedPaintDevice& device, const std::vector<Placed>& pages);

 private:
  class Plot;
  std::unique_ptr<Plot> plot_;
};

}  // namespace sx
