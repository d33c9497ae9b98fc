// Two parameters cross-validated together, as a heat map.
#include "app/views/chart_parts.h"

namespace sx {
namespace {

constexpr int kSearchedRows = 10'000;

std::vector<Choice> choices(const ViewInput& input) {
  Choice across = parameter_choice(input, false);
  across.name = "across";
  Choice up = across;
  up.name = "up";
  up.help = Tr::tr("The second parameter to vary.");
  up.values.removeAt(input.chosen(across));
  up.captions.removeAt(input.chosen(across));
  return {across, up};
}

std::array<Parameter, 2> searched(const ViewInput& input) {
  const std::vector<Parameter> all = tunable(input.plan(), false);
  const std::vector<Choice> both = choices(input);
  const auto chosen = [&](const Choice& choice) {
    return *std::ranges::find(all, choice.values[input.chosen(choice)], &Parameter::name);
  };
  return {chosen(both[0]), chosen(both[1])};
}

Experiment key_of(const ViewInput& input) {
  const auto [across, up] = searched(input);
  Experiment key = apart_from({{across.name, {}}, {up.name, {}}}, input);
  key.recipe.parameters[{}] = across.name + ',' + up.name;
  return key;
}

PlotAxis axis_of(const Parameter& parameter, const Vector& values) {
  PlotAxis axis{parameter.label, {-0.5, length(values) - 0.5}};
  for (const double value : values) axis.levels << brief(value, 2);
  return axis;
}

Drawing heat_map(const std::array<Parameter, 2>& parameters, const Vector& heights,
                 const std::vector<Sweep>& sweeps, const ViewInput& input) {
  const Theme& theme = input.theme;
  const Metric metric = sweeps[0].metric;
  Vector across, merits;
  for (const SweepPoint& point : sweeps[0].points) across.push_back(point.value);
  for (const Sweep& sweep : sweeps)
    for (const SweepPoint& point : sweep.points) merits.push_back(sense_of(metric) * point.mean);
  // By rank, since one hopeless corner would leave all the rest one colour.
  std::erase_if(merits, [](double merit) { return std::isnan(merit); });
  const QColor colour = theme.spare_pen(0, input.data()).color();
  const int best_line = best_of(sweeps);
  const auto changes = [&](int i, int j) {
    return Remedy{{parameters[0].name, exact(across[i])}, {parameters[1].name, exact(heights[j])}};
  };
  Drawing drawing{.theme = theme,
                  .title = metric_title(metric),
                  .x = axis_of(parameters[0], across),
                  .y = axis_of(parameters[1], heights),
                  .keys = {LegendKey::of(Tr::tr("better"), {2, theme.tint(colour, 0.6)}),
                           LegendKey::of(Tr::tr("best"), {2, theme.ink, true})}};
  if (length(sweeps) == length(heights))
    drawing.offers = {
        {Tr::tr("Use the best"),
         Tr::tr("Adopt the values that did best in cross-validation. The test rows take no part."),
         changes(sweeps[best_line].best, best_line)}};
  drawing.place_heading(input.size.width());
  const Canvas canvas = drawing.canvas(input.size);
  for (int j = 0; j < length(sweeps); ++j) {
    for (int i = 0; i < std::min(length(across), length(sweeps[j].points)); ++i) {
      const SweepPoint& point = sweeps[j].points[i];
      const auto worse = static_cast<double>(
          std::ranges::count_if(merits, [&](double merit) { return merit < sense_of(metric) * point.mean; }));
      const QRectF box = QRectF(canvas.to_pixel({i - 0.5, j + 0.5}), canvas.to_pixel({i + 0.5, j - 0.5}))
                             .adjusted(0.5, 0.5, -0.5, -0.5);
      const QString text = metric_text(metric, point.mean);
      drawing.cells.push_back(
          {.box = box,
           .fill = theme.tint(colour, 0.04 + 0.6 * std::pow(worse / std::max(1, length(merits)), 2)),
           .outline = j == best_line && i == sweeps[j].best ? theme.ink : QColor(),
           .readout = {text + " ± " + brief(point.deviation, 2),
                       parameters[0].label + ' ' + brief(across[i], 3),
                       parameters[1].label + ' ' + brief(heights[j], 3),
                       Tr::tr("Click to use these values.")},
           .changes = changes(i, j)});
      if (box.height() >= 12 && box.width() >= 6.2 * length(text))
        drawing.texts.push_back(
            {box, text, theme.ink, box.height() > 30 && box.width() > 70 ? 13 : 10, Qt::AlignHCenter});
    }
  }
  return drawing;
}

void search(const ViewInput& input, const std::function<void(const Draw&)>& found) {
  const Plan& plan = input.plan();
  const std::array<Parameter, 2> parameters = searched(input);
  // Of a slider with few steps, every one would be tried.
  const auto spread = [](const Parameter& parameter) {
    const Vector all = values_across(parameter, 6);
    Vector some;
    for (int i = 0; i < std::min(6, length(all)); ++i)
      some.push_back(all[length(all) <= 6 ? i : i * (length(all) - 1) / 5]);
    return some;
  };
  const Vector heights = spread(parameters[1]);
  sweep_pair(plan, {parameters[0].name, spread(parameters[0])}, {parameters[1].name, heights},
             std::min(kFolds, plan.data->train.size()), std::min(kSearchedRows, plan.algorithm.preview_rows),
             [&](const std::vector<Sweep>& sweeps) {
               found([=](const ViewInput& now) { return heat_map(parameters, heights, sweeps, now); });
             });
}

}  // namespace

View search_view() {
  return {.name = "search",
          .title = Tr::tr("Two"),
          .home = Home::Tune,
          .applies = [](const ViewInput& input) { return tunable(input.plan(), false).size() > 1; },
          .choices = choices,
          .study = {key_of, search, QT_TRANSLATE_NOOP("sx::Tr", "Cross-validating…")}};
}

}  // namespace sx
