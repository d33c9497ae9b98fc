#include "app/views/chart_parts.h"

#include "core/analysis/sweep.h"

namespace sx {

QString score_name(const Dataset& data) { return data.classifies() ? Tr::tr("Accuracy") : "R²"; }

PlotAxis score_axis(const Dataset& data) {
  return {.ticks = data.classifies() ? PlotAxis::Ticks::Percent : PlotAxis::Ticks::Numbers};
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
