// Why one row gets its answer: a waterfall of Shapley values, and the least change that would flip it.
#include "app/drawing/text_page.h"
#include "app/map/readout.h"
#include "app/views/chart_parts.h"
#include "core/explanation/attribution.h"
#include "core/explanation/columns.h"
#include "core/models/decision.h"

namespace sx {
namespace {

QString flip_text(const Model& model, const Vector& from) {
  const std::optional<Vector> to = flip_of(model, from);
  if (!to) return Tr::tr("No change was found that gets another answer.");
  const Encoding& encoding = model.data().encoding;
  QStringList changes;
  for (int i = 0; i < length(from); ++i) {
    const Input& input = encoding.inputs[i];
    if ((*to)[i] != from[i])
      changes << input.name.left(40) + ' ' + input.label(from[i]) + " → " + input.label((*to)[i]);
  }
  return Tr::tr("It would be “%1” with %2.")
      .arg(model.data().target_label(*predict_one(model, encoding.encode(*to)).value()), listed(changes, 5));
}

std::vector<Bar> waterfall_of(const Attribution& found, int row, const Vector& coordinates,
                              const ViewInput& input) {
  const Dataset& data = input.data();
  const Vector values = found.values.row(0);
  std::vector<int> order = indices(length(values) - 1);
  std::ranges::stable_sort(order, std::greater{}, [&](int place) { return std::abs(values[place]); });
  const int shown = length(order) <= 13 ? length(order) : 12;
  double total = found.base(0);
  std::vector<Bar> bars{{Tr::tr("average"), brief(total, 3), kNaN}};
  const auto add = [&](const QString& name, double value) {
    bars.push_back(
        {name, (value > 0 ? "+" : "") + brief(value, 3), value, input.theme.sign_colour(value), total});
    total += value;
  };
  for (const int place : std::span(order).first(shown)) {
    const int index = first_input_of(data, place);
    const Column& column = data.table->columns[data.roles.features[place]];
    QString value = data.encoding.inputs[index].label(coordinates[index]);
    if (row >= 0 && !column.numeric())
      value = column.label(column.values[row]);  // it may be unseen, or pooled
    if (row >= 0 && std::isnan(column.values[row])) value = Tr::tr("(missing)");
    add(column.name + " = " + value, values[place]);
  }
  if (shown < length(order))
    add(Tr::tr("%1 other columns").arg(length(order) - shown), found.output(0) - total);
  bars.push_back({Tr::tr("this row"), brief(found.output(0), 3), kNaN});
  return bars;
}

Drawing draw(const ViewInput& input) {
  if (!input.run().has_learned()) return not_trained(input.theme);
  const ModelPtr& model = input.run().model;
  const Dataset& data = model->data();
  const auto [row, coordinates] = explained_row(input.annotations, data);
  const Matrix features = Matrix::of_row(data.encoding.encode(coordinates));
  const Prediction said = predict_probabilities(*model, features);
  const int label = data.classes > 2 ? static_cast<int>(*said.value()) : std::max(0, data.classes - 1);
  const Attribution& found =
      kept_for(input, std::tuple(without_threshold(model), coordinates, input.playing),
               [&] { return attribution_of(model, features, label, input.effort() / 4); });
  TextPage page(input.theme, input.size);
  page.add_heading(Tr::tr("Predicted: %1").arg(answer_of(*model, said)));
  if (const Column& truth = data.table->columns[data.roles.target]; row >= 0)
    page.add_lines({Tr::tr("Row %1, which is really %2.")
                        .arg(QString::number(row + 1), std::isnan(truth.values[row])
                                                           ? Tr::tr("(missing)")
                                                           : truth.label(truth.values[row]).left(60))});
  if (data.classifies() && !input.playing) page.add_lines({flip_text(*model, coordinates)});
  page.add_bars({found.exact ? Tr::tr("column") : Tr::tr("column (sampled)"), unit_text(found, data, label)},
                waterfall_of(found, row, coordinates, input), found.base(0));
  if (input.in_window)
    page.add_lines({Tr::tr("Click the map, or select one row anywhere, to explain another.")});
  return page.drawing();
}

}  // namespace

View why_view() {
  return {.name = "why", .title = Tr::tr("This row"), .home = Home::Why, .draw = draw, .flips = true};
}

}  // namespace sx
