// Every model cross-validated, the best first, each with a thumbnail of its map.
#include "core/analysis/leaderboard.h"

#include "app/drawing/names.h"
#include "app/views/chart_parts.h"
#include "core/analysis/pairs.h"
#include "core/math/job.h"
#include "core/projection/projection.h"
#include "core/training/changes.h"

namespace sx {
namespace {

constexpr int kThumbnail = 48;

struct Entrants {
  Leaderboard board;  // without its models, which are large
  std::map<QString, DecisionMap> maps;
  std::map<QString, Vector> curves;  // as shares of the height
};

// Over the most telling pair of columns, which is the same for every model.
void add_thumbnail(Entrants& entrants, const Standing& standing, const Dataset& whole) {
  const Model& model = *standing.example;
  Axes axes = default_axes(whole);
  if (length(whole.encoding.inputs) > 2 && !axes.is_curve())
    axes = {ranked_pairs(whole)[0].x, ranked_pairs(whole)[0].y};
  const ProjectionPtr projection = project(model.shared_data(), axes);
  const Cloud cloud(*projection);
  const Viewport view{cloud.fitted[0], cloud.fitted[1], kThumbnail, kThumbnail};
  if (!axes.is_curve()) {
    entrants.maps[standing.model] =
        map_of(model, *projection, view, whole.classifies() ? ColourScale{} : colour_scale(whole), true);
    return;
  }
  for (const double value : curve_of(model, *projection, view))
    entrants.curves[standing.model].push_back(std::clamp(view.y.share(value), 0.0, 1.0));
}

void place_thumbnail(Drawing& drawing, const Entrants& entrants, const QString& model, const QRectF& box,
                     const Dataset& data) {
  if (entrants.maps.contains(model)) {
    QImage image(kThumbnail, kThumbnail, QImage::Format_RGB32);
    shade(entrants.maps.at(model), drawing.theme.palette(data), 0.8, reinterpret_cast<Colour*>(image.bits()));
    drawing.cells.push_back({.box = box, .outline = drawing.theme.rule, .image = image, .smooth = true});
  }
  if (!entrants.curves.contains(model)) return;
  const Vector& curve = entrants.curves.at(model);
  const auto at = [&](int i) {
    return QPointF(box.left() + box.width() * i / kThumbnail, box.bottom() - box.height() * curve[i]);
  };
  for (int i = 1; i < kThumbnail && all_finite(curve); ++i)
    drawing.connectors.push_back({{at(i - 1), at(i)}, QPen(drawing.theme.ink, 1.2)});
}

QString remark_on(const Standing& standing, bool leads) {
  if (standing.failure) return standing.failure.text();
  const QString time =
      Tr::tr("%1 s").arg(brief(std::max(0.01, standing.seconds), standing.seconds < 0.1 ? 1 : 2));
  if (standing.dropped) return time + " · " + Tr::tr("slow and behind: dropped");
  return time + (leads ? " · " + Tr::tr("best")
                       : (standing.close ? " · " + Tr::tr("too close to call") : QString()));
}

Drawing table_of(const Entrants& entrants, const ViewInput& input) {
  const Theme& theme = input.theme;
  const Leaderboard& board = entrants.board;
  const int count = length(board.standings) + board.waiting;
  const double width = input.size.width() - 28;
  const bool wide = width >= 480;
  const double height = std::clamp((input.size.height() - 34.0) / count, 32.0, 56.0);
  const int size = height >= 42 && wide ? 14 : 12;
  const double pin = input.in_window ? 34 : 0;
  const QRectF names(20 + height, 0, wide ? 16.0 * size : width - height - pin - 8.6 * size, height / 2);
  const QRectF scores(names.right(), 0, 8 * size, height);
  Range reach{kInfinity, -kInfinity};
  for (const Standing& s : board.standings) {
    if (!std::isnan(s.mean) && !s.dropped && (board.metric != Metric::R2 || s.mean > -1))
      reach = {std::min(reach.low, s.mean - s.deviation), std::max(reach.high, s.mean + s.deviation)};
  }
  const auto place = [&](double score) {
    return Range{scores.right() + 20, width - pin}.at(
        std::clamp(reach.size() > 0 ? reach.share(score) : 1, 0.0, 1.0));
  };

  Drawing drawing = Drawing::blank(theme);
  drawing.texts.push_back({{12, 4, width, 20},
                           Tr::tr("%1 ± deviation, %2 folds of %3 training rows")
                               .arg(metric_title(board.metric), grouped(board.folds), grouped(board.rows)),
                           theme.muted,
                           11});
  double top = 26;
  for (const Standing& standing : board.standings) {
    const QString title = algorithm_named(standing.model).title;
    const bool leads = &standing == board.standings.data();
    const QString score =
        metric_text(board.metric, standing.mean) +
        (length(standing.scores) > 1 ? " ± " + metric_text(board.metric, standing.deviation) : QString());
    const QColor ink = standing.dropped || standing.failure ? theme.muted : theme.ink;
    if (input.in_window && !standing.failure) {
      const QRectF box(12 + width - pin, top + height / 2 - 10, pin, 20);
      drawing.cells.push_back({.box = box,
                               .readout = {Tr::tr("Pin it, to compare with the current run.")},
                               .changes = {{kPin, standing.model}}});
      drawing.texts.push_back({box, Tr::tr("Pin"), theme.accent, 11, Qt::AlignHCenter});
    }
    drawing.cells.push_back(
        {.box = {8, top, width + 6, height - 2},
         .fill = standing.model == input.plan().algorithm.name ? theme.chrome : QColor(),
         .corner = 4,
         .readout = {title, remark_on(standing, leads), Tr::tr("Click to use this model.")},
         .changes = {{"model", standing.model}}});
    // The task may have been implied by the model that this one replaces.
    if (input.plan().algorithm.only && !input.data().preparation.log_target)
      drawing.cells.back().changes.emplace_back("task", input.data().classifies() ? "classify" : "regress");
    place_thumbnail(drawing, entrants, standing.model, {13, top + 2, height - 6, height - 6}, input.data());
    drawing.texts.push_back(
        {names.translated(0, top + 1), title, ink, size, Qt::AlignLeft, leads || standing.close});
    drawing.texts.push_back({names.translated(0, top + height / 2 - 3).adjusted(0, 0, wide ? 0 : 8 * size, 0),
                             remark_on(standing, leads), theme.muted, size - 2});
    drawing.texts.push_back(
        {wide ? scores.translated(0, top) : QRectF(scores.left(), top + 1, scores.width(), height / 2), score,
         ink, size, Qt::AlignRight});
    if (wide && length(standing.scores) > 1 && std::isfinite(standing.mean)) {
      const double y = top + height / 2;
      drawing.cells.push_back({.box = QRectF(QPointF(place(standing.mean - standing.deviation), y - 1),
                                             QPointF(place(standing.mean + standing.deviation), y + 1)),
                               .fill = theme.train()});
      drawing.symbols.push_back({{place(standing.mean), y}, {0, theme.ink, !leads && !standing.close}});
    }
    drawing.plain += QStringList{title, score, remark_on(standing, leads)}.join('\t') + '\n';
    top += height;
  }
  if (board.waiting > 0)
    drawing.texts.push_back(
        {{12, top, width, 20}, Tr::tr("Models still to come: %1").arg(board.waiting), theme.muted, 11});
  drawing.extent = {0, static_cast<int>(top) + (board.waiting > 0 ? 24 : 4)};
  return drawing;
}

void cross_validate(const ViewInput& input, const std::function<void(const Draw&)>& found) {
  Entrants entrants;
  leaderboard(*input.setup, std::min(kFolds, input.data().train.size()), [&](const Leaderboard& board) {
    entrants.board = board;
    for (Standing& standing : entrants.board.standings) {
      const QuietScope quiet;
      if (standing.example && !entrants.maps.contains(standing.model) &&
          !entrants.curves.contains(standing.model))
        add_thumbnail(entrants, standing, input.data());
      standing.example.reset();
    }
    found([entrants](const ViewInput& now) { return table_of(entrants, now); });
  });
}

}  // namespace

View leaderboard_view() {
  return {.name = "leaderboard",
          .title = Tr::tr("All models"),
          .home = Home::Compare,
          .study = {[](const ViewInput& input) {
                      Experiment key =
                          apart_from({{"model", {}}, {"validation", {}}, {"threshold", {}}}, input);
                      key.roles = {input.data().target_name(), input.data().feature_columns(),
                                   input.data().roles.task};
                      return key;
                    },
                    cross_validate, QT_TRANSLATE_NOOP("sx::Tr", "Cross-validating…")}};
}

}  // namespace sx
