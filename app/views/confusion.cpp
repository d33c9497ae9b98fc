#include "app/views/confusion.h"

#include "app/drawing/names.h"

namespace sx {
namespace {

QStringList scores_of(const ClassScores& scores) {
  return {percent(scores.precision), percent(scores.recall), percent(scores.f1)};
}

QStringList score_names() { return {Tr::tr("precision"), Tr::tr("recall"), "F1"}; }

struct MatrixLayout {
  int letters;
  double names;   // the width of the rows' names
  double scores;  // and of each column of scores
  QPointF corner;
  QSizeF cell;
  bool legible;

  MatrixLayout(const Dataset& data, QSize room)
      : letters(room.width() >= 460 && room.height() >= 330 ? (room.width() >= 580 ? 14 : 12) : 11) {
    const int classes = length(data.labels);
    const double line = letters + 6;
    const double top = 3 * line - 8;
    legible = (room.height() - top - 6) / classes >= 11;
    names = legible ? std::min(widest_of(data.label_names(), plot_font(letters)), 0.24 * room.width()) : 0;
    scores = legible ? 4.6 * letters : 0;
    const double left = 44 + names;
    cell = {std::clamp((room.width() - left - 3 * scores - 10) / classes, 1.0, 130.0),
            std::clamp((room.height() - top - 6) / classes, 1.0, 110.0)};
    const QSizeF spare = room - QSizeF(left + 3 * scores + 10, top + 6) - cell * classes;
    corner = {left + std::max(0.0, spare.width() / 2), top + std::max(0.0, spare.height() / 3)};
    letters = std::clamp(static_cast<int>(cell.height()) - 4, 9, letters);
  }
};

void add_labels(Drawing& drawing, const MatrixLayout& layout, const Dataset& data, const Judgement& judged) {
  const Theme& theme = drawing.theme;
  const auto [left, top] = layout.corner;
  const auto [width, height] = layout.cell;
  const int classes = length(data.labels);
  const int size = layout.letters;
  const double line = size + 6;
  const auto add = [&](const QRectF& box, const QString& text, const QColor& colour,
                       Qt::Alignment align = Qt::AlignHCenter) {
    drawing.texts.push_back({box, text, colour, size, align});
  };
  add({left - 40, top - 3 * line + 10, width * classes + 80, line}, Tr::tr("predicted"), theme.muted);
  add({left - 100, top - line, 94, line}, Tr::tr("actual"), theme.muted, Qt::AlignRight);
  if (!layout.legible) return;
  const double right = left + width * classes + 6;
  for (int s = 0; const QString& name : score_names())
    add({right + layout.scores * s++ - 4, top - line, layout.scores + 8, line}, name, theme.muted);
  for (int c = 0; c < classes; ++c) {
    const Marker marker{data.labels[c].style, theme.class_colour(data.labels[c].style), false,
                        std::min(4.5, height / 3)};
    const double y = top + c * height;
    add({left - layout.names - 22, y, layout.names, height},
        fitted_name(class_names(data), c, plot_font(size), layout.names), theme.ink, Qt::AlignRight);
    drawing.symbols.push_back({{left - 11, y + height / 2}, marker});
    drawing.symbols.push_back({{left + (c + 0.5) * width, top - 7}, marker});
    // Where the name has no room, its marker alone says which class it is.
    const QString name = fitted_name(class_names(data), c, plot_font(size), width - 2);
    if (name == data.labels[c].name || name.size() > 4)
      add({left + c * width, top - line - 11, width - 2, line}, name, theme.ink);
    for (int s = 0; const QString& text : scores_of(judged.classes[c]))
      add({right + layout.scores * s++, y, layout.scores, height}, text, theme.ink);
  }
}

}  // namespace

Drawing confusion_drawing(const ViewInput& input, bool test) {
  const std::shared_ptr<const Assessment>& assessment = input.assessment;
  const Dataset& data = assessment->model->data();
  const Judgement& judged = test ? assessment->test : assessment->train;
  const Theme& theme = input.theme;
  const MatrixLayout layout(data, input.size);
  const QStringList names = class_names(data).all(36);
  const int digits = std::clamp(static_cast<int>(std::min(layout.cell.height() / 3, layout.cell.width() / 4)),
                                layout.cell.width() < 30 ? 9 : layout.letters, 24);
  Drawing drawing = Drawing::blank(theme);
  drawing.data = assessment->model->shared_data();
  drawing.cells.push_back({.box = {layout.corner, layout.cell * length(names)},
                           .fill = layout.legible ? QColor() : theme.chrome});
  for (int a = 0; a < length(names); ++a) {
    for (int p = 0; p < length(names); ++p) {
      const int count = judged.confusion[a][p];
      if (count == 0 && !layout.legible) continue;
      const QRectF box(layout.corner + QPointF(p * layout.cell.width(), a * layout.cell.height()),
                       layout.cell);
      const double share = count > 0 ? 1.0 * count / judged.classes[a].support : 0;
      Cell cell{.box = layout.legible ? box.adjusted(1, 1, -1, -1) : box,
                .fill = count == 0 ? theme.chrome
                                   : theme.tint(a == p ? theme.muted : theme.alarm,
                                                layout.legible ? 0.14 + 0.32 * share : 0.4 + 0.6 * share),
                .readout = {Tr::tr("%1 predicted as %2: %3").arg(names[a], names[p], grouped(count))}};
      for (int s = 0; a == p && s < 3; ++s)
        cell.readout << score_names()[s] + ' ' + scores_of(judged.classes[a])[s];
      if (count > 0) {
        cell.readout << Tr::tr("Click to select these rows.");
        cell.holds = [assessment, part = test ? &data.test : &data.train, said = judged.predicted.value(), a,
                      p](const Rows& rows, int i) {
          return &rows == part && rows.y()[i] == a && said[i] == p;
        };
      }
      drawing.cells.push_back(std::move(cell));
      if (layout.legible && 0.62 * digits * length(grouped(count)) < box.width())
        drawing.texts.push_back(
            {box, grouped(count), count > 0 ? theme.ink : theme.muted, digits, Qt::AlignHCenter});
    }
  }
  add_labels(drawing, layout, data, judged);
  return drawing;
}

}  // namespace sx
