// A linear model's weights and equations, or what each feature gained some trees in training, as bars.
#include "app/drawing/text_page.h"
#include "app/views/chart_parts.h"
#include "app/views/view.h"
#include "core/analysis/equation.h"
#include "core/explanation/columns.h"

namespace sx {
namespace {

constexpr int kMostBars = 500;

Drawing importance_bars(const ViewInput& input) {
  const Vector shares = input.run().model->importances();
  std::vector<int> order = indices(length(shares));
  std::ranges::stable_sort(order, std::greater{}, [&](int f) { return shares[f]; });
  std::vector<Bar> bars;
  for (const int f : std::span(order).first(std::min(length(order), kMostBars)))
    bars.push_back(
        {input.data().encoding.features[f].name, percent(shares[f]), shares[f], input.theme.train()});
  TextPage page(input.theme, input.size);
  page.add_bars({Tr::tr("feature"), Tr::tr("share of the splits' gain")}, bars);
  return page.drawing();
}

Drawing weight_bars(const ViewInput& input) {
  const Model& model = *input.run().model;
  const Weights& weights = *model.weights();
  std::vector<int> order = indices(length(weights.values));
  const std::vector<bool> loose = undetermined_terms(model.data(), input.run().plan.settings.penalty());
  const auto is_loose = [&](int i) { return i % weights.width() > 0 && loose[i % weights.width() - 1]; };
  if (length(order) > 10)
    std::ranges::stable_sort(order, std::greater{},
                             [&](int i) { return std::pair(!is_loose(i), std::abs(weights.values[i])); });
  std::vector<Bar> bars;
  for (const int i : std::span(order).first(std::min(length(order), kMostBars))) {
    const double weight = weights.values[i];
    const bool intercept = i % weights.width() == 0;  // which would dwarf the rest
    bars.push_back({weight_name(model.data(), i), brief(weight) + (is_loose(i) ? " ?" : ""),
                    intercept || is_loose(i) ? kNaN : weight, input.theme.sign_colour(weight)});
  }
  TextPage page(input.theme, input.size);
  if (const auto count = std::ranges::count(loose, true); count > 0)
    page.add_lines({Tr::tr("The data does not determine the weights marked “?” (%1), since other terms say "
                           "nearly the same.")
                        .arg(count)});
  page.add_bars({Tr::tr("term"), Tr::tr("scaled weight")}, bars);
  for (const bool file_units : {true, false}) {
    if (!file_units && model.data().preparation.scaling == Scaling::None) break;
    page.add_lines({file_units ? Tr::tr("In the file's units:") : Tr::tr("In scaled units:")});
    page.add_lines(
        equations_of(model, {.file_units = file_units, .most_terms = 20, .longest_name = 40}).mid(0, 12));
  }
  return page.drawing();
}

}  // namespace

View weights_view() {
  return {.name = "weights",
          .title = Tr::tr("Weights"),
          .home = Home::Model,
          .applies =
              [](const ViewInput& input) {
                return input.run().model->weights() != nullptr || input.run().model->has_importances();
              },
          .draw =
              [](const ViewInput& input) {
                return input.run().model->weights() != nullptr ? weight_bars(input) : importance_bars(input);
              }};
}

}  // namespace sx
