// A model that changes another's predictions, and describes itself as that one does.
#pragma once
#include "core/models/model.h"

namespace sx {

class WrappedModel : public Model {
 public:
  WrappedModel(DatasetPtr data, ModelPtr inner)
      : Model(std::move(data), inner->loss()), inner_(std::move(inner)) {}

  [[nodiscard]] int block_rows() const override { return inner_->block_rows(); }
  [[nodiscard]] double cost() const override { return inner_->cost(); }
  [[nodiscard]] const Weights* weights() const override { return inner_->weights(); }
  [[nodiscard]] const Vector* all_weights() const override { return inner_->all_weights(); }
  [[nodiscard]] FirstLayer first_layer() const override { return inner_->first_layer(); }
  [[nodiscard]] bool has_importances() const override { return inner_->has_importances(); }
  [[nodiscard]] Vector importances() const override { return inner_->importances(); }
  [[nodiscard]] Overlays overlays() const override { return inner_->overlays(); }
  [[nodiscard]] Graph graph(int most) const override { return inner_->graph(most); }
  [[nodiscard]] ModelPtr part(int index) const override { return inner_->part(index); }
  [[nodiscard]] bool reaches(const Vector& features, int index) const override {
    return inner_->reaches(features, index);
  }

 protected:
  const ModelPtr inner_;
};

}  // namespace sx
