// Gradient boosting with Newton's step: each tree is fitted to the slopes and curvatures of the loss so far.
// Above two classes a step grows one tree for each class.
#include "core/math/job.h"
#include "core/models/catalog.h"
#include "core/models/sklearn/estimator.h"
#include "core/models/trees/ensemble.h"
#include "core/models/trees/gradient_tree.h"

namespace sx {
namespace {

constexpr int kTaskRows = 16 * kBlockRows;

class BoostingTrainer final : public EnsembleTrainer {
 public:
  BoostingTrainer(const DatasetPtr& data, const Settings& settings)
      : EnsembleTrainer(data, settings, Blend::Sum),
        rate_(settings.number("learning-rate")),
        predicted_(data->train.size(), std::max(1, data->classes)) {
    // With many classes each core grows whole trees.
    const int growers = outputs_for(*data) >= 2 * thread_count() ? thread_count() : 1;
    for (int g = 0; g < growers; ++g) growers_.emplace_back(*data, settings, growers == 1);
  }

  void adjust(const Settings& settings) override {
    EnsembleTrainer::adjust(settings);
    rate_ = settings.number("learning-rate");
  }

  void advance(const Steps& /*steps*/) override {
    LeafSums& running = sums_of(data().train);
    const Matrix& scores = running.sums;
    const int before = std::exchange(running.trees, -1);
    const FixedPoint units = predict(scores);
    std::vector<Array> trees(scores.cols);
    std::atomic<int> next{0};
    parallel_for(length(growers_), [&](int g) {
      for (int k = next++; k < scores.cols; k = next++) {
        const auto total = parallel_sum<PackedSums>(
            scores.rows, growers_.size() > 1 ? scores.rows : kTaskRows, [&](int first, int count) {
              return take_slopes(units, data().classes == 2 ? 1 : k, first, count, growers_[g].slopes());
            });
        trees[k] = std::make_shared<const Vector>(growers_[g].grow(units, total, rate_, scores.col(k)));
      }
    });
    add_round(trees);
    running.trees = before + scores.cols;
  }

 private:
  // Fills in the probabilities, or the residuals in standard units, and returns units for their slopes.
  FixedPoint predict(Block scores) {
    const Scale target = target_scale(data());
    Vector largest(blocks_of(scores.rows, kTaskRows));
    parallel_blocks(scores.rows, kTaskRows, [&](int first, int count) {
      const OutBlock out = predicted_.slice(first, count);
      for (int k = 0; k < scores.cols; ++k) std::copy_n(scores.col(k) + first, count, out.col(k));
      if (data().classifies()) return kernel::probabilities(link_for(data()), out);
      const double* y = data().train.y() + first;
      double most = 0;
      for (int i = 0; i < count; ++i)
        most = std::max(most, std::abs(out.data[i] = target.apply(y[i]) - out.data[i]));
      largest[first / kTaskRows] = most;
    });
    if (!data().classifies()) return {scores.rows, std::ranges::max(largest), 1};
    const double heaviest = std::ranges::max(data().class_weights);
    return {scores.rows, heaviest, heaviest / 4};
  }

  // Returns their sum.
  PackedSums take_slopes(FixedPoint units, int column, int first, int count, PackedSums* slopes) const {
    const double* y = data().train.y();
    const double* said = predicted_.col(column);
    const double* weights = data().class_weights.data();
    PackedSums total{};
    if (!data().classifies()) {
      for (int i = first; i < first + count; ++i) total += slopes[i] = units.of_row(said[i], 1);
      return total;
    }
    // Looked up, since a test on labels in random order would be a mispredicted branch.
    Vector truth(data().classes);
    truth[column] = 1;
    for (int i = first; i < first + count; ++i) {
      const int label = static_cast<int>(y[i]);
      total += slopes[i] =
          units.of_row(weights[label] * (truth[label] - said[i]), weights[label] * said[i] * (1 - said[i]));
    }
    return total;
  }

  [[nodiscard]] QString rule() const override {
    return Tr::
        tr("Each tree is fitted to the errors that the trees before it leave. A leaf adds −η·Σg / (Σh + λ), "
           "from the slopes g and curvatures h of its rows' loss, with η = %1.")
            .arg(brief(rate_));
  }

  std::vector<GradientTree> growers_;
  double rate_;
  Matrix predicted_;
};

void declare_boosting(Settings& settings, const Dataset& data) {
  const int rows = data.train.size();
  // Many rows bear bolder steps, unless many columns give a tree more ways to follow the noise. With few rows
  // the leaf size limits a tree before its depth does.
  const bool wide = data.encoding.inputs.size() > 200;
  const bool many = !is_small(data) && !wide && rows >= 4000;
  Parameter rate = rate_parameter(many ? 0.2 : 0.1);
  rate.help = Tr::tr("The share of each tree's correction that is kept. It acts from the next tree.");
  rate.valid.high = 2;
  rate.slider = {0.003, 1};
  rate.flexibility = 1;
  settings.add(rate);
  settings.add(trees_parameter(1));
  settings.add(depth_parameter(
      is_small(data) ? (data.classifies() || rows >= 2000 ? 5 : 2) : (many ? 6 : (wide ? 5 : 10)), 16));
  settings.add(
      leaf_size_parameter(std::clamp(rows / (data.encoding.inputs.size() > 2 ? 8 : 40), 1, 20), data));
  Parameter lambda = lambda_parameter(1, {1e-3, 1e3});
  lambda.help = Tr::tr("Shrinks every leaf's value, most of all where it has few rows.");
  lambda.rare = true;
  settings.add(lambda);
  // The search of a tree's bins outweighs the counting of its rows where there are many columns or classes.
  const int searches = length(data.encoding.inputs) * outputs_for(data);
  settings.add_choice({.name = "bins",
                       .label = Tr::tr("Bins"),
                       .help = Tr::tr("Into how many ranges each number is cut. Splits fall between them."),
                       .choices = {"256", "64", "32"},
                       .default_value = searches <= 100 ? 0.0 : (searches <= 1000 ? 1 : 2),
                       .rare = true});
  settings.add(slack_parameter());
  add_categories(settings);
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
      .ensemble = Ensemble::Residuals,
      .main_parameter = "learning-rate",
      .epoch_name = Tr::tr("tree"),
      .declare = declare_boosting,
      .start = start_trainer<BoostingTrainer>,
      .estimator = boosting_estimator};
}

}  // namespace sx
