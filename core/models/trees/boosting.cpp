// Gradient boosting with Newton's step: each tree is fitted to the slopes g and curvatures h of the loss so
// far, and a leaf adds −η·Σg / (Σh + λ). Above two classes a step grows one tree for each class.
#include "core/math/job.h"
#include "core/models/catalog.h"
#include "core/models/sklearn/estimator.h"
#include "core/models/trees/ensemble.h"
#include "core/models/trees/split_search.h"

namespace sx {
namespace {

constexpr double kLeastCurvature = 1e-3;  // of a leaf, which bounds its step where λ is 0
constexpr int kFeaturesAbreast = 5;       // whose histograms fit the first-level cache together

// −g and h of one row.
struct RowSlope {
  double amount;
  double weight;
};

struct Bin {
  double amount = 0;
  double weight = 0;
  int rows = 0;

  void operator+=(const Bin& other) {
    *this = {amount + other.amount, weight + other.weight, rows + other.rows};
  }
  Bin operator-(const Bin& other) const {
    return {amount - other.amount, weight - other.weight, rows - other.rows};
  }
};
using Histograms = std::vector<std::array<Bin, Bins::kMost>>;

struct Branch {
  std::span<int> rows;
  Bin total;
  NodeSplit split;
  std::vector<Branch> children;
};

class GradientTree {
 public:
  GradientTree(const Dataset& data, const Settings& settings)
      : bins_(bins_of(data)),
        depth_(settings.whole("depth")),
        leaf_size_(settings.whole("leaf-size")),
        lambda_(settings.number("lambda")),
        slack_(settings.number("slack")),
        slopes_(bins_.rows),
        rows_(bins_.rows),
        spare_(bins_.rows) {}

  // To be filled before each tree.
  RowSlope* slopes() { return slopes_.data(); }

  // Also adds each row's leaf to its score.
  Vector grow(double rate, double* scores) {
    std::iota(rows_.begin(), rows_.end(), 0);
    Histograms histograms = count(rows_);
    Branch root{rows_, {}, {}, {}};
    for (const Bin& bin : histograms[0]) root.total += bin;
    const auto value = [&](const Branch& branch) {
      return rate * branch.total.amount / std::max(branch.total.weight + lambda_, kLeastCurvature);
    };
    grow_branch(root, histograms, 0, [&](const Branch& leaf) {
      const double step = value(leaf);
      for (const int row : leaf.rows) scores[row] += step;
    });
    Vector cells;
    std::vector<const Branch*> order{&root};
    Tree::add_leaf(cells, root.total.rows, std::array{value(root)});
    for (int node = 0; node < length(order); ++node) {
      if (!order[node]->children.empty()) Tree::add_split(cells, 1, node, order[node]->split);
      for (const Branch& child : order[node]->children) {
        Tree::add_leaf(cells, child.total.rows, std::array{value(child)});
        order.push_back(&child);
      }
    }
    return cells;
  }

 private:
  struct Choice {
    int feature = -1;
    int bin = 0;
    Bin left;
    double gain = 0;
  };

  template <int kFeatures>
  void count_features(std::span<const int> rows, int first, Histograms& histograms) const {
    const uint8_t* codes = bins_.of(first);
    const ptrdiff_t stride = bins_.rows;
    const RowSlope* slopes = slopes_.data();
    auto* counted = &histograms[first];
    for (const int row : rows) {
      const RowSlope slope = slopes[row];
#pragma GCC unroll 8
      for (int f = 0; f < kFeatures; ++f)
        counted[f][codes[f * stride + row]] += {slope.amount, slope.weight, 1};
    }
  }

  [[nodiscard]] Histograms count(std::span<const int> rows) const {
    Histograms histograms(bins_.ranges.size());
    const int share = rows.size() < 2048 ? length(histograms) : kFeaturesAbreast;
    parallel_blocks(length(histograms), share, [&](int first, int features) {
      const int end = first + features;
      for (; first + kFeaturesAbreast <= end; first += kFeaturesAbreast)
        count_features<kFeaturesAbreast>(rows, first, histograms);
      for (; first + 2 <= end; first += 2) count_features<2>(rows, first, histograms);
      if (first < end) count_features<1>(rows, first, histograms);
    });
    return histograms;
  }

  [[nodiscard]] Choice choose(const Bin& total, const Histograms& histograms) const {
    const double unsplit = total.amount * total.amount / (total.weight + lambda_);
    double top = unsplit * (1 + 1e-12) + 1e-20;
    Choice best;
    for (int f = 0; f < length(histograms); ++f) {
      Bin left;
      for (int bin = 0; bin < length(bins_.ranges[f]); ++bin) {
        left += histograms[f][bin];
        const Bin right = total - left;
        if (right.rows < leaf_size_) break;
        const double score = split_score(left.amount * left.amount, left.weight + lambda_,
                                         right.amount * right.amount, right.weight + lambda_);
        if (!(score > top) || left.rows < leaf_size_ || histograms[f][bin].rows == 0 ||
            std::min(left.weight, right.weight) < kLeastCurvature)
          continue;
        top = score;
        best = {f, bin, left, score - unsplit};
      }
    }
    return best;
  }

