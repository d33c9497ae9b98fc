#include "app/drawing/plotter.h"

#include "app/drawing/date_ticks.h"
#include "app/drawing/names.h"
#include "app/drawing/shapes.h"

// The library's header uses Qt's bare keywords, which are off everywhere else.
#define signals Q_SIGNALS
#define foreach Q_FOREACH
#include <qcustomplot.h>
#undef signals
#undef foreach

namespace sx {
namespace {

class CustomLayer final : public QCPLayerable {
 public:
  CustomLayer(QCustomPlot* plot, const QString& layer) : QCPLayerable(plot, layer) {}
  std::function<void(QPainter&)> paint;  // used once

 protected:
  void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
    painter->setRenderHint(QPainter::Antialiasing);
  }
  void draw(QCPPainter* painter) override {
    if (paint) std::exchange(paint, {})(*painter);
  }
};

// Labels come from the PlotAxis, so that axes and readouts write numbers alike.
template <class Base>
class Ticker final : public Base {
 public:
  explicit Ticker(PlotAxis axis) : axis_(std::move(axis)) {}

 protected:
  QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
    if (axis_.ticks == PlotAxis::Ticks::Percent)
      return tick < -1e-9 || tick > 1 + 1e-9 ? QString() : brief(std::round(tick * 1e4) / 100) + '%';
    return axis_.ticks == PlotAxis::Ticks::Whole && tick < 1e7 ? grouped(std::llround(tick))
                                                               : axis_.text(tick);
  }
  double getTickStep(const QCPRange& range) override {
    // Steps of 1, 2 or 5 keep labels short.
    const double rough = range.size() / this->tickCount();
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step =
        power * (rough < 1.5 * power ? 1 : (rough < 3.2 * power ? 2 : (rough < 7 * power ? 5 : 10)));
    return axis_.ticks == PlotAxis::Ticks::Whole ? std::max(1.0, step) : step;
  }

 private:
  PlotAxis axis_;
};

QSharedPointer<QCPAxisTicker> ticker_for(const PlotAxis& axis, double pixels, bool vertical) {
  QSharedPointer<QCPAxisTicker> ticker;
  if (!axis.levels.empty()) {
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    const double each = pixels / axis.range.size();
    const int every = static_cast<int>(std::clamp(std::ceil((vertical ? 14 : 36) / each), 1.0, 1e6));
    const double room = vertical ? 76 : std::min(each * every - 4, 1e4);
    const ShortNames levels(axis.levels);
    for (int i = 0; i < length(axis.levels); i += every)
      names->addTick(i, fitted_name(levels, i, plot_font(11), room));
    return names;
  }
  if (axis.ticks == PlotAxis::Ticks::Dates || axis.ticks == PlotAxis::Ticks::Clock) {
    const auto dates = QSharedPointer<QCPAxisTickerText>::create();
    const int count = std::clamp(static_cast<int>(pixels / (vertical ? 40 : 80)), 2, 12);
    for (const auto& [day, text] : date_ticks(axis.range, count, axis.ticks == PlotAxis::Ticks::Clock))
      dates->addTick(day, text);
    return dates;
  }
  if (axis.ticks == PlotAxis::Ticks::Logarithmic &&
      std::abs(std::log10(axis.range.high / axis.range.low)) > 1.2) {
    ticker.reset(new Ticker<QCPAxisTickerLog>(axis));
  } else {
    ticker.reset(new Ticker<QCPAxisTicker>(axis));
  }
  ticker->setTickCount(std::clamp(static_cast<int>(pixels / (vertical ? 45 : 85)), vertical ? 4 : 3, 8));
  return ticker;
}

void set_axis(QCPAxis& shown, const PlotAxis& axis, const Theme& theme, double pixels) {
  const bool ticked = axis.ticks != PlotAxis::Ticks::None;
  shown.setScaleType(QCPAxis::stLinear);
  // QCustomPlot refuses sizes near the ends of a double's range. Such data is drawn without ticks.
  const bool valid = QCPRange::validRange(axis.range.low, axis.range.high);
  shown.setRange(valid ? QCPRange(axis.range.low, axis.range.high) : QCPRange(0, 1));
  shown.setRangeReversed(axis.range.size() < 0);
  if (axis.ticks == PlotAxis::Ticks::Logarithmic) shown.setScaleType(QCPAxis::stLogarithmic);
  shown.setTicker(ticker_for(axis, pixels, shown.orientation() == Qt::Vertical));
  shown.setTicks(ticked && valid);
  shown.setTickLabels(ticked && valid);
  shown.setTickLabelColor(theme.muted);
  shown.setBasePen(ticked ? QPen(theme.rule, 0) : QPen(Qt::NoPen));
  shown.grid()->setVisible(ticked && valid);
  QColor faint = theme.ink;
  faint.setAlpha(16);
  shown.grid()->setPen(QPen(faint, 0));
}

