#include "app/plots/plotter.h"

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

// Labels come from the Ruler, so that axes and readouts write numbers alike.
template <class Base>
class Ticker final : public Base {
 public:
  explicit Ticker(Ruler ruler) : ruler_(std::move(ruler)) {}

 protected:
  QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
    if (ruler_.ticks == Ruler::Ticks::Percent)
      return tick < -1e-9 || tick > 1 + 1e-9 ? QString() : brief(std::round(tick * 1e4) / 100) + '%';
    return ruler_.ticks == Ruler::Ticks::Whole && tick < 1e7 ? grouped(std::llround(tick))
                                                             : ruler_.text(tick);
  }
  double getTickStep(const QCPRange& range) override {
    // Steps of 1, 2 or 5 keep labels short.
    const double rough = range.size() / this->tickCount();
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step =
        power * (rough < 1.5 * power ? 1 : (rough < 3.2 * power ? 2 : (rough < 7 * power ? 5 : 10)));
    return ruler_.ticks == Ruler::Ticks::Whole ? std::max(1.0, step) : step;
  }

 private:
  Ruler ruler_;
};

QSharedPointer<QCPAxisTicker> ticker_for(const Ruler& ruler, double pixels, bool vertical) {
  QSharedPointer<QCPAxisTicker> ticker;
  if (!ruler.levels.empty()) {
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    const double each = pixels / ruler.range.size();
    const int every = static_cast<int>(std::clamp(std::ceil((vertical ? 14 : 36) / each), 1.0, 1e6));
    const double room = vertical ? 76 : std::min(each * every - 4, 1e4);
    for (int i = 0; i < length(ruler.levels); i += every)
      names->addTick(i, QFontMetricsF(plot_font(11)).elidedText(ruler.levels[i], Qt::ElideRight, room));
    return names;
  }
  if (ruler.ticks == Ruler::Ticks::Logarithmic &&
      std::abs(std::log10(ruler.range.high / ruler.range.low)) > 1.2) {
    ticker.reset(new Ticker<QCPAxisTickerLog>(ruler));
  } else {
    ticker.reset(new Ticker<QCPAxisTicker>(ruler));
  }
  ticker->setTickCount(std::clamp(static_cast<int>(pixels / (vertical ? 45 : 85)), vertical ? 4 : 3, 8));
  return ticker;
}

void set_axis(QCPAxis& axis, const Ruler& ruler, const Theme& theme, double pixels) {
  const bool ticked = ruler.ticks != Ruler::Ticks::None;
  axis.setScaleType(QCPAxis::stLinear);
  // QCustomPlot refuses sizes near the ends of a double's range. Such data is drawn without ticks.
  const bool valid = QCPRange::validRange(ruler.range.low, ruler.range.high);
  axis.setRange(valid ? QCPRange(ruler.range.low, ruler.range.high) : QCPRange(0, 1));
  axis.setRangeReversed(ruler.range.size() < 0);
  if (ruler.ticks == Ruler::Ticks::Logarithmic) axis.setScaleType(QCPAxis::stLogarithmic);
  axis.setTicker(ticker_for(ruler, pixels, axis.orientation() == Qt::Vertical));
  axis.setTicks(ticked && valid);
  axis.setTickLabels(ticked && valid);
  axis.setTickLabelColor(theme.muted);
  axis.setBasePen(ticked ? QPen(theme.rule, 0) : QPen(Qt::NoPen));
  axis.grid()->setVisible(ticked && valid);
  QColor faint = theme.ink;
  faint.setAlpha(16);
  axis.grid()->setPen(QPen(faint, 0));
}

void paint_titles(QPainter& painter, const Drawing& drawing, const QRectF& area) {
  const Theme& theme = drawing.theme;
  painter.setFont(plot_font());
  draw_text(painter,
            {area.left(), area.bottom() + (drawing.x.ticks == Ruler::Ticks::None ? 3 : 19), area.width(), 16},
            drawing.x.titled ? drawing.x.title : QString(), theme.muted, Qt::AlignHCenter);
  if (!drawing.y.title.isEmpty()) {
    painter.save();
    painter.translate(5, area.bottom());
    painter.rotate(-90);
    draw_text(painter, {0, 0, area.height(), 16}, drawing.y.title, theme.muted, Qt::AlignHCenter);
    painter.restore();
  }
  painter.setPen(theme.muted);
  painter.drawText(area.adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, drawing.message);

  painter.setFont(plot_font(11));
  double right = area.right();
  for (auto line = drawing.series.rbegin(); drawing.legend && line != drawing.series.rend(); ++line) {
    if (line->name.isEmpty()) continue;
    const double width = std::min(110.0, QFontMetricsF(painter.font()).horizontalAdvance(line->name));
    if (right - width < (drawing.title.isEmpty() ? 20 : 90)) break;
    draw_text(painter, {right - width, 6, width, 18}, line->name, theme.muted);
    painter.setPen(QPen(line->colour, 2, line->dashed ? Qt::DotLine : Qt::SolidLine));
    painter.drawLine(QPointF(right - width - 14, 15), QPointF(right - width - 5, 15));
    right -= width + 24;
  }
  painter.setFont(plot_font(12, true));
  draw_text(painter, {12, 6, right - 12, 18}, drawing.title, theme.ink);
}

void paint_cursors(QPainter& painter, const Drawing& drawing, const Canvas& canvas) {
  painter.setFont(plot_font(10));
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
    draw_text(painter, {left, area.center().y() - 7, width, 14}, cursor.text, drawing.theme.muted);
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
    for (QCPAxis* axis : {xAxis, yAxis}) {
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
    for (const Series& line : drawing.series) add(line, drawing.y);
    below_->paint = [&](QPainter& p) {
      p.setClipRect(area, Qt::IntersectClip);
      if (drawing.below) drawing.below(p, canvas);
    };
    mask_->paint = [&](QPainter& p) {
      if (p.paintEngine()->type() != QPaintEngine::SVG) return;  // the others clip
      for (const QRect& margin : QRegion(viewport()) - area) p.fillRect(margin, drawing.theme.paper);
    };
    above_->paint = [&](QPainter& p) {
      paint_cursors(p, drawing, canvas);
      paint_titles(p, drawing, canvas.area);
      if (drawing.above) drawing.above(p, canvas);
    };
    painter.fillRect(viewport(), drawing.theme.paper);
    draw(&painter);
    clearPlottables();
  }

 private:
  void add(const Series& line, const Ruler& ruler) {
    // Painters overflow on points that lie very far outside.
    const Range near{ruler.at(-10), ruler.at(11)};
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
    const QPen pen(line.colour, line.width, line.dashed ? Qt::DashLine : Qt::SolidLine);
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
  const bool on_screen = device.devType() == QInternal::Widget;
  if (on_screen) plot_->setBufferDevicePixelRatio(device.devicePixelRatio());
  painter.setMode(QCPPainter::pmNoCaching, !on_screen);
  painter.setMode(QCPPainter::pmNonCosmetic, !on_screen);
  painter.setMode(QCPPainter::pmVectorized, painter.paintEngine()->type() != QPaintEngine::Raster);
  painter.scale(zoom, zoom);
  for (const auto& [box, drawing] : drawings) {
    painter.save();
    painter.translate(box.topLeft());
    plot_->paint(painter, drawing, box.size());
    painter.restore();
  }
  if (then) then(painter);
}

}  // namespace sx
