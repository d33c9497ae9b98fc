// A linear model's weights as the penalty grows. The lines are named on the left, where they are furthest
// apart.
#include "app/drawing/names.h"
#include "app/views/chart_parts.h"
#include "app/views/view.h"
#include "core/analysis/coefficient_path.h"

namespace sx {
namespace {

constexpr int kMostLines = 60;

const Parameter& penalty_of(const ViewInput& input) { return *input.plan().settings.find(Role::Penalty); }

// Each line's name stands beside its start, moved apart where they would overlap.
void name_lines(Drawing& drawing, QSize size, int letters) {
  const Canvas canvas = drawing.canvas(size);
  const QRectF& area = canvas.area;
  const double height = letters + 2;
  std::vector<Series> lines = drawing.series;
  lines.resize(std::min(length(lines), static_cast<int>(area.height() / height)));
  std::ranges::sort(lines, std::greater{}, [](const Series& line) { return line.trace.y[0]; });
  QStringList names;
  for (const Series& line : lines) names << line.name;
  const double room = area.left() - 14;
  names = fitted_names(ShortNames(names), plot_font(letters), room);
  double free_from = area.top();
  for (int i = 0; i < length(lines); ++i) {
    const double end = canvas.to_pixel({1, lines[i].trace.y[0]}).y();
    const double top =
        std::min(std::max(end - height / 2, free_from), area.bottom() - height * (length(lines) - i));
    free_from = top + height;
    drawing.texts.push_back({{2, top, room, height}, names[i], drawing.theme.ink, letters, Qt::AlignRight});
    drawing.connectors.push_back(
        {{area.left(), end, area.left() - 10, top + height / 2}, QPen(lines[i].colour, 1)});
  }
}

QString survivors_of(const Model& model) {
  const Weights& weights = *model.weights();
  int kept = 0;
  for (int t = 1; t < weights.width(); ++t)
    kept +=
        std::ranges::any_of(indices(weights.outputs), [&](int k) { return weights.of(k)[t] != 0; }) ? 1 : 0;
  return Tr::tr("%1 of %2 terms survive").arg(kept).arg(weights.width() - 1);
}

Drawing chart_of(const CoefficientPath& path, const ViewInput& input) {
  if (length(path.lambdas) < 2) return Drawing::saying(input.theme, {});
  Drawing drawing{
      .theme = input.theme,
      .title = input.run().has_learned() ? survivors_of(*input.run().model) : Tr::tr("Path against λ"),
      .x = {penalty_of(input).label,
            {path.lambdas.back(), path.lambdas.front()},
            PlotAxis::Ticks::Logarithmic},
      .y = {.title = Tr::tr("weight"), .on_the_right = true},
      .legend = false};
  const Weights& freest = path.weights.back();
  std::vector<int> order = indices(length(freest.values));
  std::erase_if(order, [&](int i) { return i % freest.width() == 0; });
  std::ranges::stable_sort(order, std::greater{}, [&](int i) { return std::abs(freest.values[i]); });
  QStringList names;
  for (const int i : std::span(order).first(std::min(length(order), kMostLines))) {
    // With a set of weights for each class, the colour says which.
    const Dataset& data = input.data();
    const QPen pen = freest.outputs > 1
                         ? QPen(input.theme.class_colour(data.labels[i / freest.width()].style))
                         : input.theme.spare_pen(length(names), data);
    Series line{data.term_label(i % freest.width() - 1),
                {{path.lambdas.rbegin(), path.lambdas.rend()}, {}},
                pen.color(),
                1.6,
                pen.style()};
    for (auto weights = path.weights.rbegin(); weights != path.weights.rend(); ++weights)
      line.trace.y.push_back(weights->values[i]);
    names << line.name;
    drawing.series.push_back(std::move(line));
  }
  for (int c = 0; freest.outputs > 1 && c < freest.outputs; ++c)
    drawing.keys.push_back({class_names(input.data()).at(c, 16), LegendKey::Sample::Line,
                            QPen(input.theme.class_colour(input.data().labels[c].style), 2)});
  drawing.fit_y(true);
  const int letters = input.size.height() < 360 ? 10 : 12;
  const int room =
      static_cast<int>(std::min(widest_of(names, plot_font(letters)), 0.28 * input.size.width()));
  drawing.margins =
      QMargins(room + 16, drawing.place_heading(input.size.width()) + 4, drawing.y.breadth(), 38);
  name_lines(drawing, input.size, letters);
  return with_cursor(drawing, penalty_of(input));
}

// The path is of solutions, which no step size changes.
Experiment key_of(const ViewInput& input) {
  Remedy defaults = with_step_size(input.plan().settings, {});
  defaults.emplace_back(penalty_of(input).name, QString());
  return apart_from(defaults, input);
}

void trace(const ViewInput& input, const std::function<void(const Draw&)>& found) {
  found([path = std::make_shared<const CoefficientPath>(coefficient_path(input.plan()))](
            const ViewInput& now) { return chart_of(*path, now); });
}

}  // namespace

View path_view() {
  return {.name = "path",
          .title = Tr::tr("Path against λ"),
          .home = Home::Model,
          .applies =
              [](const ViewInput& input) {
                return input.plan().algorithm.linear && !input.data().preparation.log_target &&
                       input.plan().settings.find(Role::Penalty) != nullptr;
              },
          .study = {key_of, trace}};
}

}  // namespace sx