void paint_titles(QPainter& painter, const Drawing& drawing, const QRectF& area) {
  const Theme& theme = drawing.theme;
  painter.setFont(plot_font());
  draw_text(
      painter,
      {area.left(), area.bottom() + (drawing.x.ticks == PlotAxis::Ticks::None ? 3 : 19), area.width(), 16},
      drawing.x.titled ? drawing.x.title : QString(), theme.muted, Qt::AlignHCenter, Qt::ElideMiddle);
  if (!drawing.y.title.isEmpty()) {
    painter.save();
    painter.translate(drawing.y.on_the_right ? area.right() + drawing.y.breadth() - 21 : 5, area.bottom());
    painter.rotate(-90);
    draw_text(painter, {0, 0, area.height(), 16}, drawing.y.title, theme.muted, Qt::AlignHCenter,
              Qt::ElideMiddle);
    painter.restore();
  }
  painter.setPen(theme.muted);
  painter.drawText(area.adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, drawing.message);

  paint_keys(painter, drawing.keys, theme);
  painter.setFont(plot_font(12, true));
  draw_text(painter, {12, 6, area.right() - 12, kLegendLine}, drawing.title, theme.ink);
}

void paint_cursors(QPainter& painter, const Drawing& drawing, const Canvas& canvas) {
  painter.setFont(plot_font(11));
  const QRectF& area = canvas.area;
  double free_from = area.left();
  for (const Cursor& cursor : drawing.cursors) {
    const double x = canvas.to_pixel({cursor.x, 1}).x();
    if (!(x >= area.left() - 1 && x <= area.right() + 1)) continue;
    painter.setPen(QPen(cursor.faint ? drawing.theme.tint(drawing.theme.muted, 0.6) : drawing.theme.ink, 1,
                        cursor.faint ? Qt::DashLine : Qt::SolidLine));
    painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
    const double width = QFontMetricsF(painter.font()).horizontalAdvance(cursor.text);
    const double left = x + 4 + width > area.right() ? x - 4 - width : x + 4;
    if (cursor.text.isEmpty() || left < free_from) continue;
    draw_text(painter, {left, cursor.faint ? area.center().y() - 7 : area.top(), width, 14}, cursor.text,
              cursor.faint ? drawing.theme.muted : drawing.theme.ink);
    free_from = left + width + 4;
  }
}

}  // namespace

class Plotter::Plot final : public QCustomPlot {
 public:
  Plot()
      : below_(new CustomLayer(this, "background")),
        mask_(new CustomLayer(this, {})),
        above_(new CustomLayer(this, "legend")) {
    addLayer("mask", layer("axes"), limBelow);
    mask_->setLayer("mask");
    setBackground(QBrush(Qt::NoBrush));
    setPlottingHints(QCP::phFastPolylines | QCP::phCacheLabels);
    axisRect()->setAutoMargins(QCP::msNone);
    axisRect()->setMinimumSize(1, 1);
    for (QCPAxis* axis : {xAxis, yAxis, yAxis2}) {
      axis->setTickLabelFont(plot_font(11));
      axis->setTickLabelPadding(4);
      axis->setTickPen(Qt::NoPen);
      axis->setSubTicks(false);
      axis->grid()->setZeroLinePen(Qt::NoPen);
    }
  }

