#include "app/map/surroundings.h"

#include "app/map/map_legend.h"
#include "app/map/overlays.h"
#include "core/analysis/equation.h"

namespace sx {
namespace {

constexpr int kLine = 18;
constexpr int kCaptionLine = 14;

constexpr int kMostEquations = 3;

int equation_lines(const Scene& scene) {
  if (!scene.plan.algorithm.linear || !scene.title.isEmpty() || pixel_grid(*scene.plan.data)) return 0;
  const int outputs = outputs_for(*scene.plan.data);
  return outputs <= (scene.size.height() < 420 ? 1 : kMostEquations) ? outputs : 1;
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
  if (scene.size.width() < 360) return Tr::tr("Agreement with the model: %1").arg(share);
  return !scene.plan.data->regresses()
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

void paint_surroundings(QPainter& painter, const Frame& frame, const QRectF& area) {
  const Theme& theme = frame.scene.theme;
  painter.setFont(plot_font());
  if (const Scene& scene = frame.scene; scene.model() && scene.model() != scene.snapshot->model) {
    const QRectF strip(area.topLeft(), QSizeF(area.width(), kLine + 4));
    painter.fillRect(strip, theme.chrome);
    draw_text(painter, strip, Tr::tr("One neuron's response: teal is low, brown is high."), theme.ink,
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

QStringList equations_that_fit(const Scene& scene) {
  if (equation_lines(scene) == 0) return {};
  if (outputs_for(*scene.plan.data) > equation_lines(scene))
    return {Tr::tr("One equation for each class: see Weights.")};
  const QFontMetrics metrics(plot_font());
  const int room = scene.size.width() - 26;
  for (int terms = std::min(16, scene.plan.data->terms.size() + 1);;) {
    QStringList lines =
        equations_of(*scene.snapshot->model,
                     {.file_units = !scene.view.axes.scaled, .most_terms = terms, .longest_name = 24});
    int widest = 1;
    for (const QString& line : lines) widest = std::max(widest, metrics.horizontalAdvance(line.left(400)));
    if (widest <= room || terms == 1) return lines;
    terms = std::clamp(terms * room / widest + 1, 1, terms - 1);
  }
}

QMargins margins_of(const Scene& scene, const Projection& projection, const Cloud& cloud) {
  const int top = legend_height(scene, projection, cloud) + 5;
  const Range y = scene.view.range.value_or(cloud.fitted)[1];
  const int captions = caption_lines(scene, projection);
  return {axis_of(projection, 1, y).breadth(), top, 14,
          axis_room(projection) + 3 + kLine * equation_lines(scene) +
              (captions > 0 ? 4 + kCaptionLine * captions : 0)};
}

PlotAxis axis_of(const Projection& projection, int side, Range range) {
  const Axis& axis = projection.axis[side];
  if (axis.part != DatePart::None)
    return {axis.title, range,
            axis.part == DatePart::Clock ? PlotAxis::Ticks::Clock : PlotAxis::Ticks::Dates};
  const bool whole = axis.stepped && !projection.axes.scaled && range.size() > 1.01;
  return {axis.title, range,
          axis.ticked ? (whole ? PlotAxis::Ticks::Whole : PlotAxis::Ticks::Numbers) : PlotAxis::Ticks::None,
          axis.levels};
}

Drawing drawing_of(const FramePtr& frame, std::optional<std::array<Range, 2>> ranges) {
  const Viewport& view = frame->view;
  const auto [x, y] = ranges.value_or(std::array{view.x, view.y});
  Drawing drawing{.theme = frame->scene.theme,
                  .title = frame->scene.title,
                  .x = axis_of(*frame->projection, 0, x),
                  .y = axis_of(*frame->projection, 1, y),
                  .margins = frame->margins,
                  .keys = legend_of(*frame),
                  .heading = frame->margins.top(),
                  .frame = frame};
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
  drawing.above = [frame](QPainter& painter, const Canvas& canvas) {
    paint_surroundings(painter, *frame, canvas.area);
  };
  return drawing;
}

}  // namespace sx
