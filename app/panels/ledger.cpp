#include "app/panels/ledger.h"

#include <QApplication>
#include <QClipboard>
#include <QPaintEvent>

#include "app/plots/drawing.h"

namespace sx {
namespace {
constexpr int kEdge = 12;
constexpr int kRow = 18;
constexpr int kGap = 5;  // between columns
constexpr int kWrap = Qt::TextWordWrap;
}  // namespace

Ledger::Ledger(const QString& name) {
  setAccessibleName(name);
  setFrameShape(NoFrame);
  setWidget(new QWidget);
  setBackgroundRole(QPalette::Base);
  setFocusPolicy(Qt::TabFocus);
  setContextMenuPolicy(Qt::ActionsContextMenu);
  addAction(Tr::tr("Copy text"), this, [this] { QApplication::clipboard()->setText(text()); });
}

void Ledger::show_explanation(Explanation explanation, Order order, Vector bars) {
  content_ = std::move(explanation);
  order_ = order;
  bars_ = std::move(bars);
  widths_.clear();
  const QFontMetrics metrics(plot_font(11));
  for (const Grid& grid : content_.grids) {
    std::vector<int>& widths = widths_.emplace_back();
    for (int c = 0; c < length(grid.header); ++c) {
      // The longest cell stands for the rest, since measuring text is slow.
      QString longest;
      for (const QStringList& row : grid.rows)
        longest = row.value(c).size() > longest.size() ? row[c] : longest;
      widths.push_back(
          std::min(c == 0 ? 190 : 130, std::max(metrics.horizontalAdvance(grid.header[c].left(60)),
                                                metrics.horizontalAdvance(longest.left(60)) + 5) +
                                           1));
    }
  }
  fit();
  widget()->update();
}

QString Ledger::text() const {
  QStringList lines = content_.lines;
  for (const Grid& grid : content_.grids) {
    lines << grid.header.join('\t');
    for (const QStringList& row : grid.rows) lines << row.join('\t');
  }
  return lines.join('\n');
}

void Ledger::fit() { widget()->resize(set_out(nullptr, {}).expandedTo(viewport()->size())); }

void Ledger::resizeEvent(QResizeEvent* event) {
  QScrollArea::resizeEvent(event);
  fit();
}

bool Ledger::eventFilter(QObject* watched, QEvent* event) {
  if (watched != widget() || event->type() != QEvent::Paint) return QScrollArea::eventFilter(watched, event);
  QPainter painter(widget());
  const QRect exposed = static_cast<QPaintEvent*>(event)->rect();
  painter.fillRect(exposed, Theme::current().paper);
  set_out(&painter, exposed);
  return true;
}

QSize Ledger::set_out(QPainter* painter, const QRect& exposed) const {
  const int room =
      width() - 2 * kEdge - 12;  // as if the scroll bar were there, so that its coming changes nothing
  QSize size(0, 8);
  const auto add_grids = [&] {
    for (const Grid& grid : content_.grids) {
      const QSize taken = set_out(grid, size.height(), painter, exposed);
      size = {std::max(size.width(), taken.width()), size.height() + taken.height() + 8};
    }
  };
  if (order_ == Order::GridsFirst) add_grids();
  for (int i = 0; i < length(content_.lines); ++i) {
    const QFont font = order_ == Order::Headed && i == 0 ? plot_font(13, true) : plot_font();
    const QString line = content_.lines[i].left(1000);
    const QRect box(kEdge, size.height(), room,
                    QFontMetrics(font).boundingRect(0, 0, room, 0, kWrap, line).height());
    size.rheight() += box.height() + 5;
    if (painter == nullptr || !box.intersects(exposed)) continue;
    painter->setFont(font);
    painter->setPen(Theme::current().ink);
    painter->drawText(box, kWrap, line);
  }
  if (!pictures_.empty()) {
    const int lines = blocks_of(length(pictures_), std::max(1, room / 44));
    const Gallery gallery(QRectF(kEdge, size.height(), room, 60 * lines), length(pictures_));
    if (painter != nullptr) gallery.paint(*painter, pictures_, Theme::current());
    size.rheight() += 60 * lines;
  }
  if (order_ != Order::GridsFirst) add_grids();
  return size;
}

QSize Ledger::set_out(const Grid& grid, int top, QPainter* painter, const QRect& exposed) const {
  const std::vector<int>& widths = widths_[&grid - content_.grids.data()];
  const int needed = std::accumulate(widths.begin(), widths.end(), kGap * (length(widths) - 1));
  const QSize size(needed + kEdge + 4, kRow * (length(grid.rows) + 1));
  if (painter == nullptr || widths.empty()) return size;
  const Theme theme = Theme::current();
  const bool barred = &grid == content_.grids.data() && !bars_.empty();
  const int spare = std::max(0, width() - 2 * kEdge - 12 - needed);
  const int gap = kGap + std::min(barred ? 6 : 36, spare / std::max(1, length(widths) - 1));
  const Range bars = summarize(bars_).range;
  const Range reach{std::min(0.0, bars.low), std::max(1e-300, bars.high)};
  painter->setFont(plot_font(11));
  painter->fillRect(kEdge, top + kRow - 1,
                    barred ? needed + spare : needed + (gap - kGap) * (length(widths) - 1), 1, theme.rule);
  for (int r = std::max(-1, (exposed.top() - top) / kRow - 1);
       r < length(grid.rows) && top + kRow * (r + 1) <= exposed.bottom(); ++r) {
    QRectF cell(kEdge, top + kRow * (r + 1), 0, kRow);
    for (int c = 0; c < length(widths); ++c, cell.translate(cell.width() + gap, 0)) {
      cell.setWidth(widths[c]);
      draw_text(*painter, cell, r < 0 ? grid.header[c] : grid.rows[r].value(c),
                r < 0 ? theme.muted : theme.ink, c == 0 ? Qt::AlignLeft : Qt::AlignRight);
    }
    if (!barred || r < 0 || r >= length(bars_) || spare < 30 || !std::isfinite(bars_[r])) continue;
    const auto place = [&](double value) { return cell.left() + reach.share(value) * (spare - 2 * gap); };
    painter->fillRect(
        QRectF(QPointF(place(0), cell.top() + 4), QPointF(place(bars_[r]), cell.bottom() - 4)).normalized(),
        theme.class_colour(bars_[r] < 0 ? 0 : 1));
  }
  return size;
}

}  // namespace sx
