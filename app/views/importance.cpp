// What matters: the loss of score when a column is shuffled.
#include "core/explanation/importance.h"

#include "app/drawing/text_page.h"
#include "app/views/chart_parts.h"

namespace sx {
namespace {

Drawing draw(const ViewInput& input) {
  if (!input.run().has_learned()) return not_trained(input.theme);
  const Metric wanted = input.plan().metric();
  const ModelPtr model =
      depends_on_threshold(wanted) ? input.run().model : without_threshold(input.run().model);
  const Importances& found = kept_for(input, std::tuple(model, wanted, input.playing),
                                      [&] { return importances_of(*model, wanted, input.effort()); });
  const Metric metric = found.metric;
  const auto text = [&](double loss) {
    return is_share(metric)
               ? QString::number(std::round(1000 * loss) / 10 + 0.0, 'f', 1).replace('-', u'−') + '%'
               : metric_text(metric, loss);
  };
  std::vector<Bar> bars;
  for (const Importance& one : found.ranked()) {
    bars.push_back(
        {name_of(one, model->data()), text(one.mean), one.mean, input.theme.train(), 0, one.deviation});
    if (length(bars) == 200) break;
  }
  TextPage page(input.theme, input.size);
  const bool brief_title = metric_title(metric).size() <= 10;  // else it goes under the bars
  const QString title = brief_title ? metric_title(metric) : Tr::tr("score");
  page.add_bars(
      {Tr::tr("shuffled column"), (sense_of(metric) > 0 ? Tr::tr("%1 lost") : Tr::tr("%1 added")).arg(title)},
      bars);
  page.add_lines({(model->data().test.size() > 0
                       ? Tr::tr("On %1 test rows. The whisker is the deviation of five shuffles.")
                       : Tr::tr("On %1 training rows. The whisker is the deviation of five shuffles."))
                      .arg(grouped(found.rows))});
  if (!brief_title) page.add_lines({Tr::tr("%1: %2").arg(title, metric_title(metric))});
  if (!found.groups.empty())
    page.add_lines({Tr::tr("Columns joined by + say nearly the same, and are shuffled together.")});
  return page.drawing();
}

}  // namespace

View importance_view() {
  return {.name = "importance", .title = Tr::tr("What matters"), .home = Home::Why, .draw = draw};
}

}  // namespace sx
