// AdaBoost, as SAMME above two classes. A tree with weighted error ε votes α = ln((1 − ε) / ε) + ln(classes −
// 1) for its answers, and the rows that it gets wrong then weigh e^α times as much.
#include <bit>

#include "core/models/catalog.h"
#include "core/models/sklearn/estimator.h"
#include "core/models/trees/ensemble.h"
#include "core/models/trees/weighted_tree.h"

namespace sx {
namespace {

constexpr int kMostWeighedRows = 3000;  // whose weights the map shows

class AdaBoostTrainer final : public EnsembleTrainer {
 public:
  AdaBoostTrainer(const DatasetPtr& data, const Settings& settings)
      : EnsembleTrainer(data, settings, Blend::Vote),
        depth_(settings.whole("depth")),
        slack_(settings.number("slack")) {}

  void advance(const Steps& /*steps*/) override {
    const Vector weights = weights_after(data(), sums_of(data().train).sums);
    const Vector cells = weighted_tree(data(), weights, depth_, slack_);
    const Tree tree(cells, outputs_for(data()));
    const Matrix said(data().train.size(), tree.width());
    const Vector answers = voting(tree, 1);
    Tree(answers, tree.width()).add_to(data().train.features, said);
    double error = 0;
    for (int i = 0; i < said.rows; ++i) {
      const int label = static_cast<int>(data().train.y()[i]);
      error += (said.cols == 1 ? (said(i, 0) > 0) == (label == 1) : said(i, label) > 0)
                   ? 0
                   : weights[i] / said.rows;
    }
    // A tree without a mistake leaves nothing to reweigh, and one no better than chance nothing to add.
    const bool useful = error < 1 - 1.0 / data().classes - 1e-12;
    const double vote =
        error > 0 ? std::log((1 - error) / error * (data().classes - 1)) : (rounds() == 0 ? 10 : 1);
    if (useful) add_round({std::make_shared<const Vector>(voting(tree, vote))});
    error_ = error;
    vote_ = useful ? vote : 0;
  }

  void exchange(Archive& archive) override {
    EnsembleTrainer::exchange(archive);
    archive.numbers({{"error", &error_}, {"vote", &vote_}});
  }

  [[nodiscard]] bool converged() const override { return error_ == 0 || (error_ > 0 && vote_ == 0); }

  [[nodiscard]] StepRecord last_step() const override {
    StepRecord record = EnsembleTrainer::last_step();
    if (rounds() > 0 && data().train.size() <= kMostWeighedRows)
      record.overlays.emplace_back(
          RowWeights{data().train.ids, weights_after(data(), sums_of(data().train).sums)});
    return record;
  }

 private:
  // The same tree, with each node giving a vote of this size to its heaviest class.
  static Vector voting(const Tree& tree, double vote) {
    Vector cells;
    const auto add = [&](int node) {
      const double* shares = tree.values(node);
      Vector votes(tree.width());
      votes[std::max_element(shares, shares + tree.width()) - shares] =
          tree.width() == 1 && *shares <= 0.5 ? -vote : vote;
      Tree::add_leaf(cells, tree.rows(node), votes);
    };
    add(0);
    for (int node = 0; node < tree.size(); ++node) {
      if (tree.left(node) == 0) continue;
      Tree::add_split(cells, tree.width(), node, tree.split(node));
      add(tree.left(node));
      add(tree.left(node) + 1);
    }
    return cells;
  }

  [[nodiscard]] QString rule() const override {
    QString rule = Tr::tr(
        "Each tree is fitted to weighted rows, and those that it gets wrong then weigh e^α times as much.");
    if (error_ < 0) return rule;
    return rule + ' ' +
           (vote_ > 0 ? Tr::tr("This one is wrong on %1 of the weight, which earns it a vote of α = %2.")
                            .arg(percent(error_), brief(vote_))
                      : Tr::tr("No further tree does better than chance."));
  }

  int depth_;
  double slack_;
  double error_ = -1, vote_ = 0;  // of the last tree
};

void declare_adaboost(Settings& settings, const Dataset& data) {
  // A stump names only two classes.
  settings.add(depth_parameter(
      data.classes <= 3 ? 1 : static_cast<int>(std::bit_width(static_cast<unsigned>(data.classes - 1))), 10));
  settings.add(trees_parameter(1));
  settings.add(slack_parameter());
}

}  // namespace

Algorithm adaboost_algorithm() {
  return {.name = "adaboost",
          .title = "AdaBoost",
          .help = Tr::tr("Lets many small trees vote. After each, the rows that it got wrong weigh more, so "
                         "the next attends to them. "
                         "A tree that is wrong less often gets the larger vote."),
          .only = Task::Classify,
          .scale_free = true,
          .ensemble = Ensemble::Weights,
          .main_parameter = "depth",
          .epoch_name = Tr::tr("tree"),
          .declare = declare_adaboost,
          .start = start_trainer<AdaBoostTrainer>,
          .estimator = adaboost_estimator};
}

}  // namespace sx
