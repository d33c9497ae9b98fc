#include "core/math/repulsion.h"

#include "core/math/job.h"
#include "core/math/random.h"

namespace sx {

using kernel::kBucket;

Repulsion::Repulsion(int count) : order_(indices(count)), sorted_(count), forces_(count) {
  add_nodes(0, count);
}

int Repulsion::add_nodes(int first, int count) {
  const int index = length(nodes_);
  nodes_.push_back({first, count});
  if (count <= kBucket) return buckets_.emplace_back(index);
  const int half = blocks_of(count, kBucket) / 2 * kBucket;
  add_nodes(first, half);
  const int second = add_nodes(first + half, count - half);
  nodes_[index].second = second;
  return index;
}

void Repulsion::measure(const std::vector<Place>& places, int index, bool regroup) {
  Node& node = nodes_[index];
  const std::span members = std::span(order_).subspan(node.first, node.count);
  const auto include = [&](const Place& low, const Place& high) {
    node.low = {std::min(node.low[0], low[0]), std::min(node.low[1], low[1])};
    node.high = {std::max(node.high[0], high[0]), std::max(node.high[1], high[1])};
  };
  const auto weigh = [&](const kernel::Charge& part) {
    const float share = part.count / static_cast<float>(node.count);
    node.centre = {node.centre.x + share * part.x, node.centre.y + share * part.y,
                   node.centre.count + part.count};
  };
  node.low = node.high = places[members[0]];
  node.centre = {};
  if (regroup || node.second == 0) {
    for (const int i : members) include(places[i], places[i]);
  }
  if (node.second == 0) {
    for (int at = node.first; const int i : members) weigh(sorted_[at++] = {places[i][0], places[i][1], 1});
    return;
  }
  if (regroup) {
    const int side = node.high[1] - node.low[1] > node.high[0] - node.low[0] ? 1 : 0;
    std::ranges::nth_element(members, members.begin() + nodes_[index + 1].count, {},
                             [&](int i) { return places[i][side]; });
  }
  for (const int child : {index + 1, node.second}) {
    measure(places, child, regroup);
    include(nodes_[child].low, nodes_[child].high);
    weigh(nodes_[child].centre);
  }
}

void Repulsion::gather(const Node& bucket, int index, std::vector<kernel::Charge>& charges) const {
  const Node& node = nodes_[index];
  const float dx = std::max({bucket.low[0] - node.centre.x, node.centre.x - bucket.high[0], 0.0F});
  const float dy = std::max({bucket.low[1] - node.centre.y, node.centre.y - bucket.high[1], 0.0F});
  const float size = std::max(node.high[0] - node.low[0], node.high[1] - node.low[1]);
  // Within a distance of 1 the force is smooth, so small groups may act as one however near they are.
  if (size * size < 0.4F * (dx * dx + dy * dy + 0.5F)) return charges.push_back(node.centre);
  if (node.second == 0) {
    charges.insert(charges.end(), sorted_.begin() + node.first, sorted_.begin() + node.first + node.count);
    return;
  }
  gather(bucket, index + 1, charges);
  gather(bucket, node.second, charges);
}

const std::vector<Place>& Repulsion::of(const std::vector<Place>& places) {
  measure(places, 0, calls_++ % 6 == 0);  // places move little in a step, so the groups last for several
  const auto likeness = parallel_sum<double>(length(buckets_), 32, [&](int first, int count) {
    std::vector<kernel::Charge> charges;
    double sum = 0;
    for (const int index : std::span(buckets_).subspan(first, count)) {
      const Node& node = nodes_[index];
      kernel::Bucket bucket;
      for (int i = 0; i < node.count; ++i)
        std::tie(bucket.x[i], bucket.y[i]) = std::pair(sorted_[node.first + i].x, sorted_[node.first + i].y);
      charges.clear();
      gather(node, 0, charges);
      kernel::repel(charges, bucket);
      for (int i = 0; i < node.count; ++i) {
        forces_[order_[node.first + i]] = {bucket.push_x[i], bucket.push_y[i]};
        sum += bucket.likeness[i] - 1;  // less its own
      }
    }
    return sum;
  });
  const auto scale = static_cast<float>(length(places) / std::max(likeness, 1e-6));
  for (Place& force : forces_) force = {force[0] * scale, force[1] * scale};
  return forces_;
}

}  // namespace sx
