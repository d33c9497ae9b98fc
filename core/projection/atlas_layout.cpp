#include "core/projection/atlas_layout.h"

#include <numbers>

#include "core/features/pixel_grid.h"
#include "core/math/components.h"
#include "core/math/job.h"
#include "core/models/neighbours/neighbours.h"
#include "core/projection/freedom.h"
#include "core/projection/outposts.h"

namespace sx {
namespace {

constexpr int kComponents = 30;
constexpr int kLeastAnchorsOfAGroup = 300;

// Features as distances should see them, whatever scaling the model has: numbers in deviations, cut off so
// that a rare value does not outweigh the rest; indicators as 0 or 1; pixels as they are. The total variance
// is 1.
class Likeness {
 public:
  Likeness(const Dataset& data, const std::vector<int>& rows) : data_(data) {
    const std::vector<Summary>& summaries = feature_summaries(data);
    const std::optional<PixelGrid>& grid = pixel_grid(data);
    for (int f = 0; f < length(summaries); ++f) {
      const Feature& feature = data.encoding.features[f];
      const double unit = feature.level >= 0
                              ? 0.8 / feature.scale.scale
                              : (grid ? grid->values.size() / feature.scale.scale : summaries[f].deviation);
      scales_.push_back({summaries[f].mean, unit > 0 ? unit : 1});
    }
    Matrix sample = of(rows);
    if (sample.cols > kComponents) {
      weights_ = principal_components(sample, kComponents).weights();
      sample = affine_of(sample, weights_);
    }
    double spread = 0;
    for (const Summary& summary : summarize_columns(sample)) spread = std::hypot(spread, summary.deviation);
    shrink_ = spread > 0 ? 1 / spread : 1;
  }

  [[nodiscard]] Matrix of(const std::vector<int>& rows) const {
    const Matrix x = data_.features_of(rows);
    parallel_for(x.cols, [&](int f) {
      for (double& v : std::span(x.col(f), x.rows)) v = std::clamp(scales_[f].apply(v), -4.0, 4.0) * shrink_;
    });
    return weights_.empty() ? x : affine_of(x, weights_);
  }

