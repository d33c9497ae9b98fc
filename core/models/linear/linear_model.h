// A weighted sum of terms for each output: regression, logistic regression and the perceptron.
#pragma once
#include "core/models/model.h"
#include "core/models/parameters.h"

namespace sx {

class LinearModel final : public Model {
 public:
  LinearModel(DatasetPtr data, Loss loss, Vector weights);

  void predict(Block features, const Prediction& out) const override;
  void predict_band(const Sheet& sheet, const Band& band) const override;
  [[nodiscard]] bool shares_work_on(const Sheet& sheet) const override {
    return !data().terms.identity || Model::shares_work_on(sheet);
  }
  void predict_patch(const Patch& patch, const Prediction& out) const override;
  [[nodiscard]] FirstLayer first_layer() const override;
  [[nodiscard]] Tally tally(const Rows& rows) const override;
  [[nodiscard]] const Weights* weights() const override { return &weights_; }
  [[nodiscard]] QStringList layer_names() const override;
  [[nodiscard]] std::vector<Matrix> layers(Block features) const override;
  [[nodiscard]] Matrix scores(Block features) const override;
  [[nodiscard]] Matrix contributions(Block features, int output, const std::vector<int>& player_of,
                                     int players) const override;
  [[nodiscard]] Explanation explain(const Vector& features) const override;

 private:
  Weights weights_;
  Link link_;
};

// Σ max(0, −y·z) over each one-against-the-rest score.
Tally perceptron_tally(Block z, const double* y);
// As --init and --intercept say.
Vector first_weights(const Dataset& data, const Settings& settings);
// The name of an entry of Weights::values.
// For a column of weights, saying whether they are on scaled features.
QString weight_heading(const Dataset& data);
QString weight_label(const Dataset& data, int index);
// For steps that visit rows in random order: a column (1, terms…, target) for each training row.
const Matrix& terms_by_row(const Dataset& data);
// A hint that one of those is wanted soon.
[[gnu::always_inline]] inline void prefetch_row(Block by_row, int row) {
  for (int j = 0; j < std::min(by_row.rows, 4 * kLanes); j += kLanes) __builtin_prefetch(&by_row(j, row));
  __builtin_prefetch(&by_row(by_row.rows - 1, row));
}

}  // namespace sx
