// The score at every value of the main parameter, for an algorithm that finds them in one pass.
#include <numeric>

#include "app/views/chart_parts.h"
#include "app/views/view.h"
#include "core/analysis/folds.h"
#include "core/analysis/sweep.h"

namespace sx {
namespace {

Parameter varied(const ViewInput& input) {
  return input.plan().settings.at(input.plan().algorithm.main_parameter);
}

// Of the training rows, each left out in turn or with its fold, and of the test rows.
Drawing chart_of(const std::array<Trace, 2>& scores, Metric metric, const ViewInput& input) {
  const Parameter parameter = varied(input);
  Drawing chart{.theme = input.theme,
                .title = Tr::tr("%1 against %2").arg(metric_title(metric), parameter.name),
                .x = parameter_axis(parameter, {1, scores[0].x.back()}),
                .y = score_axis(metric)};
  chart.x.titled = false;
  chart.series.push_back({metric == plain_metric(input.data()) && !input.plan().judging.threshold
                              ? Tr::tr("leave-one-out")
                              : Tr::tr("validation"),
                          scores[0], input.theme.train(), 2.4});
  if (!scores[1].x.empty()) chart.series.push_back({Tr::tr("test"), scores[1], input.theme.test()});
  chart.fit_y();
  return with_cursor(chart, parameter);
}

// The one pass gives only the plain score at the model's own threshold. Any other takes a fit for each of a
// few values.
std::array<Trace, 2> measured(const Plan& plan, const Parameter& parameter) {
  const Rows test = plan.data->test.sample(2000);
  std::array<Trace, 2> scores;
  for (const SweepPoint& point :
       sweep(plan, parameter.name, values_across(parameter, 14), kFolds, 10'000).points) {
    scores[0].x.push_back(point.value);
    scores[0].y.push_back(point.mean);
    if (test.size() == 0) continue;
    scores[1].x.push_back(point.value);
    scores[1].y.push_back(metric_of(plan.metric(), *fit(vary(plan, parameter.name, point.value)), test));
  }
  return scores;
}

void score_all(const ViewInput& input, const std::function<void(const Draw&)>& found) {
  const Plan& plan = input.plan();
  const Dataset& data = *plan.data;
  const Metric metric = plan.metric();
  if (metric != plain_metric(data) || plan.judging.threshold) {
    return found([scores = measured(plan, varied(input)), metric](const ViewInput& now) {
      return chart_of(scores, metric, now);
    });
  }
  Vector values(std::min({static_cast<int>(varied(input).slider.high), data.train.size() - 1,
                          data.train.size() > 20'000 ? 50 : 200}));
  std::iota(values.begin(), values.end(), 1);
  std::array<Trace, 2> scores;
  for (const bool test : {false, true}) {
    const Rows& rows = test ? data.test : data.train;
    if (rows.size() == 0) continue;
    scores[test].x = values;
    for (const Score& score : plan.algorithm.family(plan.data, plan.settings, values, rows, !test))
      scores[test].y.push_back(score.value);
  }
  found([scores, metric](const ViewInput& now) { return chart_of(scores, metric, now); });
}

}  // namespace

View family_view() {
  return {.name = "family",
          .title = Tr::tr("Score by parameter"),
          .applies =
              [](const ViewInput& input) {
                return input.plan().algorithm.family != nullptr && input.data().train.size() > 1;
              },
          .study = {[](const ViewInput& input) { return varying(varied(input), input); }, score_all,
                    QT_TRANSLATE_NOOP("sx::Tr", "Scoring every row…")}};
}

}  // namespace sx
