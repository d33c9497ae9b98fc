// The k nearest training rows vote, or for regression are averaged.
#pragma once
#include "core/models/model.h"
#include "core/models/neighbours/neighbours.h"
#include "core/models/parameters.h"

namespace sx {

// Votes as they come in, nearest first. Equal votes go to the first class.
class Ballot {
 public:
  Ballot(const Dataset& data, const NeighbourIndex& index, bool by_distance);
  void clear();
  void add(const Neighbour& neighbour);
  void write(const Prediction& out, int row) const;
  void write(std::span<const Neighbour> neighbours, const Prediction& out, int row);  // of these alone
  [[nodiscard]] const Vector& votes() const { return votes_; }

 private:
  const Dataset* data_;
  const NeighbourIndex* index_;
  bool by_distance_;
  bool on_a_row_ = false;  // then rows at distance 0 share all the weight
  Vector votes_;           // by class, or the one weighted sum
  double total_ = 0;
};

// The winning class and its lead.
std::pair<double, double> decide(const Vector& votes, const Vector& class_weights);

class KnnModel final : public Model {
 public:
  KnnModel(const DatasetPtr& data, const Settings& settings);

  void predict(Block features, const Prediction& out) const override;
  void predict_band(const Sheet& sheet, const Band& band) const override;  // in knn_map.cpp
  [[nodiscard]] bool shares_work_on(const Sheet& sheet) const override;
  void predict_patch(const Patch& patch, const Prediction& out) const override;  // in knn_patch.cpp
  [[nodiscard]] double cost() const override { return 1.0 * index.site_count() * data().terms.size(); }
  [[nodiscard]] Explanation explain(const Vector& features) const override;

  // Each point's nearest rows. Where the points are the training rows from `excluded` on, each ignores
  // itself.
  [[nodiscard]] std::vector<std::vector<Neighbour>> find(Block points, int count, int excluded = -1) const;
  [[nodiscard]] Ballot ballot() const { return {data(), index, by_distance}; }

  const NeighbourIndex& index;
  const Vector& site_targets;  // the target that a site's rows share, or NaN
  const int k;
  const bool by_distance;
};

}  // namespace sx