 private:
  const Dataset& data_;
  std::vector<Scale> scales_;
  Vector weights_;
  double shrink_ = 1;
};

// What the guides say of every row: as coordinates, and as a group of rows of which they say the same.
struct Sayings {
  Matrix coordinates;
  std::vector<int> groups;
  std::vector<Prediction> predictions;  // of each guide
};

Sayings sayings_of(const Guides& guides, const std::vector<int>& rows) {
  constexpr double kChoice = 0.7;  // the weight of the chosen class, beside the probabilities
  constexpr double kValue = 1.5;   // of a predicted value, in deviations
  const int each = guides.empty() ? 0 : std::max(1, guides[0].model->classes());
  Sayings sayings{Matrix(length(rows), each * length(guides)), std::vector<int>(rows.size())};
  for (int g = 0; g < length(guides); ++g) {
    const Prediction& said = sayings.predictions.emplace_back(guides[g].predict(rows));
    const OutBlock own = sayings.coordinates.columns(g * each, each);
    const Scale scale = Scale::fit(summarize({said.value(), rows.size()}), Scaling::Standard);
    const auto tame = [](double v) { return std::isnan(v) ? 0 : std::clamp(v, -30.0, 30.0); };
    std::map<std::pair<int, int>, int> numbering;
    for (int i = 0; i < own.rows; ++i) {
      const bool classifies = guides[g].model->classes() > 0;
      const double value = classifies ? said.value()[i] : tame(scale.apply(said.value()[i]));
      for (int c = 0; c < each; ++c)
        own(i, c) = classifies ? tame(said.support()(i, c)) + (c == value ? kChoice : 0) : kValue * value;
      int& group = sayings.groups[i];
      group = numbering.try_emplace({group, static_cast<int>(std::floor(value))}, length(numbering))
                  .first->second;
    }
  }
  return sayings;
}

// All the rows, or a random share of them that leaves no group with too few.
std::vector<int> pick_anchors(const std::vector<int>& groups) {
  const int rows = length(groups);
  const double wanted = rows > 200'000 ? 5000 : 10'000;
  std::vector<int> sizes(std::ranges::max(groups) + 1);
  for (const int group : groups) ++sizes[group];
  const double least = std::min<double>(kLeastAnchorsOfAGroup, wanted / length(sizes));
  std::vector<int> picks = indices(rows);
  std::erase_if(picks,
                [&](int i) { return uniform_of(i) >= std::max(wanted / rows, least / sizes[groups[i]]); });
  return picks;
}

// Each anchor is tied to a few at random of which the guides say much the same. That keeps a class's clusters
// together, and makes a value run smoothly across the atlas.
std::vector<std::pair<int, int>> ties_among(const std::vector<int>& anchors, const Sayings& sayings,
                                            bool classifies) {
  std::vector<int> order = indices(length(anchors));
  const auto key = [&](int a) {
    return classifies ? sayings.groups[anchors[a]] : sayings.coordinates(anchors[a], 0);
  };
  std::ranges::stable_sort(order, {}, key);
  std::vector<std::pair<int, int>> ties;
  Random random(0, Stream::Atlas);
  for (int i = 0; i < length(order); ++i) {
    const int window = length(order) / 25 + 1;
    const std::span alike = classifies
                                ? std::span<int>(std::ranges::equal_range(order, key(order[i]), {}, key))
                                : std::span(order.begin() + std::max(0, i - window),
                                            order.begin() + std::min(length(order), i + window));
    for (int tie = 0; tie < 3; ++tie) {
      if (const int other = alike[random.below(length(alike))]; other != order[i])
        ties.emplace_back(order[i], other);
    }
  }
  return ties;
}

// How far from each anchor other rows may stand: among its own neighbours, and short of any of another group.
Vector room_around(Block places, const std::vector<int>& groups) {
  Vector room;
  for (const std::vector<Neighbour>& near :
       NeighbourIndex(places, Norm::Euclidean).nearest(places, std::min(places.rows, 12))) {
    double gap = near[std::min(4, length(near) - 1)].gap;
    for (const Neighbour& n : near)
      gap = groups[n.index] == groups[room.size()] ? gap : std::min(gap, n.gap / 5);
    room.push_back(std::sqrt(gap));
  }
  return room;
}

std::vector<int> picked(const std::vector<int>& from, std::span<const int> picks) {
  std::vector<int> result;
  for (const int pick : picks) result.push_back(from[pick]);
  return result;
}

}  // namespace

Arrangement lay_out_atlas(const DatasetPtr& data, const Guides& guides, const Arrangement* earlier) {
  std::vector<int> rows;
  for (const Rows* part : data->parts()) rows.insert(rows.end(), part->ids.begin(), part->ids.end());
  std::ranges::sort(rows);
  const Sayings sayings = sayings_of(guides, rows);
  const std::vector<int> anchors = pick_anchors(sayings.groups);
  Arrangement result{.inputs = data->input_names(),
                     .places = std::vector(data->table->rows(), Place{std::nanf(""), std::nanf("")}),
                     .anchors = picked(rows, anchors)};
  const Likeness likeness(*data, picked(result.anchors, even_sample(length(anchors), 3000)));
  // With some noise where there are rows to place, or all equal rows would pick the same one of equal
  // anchors.
  const auto describe = [&](std::span<const int> picks, double guidance) {
    const Matrix own = likeness.of(picked(rows, picks));
    const Matrix all(own.rows, own.cols + sayings.coordinates.cols + (anchors.size() < rows.size() ? 2 : 0));
    for (int j = 0; j < all.cols; ++j) {
      const int said = j - own.cols;
      for (int i = 0; i < all.rows; ++i) {
        all(i, j) = said < 0
                        ? own(i, j)
                        : (said < sayings.coordinates.cols ? guidance * sayings.coordinates(picks[i], said)
                                                           : 0.15 * uniform_of(scramble(picks[i]) + j));
      }
    }
    return all;
  };

  EmbeddingOptions options{.compact = true};
  if (!guides.empty()) options.ties = ties_among(anchors, sayings, data->classifies());
  for (int a = 0; earlier != nullptr && a < length(anchors); ++a)
    options.start.push_back(earlier->places[result.anchors[a]]);
  const Matrix places(length(anchors), 2);
  for (int a = 0; const Place& place : embed(describe(anchors, 1), options)) {
    result.places[result.anchors[a]] = place;
    places.set_row(a++, {place[0], place[1]});
  }
  const Matrix described = describe(anchors, 3);
  const std::vector<int> groups = picked(sayings.groups, anchors);
  add_outposts(result, places, described, data->classifies() ? groups : std::vector<int>(groups.size()));
  result.freedom.assign(result.anchors.size(), 1);
  for (int g = 0; g < length(guides); ++g) {
    const Prediction said(length(result.anchors), 0);
    for (int a = 0; a < length(result.anchors); ++a) {
      const auto at = std::ranges::lower_bound(rows, result.anchors[a]) - rows.begin();
      said.value()[a] = sayings.predictions[g].value()[at];
      said.lead()[a] = sayings.predictions[g].lead()[at];
    }
    result.freedom = freedom_of(result, guides[g], said);
  }
  if (anchors.size() == rows.size()) return result;

  const Vector room = room_around(places, groups);
  const FlatIndex index(described, Norm::Euclidean);
  std::vector<int> others = indices(length(rows));
  std::erase_if(others, [&](int i) { return !std::isnan(result.places[rows[i]][0]); });
  parallel_blocks(length(others), 16 * kBlockRows, [&](int first, int count) {
    const std::span some = std::span(others).subspan(first, count);
    for (int i = 0; const Neighbour& nearest : index.nearest(describe(some, 3), 1)) {
      const int row = rows[some[i++]];
      Random random(row, Stream::Atlas);
      const double radius = room[nearest.index] * std::sqrt(random.uniform());
      const double angle = random.uniform(0, 2 * std::numbers::pi);
      result.places[row] = {static_cast<float>(places(nearest.index, 0) + radius * std::cos(angle)),
                            static_cast<float>(places(nearest.index, 1) + radius * std::sin(angle))};
    }
  });
  return result;
}

}  // namespace sx
