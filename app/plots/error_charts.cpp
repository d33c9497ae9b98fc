#include "app/plots/error_charts.h"

#include "app/plots/markers.h"

namespace sx {
namespace {

constexpr int kScoreColumn = 54;

QStringList scores_of(const ClassScores& scores) {
  return {percent(scores.precision), percent(scores.recall), percent(scores.f1)};
}
QStringList score_names() { return {Tr::tr("precision"), Tr::tr("recall"), "F1"}; }

struct Confusion {
  QStringList names;
  std::vector<std::vector<int>> counts;
  std::vector<ClassScores> scores;
  Theme theme;

  void operator()(QPainter& painter, const Canvas& canvas) const {
    const QRectF& area = canvas.area;
    const QSizeF cell = area.size() / length(names);
    const bool legible = cell.height() >= 11;
    painter.setFont(plot_font(cell.height() < 16 || cell.width() < 30 ? 9 : 11));
    for (int a = 0; a < length(names); ++a) {
      const double top = area.top() + a * cell.height();
      for (int p = 0; p < length(counts[a]); ++p) {
        const QRectF box({area.left() + p * cell.width(), top}, cell);
        const double share = counts[a][p] > 0 ? 0.14 + 0.4 * counts[a][p] / scores[a].support : 0;
        if (share > 0 || legible)
          painter.fillRect(legible ? box.adjusted(1, 1, -1, -1) : box,
                           share > 0 ? theme.tint(a == p ? theme.accent : theme.alarm, share) : theme.chrome);
        const QString count = grouped(counts[a][p]);
        if (legible && painter.fontMetrics().horizontalAdvance(count) < cell.width())
          draw_text(painter, box, count, share > 0 ? theme.ink : theme.muted, Qt::AlignHCenter);
      }
      if (!legible) continue;
      draw_text(painter, {22, top, area.left() - 26, cell.height()}, names[a], theme.ink, Qt::AlignRight);
      if (cell.width() > 13)
        draw_text(painter, {area.left() + a * cell.width(), area.top() - 17, cell.width() - 2, 16}, names[a],
                  theme.ink, Qt::AlignHCenter);
      for (int s = 0; const QString& text : scores_of(scores[a]))
        draw_text(painter, {area.right() + 4 + kScoreColumn * s++, top, kScoreColumn, cell.height()}, text,
                  theme.ink, Qt::AlignHCenter);
    }
    painter.setFont(plot_font(11));
    draw_text(painter, {area.left(), 3, area.width(), 16}, Tr::tr("predicted"), theme.muted,
              Qt::AlignHCenter);
    for (int s = 0; const QString& name : legible ? score_names() : QStringList())
      draw_text(painter, {area.right() + 4 + kScoreColumn * s++, area.top() - 17, kScoreColumn, 16}, name,
                theme.muted, Qt::AlignHCenter);
  }
};

}  // namespace

std::optional<std::pair<int, int>> confusion_cell(int classes, Point at) {
  if (!(at.x >= 0 && at.x < classes && at.y <= 0 && at.y > -classes)) return {};
  return std::pair(static_cast<int>(-at.y), static_cast<int>(at.x));
}

Drawing confusion_drawing(const Dataset& data, const Judgement& judgement, const Theme& theme) {
  Confusion matrix{{}, judgement.confusion, judgement.classes, theme};
  int widest = 8;
  for (int c = 0; c < length(matrix.counts); ++c) {
    matrix.names << data.labels[c].name;
    widest =
        std::clamp(QFontMetrics(plot_font(11)).horizontalAdvance(matrix.names[c].left(30)) + 2, widest, 64);
  }
  const double classes = length(matrix.names);
  Drawing drawing{.theme = theme,
                  .x = {{}, {0, classes}, Ruler::Ticks::None},
                  .y = {Tr::tr("actual"), {-classes, 0}, Ruler::Ticks::None},
                  .margins = QMargins(27 + widest, 37, 3 * kScoreColumn + 6, 10),
                  .above = matrix};
  drawing.readout = [matrix](const Canvas&, Point at) {
    const auto cell = confusion_cell(length(matrix.names), at);
    if (!cell || cell->second >= length(matrix.counts[0])) return QStringList();
    const auto [a, p] = *cell;
    QStringList lines{
        Tr::tr("%1 predicted as %2: %3").arg(matrix.names[a], matrix.names[p], grouped(matrix.counts[a][p]))};
    for (int s = 0; a == p && s < 3; ++s) lines << score_names()[s] + ' ' + scores_of(matrix.scores[a])[s];
    return lines << Tr::tr("Click to select these rows.");
  };
  return drawing;
}

Drawing roc_drawing(const Assessment& assessment, const Theme& theme) {
  const Dataset& data = assessment.model->data();
  const bool tested = data.test.size() > 0;
  Drawing drawing{.theme = theme,
                  .title = tested ? Tr::tr("Test rows") : Tr::tr("Training rows"),
                  .x = {Tr::tr("false positive rate"), {-0.02, 1.02}, Ruler::Ticks::Percent},
                  .y = {Tr::tr("true positive rate"), {-0.02, 1.02}, Ruler::Ticks::Percent},
                  .legend = false};
  drawing.series.push_back({.trace = {{0, 1}, {0, 1}}, .colour = theme.rule, .width = 1});
  std::vector<std::pair<QString, QColor>> areas;
  for (const Roc& roc :
       roc_curves(tested ? assessment.test : assessment.train, tested ? data.test : data.train)) {
    const Label& label = data.labels[roc.label];
    drawing.series.push_back({label.name, roc.curve, theme.class_colour(label.style)});
    areas.emplace_back("AUC " + brief(roc.area, 3) + (data.classes > 2 ? " (" + label.name + ')' : QString()),
                       drawing.series.back().colour);
  }
  drawing.above = [areas, theme](QPainter& painter, const Canvas& canvas) {
    const int count = std::min(length(areas), static_cast<int>(canvas.area.height() / 15) - 2);
    painter.setFont(plot_font(11));
    for (int i = 0; i < count; ++i) {
      const QRectF line(canvas.area.right() - 150, canvas.area.bottom() - 6 - 15 * (count - i), 150, 15);
      painter.fillRect(QRectF(line.left() - 14, line.top() + 6, 10, 3), areas[i].second);
      draw_text(painter, line, areas[i].first, theme.ink);
    }
  };
  return drawing;
}

Drawing predicted_drawing(const Assessment& assessment, const Selection& selection, QSize size, double ratio,
                          const Theme& theme) {
  const DatasetPtr& data = assessment.model->shared_data();
  const auto cloud = std::make_shared<Cloud>(*project(data, default_axes(*data)));
  cloud->outliers.clear();
  std::ranges::fill(cloud->x, kNaN);
  for (const auto& [rows, judged, first] :
       {std::tuple(&data->train, &assessment.train, 0),
        std::tuple(&data->test, &assessment.test, cloud->size() - data->test.size())}) {
    std::copy_n(rows->y(), rows->size(), cloud->x.begin() + first);
    std::copy_n(judged->predicted.value(), rows->size(), cloud->y.begin() + first);
  }
  const Range actual = summarize(cloud->x).range.padded(0.06);
  const Range said =
      summarize({assessment.train.predicted.value(), data->train.ids.size()}).range.padded(0.06);
  const Range range{std::min(actual.low, said.low), std::max(actual.high, said.high)};
  Drawing drawing{
      .theme = theme, .x = {Tr::tr("actual"), range}, .y = {Tr::tr("predicted"), range}, .legend = false};
  drawing.series.push_back(
      {.trace = {{range.low, range.high}, {range.low, range.high}}, .colour = theme.muted, .width = 1});
  const QSize pixels = (drawing.canvas(size).area.size() * ratio).toSize();
  const Palette inks{std::vector<Colour>(256, theme.accent.rgb()), theme.paper.rgb()};
  const auto points = std::make_shared<Points>(cloud, Viewport{range, range, pixels.width(), pixels.height()},
                                               theme, inks, selection, ratio);
  drawing.below = [points, data](QPainter& painter, const Canvas& canvas) {
    if (painter.device()->devType() == QInternal::Widget)
      return painter.drawImage(canvas.area, points->image);
    const QSizeF own = points->image.deviceIndependentSize();
    painter.translate(canvas.area.topLeft());
    painter.scale(canvas.area.width() / own.width(), canvas.area.height() / own.height());
    points->paint_shapes(painter);
  };
  return drawing;
}

}  // namespace sx
