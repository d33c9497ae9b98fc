#include "app/plots/tuning_charts.h"

#include "app/plots/charts.h"
#include "core/analysis/bias_variance.h"
#include "core/math/job.h"

namespace sx {
namespace {

constexpr int kFolds = 5;

void fit_errors(Drawing& chart) {
  const Range error = summarize(chart.series.back().trace.y).range;
  if (error.low > 0 && error.high > 20 * error.low) chart.y.ticks = Ruler::Ticks::Logarithmic;
  chart.fit_y(length(chart.series) > 1);
  if (chart.y.ticks == Ruler::Ticks::Logarithmic)
    chart.y.range = {std::max(chart.y.range.low, error.low / 300),
                     std::min(chart.y.range.high, error.low * 1e4)};
}

Drawing bias_drawing(const Parameter& parameter, const Vector& values,
                     const std::vector<Decomposition>& parts, const Theme& theme) {
  Drawing chart{.theme = theme, .x = parameter_ruler(parameter, {values.front(), values.back()})};
  const auto add = [&](const QString& name, double Decomposition::* part, const QColor& colour) {
    Series& line = chart.series.emplace_back(
        Series{name, {{values.begin(), values.begin() + length(parts)}, {}}, colour});
    for (const Decomposition& d : parts) line.trace.y.push_back(std::max(d.*part, d.error * 1e-6));
  };
  const bool known = !std::isnan(parts[0].noise);
  add(known ? Tr::tr("bias²") : Tr::tr("bias² + noise"), &Decomposition::bias, theme.accent);
  add(Tr::tr("variance"), &Decomposition::variance, theme.second);
  if (known) add(Tr::tr("noise"), &Decomposition::noise, theme.tint(theme.muted, 0.5));
  add(Tr::tr("test error"), &Decomposition::error, theme.ink);
  fit_errors(chart);
  return chart;
}

}  // namespace

std::vector<Parameter> tunable(const Plan& plan, bool flexible_only) {
  std::vector<Parameter> offered = sweepable(plan);
  std::erase_if(offered, [=](const Parameter& p) {
    return (flexible_only && p.flexibility == 0) || p.slider.size() <= 0;
  });
  std::ranges::stable_partition(offered, [](const Parameter& p) { return p.flexibility != 0; });
  std::ranges::stable_partition(offered, [&](const Parameter& p) {
    return p.name == plan.algorithm.main_parameter && p.flexibility != 0;
  });
  return offered;
}

Sweep sweep_across(const Plan& plan, const Parameter& parameter) {
  return sweep(plan, parameter.name, values_across(parameter, plan.algorithm.family != nullptr ? 60 : 15),
               std::min(kFolds, plan.data->train.size()));
}

Drawing sweep_drawing(const Dataset& data, const Parameter& parameter, const Sweep& sweep,
                      const Theme& theme) {
  Series line{
      Tr::tr("mean of %1 folds").arg(sweep.folds), {}, theme.accent, 2, false, length(sweep.points) <= 30};
  for (const SweepPoint& point : sweep.points) {
    line.trace.x.push_back(point.value);
    line.trace.y.push_back(point.mean);
    line.spread.push_back(std::min(point.deviation, 0.9 * point.mean));
  }
  Drawing chart{.theme = theme,
                .title = data.classifies() ? score_name(data) : loss_name(Loss::Squared),
                .x = parameter_ruler(parameter, {line.trace.x.front(), line.trace.x.back()}),
                .y = score_ruler(data),
                .series = {line}};
  data.classifies() ? chart.fit_y() : fit_errors(chart);
  chart.above = [best = sweep.points[sweep.best], theme](QPainter& painter, const Canvas& canvas) {
    painter.setPen(QPen(theme.second, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(canvas.to_pixel({best.value, best.mean}), 5, 5);
  };
  return chart;
}

void draw_bias(const Setup& setup, const Parameter& parameter, const Theme& theme,
               const std::function<void(const Drawing&)>& show) {
  const Vector values = values_across(parameter, 15);
  std::vector<Decomposition> parts;
  for (const double value : values) {
    parts.push_back(decompose(setup, vary(setup.plan(), parameter.name, value)));
    report_progress(static_cast<double>(length(parts)) / length(values));
    Drawing chart = bias_drawing(parameter, values, parts, theme);
    chart.y.title = loss_name(setup.data().classifies() ? Loss::Brier : Loss::Squared);
    show(chart);
  }
}

Drawing family_drawing(const Plan& plan, const Parameter& parameter, const Theme& theme) {
  const Dataset& data = *plan.data;
  const int most = std::min({static_cast<int>(parameter.slider.high), data.train.size() - 1,
                             data.train.size() > 20'000 ? 50 : 200});
  if (most < 1) return Drawing::saying(theme, {});
  Vector values(most);
  std::iota(values.begin(), values.end(), 1);
  Drawing chart{.theme = theme,
                .title = Tr::tr("%1 against %2").arg(score_name(data), parameter.name),
                .x = parameter_ruler(parameter, {1, values.back()}),
                .y = score_ruler(data)};
  chart.x.titled = false;
  for (const Rows* rows : {&data.train, &data.test}) {
    if (rows->size() == 0) continue;
    const bool train = rows == &data.train;
    Series& line = chart.series.emplace_back(Series{
        train ? Tr::tr("leave-one-out") : Tr::tr("test"), {values, {}}, train ? theme.accent : theme.second});
    for (const Score& score : plan.algorithm.family(plan.data, plan.settings, values, *rows, train))
      line.trace.y.push_back(score.value);
  }
  chart.fit_y();
  return chart;
}

}  // namespace sx
