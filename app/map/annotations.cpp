#include "app/map/annotations.h"

#include "core/explanation/counterfactual.h"

namespace sx {

std::pair<int, Vector> explained_row(const Annotations& annotations, const Dataset& data) {
  int row = data.held_out().ids[0];
  const Selection& selection = annotations.selection;
  const int first =
      selection ? static_cast<int>(std::ranges::find(*selection, true) - selection->begin()) : -1;
  if (selection && std::ranges::count(*selection, true) == 1 && data.locate(first).first != nullptr) {
    row = first;
  } else if (annotations.probe) {
    return {-1, annotations.probe->coordinates};
  }
  return {row, data.coordinates(row)};
}

std::optional<Vector> flip_of(const Model& model, const Vector& coordinates) {
  const auto& last =
      model.cached([] { return std::make_shared<std::tuple<std::mutex, Vector, std::optional<Vector>>>(); });
  auto& [mutex, from, to] = *last;
  const std::scoped_lock lock(mutex);
  if (from != coordinates) to = counterfactual_of(model, coordinates);
  from = coordinates;
  return to;
}

}  // namespace sx
