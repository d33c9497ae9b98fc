// A fully connected network: its shape, its forward pass, and the Model that some weights make of it.
#pragma once
#include "core/models/descent/objective.h"

namespace sx {

// Layer 0 is the features and the last the outputs. Units are numbered through all layers, and each past
// layer 0 has (bias, one weight for each unit of the layer before).
class Network {
 public:
  Network(const Dataset& data, const Settings& settings);

  [[nodiscard]] int last() const { return length(widths_) - 1; }
  [[nodiscard]] int width(int layer) const { return widths_[layer]; }
  [[nodiscard]] int first_unit(int layer) const { return first_units_[layer]; }
  [[nodiscard]] int size() const { return first_weights_.back(); }
  // Where a unit's bias is among the weights.
  [[nodiscard]] int bias_of(int layer, int unit = 0) const {
    return first_weights_[layer] + unit * (width(layer - 1) + 1);
  }
  [[nodiscard]] int layer_of_unit(int unit) const;
  [[nodiscard]] QString unit_name(const Dataset& data, int layer, int unit) const;
  [[nodiscard]] QString weight_name(const Dataset& data, int index) const;

  // Room for the responses of every layer but the features, and one layer's part of it.
  [[nodiscard]] Matrix workspace(int rows) const { return {rows, first_units_.back() - width(0)}; }
  [[nodiscard]] OutBlock layer_in(OutBlock workspace, int layer) const {
    return workspace.columns(first_unit(layer) - width(0), width(layer));
  }
  // From `x`, the responses of layer `from`, fills the layers up to `layer` and returns that one. The outputs
  // are scores, without an activation.
  Block forward(const Vector& w, Block x, OutBlock workspace, int layer, int from = 0) const;

  const Activation activation;

 private:
  std::vector<int> widths_, first_units_, first_weights_;
};

QStringList activation_names();  // in the order of Activation
ModelPtr network_model(const DatasetPtr& data, const Network& network, const Vector& weights);
std::shared_ptr<Objective> network_objective(const DatasetPtr& data, const Settings& settings);

}  // namespace sx
