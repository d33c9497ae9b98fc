// Models without a target: what they have found in the training rows, as plain values.
#pragma once

#include "core/math/components.h"
#include "core/models/model.h"
#include "core/models/neighbours/neighbours.h"

namespace sx {

// The number by which a model without a target shows its progress.
struct Criterion {
  QString name;  // in JSON and lessons
  QString title;
  double value = kNaN;
  bool share = false;

  [[nodiscard]] Score score() const { return {value, value}; }
  [[nodiscard]] QString text(double of) const;
};

inline constexpr int kNoise = -1;
inline constexpr int kUnreached = -2;  // by a run that is under way

// By place among the training rows. Clusters count from 0 here, and from 1 for people.
struct Clustering {
  int count = 0;
  std::vector<int> of_row;
  std::vector<bool> border;  // where some rows are only at the edge of theirs
  // Where membership is a matter of degree: each row's second cluster, and that one's share of the two.
  std::vector<uint8_t> rival;
  std::vector<float> doubt;

  [[nodiscard]] std::vector<int> sizes() const;
};

// Nodes are the rows, and then the merges in order of height.
struct Dendrogram {
  struct Merge {
    int larger, smaller;
    double height;
    int size;
  };
  std::vector<Merge> merges;
  // Of each node's cluster. Read from the top, the larger part keeps its number and the smaller takes the
  // next.
  std::vector<int> numbers;

  [[nodiscard]] int rows() const { return length(merges) + 1; }
  [[nodiscard]] int size_of(int node) const { return node < rows() ? 1 : merges[node - rows()].size; }
  [[nodiscard]] std::vector<int> rows_under(int node) const;  // in the order of the leaves
};

class UnsupervisedModel : public Model {
 public:
  using Model::Model;

  [[nodiscard]] virtual Criterion criterion() const = 0;
  // The columns that it adds to a table of these rows.
  [[nodiscard]] virtual std::vector<Column> outputs(Block features) const = 0;
  // Whether it says something of the space between the rows, so that a map can be shaded.
  [[nodiscard]] virtual bool has_regions() const { return false; }

  [[nodiscard]] virtual const Clustering* clustering() const { return nullptr; }  // may be slow at first
  [[nodiscard]] virtual const Components* components() const { return nullptr; }
  [[nodiscard]] virtual const Dendrogram* dendrogram() const { return nullptr; }
  // For a model of densities: of some rows in rising order, the least radius that makes each a core row.
  [[nodiscard]] virtual const Vector* sorted_reaches() const { return nullptr; }
  // Schwarz's criterion, for a model with a likelihood.
  [[nodiscard]] virtual double bic() const { return kNaN; }
  // Whether a cluster has shrunk onto so few rows that its likelihood means nothing.
  [[nodiscard]] virtual bool collapsed() const { return false; }
};

inline const UnsupervisedModel* as_unsupervised(const Model& model) {
  return dynamic_cast<const UnsupervisedModel*>(&model);
}

// Its classes are the clusters and then the noise. Past kMostClasses, clusters share them in turn.
class ClusterModel : public UnsupervisedModel {
 public:
  ClusterModel(DatasetPtr data, int count);

  void predict(Block features, const Prediction& out) const final;
  [[nodiscard]] const std::vector<Label>& labels() const final { return labels_; }
  [[nodiscard]] std::vector<Column> outputs(Block features) const final;
  [[nodiscard]] const Clustering* clustering() const final;
  [[nodiscard]] int count() const { return count_; }

 protected:
  // As predict, but the values are those of Clustering::of_row.
  virtual void assign(Block features, const Prediction& out) const = 0;
  [[nodiscard]] virtual Clustering cluster_rows() const;
  [[nodiscard]] virtual bool soft() const { return false; }  // whether `assign` gives probabilities

 private:
  // Calls `use` with the first row, the count and the result of each block, on all cores.
  void assign_all(Block features, const std::function<void(int, int, const Prediction&)>& use) const;

  int count_;
  std::vector<Label> labels_;
};

QString cluster_name(int cluster);                // for people
QString row_title(const Dataset& data, int row);  // "Alaska", or "row 2"
const NeighbourIndex& training_index(const Dataset& data);
const Scatter& feature_scatter(const Dataset& data);
double total_of(const Scatter& scatter);  // the sum of the rows' squared distances to their mean

}  // namespace sx
