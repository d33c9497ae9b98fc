#include "app/drawing/text_page.h"

#include "app/drawing/names.h"
#include "core/math/job.h"

namespace sx {
namespace {

constexpr int kEdge = 12;
constexpr double kGap = 6;  // between columns, at least

double row_height(int size) { return std::round(size * 1.62); }

QStringList column_of(const Grid& grid, int column) {
  QStringList cells;
  for (const QStringList& row : grid.rows) cells << row.value(column);
  return cells;
}

Vector natural_widths(const Grid& grid, int size) {
  Vector widths;
  for (int c = 0; c < length(grid.header); ++c)
    widths.push_back(std::max(widest_of({grid.header[c]}, plot_font(size)),
                              widest_of(column_of(grid, c), plot_font(size))));
  return widths;
}

double total_of(const Vector& widths) {
  return std::accumulate(widths.begin(), widths.end(), kGap * (length(widths) - 1));
}

}  // namespace

// As if the scroll bar were there, so that its coming changes nothing.
TextPage::TextPage(const Theme& theme, QSize room, std::vector<LegendKey> keys)
    : drawing_(Drawing::blank(theme)),
      width_(room.width() - 2 * kEdge - 6),
      size_(room.width() >= 560 && room.height() >= 440 ? 14 : (room.width() >= 460 ? 12 : 11)) {
  drawing_.keys = std::move(keys);
  top_ = drawing_.place_heading(room.width()) + (drawing_.keys.empty() ? 8 : 2);
}

void TextPage::add_paragraph(const QString& text, int size, bool strong) {
  const QString shown = text.left(1000);
  const QRectF box =
      QFontMetricsF(plot_font(size, strong)).boundingRect({0, 0, width_, 0}, Qt::TextWordWrap, shown);
  drawing_.texts.push_back(
      {{kEdge, top_, width_, box.height()}, shown, drawing_.theme.ink, size, Qt::AlignLeft, strong, true});
  top_ += std::ceil(box.height()) + std::floor(size / 2.0);
  plain_ << text;
}

void TextPage::add_heading(const QString& text) { add_paragraph(text, size_ + size_ / 4, true); }

void TextPage::add_lines(const QStringList& lines) {
  for (const QString& line : lines) add_paragraph(line, size_ + 1, false);
}

double TextPage::set_grid(const Grid& grid, int size, double room, double widest_gap) {
  const Theme& theme = drawing_.theme;
  const Vector natural = natural_widths(grid, size);
  Vector widths = natural;
  // The widest columns give way, but never so far that a number would be cut.
  for (double most = room; total_of(widths) > room && most >= 8.5 * size; most -= 4) {
    for (int c = 0; c < length(widths); ++c)
      widths[c] = std::min(widths[c], std::max(most, c == 0 ? 12.0 * size : 0));
  }
  const double gap =
      kGap + std::clamp((room - total_of(widths)) / std::max(1, length(widths) - 1), 0.0, widest_gap);
  const ShortNames header(grid.header);
  const double height = row_height(size);
  double left = kEdge;
  for (int c = 0; c < length(widths); left += widths[c++] + gap) {
    QStringList cells = column_of(grid, c);
    if (widths[c] < natural[c]) cells = fitted_names(ShortNames(cells), plot_font(size), widths[c]);
    cells.prepend(fitted_name(header, c, plot_font(size), widths[c]));
    for (int r = 0; r < length(cells); ++r)
      drawing_.texts.push_back({{left, top_ + r * height, widths[c], height},
                                cells[r],
                                r == 0 ? theme.muted : theme.ink,
                                size,
                                c == 0 ? Qt::AlignLeft : Qt::AlignRight});
  }
  drawing_.cells.push_back({.box = {kEdge, top_ + height - 1, left - gap - kEdge, 1}, .fill = theme.rule});
  top_ += height * (length(grid.rows) + 1) + 8;
  right_ = std::max(right_, left - gap + 4);
  plain_ << grid.header.join('\t');
  for (const QStringList& row : grid.rows) plain_ << row.join('\t');
  return left - gap - kEdge;
}

void TextPage::add_grid(const Grid& grid, const std::vector<int>& rows) {
  if (grid.header.empty()) return;
  int size = size_;
  while (size > 11 && total_of(natural_widths(grid, size)) > width_) --size;
  double top = top_;
  const double width = set_grid(grid, size, width_, 30);
  for (const int row : rows) {
    top += row_height(size);
    drawing_.cells.push_back({.box = {kEdge - 4, top, width + 8, row_height(size) - 2},
                              .readout = {Tr::tr("Click to select this row.")},
                              .row = row});
  }
}

void TextPage::add_bars(const QStringList& header, const std::vector<Bar>& bars, double mark, Range reach) {
  Grid grid{header, {}};
  const auto include = [&](double value) {
    if (std::isfinite(value)) reach = {std::min(reach.low, value), std::max(reach.high, value)};
  };
  include(mark);
  for (const Bar& bar : bars) {
    grid.rows.push_back({bar.name, bar.text});
    for (const double end : {0 * bar.value, bar.value - bar.spread, bar.value + bar.spread})
      include(bar.from + end);
  }
  const double height = row_height(size_);
  double top = top_ + height;
  const double left = kEdge + set_grid(grid, size_, 0.62 * width_, 6) + 12;
  const auto place = [&](double value) {
    return left + (reach.size() > 0 ? reach.share(value) : 0) * (kEdge + width_ - left);
  };
  if (std::isfinite(mark))
    drawing_.connectors.push_back({QLineF(place(mark), top - 2, place(mark), top + height * length(bars)),
                                   QPen(drawing_.theme.muted, 1, Qt::DashLine)});
  for (const Bar& bar : bars) {
    drawing_.cells.push_back(
        {.box = {kEdge, top, width_, height - 2}, .readout = {bar.name, bar.text}, .holds = bar.holds});
    if (std::isfinite(bar.value))
      drawing_.cells.push_back({.box = QRectF(QPointF(place(bar.from), top + 0.2 * height),
                                              QPointF(place(bar.from + bar.value), top + 0.8 * height))
                                           .normalized(),
                                .fill = bar.colour});
    if (bar.spread > 0) {
      const double end = bar.from + bar.value;
      drawing_.cells.push_back({.box = QRectF(QPointF(place(end - bar.spread), top + height / 2 - 0.6),
                                              QPointF(place(end + bar.spread), top + height / 2 + 0.6)),
                                .fill = drawing_.theme.ink});
    }
    top += height;
  }
}

void TextPage::add_pictures(const Pictures& pictures) {
  if (pictures.empty()) return;
  top_ = add_gallery(drawing_, pictures, {kEdge, top_, width_, size_ > 12 ? 110.0 : 62.0}) + 2;
}

void TextPage::add(const Explanation& explanation, const Pictures& pictures) {
  add_lines(explanation.lines);
  add_pictures(pictures);
  for (const Grid& grid : explanation.grids) add_grid(grid);
}

Drawing TextPage::drawing() const {
  Drawing result = drawing_;
  result.extent = QSizeF(right_, top_).toSize();
  result.plain = plain_.join('\n');
  return result;
}

}  // namespace sx
