// A random forest: deep trees, each on a resample of the rows and with a few random features at each node.
#include <bit>

#include "core/math/job.h"
#include "core/models/catalog.h"
#include "core/models/sklearn/estimator.h"
#include "core/models/trees/ensemble.h"
#include "core/models/trees/predictors.h"
#include "core/models/trees/split_search.h"

namespace sx {
namespace {

bool draws_by_class(const Dataset& data, const Settings& settings) {
  return data.preparation.balanced && data.classifies() && settings.choice("balancing") == "draws";
}

// How often each training row is drawn. To balance classes, each is drawn equally often. Weights would do
// nothing: a deep tree's leaves are pure however their rows are weighted.
std::vector<int> bootstrap(const Dataset& data, bool by_class, Random& random) {
  std::vector<int> times(data.train.size());
  std::vector<std::vector<int>> members;
  if (by_class) members = rows_by_class(data);
  std::erase(members, std::vector<int>{});
  for (int i = 0; i < length(times) && !by_class; ++i) ++times[random.below(length(times))];
  for (int i = 0; i < length(times) && by_class; ++i) {
    const std::vector<int>& rows = members[random.below(length(members))];
    ++times[rows[random.below(length(rows))]];
  }
  return times;
}

class RandomTree {
 public:
  RandomTree(const Dataset& data, const Settings& settings, int index)
      : data_(data),
        columns_(bins_of(data, settings)),
        random_(settings.seed, Stream::Forest, index),
        width_(outputs_for(data)),
        depth_(settings.whole("depth")),
        leaf_size_(settings.whole("leaf-size")),
        tried_(settings.whole("tried")),
        slack_(settings.number("slack")),
        draws_by_class_(draws_by_class(data, settings)),
        features_(indices(length(columns_))),
        histogram_(static_cast<size_t>(kMostBins) * (width_ + 2)),
        left_(width_) {}

  Vector grow() && {
    const int rows = data_.train.size();
    const std::vector<int> times = bootstrap(data_, draws_by_class_, random_);
    const Scale target = target_scale(data_);
    std::vector<Sample> samples;
    for (int row = 0; row < rows; ++row) {
      if (times[row] == 0) continue;
      const double undone = draws_by_class_ ? data_.class_weights[static_cast<int>(data_.train.y()[row])] : 1;
      samples.push_back(sample_of(data_, target, row, times[row] / undone));
    }
    spare_.resize(samples.size());
    const Totals totals = Totals::of(samples, width_);
    totals.add_leaf_to(cells_);
    grow(0, samples, totals, 0);
    cells_.shrink_to_fit();
    return std::move(cells_);
  }

 private:
  void grow(int node, Samples samples, const Totals& totals, int depth) {
    if (depth >= depth_ || length(samples) / 2 < leaf_size_ || pure(data_, samples)) return;
    check_cancelled();
    SplitScan scan(totals, leaf_size_);
    BinCut best;
    // A feature that is constant here does not count as tried.
    for (int i = 0, tried = 0; i < length(features_) && tried < tried_; ++i) {
      std::swap(features_[i], features_[i + random_.below(length(features_) - i)]);
      tried += search(columns_[features_[i]], samples, scan, best) ? 1 : 0;
    }
    if (best.column == nullptr) return;
    const int stay = divide(samples, spare_.data(), best.test());
    const int child = Tree(cells_, width_).size();
    Tree::add_split(cells_, width_, node, best.split(data_, slack_, scan.gain()));
    const Totals left = Totals::of(samples.first(stay), width_);
    const Totals right = Totals::of(samples.subspan(stay), width_);
    left.add_leaf_to(cells_);
    right.add_leaf_to(cells_);
    grow(child, samples.first(stay), left, depth + 1);
    grow(child + 1, samples.subspan(stay), right, depth + 1);
  }

  // Most nodes are tiny, so only the occupied bins are visited and cleared. False if there is only one.
  bool search(const BinnedColumn& column, Samples samples, SplitScan& scan, BinCut& best) {
    const uint8_t* codes = column.codes.data();
    if (std::ranges::all_of(samples, [&](const Sample& s) { return codes[s.row] == codes[samples[0].row]; }))
      return false;
    const size_t stride = width_ + 2;  // weight, rows, sums
    const bool crowded = length(samples) > column.bins();
    std::array<uint64_t, kMostBins / 64> occupied{};
    for (const Sample& sample : samples) {
      const unsigned bin = codes[sample.row];
      sample.add_to(&histogram_[bin * stride]);
      if (!crowded) occupied[bin / 64] |= uint64_t{1} << bin % 64;
    }
    for (unsigned bin = 0; crowded && bin < static_cast<unsigned>(column.bins()); ++bin)
      occupied[bin / 64] |= static_cast<uint64_t>(histogram_[bin * stride + 1] > 0) << bin % 64;

    std::ranges::fill(left_, 0);
    double weight = 0;
    int rows = 0;
    int previous = 0;
    for (int word = 0; word < length(occupied); ++word) {
      for (uint64_t bits = occupied[word]; bits != 0; bits &= bits - 1) {
        const int bin = word * 64 + std::countr_zero(bits);
        double* cell = &histogram_[bin * stride];
        if (column.levels > 0
                ? bin < column.levels && scan.improves(cell + 2, cell[0], static_cast<int>(cell[1]))
                : scan.improves(left_.data(), weight, rows))
          best = {&column, previous, bin};
        weight += std::exchange(cell[0], 0);
        rows += static_cast<int>(std::exchange(cell[1], 0));
        for (int k = 0; k < width_; ++k) left_[k] += std::exchange(cell[2 + k], 0);
        previous = bin;
      }
    }
    return true;
  }

