// A dense cloud in new colours within a frame's time: each small square of it takes the cluster of one of its
// rows.
#pragma once

#include "app/drawing/markers.h"
#include "core/models/model.h"

namespace sx {

class Recolouring {
 public:
  explicit Recolouring(std::shared_ptr<const Points> dense);

  // By a model whose classes are its clusters.
  [[nodiscard]] std::shared_ptr<const Points> by(const Model& model) const;

 private:
  std::shared_ptr<const Points> dense_;
  Matrix features_;           // of the rows that have a marker, then of those that stand for a square
  std::vector<int> squares_;  // line by line: an index into `features_`
  int side_, across_;
};

}  // namespace sx
