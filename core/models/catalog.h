// Every algorithm, and all that the rest of the program may know about one.
#pragma once
#include <optional>

#include "core/models/trainer.h"

namespace sx {

// Scores at many values of the main parameter from one pass. With `leave_out`, each training row ignores
// itself.
using ScoreFamily = std::vector<Score> (*)(const DatasetPtr&, const Settings&, const Vector& values,
                                           const Rows& rows, bool leave_out);
// The solution at each of some values of λ, largest first.
using WeightPath = std::vector<Weights> (*)(const DatasetPtr&, const Settings&, const Vector& lambdas);

// What each member of a model was fitted to.
enum class Ensemble : uint8_t { None, Resamples, Residuals, Weights };

struct Estimator;
class Objective;

struct Algorithm {
  QString name;
  QString title;
  QString help;
  std::optional<Task> only;  // unset where it both classifies and regresses
  bool linear = false;       // takes polynomial terms and has weights
  bool geometric = false;    // right angles or distances are the point, so plots keep equal aspect
  bool scale_free = false;   // indifferent to the units of its features
  bool needs_plane = false;  // what it finds are directions, which an atlas cannot show
  Ensemble ensemble = Ensemble::None;
  // Where the cost grows faster than the rows: the most on which a quick preview of the fit is made.
  int preview_rows = kMostRows;
  QString main_parameter;
  QString epoch_name;  // what the charts count, such as "epoch" or "tree"
  void (*declare)(Settings&, const Dataset&) = nullptr;
  std::unique_ptr<Trainer> (*start)(const DatasetPtr&, const Settings&) = nullptr;
  Estimator (*estimator)(const Dataset&, const Settings&) = nullptr;  // for exported scripts
  // For a model that is a list of weights: what training minimises.
  std::shared_ptr<Objective> (*objective)(const DatasetPtr&, const Settings&) = nullptr;
  ScoreFamily family = nullptr;
  WeightPath path = nullptr;
  // Whether, with these parameters, it has epochs for validation rows to choose among.
  bool (*stops_early)(const Options&) = [](const Options&) { return true; };

  [[nodiscard]] bool does(Task task) const { return only ? *only == task : task != Task::Cluster; }
};

std::vector<Algorithm> catalog();
Algorithm algorithm_named(const QString& name);  // throws UsageError
QString default_model(Task task);

// Throws Error where the dataset cannot be learned, and UsageError for a wrong parameter.
Settings resolve_settings(const Algorithm& algorithm, const Dataset& data, const Options& given,
                          uint64_t seed);

template <class Kind>
std::unique_ptr<Trainer> start_trainer(const DatasetPtr& data, const Settings& settings) {
  return std::make_unique<Kind>(data, settings);
}

Algorithm logistic_algorithm();
Algorithm perceptron_algorithm();
Algorithm knn_algorithm();
Algorithm linear_algorithm();
Algorithm ridge_algorithm();
Algorithm lasso_algorithm();
Algorithm mlp_algorithm();
Algorithm svm_algorithm();
Algorithm tree_algorithm();
Algorithm forest_algorithm();
Algorithm boosting_algorithm();
Algorithm adaboost_algorithm();
Algorithm bayes_algorithm();
Algorithm kmeans_algorithm();
Algorithm mixture_algorithm();
Algorithm dbscan_algorithm();
Algorithm hierarchy_algorithm();
Algorithm pca_algorithm();

}  // namespace sx
