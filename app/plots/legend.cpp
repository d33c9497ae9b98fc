#include "app/plots/legend.h"

#include "app/plots/overlays.h"
#include "core/analysis/equation.h"

namespace sx {
namespace {

constexpr int kLine = 18;
constexpr int kCaptionLine = 14;
constexpr int kMostLegendLines = 3;
constexpr int kMostEquations = 3;

struct Key {
  QString text;
  std::function<void(QPainter&, const QRectF&)> sample;
  double sample_width = 16;
  QRectF box;
};

// To three digits, and written out where that is short.
QString rounded(double value) {
  const double near = QString::number(value, 'g', 3).toDouble();
  return std::abs(near) >= 1000 && std::abs(near) < 1e9 ? grouped(std::llround(near)) : brief(near, 3);
}

std::vector<Key> keys_of(const Scene& scene, const Projection& projection, const Cloud& cloud) {
  const Dataset& data = projection.data();
  const Theme& theme = scene.theme;
  std::vector<Key> keys;
  const auto marker = [&](const QString& text, const Marker& look) {
    keys.push_back(
        {text, [=](QPainter& p, const QRectF& box) { draw_marker(p, box.center(), look, theme); }});
  };
  const auto line = [&](const QString& text, const QPen& pen) {
    keys.push_back({text,
                    [=](QPainter& p, const QRectF& box) {
                      p.setPen(pen);
                      p.drawLine(QLineF(box.left() + 1, box.center().y(), box.right() - 5, box.center().y()));
                    },
                    22});
  };
  if (!data.labels.empty()) keys.push_back({data.target_name() + ':', {}, 0});
  for (const Label& label : data.labels)
    marker(label.name, {label.style, theme.class_colour(label.style), false, 4.5});
  if (!data.classifies() && !projection.is_curve() && data.train.size() > 0) {
    const ColourScale& scale = colour_scale(data);
    keys.push_back({data.target_name() + ": " + rounded(scale.marks[0]), {}, 0});
    for (int mark = 1; mark < length(scale.marks); ++mark) {
      keys.push_back({rounded(scale.marks[mark]),
                      [mark, ramp = theme.palette(data)](QPainter& p, const QRectF& box) {
                        for (int i = 0; i < 8; ++i)
                          p.fillRect(QRectF(box.left() - 9 + 3 * i, box.top() + 5, 3.5, 8),
                                     QColor(ramp.colours[(mark - 1) * 64 + i * 8 + 4]));
                      },
                      19});
    }
  }
  if (projection.is_curve()) marker(Tr::tr("train"), {0, theme.accent, false, 4.5});
  if (data.test.size() > 0 && scene.with_points)
    marker(Tr::tr("test"), {0, projection.is_curve() ? theme.accent : theme.muted, true, 4.5});
  if (data.classifies() && data.train.size() > 0 && scene.with_points) {
    keys.push_back(
        {Tr::tr("wrong"),
         [=](QPainter& p, const QRectF& box) { draw_rings(p, {box.center()}, 5.5, QPen(theme.alarm, 1.3)); },
         18});
  }
  if (!cloud.outliers.empty() && scene.with_points) {
    keys.push_back({Tr::tr("far outside"), [=](QPainter& p, const QRectF& box) {
                      draw_pointer(p, box.center() - QPointF(8, 0), {1, 0}, theme);
                    }});
  }
  if (projection.is_curve()) line(Tr::tr("fit"), QPen(theme.ink, 2));
  if (!scene.annotations.ensemble.empty() && (data.classifies() || projection.is_curve())) {
    line(Tr::tr("refits"), QPen(theme.tint(theme.muted, 0.6), 1));
    line(Tr::tr("their mean"), QPen(theme.alarm, 2));
  }
  if (shows_truth(scene, projection)) line(Tr::tr("truth"), QPen(theme.class_colour(2), 1.8, Qt::DashLine));
  return keys;
}

// Set in lines from the top of the figure. Those that do not fit are counted in a last one.
std::vector<Key> placed_keys(const Scene& scene, const Projection& projection, const Cloud& cloud) {
  std::vector<Key> keys = keys_of(scene, projection, cloud);
  const QFontMetricsF metrics(plot_font());
  const double left = 14;
  const double right = scene.size.width() - 12;
  QPointF next(left, scene.title.isEmpty() ? 7 : 7 + kLine);
  for (int i = 0, lines = 1; i < length(keys); ++i) {
    const double width =
        keys[i].sample_width + std::min(170.0, metrics.horizontalAdvance(keys[i].text.left(60))) + 2;
    if (lines == kMostLegendLines && next.x() + width > right - 80 && i + 1 < length(keys)) {
      keys[i] = {Tr::tr("… (%1 more)").arg(length(keys) - i), {}, 0, {next, QSizeF(90, kLine)}};
      keys.resize(i + 1);
      break;
    }
    if (next.x() + width > right && i > 0 && lines < kMostLegendLines) {
      next = {left, next.y() + kLine};
      ++lines;
    }
    keys[i].box = {next, QSizeF(width, kLine)};
    next.rx() += width + 12;
  }
  return keys;
}

int equation_lines(const Scene& scene) {
  if (!scene.plan.algorithm.linear || !scene.title.isEmpty() || pixel_grid(*scene.plan.data)) return 0;
  const int outputs = outputs_for(*scene.plan.data);
  return outputs <= (scene.size.height() < 420 ? 1 : kMostEquations) ? outputs : 1;
}

Ruler ruler_of(const Projection& projection, int side, Range range) {
  const Axis& axis = projection.axis[side];
  const bool whole = axis.stepped && !projection.axes.scaled && range.size() > 1.01;
  return {axis.title, range,
          axis.ticked ? (whole ? Ruler::Ticks::Whole : Ruler::Ticks::Numbers) : Ruler::Ticks::None,
          axis.levels};
}

// Under the plot, for the horizontal axis's numbers and title.
int axis_room(const Projection& projection) {
  return projection.axis[0].ticked ? 39 : (projection.axis[0].title.isEmpty() ? 3 : 21);
}

QString caption_of(const Scene& scene, const Projection& projection) {
  return scene.view.pending ? Tr::tr("A first look, while the rows are being arranged.")
                            : projection.caption();
}

QString agreement_text(const Scene& scene, double agreement) {
  if (std::isnan(agreement) || !scene.model()) return {};
  const QString share = brief(std::floor(agreement * 100 + 1e-9)) + '%';
  return scene.plan.data->classifies()
             ? Tr::tr("The map agrees with the model on %1 of the rows.").arg(share)
             : Tr::tr("The map shows %1 of the variation in the predictions.").arg(share);
}

// With room for the agreement, so that its coming moves nothing.
int caption_lines(const Scene& scene, const Projection& projection) {
  if (projection.caption().isEmpty()) return 0;
  const QString longest = projection.caption() + ' ' +
                          Tr::tr("The map shows %1 of the variation in the predictions.").arg("100%");
  return QFontMetrics(plot_font(11)).horizontalAdvance(longest) > scene.size.width() - 26 ? 2 : 1;
}

void paint_surroundings(QPainter& painter, const Frame& frame, const std::vector<Key>& keys,
                        const QRectF& area) {
  const Theme& theme = frame.scene.theme;
  painter.setFont(plot_font());
  for (const Key& key : keys) {
    if (key.sample) key.sample(painter, {key.box.topLeft(), QSizeF(key.sample_width - 2, kLine)});
    draw_text(painter, key.box.adjusted(key.sample_width, 0, 0, 0), key.text, theme.ink);
  }
  if (const Scene& scene = frame.scene; scene.model() && scene.model() != scene.snapshot->model) {
    const QRectF strip(area.topLeft(), QSizeF(area.width(), kLine + 4));
    painter.fillRect(strip, theme.chrome);
    draw_text(painter, strip, Tr::tr("One neuron's response: blue is low, orange is high."), theme.ink,
              Qt::AlignHCenter);
  }
  QRectF line(12, area.bottom() + axis_room(*frame.projection), area.right() - 12, kLine);
  const int lines = equation_lines(frame.scene);
  for (int i = 0; i < lines; ++i, line.translate(0, kLine))
    draw_text(painter, line, frame.equations.value(i), theme.ink, Qt::AlignHCenter);
  painter.setFont(plot_font(11));
  const QStringList caption{caption_of(frame.scene, *frame.projection),
                            agreement_text(frame.scene, frame.agreement.value)};
  const bool joined = caption_lines(frame.scene, *frame.projection) < 2;
  for (const QString& text : joined ? QStringList{caption.join(' ').trimmed()} : caption) {
    draw_text(painter, line, text, theme.muted, Qt::AlignHCenter);
    line.translate(0, kCaptionLine);
  }
}

}  // namespace

bool shows_truth(const Scene& scene, const Projection& projection) {
  return scene.truth && (projection.is_curve() || !scene.annotations.ensemble.empty());
}

QStringList equations_that_fit(const Scene& scene) {
  if (equation_lines(scene) == 0) return {};
  if (outputs_for(*scene.plan.data) > equation_lines(scene))
    return {Tr::tr("One equation for each class: see Weights.")};
  const QFontMetrics metrics(plot_font());
  const int room = scene.size.width() - 26;
  for (int terms = std::min(16, scene.plan.data->terms.size() + 1);;) {
    QStringList lines =
        equations_of(*scene.snapshot->model, {.file_units = !scene.view.axes.scaled, .most_terms = terms});
    int widest = 1;
    for (const QString& line : lines) widest = std::max(widest, metrics.horizontalAdvance(line.left(400)));
    if (widest <= room || terms == 1) return lines;
    terms = std::clamp(terms * room / widest + 1, 1, terms - 1);
  }
}

QMargins margins_of(const Scene& scene, const Projection& projection, const Cloud& cloud) {
  const std::vector<Key> keys = placed_keys(scene, projection, cloud);
  const int top = (keys.empty() ? 25 : static_cast<int>(keys.back().box.bottom())) + 6;
  const Range y = scene.view.range.value_or(cloud.fitted)[1];
  const int captions = caption_lines(scene, projection);
  return {ruler_of(projection, 1, y).breadth(), top, 14,
          axis_room(projection) + 3 + kLine * equation_lines(scene) +
              (captions > 0 ? 4 + kCaptionLine * captions : 0)};
}

Drawing drawing_of(const FramePtr& frame, std::optional<std::array<Range, 2>> ranges) {
  const Viewport& view = frame->view;
  const auto [x, y] = ranges.value_or(std::array{view.x, view.y});
  Drawing drawing{.theme = frame->scene.theme,
                  .title = frame->scene.title,
                  .x = ruler_of(*frame->projection, 0, x),
                  .y = ruler_of(*frame->projection, 1, y),
                  .margins = frame->margins};
  if (frame->cloud().size() == 0) drawing.message = Tr::tr("Click to add points.");
  drawing.below = [frame](QPainter& painter, const Canvas& canvas) {
    const Viewport& own = frame->view;
    const QRectF place(canvas.to_pixel({own.x.low, own.y.high}), canvas.to_pixel({own.x.high, own.y.low}));
    if (frame->vector) {
      painter.translate(place.topLeft());
      paint_shapes(painter, *frame);
    } else if (place.toRect().size() == frame->image.deviceIndependentSize().toSize()) {
      painter.drawImage(place.toRect().topLeft(), frame->image);
    } else if (place.width() < 1e5 && place.height() < 1e5 && place.intersects(canvas.area)) {
      painter.setRenderHint(QPainter::Antialiasing, false);
      painter.drawImage(place, frame->image);
    }
  };
  drawing.above = [frame, keys = placed_keys(frame->scene, *frame->projection, frame->cloud())](
                      QPainter& painter, const Canvas& canvas) {
    paint_surroundings(painter, *frame, keys, canvas.area);
  };
  return drawing;
}

}  // namespace sx
