// The score by the levels or ranges of any column, which shows who is served badly.
#include "app/drawing/text_page.h"
#include "app/views/chart_parts.h"
#include "core/analysis/failures.h"

namespace sx {
namespace {

constexpr int kFewRows = 10;

// A category of people is likelier to be asked about than a measurement.
Choice column_choice(const ViewInput& input) {
  const Dataset& data = input.data();
  const auto category = std::ranges::find_if(
      data.roles.features, [&](int column) { return data.table->columns[column].kind == Kind::Category; });
  return {"column",
          Tr::tr("The column by which the rows are grouped."),
          data.table->names(),
          {},
          category != data.roles.features.end() ? *category : data.roles.features[0]};
}

Drawing draw(const ViewInput& input) {
  const std::shared_ptr<const Assessment>& assessment = input.assessment;
  const Dataset& data = assessment->model->data();
  const int column = input.chosen(column_choice(input));
  // Within one class, only the share that is found means anything.
  Metric metric = column == data.roles.target && data.classifies() ? Metric::Accuracy : input.plan().metric();
  if (metric == Metric::R2)
    metric = Metric::Rmse;  // each group has a spread of its own, so R² would not compare
  const double overall = assessment->held_out().value(metric);
  const double floor = metric == Metric::Auc ? 0.5 : 0;
  const std::optional<Range> interval = interval_of(metric, assessment->held_out(), data);
  std::vector<Bar> bars;
  for (Subgroup& group : subgroups_of(*assessment, column, metric)) {
    // How far a random part of that size would stray from the whole, nineteen times in twenty.
    const double chance =
        interval ? interval->size() / 2 * std::sqrt(1.0 * data.held_out().size() / length(group.rows) - 1)
                 : kInfinity;
    const bool worse =
        length(group.rows) >= kFewRows && sense_of(metric) * (overall - group.value) > chance + 1e-9;
    const double strength = length(group.rows) < kFewRows ? 0.3 : 1;
    bars.push_back(
        {group.name + " (" + grouped(length(group.rows)) + ')', metric_text(metric, group.value),
         group.value - floor, input.theme.tint(worse ? input.theme.alarm : input.theme.train(), strength),
         floor, 0,
         [assessment, part = &data.held_out(), places = std::move(group.rows)](const Rows& rows, int i) {
           return &rows == part && std::ranges::binary_search(places, i);
         }});
  }
  TextPage page(input.theme, input.size,
                {{Tr::tr("all: %1").arg(metric_text(metric, overall)), LegendKey::Sample::Line,
                  QPen(input.theme.muted, 1, Qt::DashLine)},
                 LegendKey::of(Tr::tr("clearly worse"), {2, input.theme.alarm}),
                 LegendKey::of(Tr::tr("under %1 rows").arg(kFewRows),
                               {2, input.theme.tint(input.theme.train(), 0.3)})});
  page.add_bars({held_out_title(data), metric_title(metric)}, bars, overall);
  return page.drawing();
}

}  // namespace

View groups_view() {
  return {.name = "groups",
          .title = Tr::tr("Groups"),
          .home = Home::Errors,
          .choices = [](const ViewInput& input) { return std::vector{column_choice(input)}; },
          .draw = draw,
          .judges = true};
}

}  // namespace sx
