// One prediction, and its reasons.
#include "app/drawing/names.h"
#include "app/drawing/text_page.h"
#include "app/map/readout.h"
#include "app/views/chart_parts.h"
#include "core/models/decision.h"

namespace sx {
namespace {

QString shares_of(const Model& model, const Prediction& said) {
  std::vector<int> order = indices(model.classes());
  std::ranges::stable_sort(order, std::greater{}, [&](int c) { return said.support()(0, c); });
  QStringList shares;
  for (const int c : order)
    shares << QString("p(%1) = %2").arg(class_names(model.data()).at(c, 24), brief(said.support()(0, c), 3));
  return listed(shares, 10);
}

QString question_of(const Dataset& data, const Vector& coordinates) {
  QStringList values;
  for (int i = 0; i < length(coordinates); ++i)
    values << input_names(data).at(i, 24) + " = " + data.encoding.inputs[i].label(coordinates[i]);
  return listed(values, 30);
}

Drawing draw(const ViewInput& input) {
  if (!input.run().has_learned() && input.data().has_target()) return not_trained(input.theme);
  const Model& model = *input.run().model;
  const Dataset& data = model.data();
  const Vector coordinates =
      input.annotations.probe ? input.annotations.probe->coordinates : data.encoding.typical();
  const Vector features = data.encoding.encode(coordinates);
  const Prediction said =
      data.has_target() ? predict_probabilities(model, Matrix::of_row(features)) : Prediction();
  Explanation explanation = model.explain(features);
  if (data.classifies()) explanation.lines.prepend(shares_of(model, said));
  if (!input.in_window) explanation.lines.prepend(question_of(data, coordinates));
  TextPage page(input.theme, input.size);
  page.add_heading(Tr::tr("Predicted: %1")
                       .arg(data.has_target() ? answer_of(model, said)
                                              : finding_at(input.unsupervised(), Matrix::of_row(features))));
  page.add(explanation, linked_pictures(data, explanation.overlays, input.theme));
  return page.drawing();
}

}  // namespace

View ask_view() {
  return {.name = "ask",
          .title = Tr::tr("Ask"),
          .home = Home::Ask,
          .scope = Scope::Any,
          .draw = draw,
          .asks = true};
}

}  // namespace sx
