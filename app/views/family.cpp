// The score at every value of the main parameter, for an algorithm that finds them in one pass.
#include <numeric>

#include "app/views/chart_parts.h"
#include "app/views/view.h"

namespace sx {
namespace {

Parameter varied(const ViewInput& input) {
  return input.plan().settings.at(input.plan().algorithm.main_parameter);
}

// Of the training rows, each left out in turn, and of the test rows.
Drawing chart_of(const std::array<Trace, 2>& scores, const ViewInput& input) {
  const Parameter parameter = varied(input);
  Drawing chart{
      .theme = input.theme,
      .title = Tr::tr("%1 against %2").arg(metric_title(plain_metric(input.data())), parameter.name),
      .x = parameter_axis(parameter, {1, scores[0].x.back()}),
      .y = score_axis(plain_metric(input.data()))};
  chart.x.titled = false;
  chart.series.push_back({Tr::tr("leave-one-out"), scores[0], input.theme.train(), 2.4});
  if (!scores[1].x.empty()) chart.series.push_back({Tr::tr("test"), scores[1], input.theme.test()});
  chart.fit_y();
  return with_cursor(chart, parameter);
}

void score_all(const ViewInput& input, const std::function<void(const Draw&)>& found) {
  const Plan& plan = input.plan();
  const Dataset& data = *plan.data;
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
  found([scores](const ViewInput& now) { return chart_of(scores, now); });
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