  void paint(QCPPainter& painter, const Drawing& drawing, QSize size) {
    const Canvas canvas = drawing.canvas(size);
    const QRect area = canvas.area.toRect();
    setViewport({{}, size});
    axisRect()->setMargins(
        {area.left(), area.top(), size.width() - area.right() - 1, size.height() - area.bottom() - 1});
    set_axis(*xAxis, drawing.x, drawing.theme, area.width());
    set_axis(*yAxis, drawing.y, drawing.theme, area.height());
    yAxis2->setVisible(drawing.y.on_the_right);
    if (drawing.y.on_the_right) {
      set_axis(*yAxis2, drawing.y, drawing.theme, area.height());
      yAxis2->grid()->setVisible(false);
      yAxis->setTickLabels(false);
    }
    for (const Series& line : drawing.series) add(line, drawing.y);
    below_->paint = [&](QPainter& p) {
      p.setClipRect(area, Qt::IntersectClip);
      if (drawing.below) drawing.below(p, canvas);
      paint_field(p, drawing, canvas);
    };
    mask_->paint = [&](QPainter& p) {
      if (p.paintEngine()->type() != QPaintEngine::SVG) return;  // the others clip
      for (const QRect& margin : QRegion(viewport()) - area) p.fillRect(margin, drawing.theme.paper);
    };
    above_->paint = [&](QPainter& p) {
      paint_cursors(p, drawing, canvas);
      paint_shapes(p, drawing, canvas);
      paint_titles(p, drawing, canvas.area);
      if (drawing.above) drawing.above(p, canvas);
    };
    painter.fillRect(viewport(), drawing.theme.paper);
    draw(&painter);
    clearPlottables();
  }

  void paint_all(QCPPainter& painter, const Placed& drawings) {
    for (const auto& [box, drawing] : drawings) {
      painter.save();
      painter.translate(box.topLeft());
      if (length(drawings) > 1) painter.setClipRect(QRect({}, box.size()));
      paint(painter, drawing, box.size());
      painter.restore();
    }
  }

 private:
  void add(const Series& line, const PlotAxis& axis) {
    // Painters overflow on points that lie very far outside.
    const Range near{axis.at(-10), axis.at(11)};
    const QList<double> x(line.trace.x.begin(), line.trace.x.end());
    const auto shifted = [&](double side) {
      QList<double> y(line.trace.y.begin(), line.trace.y.end());
      for (int i = 0; i < length(y); ++i)
        y[i] = std::isfinite(y[i])
                   ? std::fmin(near.high, std::fmax(near.low, y[i] + (side == 0 ? 0 : side * line.spread[i])))
                   : kNaN;
      return y;
    };
    const auto graph = [&](double side, const QPen& pen) {
      QCPGraph* added = addGraph();
      added->setData(x, shifted(side), true);
      added->setPen(pen);
      return added;
    };
    if (!line.spread.empty()) {
      QCPGraph* lower = graph(-1, Qt::NoPen);
      QCPGraph* upper = graph(1, Qt::NoPen);
      upper->setBrush(QColor(line.colour.red(), line.colour.green(), line.colour.blue(), 40));
      upper->setChannelFillGraph(lower);
    }
    const QPen pen(line.colour, line.width, line.dash);
    if (std::ranges::is_sorted(x)) {
      QCPGraph* added = graph(0, pen);
      if (line.dotted) added->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, 4));
    } else {
      auto* curve = new QCPCurve(xAxis, yAxis);
      curve->setData(x, shifted(0));
      curve->setPen(pen);
    }
  }

  CustomLayer* below_;
  CustomLayer* mask_;
  CustomLayer* above_;
};

Plotter::Plotter() = default;
Plotter::~Plotter() = default;

void Plotter::paint(QPaintDevice& device, const Placed& drawings, double zoom,
                    const std::function<void(QPainter&)>& then) {
  if (!plot_) plot_ = std::make_unique<Plot>();
  QCPPainter painter(&device);
  const bool on_screen = device.devType() == QInternal::Widget && zoom == 1;  // else cached labels would blur
  if (on_screen) plot_->setBufferDevicePixelRatio(device.devicePixelRatio());
  painter.setMode(QCPPainter::pmNoCaching, !on_screen);
  painter.setMode(QCPPainter::pmNonCosmetic, !on_screen);
  painter.setMode(QCPPainter::pmVectorized, painter.paintEngine()->type() != QPaintEngine::Raster);
  painter.scale(zoom, zoom);
  plot_->paint_all(painter, drawings);
  if (then) then(painter);
}

void Plotter::paint_pages(QPagedPaintDevice& device, const std::vector<Placed>& pages) {
  paint(device, pages[0], 1, [&](QPainter& painter) {
    for (const Placed& page : std::span(pages).subspan(1)) {
      device.newPage();
      plot_->paint_all(static_cast<QCPPainter&>(painter), page);
    }
  });
}

}  // namespace sx
