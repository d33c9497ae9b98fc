// Sets that can be joined, each known by one of its members.
#pragma once

#include <algorithm>

#include "core/math/random.h"

namespace sx {

class DisjointSets {
 public:
  explicit DisjointSets(int count) : parents_(indices(count)) {}

  int find(int member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }
  // The set keeps the lower of the two names.
  int join(int a, int b) {
    const auto [low, high] = std::minmax({find(a), find(b)});
    return parents_[high] = low;
  }

 private:
  std::vector<int> parents_;
};

}  // namespace sx
