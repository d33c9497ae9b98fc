// A support vector machine for each pair of classes: f(x) = b + Σ β·K(row, x), positive for the later class.
// A class scores its worst f against any other, so a class that wins all its duels is the prediction.
// For regression there is one machine, and f is the prediction.
#pragma once
#include "core/models/model.h"
#include "core/models/parameters.h"
#include "core/models/svm/svm_kernel.h"

namespace sx {

struct Duel {
  int negative = 0, positive = 1;  // classes
  double bias = 0;
};

struct SupportVector {
  int row = 0;
  std::vector<std::pair<int, double>> parts;  // each duel that it is in, and its β there
};

class SvmModel final : public Model {
 public:
  SvmModel(const DatasetPtr& data, const SvmKernel& kernel, std::vector<Duel> duels,
           std::vector<SupportVector> vectors, double tube);

  void predict(Block features, const Prediction& out) const override;
  void predict_band(const Sheet& sheet, const Band& band) const override;
  [[nodiscard]] bool shares_work_on(const Sheet& sheet) const override;
  void predict_patch(const Patch& patch, const Prediction& out) const override;
  [[nodiscard]] FirstLayer first_layer() const override;
  [[nodiscard]] double cost() const override {
    return weights_.empty() ? 2.0 * length(vectors_) * (data().terms.size() + 40) + 1 : Model::cost();
  }
  [[nodiscard]] Tally tally(const Rows& rows) const override;
  [[nodiscard]] Matrix scores(Block features) const override;
  [[nodiscard]] Matrix unseen_scores(const std::vector<int>& rows) const override;
  [[nodiscard]] QStringList layer_names() const override;
  [[nodiscard]] std::vector<Matrix> layers(Block features) const override;
  [[nodiscard]] Overlays overlays() const override;
  [[nodiscard]] Explanation explain(const Vector& features) const override;

  // f, with a column for each duel.
  [[nodiscard]] Matrix decisions(Block features) const;

 private:
  // The part of each support vector's kernel that is linear in x, as a column (b, w…). Empty where rounding
  // would spoil that way of working it out.
  [[nodiscard]] const Matrix& units() const;
  // Turns the sums of the units from `first` on into kernel values, and adds their pull to `f`.
  void add_vectors(int first, OutBlock sums, const double* squared_lengths, OutBlock f) const;
  [[nodiscard]] const Queries& queries() const;  // the support vectors in single precision
  void add_pull(int vector, const double* likeness, OutBlock f) const;
  [[nodiscard]] Matrix biases(int rows) const;
  [[nodiscard]] bool separable_on(const Sheet& sheet) const;
  void score_classes(Block decisions, OutBlock scores) const;
  void finish(Block decisions, const Prediction& out) const;

  SvmKernel kernel_;
  double tube_;
  std::vector<Duel> duels_;
  std::vector<SupportVector> vectors_;
  std::vector<Vector> points_;  // of the support vectors
  Vector weights_;              // with the linear kernel, each duel's (b, w…)
  mutable std::once_flag built_, converted_;
  mutable std::optional<Queries> queries_;
  mutable Matrix units_;
};

}  // namespace sx
