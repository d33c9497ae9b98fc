#include "app/plots/legend.h"

#include "app/plots/overlays.h"
#include "core/analysis/equation.h"

namespace sx {
namespace {

constexpr int kLine = 18;
constexpr int kMostLegendLines = 3;
constexpr int kMostEquations = 3;

struct Key {
  QString text;
  std::function<void(QPainter&, const QRectF&)> sample;
  double sample_width = 16;
  QRectF box;
};

std::vector<Key> keys_of(const Scene& scene, const Plane& plane) {
  const Dataset& data = plane.data();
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
  if (!data.classifies() && !plane.is_curve() && data.train.size() > 0) {
    const Range values = target_range(data);
    keys.push_back({data.target_name() + ": " + brief(values.low, 3), {}, 0});
    keys.push_back({brief(values.high, 3),
                    [ramp = theme.palette(data)](QPainter& p, const QRectF& box) {
                      for (int i = 0; i < 32; ++i)
                        p.fillRect(QRectF(box.left() - 8 + 2.5 * i, box.top() + 5, 3, 8),
                                   QColor(ramp.colours[i * 8 + 4]));
                    },
                    78});
  }
  if (plane.is_curve()) marker(Tr::tr("train"), {0, theme.accent, false, 4.5});
  if (data.test.size() > 0)
    marker(Tr::tr("test"), {0, plane.is_curve() ? theme.accent : theme.muted, true, 4.5});
  if (data.classifies() && data.train.size() > 0) {
    keys.push_back(
        {Tr::tr("wrong"),
         [=](QPainter& p, const QRectF& box) { draw_rings(p, {box.center()}, 5.5, QPen(theme.alarm, 1.3)); },
         18});
  }
  if (plane.is_curve()) line(Tr::tr("fit"), QPen(theme.ink, 2));
  if (!scene.annotations.ensemble.empty() && (data.classifies() || plane.is_curve())) {
    line(Tr::tr("refits"), QPen(theme.tint(theme.muted, 0.6), 1));
    line(Tr::tr("their mean"), QPen(theme.alarm, 2));
  }
  if (shows_truth(scene, plane)) line(Tr::tr("truth"), QPen(theme.class_colour(2), 1.8, Qt::DashLine));
  return keys;
}

// Set in lines from the top of the figure. Those that do not fit are counted in a last one.
std::vector<Key> placed_keys(const Scene& scene, const Plane& plane) {
  std::vector<Key> keys = keys_of(scene, plane);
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
  if (!scene.plan.algorithm.linear || !scene.title.isEmpty()) return 0;
  const int outputs = outputs_for(*scene.plan.data);
  return outputs <= (scene.size.height() < 420 ? 1 : kMostEquations) ? outputs : 1;
}

Ruler ruler_of(const Plane& plane, int side, Range range) {
  const Axis& axis = plane.axis[side];
  const bool blank = !plane.axes.principal && axis.input == kNoAxis;
  return {axis.title, range, blank ? Ruler::Ticks::None : Ruler::Ticks::Numbers, axis.levels};
}

QString caption_of(const Frame& frame) {
  QString caption = frame.plane->caption();
  if (std::isnan(frame.agreement) || !frame.scene.model()) return caption;
  return caption + ' ' +
         Tr::tr("The map agrees with the full model on %1 of the rows.")
             .arg(brief(std::floor(frame.agreement * 100)) + '%');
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
  QRectF line(12, area.bottom() + 39, area.right() - 12, kLine);
  const int lines = equation_lines(frame.scene);
  for (int i = 0; i < lines; ++i, line.translate(0, kLine))
    draw_text(painter, line, frame.equations.value(i), theme.ink, Qt::AlignHCenter);
  painter.setFont(plot_font(11));
  draw_text(painter, line, caption_of(frame), theme.muted, Qt::AlignHCenter);
}

}  // namespace

bool shows_truth(const Scene& scene, const Plane& plane) {
  return scene.truth && (plane.is_curve() || !scene.annotations.ensemble.empty());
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

QMargins margins_of(const Scene& scene, const Plane& plane, const Cloud& cloud) {
  const std::vector<Key> keys = placed_keys(scene, plane);
  const int top = (keys.empty() ? 25 : static_cast<int>(keys.back().box.bottom())) + 6;
  const int lines = equation_lines(scene) + (plane.caption().isEmpty() ? 0 : 1);
  const Range y = scene.view.range ? (*scene.view.range)[1] : cloud.y_range.padded(0.08);
  return {ruler_of(plane, 1, y).breadth(), top, 14, 42 + kLine * lines};
}

Drawing drawing_of(const FramePtr& frame, std::optional<std::array<Range, 2>> ranges) {
  const Viewport& view = frame->view;
  const auto [x, y] = ranges.value_or(std::array{view.x, view.y});
  Drawing drawing{.theme = frame->scene.theme,
                  .title = frame->scene.title,
                  .x = ruler_of(*frame->plane, 0, x),
                  .y = ruler_of(*frame->plane, 1, y),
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
  drawing.above = [frame, keys = placed_keys(frame->scene, *frame->plane)](QPainter& painter,
                                                                           const Canvas& canvas) {
    paint_surroundings(painter, *frame, keys, canvas.area);
  };
  return drawing;
}

}  // namespace sx