  // Only the smaller child is counted; the larger one's histograms are what is left of its parent's.
  void grow_branch(Branch& branch, Histograms& histograms, int depth,
                   const std::function<void(const Branch&)>& at_leaf) {
    const Choice best = depth < depth_ ? choose(branch.total, histograms) : Choice{};
    if (best.feature < 0) return at_leaf(branch);
    branch.split = {best.feature, bins_.threshold(best.feature, best.bin, best.bin + 1, slack_), best.gain};
    const std::span<int> rows = branch.rows;
    const int stay =
        divide(rows, spare_.data() + (rows.data() - rows_.data()),
               [codes = bins_.of(best.feature), last = best.bin](int row) { return codes[row] > last; });
    branch.children.resize(2);
    branch.children[0] = {rows.first(stay), best.left, {}, {}};
    branch.children[1] = {rows.subspan(stay), branch.total - best.left, {}, {}};
    const int smaller = 2 * stay <= length(rows) ? 0 : 1;
    Histograms counted = depth + 1 < depth_ ? count(branch.children[smaller].rows) : Histograms();
    for (size_t f = 0; f < counted.size(); ++f)
      std::ranges::transform(histograms[f], counted[f], histograms[f].begin(), std::minus{});
    parallel_for(2, [&](int side) {
      grow_branch(branch.children[side], side == smaller ? counted : histograms, depth + 1, at_leaf);
    });
  }

  const Bins& bins_;
  int depth_, leaf_size_;
  double lambda_, slack_;
  std::vector<RowSlope> slopes_;
  std::vector<int> rows_, spare_;
};

class BoostingTrainer final : public EnsembleTrainer {
 public:
  BoostingTrainer(const DatasetPtr& data, const Settings& settings)
      : EnsembleTrainer(data, settings, Blend::Sum),
        grower_(*data, settings),
        rate_(settings.number("learning-rate")),
        predicted_(data->train.size(), std::max(1, data->classes)) {}

  void adjust(const Settings& settings) override {
    EnsembleTrainer::adjust(settings);
    rate_ = settings.number("learning-rate");
  }

  void advance(const Steps& /*steps*/) override {
    LeafSums& running = sums_of(data().train);
    const Matrix& scores = running.sums;
    const int before = std::exchange(running.trees, -1);
    std::vector<Array> trees;
    for (int k = 0; k < scores.cols; ++k) {
      parallel_blocks(scores.rows, 8 * kBlockRows, [&](int first, int count) {
        if (k == 0) predict(scores.slice(first, count), predicted_.slice(first, count));
        take_slopes(data().classes == 2 ? 1 : k, first, count);
      });
      trees.push_back(std::make_shared<const Vector>(grower_.grow(rate_, scores.col(k))));
    }
    add_round(trees);
    running.trees = before + scores.cols;
  }

 private:
  void predict(Block scores, OutBlock out) const {
    for (int k = 0; k < scores.cols; ++k) std::copy_n(scores.col(k), scores.rows, out.col(k));
    if (data().classifies()) kernel::probabilities(link_for(data()), out);
  }

  void take_slopes(int column, int first, int count) {
    const Scale target = target_scale(data());
    const bool classifies = data().classifies();
    const double* y = data().train.y();
    const double* said = predicted_.col(column);
    const double* weights = data().class_weights.data();
    RowSlope* slopes = grower_.slopes();
    // Looked up, since a test on labels in random order would be a mispredicted branch.
    Vector truth(data().classes);
    if (classifies) truth[column] = 1;
    for (int i = first; classifies && i < first + count; ++i) {
      const int label = static_cast<int>(y[i]);
      slopes[i] = {weights[label] * (truth[label] - said[i]), weights[label] * said[i] * (1 - said[i])};
    }
    for (int i = first; !classifies && i < first + count; ++i) slopes[i] = {target.apply(y[i]) - said[i], 1};
  }

  [[nodiscard]] QString rule() const override {
    return Tr::
        tr("Each tree is fitted to the errors that the trees before it leave. A leaf adds −η·Σg / (Σh + λ), "
           "from the slopes g and curvatures h of its rows' loss, with η = %1.")
            .arg(brief(rate_));
  }

  GradientTree grower_;
  double rate_;
  Matrix predicted_;  // probabilities, or standardised values
};

void declare_boosting(Settings& settings, const Dataset& data) {
  Parameter rate = rate_parameter(0.1);
  rate.help = Tr::tr("The share of each tree's correction that is kept. It acts from the next tree.");
  rate.valid.high = 2;
  rate.slider = {0.003, 1};
  rate.flexibility = 1;
  settings.add(rate);
  settings.add(trees_parameter(1));
  settings.add(depth_parameter(data.classifies() || data.train.size() >= 2000 ? 5 : 2, 16));
  settings.add(leaf_size_parameter(std::clamp(data.train.size() / 40, 1, 20), data));
  Parameter lambda = lambda_parameter(1, {1e-3, 1e3});
  lambda.help = Tr::tr("Shrinks every leaf's value, most of all where it has few rows.");
  lambda.rare = true;
  settings.add(lambda);
  settings.add(slack_parameter());
}

}  // namespace

Algorithm boosting_algorithm() {
  return {
      .name = "boosting",
      .title = Tr::tr("Gradient boosting"),
      .help = Tr::tr("Adds up small trees, each fitted to the errors that the ones before it leave. The fit "
                     "sharpens with every tree and in the end follows the noise; a lower learning rate gets "
                     "there more slowly and usually more smoothly."),
      .scale_free = true,
      .main_parameter = "learning-rate",
      .epoch_name = Tr::tr("tree"),
      .declare = declare_boosting,
      .start = start_trainer<BoostingTrainer>,
      .estimator = boosting_estimator};
}

}  // namespace sx
