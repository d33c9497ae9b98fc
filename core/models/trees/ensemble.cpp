#include "core/models/trees/ensemble.h"

#include "core/math/job.h"
#include "core/notes/training.h"

namespace sx {

namespace {

// What one boosted tree adds, in the units of the target or of a score.
class Correction final : public Model {
 public:
  Correction(const DatasetPtr& data, Array cells)
      : Model(data, Loss::Squared), cells_(std::move(cells)), unit_(target_scale(*data).scale) {}

  void predict(Block features, const Prediction& out) const override {
    std::fill_n(out.value(), features.rows, 0);
    Tree(*cells_, 1).add_to(features, {out.value(), features.rows, 1, 0});
    restore_units({.offset = 0, .scale = unit_}, out.value(), features.rows);
  }

 private:
  Array cells_;
  double unit_;
};

class EnsembleModel final : public TreeModel {
 public:
  EnsembleModel(const DatasetPtr& data, Blend blend, const std::vector<Array>& trees, Resampler resample)
      : TreeModel(data, blend, trees), resample_(std::move(resample)), votes_(blend == Blend::Vote) {}

  [[nodiscard]] int members() const override { return size() / each(); }

  [[nodiscard]] Member member(int round, int output) const override {
    const auto first = trees().begin() + static_cast<ptrdiff_t>(round) * each();
    if (resample_)
      return {std::make_shared<TreeModel>(shared_data(), Blend::Average, std::vector{*first}),
              resample_(round)};
    if (votes_) {
      const Matrix sums(data().train.size(), outputs_for(data()));
      TreeModel(shared_data(), Blend::Vote, {trees().begin(), first})
          .add_trees(0, data().train.features, sums);
      const std::span root(tree(round).values(0), static_cast<size_t>(sums.cols));
      return {.model = std::make_shared<TreeModel>(shared_data(), Blend::Vote, std::vector{*first}),
              .vote = std::abs(std::accumulate(root.begin(), root.end(), 0.0)),
              .weights = weights_after(data(), sums)};
    }
    return {std::make_shared<Correction>(shared_data(), first[output]),
            {},
            std::make_shared<TreeModel>(shared_data(), Blend::Sum, std::vector(trees().begin(), first))};
  }

 private:
  [[nodiscard]] int each() const { return resample_ || votes_ ? 1 : outputs_for(data()); }

  Resampler resample_;
  bool votes_;
};

}  // namespace

EnsembleTrainer::EnsembleTrainer(DatasetPtr data, const Settings& settings, Blend blend, Resampler resample)
    : data_(std::move(data)),
      blend_(blend),
      limit_(settings.whole("trees")),
      resample_(std::move(resample)) {}

std::shared_ptr<const TreeModel> EnsembleTrainer::fitted() const {
  return std::make_shared<EnsembleModel>(data_, blend_, trees_, resample_);
}

void EnsembleTrainer::exchange(Archive& archive) {
  std::vector<Array> trees = trees_;
  archive.shared("trees", trees);
  if (!archive.restoring()) return;
  const int kept = static_cast<int>(std::ranges::mismatch(trees, trees_).in1 - trees.begin());
  const TreeModel restored(data_, blend_, trees);
  Archive::require(length(trees) % trees_per_round() == 0);
  for (int t = kept; t < restored.size(); ++t)
    Archive::require(restored.tree(t).sound(data_->train.features.cols));
  for (auto& [rows, running] : sums_) {
    if (running.trees > kept) running.trees = -1;
  }
  trees_ = std::move(trees);
}

EnsembleTrainer::LeafSums& EnsembleTrainer::sums_of(const Rows& rows) const {
  LeafSums& running = sums_[&rows];
  if (running.trees == length(trees_)) return running;
  if (running.sums.data == nullptr) running.sums = Matrix(rows.size(), outputs_for(*data_));
  const auto all = fitted();
  const int done = std::exchange(running.trees, -1);
  parallel_blocks(rows.size(), shared_rows(*all, rows.size()), [&](int first, int count) {
    if (done < 0) all->blank(running.sums.slice(first, count));
    all->add_trees(std::max(0, done), rows.features.slice(first, count), running.sums.slice(first, count));
  });
  running.trees = all->size();
  return running;
}

void EnsembleTrainer::add_round(const std::vector<Array>& trees) {
  if (!fits_in_memory(8.0 * length(*trees[0]) * (length(trees_) + length(trees))))
    throw Error(say::kOutOfMemory);
  trees_.insert(trees_.end(), trees.begin(), trees.end());
}

Score EnsembleTrainer::score(const Rows& rows) const {
  const Block sums = sums_of(rows).sums;
  const auto all = fitted();
  const auto tally = parallel_sum<Tally>(rows.size(), 8 * kBlockRows, [&](int first, int count) {
    return tally_of(all->finished(sums.slice(first, count)), rows.y() + first, count, all->loss());
  });
  return score_of(tally, rows, data_->classifies());
}

StepRecord EnsembleTrainer::last_step() const {
  const auto explain = [all = fitted(), line = rule(), each = trees_per_round()] {
    Explanation result{{line}, {}, {}};
    if (all->size() == 0) return result;
    Grid grid{{Tr::tr("tree"), Tr::tr("rows"), Tr::tr("leaves"), Tr::tr("first question")}, {}};
    for (int t = all->size() - 1; t >= std::max(0, all->size() - kExplainedRows); --t) {
      const Tree tree = all->tree(t);
      grid.rows.push_back(
          {QString::number(t / each + 1) + (each > 1 ? ": " + all->data().labels[t % each].name : QString()),
           grouped(tree.rows(0)), grouped((tree.size() + 1) / 2),
           tree.size() > 1 ? split_text(all->data(), tree.split(0)) : QString()});
    }
    result.grids.push_back(grid);
    return result;
  };
  return {Tr::tr("trees: %1").arg(grouped(length(trees_))), {}, explain};
}

Parameter trees_parameter(int flexibility) {
  return {.name = "trees",
          .label = Tr::tr("Trees"),
          .help = Tr::tr("How many trees to grow."),
          .role = Role::Length,
          .default_value = 100,
          .valid = {0, 1e4},
          .slider = {1, 1000},
          .whole = true,
          .logarithmic = true,
          .live = true,
          .flexibility = flexibility};
}

// Each wrong vote multiplies a row's weight by e to its size, which comes to e^−(the votes for its class).
Vector weights_after(const Dataset& data, Block votes) {
  const double* y = data.train.y();
  Vector weights(votes.rows + kLanes);
  for (int i = 0; i < votes.rows; ++i)
    weights[i] = votes.cols == 1 ? (0.5 - y[i]) * votes(i, 0) : -votes(i, static_cast<int>(y[i]));
  const double most = *std::max_element(weights.begin(), weights.begin() + votes.rows);
  for (double& exponent : weights) exponent = std::max(exponent - most, -600.0);
  kernel::exponential(weights.data(), votes.rows);
  weights.resize(votes.rows);
  for (int i = 0; i < votes.rows; ++i) weights[i] *= data.class_weights[static_cast<int>(y[i])];
  const double mean = std::accumulate(weights.begin(), weights.end(), 0.0) / votes.rows;
  for (double& weight : weights) weight /= mean;
  return weights;
}

}  // namespace sx
