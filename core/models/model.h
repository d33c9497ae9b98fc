// An immutable fitted thing that predicts from scaled features and describes itself.
#pragma once
#include "core/features/dataset.h"
#include "core/math/kernels.h"
#include "core/models/description.h"
#include "core/models/patch.h"

namespace sx {

// For each row: the class or value, the winning class's lead over the runner-up, and each class's support.
struct Prediction {
  Prediction() = default;
  Prediction(int rows, int classes) : cells_(rows, classes + 2) {}

  [[nodiscard]] double* value() const { return cells_.col(0); }
  [[nodiscard]] double* lead() const { return cells_.col(1); }
  [[nodiscard]] OutBlock support() const { return cells_.columns(2, cells_.cols - 2); }
  [[nodiscard]] Prediction slice(int first, int count) const;

 private:
  Matrix cells_;
};

// A grid of points in feature space: (i, j) lies at origin + i·across + j·down.
struct Sheet {
  Vector origin, across, down;

  [[nodiscard]] double at(double i, double j, int feature) const {
    return origin[feature] + j * down[feature] + i * across[feature];
  }
  [[nodiscard]] Vector at(double i, double j) const;
  [[nodiscard]] bool square() const;  // whether its lines cross at right angles
};

// Where the predictions for some lines of a Sheet go: point (i, top + j) is entry (i, j) of each block.
struct Band {
  int top = 0;
  OutBlock value, lead;
};

enum class Loss : uint8_t {
  Squared,
  Log,
  Brier,
  Perceptron,
  Hinge,
  None
};  // the last is of a model without a target
QString loss_name(Loss loss);

struct Score {
  double value = kNaN;  // accuracy or R²
  double loss = kNaN;   // the mean over rows
};
Score score_of(const Tally& tally, const Rows& rows, bool classifies);

// Makes probabilities of scores that are none: the softmax of slope · score, with the offset added to the
// second of two classes.
struct Calibration {
  double slope = 1, offset = 0;
};

class Model;
using ModelPtr = std::shared_ptr<const Model>;

// One round of an ensemble.
struct Member {
  ModelPtr model;          // by itself. Where rounds add up, its value is what it adds to one output
  std::vector<int> draws;  // how often its resample holds each training row; empty where rounds add up
  ModelPtr earlier;        // where they do: the rounds before it, whose errors it was fitted to
  double vote =
      0;  // where they vote instead: its say, and the rows' weights that it was fitted to, whose mean is 1
  Vector weights;
};

class Model {
 public:
  Model(DatasetPtr data, Loss loss)
      : data_(std::move(data)), loss_(loss), classes_(loss == Loss::Squared ? 0 : data_->classes) {}
  // With classes of its own, such as clusters.
  Model(DatasetPtr data, int classes) : data_(std::move(data)), loss_(Loss::None), classes_(classes) {}
  virtual ~Model() = default;

  // At most block_rows() rows, which is a multiple of kBlockRows.
  virtual void predict(Block features, const Prediction& out) const = 0;
  [[nodiscard]] virtual int block_rows() const { return kBlockRows; }
  // Equal to predicting each point, and worth overriding where neighbouring points share work.
  virtual void predict_band(const Sheet& sheet, const Band& band) const;
  // False where a patch of the same points is the quicker way.
  [[nodiscard]] virtual bool shares_work_on(const Sheet& sheet) const { return length(sheet.origin) <= 8; }
  // Equal to predicting each point, and worth overriding where work on the shared rows carries over.
  virtual void predict_patch(const Patch& patch, const Prediction& out) const;
  [[nodiscard]] virtual Tally tally(const Rows& rows) const;
  // Roughly how many operations one prediction takes.
  [[nodiscard]] virtual double cost() const { return data_->terms.size() * 50.0; }
  // Whether the supports are probabilities, rather than scores squashed for shading.
  [[nodiscard]] bool probabilistic() const { return loss_ == Loss::Log || loss_ == Loss::Brier; }

