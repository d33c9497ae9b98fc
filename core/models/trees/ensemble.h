// What forests and boosting share: a list of trees that grows by one round a step, scored as it grows.
#pragma once
#include "core/models/trees/tree_model.h"

namespace sx {

// How often the resample of a round holds each training row.
using Resampler = std::function<std::vector<int>(int round)>;

class EnsembleTrainer : public Trainer {
 public:
  EnsembleTrainer(DatasetPtr data, const Settings& settings, Blend blend, Resampler resample = {});

  [[nodiscard]] int64_t epoch_limit() const override { return limit_; }
  void adjust(const Settings& settings) override { limit_ = settings.whole("trees"); }
  void exchange(Archive& archive) override;
  [[nodiscard]] bool converged() const override { return false; }
  [[nodiscard]] ModelPtr model() const override { return fitted(); }
  [[nodiscard]] Score score(const Rows& rows) const override;
  [[nodiscard]] StepRecord last_step() const override;

 protected:
  // For each of some rows, the sum of its leaves in the first `trees` trees.
  struct LeafSums {
    Matrix sums;
    int trees = -1;  // negative while the sums mean nothing
  };

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] int rounds() const { return length(trees_) / trees_per_round(); }
  // Over all the trees so far.
  LeafSums& sums_of(const Rows& rows) const;
  // Throws Error where the trees have outgrown the machine's memory.
  void add_round(const std::vector<Array>& trees);
  // How the last tree came about, in words.
  [[nodiscard]] virtual QString rule() const = 0;

 private:
  [[nodiscard]] int trees_per_round() const { return blend_ == Blend::Sum ? outputs_for(*data_) : 1; }
  [[nodiscard]] std::shared_ptr<const TreeModel> fitted() const;

  DatasetPtr data_;
  Blend blend_;
  int limit_;
  Resampler resample_;
  std::vector<Array> trees_;
  mutable std::map<const Rows*, LeafSums> sums_;
};

Parameter trees_parameter(int flexibility);

// AdaBoost's weight on each training row, from its sums of the votes so far. Their mean is 1.
Vector weights_after(const Dataset& data, Block votes);

}  // namespace sx
