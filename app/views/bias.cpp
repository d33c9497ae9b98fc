// Bias and variance against one parameter, with the refits on the map.
#include "app/views/chart_parts.h"
#include "app/views/view.h"
#include "core/analysis/bias_variance.h"
#include "core/analysis/sweep.h"
#include "core/math/job.h"

namespace sx {
namespace {

Drawing chart_of(const Parameter& parameter, const Vector& values, const std::vector<Decomposition>& parts,
                 const ViewInput& input) {
  const Theme& theme = input.theme;
  Drawing chart{.theme = theme,
                .x = parameter_axis(parameter, {values.front(), values.back()}),
                .y = {loss_name(input.data().classifies() ? Loss::Brier : Loss::Squared)}};
  const auto add = [&](const QString& name, double Decomposition::* part, const QColor& colour) {
    Series& line = chart.series.emplace_back(
        Series{name, {{values.begin(), values.begin() + length(parts)}, {}}, colour});
    for (const Decomposition& d : parts) line.trace.y.push_back(std::max(d.*part, d.error * 1e-6));
  };
  const bool known = !std::isnan(parts[0].noise);
  add(known ? Tr::tr("bias²") : Tr::tr("bias² + noise"), &Decomposition::bias, theme.sign_colour(-1));
  add(Tr::tr("variance"), &Decomposition::variance, theme.sign_colour(1));
  if (known) add(Tr::tr("noise"), &Decomposition::noise, theme.tint(theme.muted, 0.4));
  add(Tr::tr("test error"), &Decomposition::error, theme.test());
  fit_errors(chart);
  return with_cursor(chart, parameter);
}

void decompose_across(const ViewInput& input, const std::function<void(const Draw&)>& found) {
  const Parameter parameter = chosen_parameter(input, true);
  const Vector values = values_across(parameter, 15);
  std::vector<Decomposition> parts;
  for (const double value : values) {
    parts.push_back(decompose(*input.setup, vary(input.plan(), parameter.name, value)));
    report_progress(static_cast<double>(length(parts)) / length(values));
    found([=, name = parameter.name](const ViewInput& now) {
      return chart_of(parameter_now(now, name), values, parts, now);
    });
  }
}

void refit(const Setup& setup, const std::function<void(const std::vector<ModelPtr>&)>& found) {
  std::vector<ModelPtr> fits;
  while (length(fits) < kResamples) {
    fits.push_back(fit_resample(setup, setup.plan(), length(fits)));
    report_progress(static_cast<double>(length(fits)) / kResamples);
    found(fits);
  }
}

}  // namespace

View bias_view() {
  return {.name = "bias",
          .title = Tr::tr("Bias and variance"),
          .home = Home::Tune,
          .applies = [](const ViewInput& input) { return !tunable(input.plan(), true).empty(); },
          .choices = [](const ViewInput& input) { return std::vector{parameter_choice(input, true)}; },
          .study = {[](const ViewInput& input) { return varying(chosen_parameter(input, true), input); },
                    decompose_across, QT_TRANSLATE_NOOP("sx::Tr", "Refitting on resamples…")},
          .refit = refit};
}

}  // namespace sx