  // For a model that is not: each class's score, of which the highest wins.
  [[nodiscard]] virtual Matrix scores(Block /*features*/) const { return {}; }
  // Those of some training rows, each as near as can cheaply be to what it would get had it not been one.
  [[nodiscard]] virtual Matrix unseen_scores(const std::vector<int>& rows) const {
    return scores(gather_rows(data_->train.features, rows));
  }
  // Shapley values, where they have a closed form: a column for each of `players`, to which `player_of`
  // assigns the features, and a last for the base that they start from. Else empty.
  [[nodiscard]] virtual Matrix contributions(Block /*features*/, int /*output*/,
                                             const std::vector<int>& /*player_of*/, int /*players*/) const {
    return {};
  }
  // The model that this one only applies a threshold to, if it does.
  [[nodiscard]] virtual ModelPtr undecided() const { return nullptr; }
  // Something costly that follows from the model, built on first use.
  const auto& cached(const auto& build, int variant = 0) const { return cache_.get(build, variant); }

  [[nodiscard]] virtual const Weights* weights() const { return nullptr; }
  // As Algorithm::objective takes them.
  [[nodiscard]] virtual const Vector* all_weights() const {
    return weights() != nullptr ? &weights()->values : nullptr;
  }
  // The spaces that rows pass through between their features and their scores, which are linear in the last.
  [[nodiscard]] virtual QStringList layer_names() const { return {}; }
  // Some rows in each of those, then their scores: one for two classes. Empty for a model without scores.
  [[nodiscard]] virtual std::vector<Matrix> layers(Block /*features*/) const { return {}; }
  [[nodiscard]] virtual int members() const { return 0; }
  [[nodiscard]] virtual Member member(int /*round*/, int /*output*/) const { return {}; }
  // The weights that act directly on the features: those of each score, or of each first hidden neuron.
  [[nodiscard]] virtual FirstLayer first_layer() const { return {}; }
  [[nodiscard]] virtual bool has_importances() const { return false; }
  [[nodiscard]] virtual Vector importances() const { return {}; }
  [[nodiscard]] virtual Overlays overlays() const { return {}; }
  // Of a tree its first `most` nodes, of a network the first `most` units of each layer.
  [[nodiscard]] virtual Graph graph(int /*most*/) const { return {}; }
  // A node of the graph as a model in its own right, whose value is its response between −1 and 1.
  [[nodiscard]] virtual ModelPtr part(int /*index*/) const { return nullptr; }
  // Whether a point passes through a node of the graph.
  [[nodiscard]] virtual bool reaches(const Vector& /*features*/, int /*index*/) const { return false; }
  // Why this point gets its prediction.
  [[nodiscard]] virtual Explanation explain(const Vector& /*features*/) const { return {}; }

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] const DatasetPtr& shared_data() const { return data_; }
  [[nodiscard]] Loss loss() const { return loss_; }
  [[nodiscard]] int classes() const { return classes_; }
  [[nodiscard]] virtual const std::vector<Label>& labels() const { return data_->labels; }

 private:
  DatasetPtr data_;
  Loss loss_;
  int classes_;
  Cache cache_;
};

inline ModelPtr without_threshold(const ModelPtr& model) {
  return model && model->undecided() ? model->undecided() : model;
}

// The rows to a task that keep every core busy.
int shared_rows(const Model& model, int rows);
// Any number of rows, on all cores.
Prediction predict_all(const Model& model, Block features);
Prediction predict_one(const Model& model, const Vector& features);
// Squared, Log or Brier loss of predictions already made.
Tally tally_of(const Prediction& prediction, const double* y, int rows, Loss loss);

// Scores sit in the first support columns (or in `value` for regression); this completes the prediction.
OutBlock score_block(const Prediction& out, int rows, Link link);
void finish_scores(const Prediction& out, int rows, Link link);

// The training targets' mean and deviation, for models that work in standard units. Classes are left alone.
Scale target_scale(const Dataset& data);
void restore_units(const Scale& target, double* values, int count);
// The training rows of each class, and each class's share of their weight, which is never quite 0.
std::vector<std::vector<int>> rows_by_class(const Dataset& data);
const Vector& class_priors(const Dataset& data);

// Whether a table is of the kind that lessons use, on which defaults stay small enough to be read whole.
inline bool is_small(const Dataset& data) {
  return data.train.size() < 500 || data.encoding.inputs.size() <= 2;
}

Link link_for(const Dataset& data);
inline int outputs_for(const Dataset& data) { return data.classes > 2 ? data.classes : 1; }

}  // namespace sx
