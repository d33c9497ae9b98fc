// t-SNE's repulsion between all pairs of places, by Barnes and Hut's method: a far group acts from its
// centre.
#pragma once
#include "core/math/embedding.h"
#include "core/math/kernels.h"

namespace sx {

class Repulsion {
 public:
  explicit Repulsion(int count);
  // For each place, n·Σ q²·(yᵢ − yⱼ) / Σ q, where q = 1 / (1 + |yᵢ − yⱼ|²) and the last sum is over all
  // pairs.
  const std::vector<Place>& of(const std::vector<Place>& places);

 private:
  // A run of `order_`. Its children, if it is more than a bucket, are the next node and `second`.
  struct Node {
    int first, count;
    int second = 0;
    kernel::Charge centre{};
    Place low{}, high{};
  };
  int add_nodes(int first, int count);
  void measure(const std::vector<Place>& places, int index, bool regroup);
  void gather(const Node& bucket, int index, std::vector<kernel::Charge>& charges) const;

  std::vector<int> order_;
  std::vector<Node> nodes_;
  std::vector<int> buckets_;
  std::vector<kernel::Charge> sorted_;  // the places, in `order_`
  std::vector<Place> forces_;
  int calls_ = 0;
};

}  // namespace sx