  const Dataset& data_;
  const std::vector<BinnedColumn>& columns_;
  Random random_;
  int width_, depth_, leaf_size_, tried_;
  double slack_;
  bool draws_by_class_;
  std::vector<int> features_;
  Vector histogram_, left_, cells_;
  std::vector<Sample> spare_;
};

class ForestTrainer final : public EnsembleTrainer {
 public:
  ForestTrainer(const DatasetPtr& data, const Settings& settings)
      : EnsembleTrainer(data, settings, Blend::Average,
                        [data, seed = settings.seed, by_class = draws_by_class(*data, settings)](int round) {
                          Random random(seed, Stream::Forest, round);
                          return bootstrap(*data, by_class, random);
                        }),
        settings_(settings),
        predictors_(length(bins_of(*data, settings))) {}

  // A tree depends only on the seed and its number, so the other cores grow the next ones meanwhile.
  void advance(const Steps& /*steps*/) override {
    const int next = rounds();
    if (!ahead_.contains(next)) {
      const int64_t wanted = int64_t{thread_count()} * std::clamp(50'000 / data().train.size(), 1, 4);
      std::vector<Array> trees(std::clamp<int64_t>(epoch_limit() - next, 1, wanted));
      parallel_for(length(trees), [&](int i) {
        trees[i] = std::make_shared<const Vector>(RandomTree(data(), settings_, next + i).grow());
      });
      for (int i = 0; i < length(trees); ++i) ahead_.emplace(next + i, trees[i]);
    }
    add_round({ahead_.extract(next).mapped()});
  }

 private:
  [[nodiscard]] QString rule() const override {
    return Tr::tr(
               "Each tree grows on %1 rows drawn with replacement, and each of its splits tries %2 of the "
               "%3 features. The forest averages the trees.")
        .arg(grouped(data().train.size()), grouped(std::min(settings_.whole("tried"), predictors_)),
             grouped(predictors_));
  }

  Settings settings_;
  int predictors_;
  std::map<int, Array> ahead_;
};

void declare_forest(Settings& settings, const Dataset& data) {
  add_categories(settings);
  const double features = length(predictors_of(data, settings));
  settings.add(trees_parameter(0));
  settings.add(depth_parameter(32, kMostDepth));
  // Larger leaves on large tables keep a hundred trees within a few hundred megabytes.
  const double cells = data.train.size() * (5.0 + outputs_for(data));
  settings.add(leaf_size_parameter(
      std::max(!data.classifies() && is_small(data) ? 3 : 1, static_cast<int>(cells / 3e5)), data));
  settings.add(
      {.name = "tried",
       .label = Tr::tr("Features tried"),
       .help =
           Tr::tr("How many random features each split may choose from. Fewer makes the trees differ more."),
       .default_value = data.classifies()
                            ? std::floor(std::sqrt(features))
                            : std::ceil(features * (is_small(data) || features > 100 ? 0.5 : 0.7)),
       .valid = {1, kMostRows},
       .slider = {1, std::max(2.0, features)},
       .whole = true,
       .rare = true});
  settings.add(slack_parameter());
  settings.add_choice(
      {.name = "balancing",
       .label = Tr::tr("Balancing"),
       .help = Tr::tr("With balanced classes, whether each is drawn equally often or its rows are weighted."),
       .choices = {"draws", "weights"},
       .shown = false});
}

}  // namespace

Algorithm forest_algorithm() {
  return {
      .name = "forest",
      .title = Tr::tr("Random forest"),
      .help = Tr::tr("Grows many deep trees, each on its own resample of the rows and with a random choice "
                     "of features at every split, and averages them. Each tree overfits in its own way, so "
                     "the errors largely cancel. More trees never overfit more."),
      .scale_free = true,
      .ensemble = Ensemble::Resamples,
      .main_parameter = "leaf-size",
      .epoch_name = Tr::tr("tree"),
      .declare = declare_forest,
      .start = start_trainer<ForestTrainer>,
      .estimator = forest_estimator};
}

}  // namespace sx
