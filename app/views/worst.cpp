#include "app/views/worst.h"

#include "app/drawing/text_page.h"
#include "app/views/chart_parts.h"
#include "core/analysis/failures.h"
#include "core/analysis/pairs.h"

namespace sx {
namespace {

Drawing draw(const ViewInput& input) {
  const Assessment& assessment = *input.assessment;
  const Dataset& data = assessment.model->data();
  const std::vector<int> places = worst_rows(assessment.held_out(), 100);
  if (places.empty())
    return Drawing::saying(input.theme, data.test.size() > 0 ? Tr::tr("No test row is wrong.")
                                                             : Tr::tr("No training row is wrong."));
  std::vector<int> rows;
  for (const int place : places) rows.push_back(data.held_out().ids[place]);
  Grid grid = worst_grid(assessment, places);
  if (input.size.width() < 460) grid.header.resize(4);
  TextPage page(input.theme, input.size);
  page.add_grid(grid, rows);
  return page.drawing();
}

}  // namespace

View worst_view() {
  return {.name = "worst", .title = Tr::tr("Worst"), .home = Home::Errors, .draw = draw, .judges = true};
}

Grid worst_grid(const Assessment& assessment, const std::vector<int>& places) {
  const Dataset& data = assessment.model->data();
  const Judgement& judged = assessment.held_out();
  std::vector<int> inputs = indices(std::min(2, length(data.encoding.inputs)));
  if (length(data.encoding.inputs) > 2) inputs = {ranked_pairs(data)[0].x, ranked_pairs(data)[0].y};
  Grid grid{{data.test.size() > 0 ? Tr::tr("test row") : Tr::tr("row"), Tr::tr("actual"), Tr::tr("predicted"),
             data.classifies() ? Tr::tr("p(actual)") : Tr::tr("error")},
            {}};
  for (const int input : inputs) grid.header << data.encoding.inputs[input].name;
  for (const int i : places) {
    const int row = data.held_out().ids[i];
    const double said = judged.predicted.value()[i];
    grid.rows.push_back({QString::number(row + 1), data.target_label(judged.actual[i]),
                         data.target_label(said),
                         data.classifies() ? percent(1 - error_of(judged, i)) : brief(error_of(judged, i))});
    for (const int input : inputs)
      grid.rows.back() << data.encoding.inputs[input].label(data.reader(input)(row));
  }
  return grid;
}

}  // namespace sx
