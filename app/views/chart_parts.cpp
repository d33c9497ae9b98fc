#include "app/views/chart_parts.h"

#include "core/analysis/pairs.h"
#include "core/models/decision.h"
#include "core/projection/projection.h"

namespace sx {

PlotAxis score_axis(Metric metric) {
  return {.ticks = is_share(metric) ? PlotAxis::Ticks::Percent : PlotAxis::Ticks::Numbers};
}

QString held_out_title(const Dataset& data) {
  return data.test.size() > 0 ? Tr::tr("Test rows") : Tr::tr("Training rows");
}

Drawing not_trained(const Theme& theme) {
  return Drawing::saying(theme, Tr::tr("The model has not learned anything yet. Press play first."));
}

std::vector<Choice> class_choices(const ViewInput& input) {
  if (input.data().classes <= 2) return {};
  return {{"class", Tr::tr("The class whose probability is explained."),
           input.data().label_names().first(input.data().classes)}};
}

int chosen_class(const ViewInput& input) {
  const std::vector<Choice> choices = class_choices(input);
  return choices.empty() ? std::max(0, input.data().classes - 1) : input.chosen(choices[0]);
}

Choice input_choice(const ViewInput& input) {
  const Dataset& data = input.data();
  return {"input",
          Tr::tr("The feature along the horizontal axis."),
          data.input_names(),
          {},
          length(data.encoding.inputs) > 2 ? ranked_pairs(data)[0].x : 0};
}

PlotAxis input_axis(const Input& input, Range range) {
  PlotAxis axis{input.name, range};
  if (input.part != DatePart::None && !input.categorical)
    axis.ticks = input.part == DatePart::Clock ? PlotAxis::Ticks::Clock : PlotAxis::Ticks::Dates;
  for (int level = 0; level < length(input.levels); ++level) axis.levels << input.label(level);
  return axis;
}

Parameter threshold_parameter(const ViewInput& input) {
  return {.name = "threshold", .slider = {0.001, 0.999}, .value = threshold_of(*input.assessment->model)};
}

Drawing sweep_chart(const Sweep& sweep, PlotAxis x, const ViewInput& input) {
  Series train{.name = Tr::tr("train"), .colour = input.theme.train()};
  Series line{.name = Tr::tr("validation ± deviation"),
              .colour = input.theme.spare_pen(0, input.data()).color(),
              .dotted = length(sweep.points) <= 30};
  for (const SweepPoint& point : sweep.points) {
    line.trace.x.push_back(point.value);
    line.trace.y.push_back(point.mean);
    line.spread.push_back(std::min(point.deviation, 0.9 * std::abs(point.mean)));
    train.trace.y.push_back(point.train);
  }
  train.trace.x = line.trace.x;
  Drawing chart{
      .theme = input.theme, .x = std::move(x), .y = score_axis(sweep.metric), .series = {train, line}};
  chart.y.title = metric_title(sweep.metric);
  sweep.metric > Metric::R2 ? fit_errors(chart) : chart.fit_y();
  return chart;
}

void add_scatter(Drawing& drawing, const ViewInput& input,
                 const std::function<Point(const Rows&, const Judgement&, int)>& place) {
  const Assessment& assessment = *input.assessment;
  const Theme& theme = input.theme;
  const DatasetPtr& data = drawing.data = assessment.model->shared_data();
  const auto cloud = std::make_shared<Cloud>(*project(data, default_axes(*data)));
  cloud->outliers.clear();
  std::ranges::fill(cloud->x, kNaN);
  for (const auto& [rows, judged, first] :
       {std::tuple(&data->train, &assessment.train, 0),
        std::tuple(&data->test, &assessment.test, cloud->size() - data->test.size())}) {
    for (int i = 0; i < rows->size(); ++i) {
      const Point at = place(*rows, *judged, i);
      cloud->x[first + i] = at.x;
      cloud->y[first + i] = at.y;
    }
  }
  drawing.keys = {LegendKey::of(Tr::tr("train"), {0, theme.muted, false, 4.5})};
  if (data->test.size() > 0)
    drawing.keys.push_back(LegendKey::of(Tr::tr("test"), {0, theme.muted, true, 4.5}));
  drawing.place_heading(input.size.width());
  const QSize pixels = (drawing.canvas(input.size).area.size() * input.ratio).toSize();
  const Palette inks{std::vector<Colour>(256, theme.muted.rgb()), theme.paper.rgb()};
  drawing.scatter = std::make_shared<Points>(
      cloud, Viewport{drawing.x.range, drawing.y.range, pixels.width(), pixels.height()}, theme, inks,
      input.annotations.selection, input.ratio);
}

PlotAxis parameter_axis(const Parameter& parameter, Range range) {
  const bool logarithmic = parameter.logarithmic && range.low > 0 && range.high > 60 * range.low;
  return {parameter.label, logarithmic ? range : range.padded(0.02),
          logarithmic ? PlotAxis::Ticks::Logarithmic
                      : (parameter.whole ? PlotAxis::Ticks::Whole : PlotAxis::Ticks::Numbers)};
}

void fit_errors(Drawing& chart) {
  const Range error = summarize(chart.series.back().trace.y).range;
  if (error.low > 0 && error.high > 20 * error.low) chart.y.ticks = PlotAxis::Ticks::Logarithmic;
  chart.fit_y(length(chart.series) > 1);
  if (chart.y.ticks == PlotAxis::Ticks::Logarithmic)
    chart.y.range = {std::max(chart.y.range.low, error.low / 300),
                     std::min(chart.y.range.high, error.low * 1e4)};
}

Choice parameter_choice(const ViewInput& input, bool flexible_only) {
  Choice choice{"parameter", Tr::tr("The parameter to vary.")};
  for (const Parameter& parameter : tunable(input.plan(), flexible_only)) {
    choice.values << parameter.name;
    choice.captions << parameter.label;
  }
  return choice;
}

Parameter chosen_parameter(const ViewInput& input, bool flexible_only) {
  return tunable(input.plan(), flexible_only).at(input.chosen(parameter_choice(input, flexible_only)));
}

Experiment varying(const Parameter& parameter, const ViewInput& input) {
  Experiment key = apart_from({{parameter.name, {}}}, input);
  key.recipe.parameters[{}] = parameter.name;
  return key;
}

Parameter parameter_now(const ViewInput& input, const QString& name) {
  return name == kDegree ? sweepable(input.plan()).at(0) : input.plan().settings.at(name);
}

Drawing with_cursor(Drawing chart, const Parameter& parameter) {
  chart.cursors = {{parameter.value, brief(parameter.value, 3)}};
  chart.sets = parameter;
  return chart;
}

QString weight_name(const Dataset& data, int index) {
  const int width = data.terms.size() + 1;
  const QString term = index % width == 0 ? Tr::tr("intercept") : data.term_label(index % width - 1);
  return outputs_for(data) > 1 ? QString("%1 (%2)").arg(term, data.labels[index / width].name) : term;
}

std::vector<LegendKey> sign_keys(const Theme& theme) {
  return {LegendKey::of(Tr::tr("positive"), {2, theme.sign_colour(1)}),
          LegendKey::of(Tr::tr("negative"), {2, theme.sign_colour(-1)})};
}

}  // namespace sx
