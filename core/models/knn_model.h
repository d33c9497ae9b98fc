// The k nearest training rows vote, or for regression are averaged.
#pragma once
#include "core/models/model.h"
#include "core/models/neighbours.h"
#include "core/models/parameters.h"

namespace sx {

// Votes as they come in, nearest first. Equal votes go to the first class.
class Ballot {
 public:
  Ballot(const Dataset& data, const NeighbourIndex& index, bool by_distance);
  void clear();
  void add(const Neighbour& neighbour);
  void write(const Prediction& out, int row) const;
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
  [[nodiscard]] Explanation explain(const Vector& features) const override {
    return explain_without(features, -1);
  }

  // `excluded` is a training row to ignore, or −1.
  void find(const double* point, int count, int excluded, std::vector<Neighbour>& out) const;
  [[nodiscard]] Explanation explain_without(const Vector& features, int excluded) const;
  [[nodiscard]] Ballot ballot() const { return {data(), index, by_distance}; }

  const NeighbourIndex& index;
  const Vector& site_targets;  // the target that a site's rows share, or NaN
  const int k;
  const bool by_distance;
};

}  // namespace sx
