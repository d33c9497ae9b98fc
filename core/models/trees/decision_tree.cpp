// A decision tree. Each step makes the one split that gains most, anywhere in the tree.
#include <bit>

#include "core/models/catalog.h"
#include "core/models/sklearn/estimator.h"
#include "core/models/trees/candidate_cuts.h"
#include "core/models/trees/tree_growth.h"
#include "core/models/trees/tree_model.h"

namespace sx {
namespace {

// The node that each of the first splits divided.
std::vector<int> parents_of(const Tree& tree, int splits) {
  std::vector<int> parents(splits, -1);
  for (int node = 0; node < std::min(tree.size(), 2 * splits + 1); ++node) {
    if (tree.left(node) % 2 == 1 && tree.left(node) / 2 < splits) parents[tree.left(node) / 2] = node;
  }
  return parents;
}

// Sides that no earlier split bounds are infinite.
Cut cut_of(const Tree& tree, const std::vector<int>& parents, int node, int features) {
  Cut cut{tree.split(node).feature, tree.split(node).threshold, Vector(features, -kInfinity),
          Vector(features, kInfinity)};
  for (; node != 0; node = parents[(node - 1) / 2]) {
    const NodeSplit split = tree.split(parents[(node - 1) / 2]);
    if (node % 2 == 1) cut.high[split.feature] = std::min(cut.high[split.feature], split.threshold);
    if (node % 2 == 0) cut.low[split.feature] = std::max(cut.low[split.feature], split.threshold);
  }
  return cut;
}

class DecisionTree final : public TreeModel {
 public:
  DecisionTree(const DatasetPtr& data, Vector cells, bool entropy = false)
      : TreeModel(data, Blend::Average, {std::make_shared<const Vector>(std::move(cells))}),
        entropy_(entropy) {}

  // What a node would predict if it were a leaf.
  [[nodiscard]] Prediction predicted(const double* values) const {
    return finished(Matrix::of_row({values, static_cast<size_t>(tree(0).width())}));
  }
  [[nodiscard]] QStringList describe(const QString& name, int node) const {
    const Prediction said = predicted(tree(0).values(node));
    QString text = data().target_label(*said.value());
    if (classes() > 0) text += " (" + percent(said.support()(0, static_cast<int>(*said.value()))) + ')';
    return {name, grouped(tree(0).rows(node)), text};
  }
  // Of a node's classes.
  [[nodiscard]] double impurity(int node) const {
    const Prediction said = predicted(tree(0).values(node));
    return entropy_ ? -entropy_score(classes(), 1, [&](int k) { return said.support()(0, k); })
                    : 1 - squared_rows(said.support())[0];
  }
  [[nodiscard]] QString impurity_name() const {
    return classes() == 0 ? "MSE" : (entropy_ ? Tr::tr("entropy") : "Gini");
  }

  [[nodiscard]] static Grid node_grid() {
    return {{Tr::tr("node"), Tr::tr("rows"), Tr::tr("prediction")}, {}};
  }

  [[nodiscard]] Overlays overlays() const override {
    const int features = data().train.features.cols;
    const std::vector<int> parents =
        parents_of(tree(0), std::min(tree(0).size() / 2, 20'000 / (features + 18)));
    Overlays cuts;
    for (const int node : parents) {
      Cut cut = cut_of(tree(0), parents, node, features);
      cut.newest = false;
      cuts.emplace_back(std::move(cut));
    }
    return cuts;
  }

  // The first splits made, which are the ones that gained most.
  [[nodiscard]] Graph graph(int most) const override {
    const Tree whole = tree(0);
    Graph graph{.nodes = std::vector<Graph::Node>(std::min(whole.size(), most | 1)),
                .leaves = (whole.size() + 1) / 2,
                .impurity = impurity_name()};
    for (int index = 0; index < length(graph.nodes); ++index) {
      Graph::Node& node = graph.nodes[index];
      const double said = *predicted(whole.values(index)).value();
      node.label = classes() > 0 ? static_cast<int>(said) : -1;
      if (classes() == 0) node.value = brief(node.amount = said);
      if (classes() > 0) node.shares = predicted(whole.values(index)).support().row(0);
      node.impurity =
          classes() > 0 ? impurity(index) : (most > 1 ? squared_errors()[index] / whole.rows(index) : kNaN);
      node.rows = whole.rows(index);
      node.part = index;
      const int left = whole.left(index);
      if (left == 0) continue;
      node.feature = whole.split(index).feature;
      node.test = test_text(data(), whole.split(index));
      for (int child = left; child <= left + 1 && child < length(graph.nodes); ++child) {
        graph.edges.push_back({index, child});
        graph.nodes[child].level = node.level + 1;
      }
    }
    return graph;
  }

  [[nodiscard]] bool reaches(const Vector& features, int index) const override {
    return std::ranges::count(tree(0).path(features), index) > 0;
  }

  [[nodiscard]] Explanation explain(const Vector& features) const override {
    const Tree whole = tree(0);
    const std::vector<int> path = whole.path(features);
    Grid grid = node_grid();
    grid.rows.push_back(describe(Tr::tr("all rows"), 0));
    for (size_t i = 1; i < path.size(); ++i) {
      const int parent = path[i - 1];
      grid.rows.push_back(
          describe(split_text(data(), whole.split(parent), whole.left(parent) == path[i]), path[i]));
    }
    return {
        {Tr::tr("The answers lead to a leaf that predicts %1.").arg(grid.rows.back().back())}, {grid}, {}};
  }

 private:
  // Of each node's rows about its value. A node has those of its children, and what its split gained.
  [[nodiscard]] const Vector& squared_errors() const {
    return cached([this] {
      const Tree whole = tree(0);
      const Scale target = target_scale(data());
      const Block x = data().train.features;
      Vector errors(whole.size());
      for (int row = 0; row < x.rows; ++row) {
        int node = 0;
        while (whole.left(node) != 0) node = whole.child(node, x, row);
        errors[node] += std::pow(data().train.y()[row] - target.invert(*whole.values(node)), 2);
      }
      for (int node = whole.size() - 1; node >= 0; --node) {
        if (const int left = whole.left(node); left != 0)
          errors[node] = errors[left] + errors[left + 1] + whole.split(node).gain * impurity_unit(data());
      }
      return errors;
    });
  }

  bool entropy_;
};

// A tree as far as it has been grown, which may be beyond the step on show.
struct GrownTree {
  GrownTree(Array grown, int outputs, bool whole)
      : cells(std::move(grown)),
        width(outputs),
        complete(whole),
        parents(parents_of(tree(), tree().size() / 2)) {}

  [[nodiscard]] Tree tree() const { return {*cells, width}; }
  [[nodiscard]] int splits() const { return length(parents); }
  [[nodiscard]] int parent_of(int node) const { return parents[(node - 1) / 2]; }

  Array cells;
  int width;
  bool complete;
  std::vector<int> parents;  // the node that each split divided
};

// The tally of some rows after each split. A split revisits only the rows of the node that it divides.
class SplitTallies {
 public:
  SplitTallies(const DatasetPtr& data, const Rows& rows, const GrownTree& growth)
      : rows_(rows), growth_(growth), root_(data, growth.tree().after(0)), order_(indices(rows.size())) {
    totals_.push_back(add_node(order_));
  }

  Tally after(int splits) {
    while (length(totals_) <= splits) {
      const int parent = growth_.parent_of(length(nodes_));
      const auto [rows, old] = nodes_[parent];
      const NodeSplit split = growth_.tree().split(parent);
      const auto right = std::ranges::partition(
          rows, [&](int row) { return !(rows_.features(row, split.feature) > split.threshold); });
      Tally total = totals_.back();
      total += add_node({rows.begin(), right.begin()});
      total += add_node(right);
      totals_.push_back({std::max(0.0, total.loss - old.loss), 0, total.correct - old.correct});
    }
    return totals_[splits];
  }

 private:
  Tally add_node(std::span<int> rows) {
    const Prediction said = root_.predicted(growth_.tree().values(length(nodes_)));
    Tally tally;
    for (const int row : rows) tally += tally_of(said, rows_.y() + row, 1, root_.loss());
    nodes_.emplace_back(rows, tally);
    return tally;
  }

  const Rows& rows_;
  const GrownTree& growth_;
  DecisionTree root_;
  std::vector<int> order_;
  std::vector<std::pair<std::span<int>, Tally>> nodes_;
  std::vector<Tally> totals_;
};

Grid grid_of(const CandidateCuts& cuts) {
  Grid grid{{Tr::tr("each feature's best cut"), cuts.measure}, {}};
  for (const CutCurve& curve : std::span(cuts.curves).first(std::min(length(cuts.curves), kExplainedRows)))
    grid.rows.push_back({curve.question, brief(curve.gain[curve.best])});
  return grid;
}

// Growth only ever adds nodes. It runs ahead to the next power of two, so that checkpoints share a few
// arrays.
class TreeTrainer final : public Trainer {
 public:
  TreeTrainer(DatasetPtr data, const Settings& settings)
      : data_(std::move(data)),
        growth_(*data_, settings),
        grown_(std::make_shared<const Vector>(), outputs_for(*data_), false),
        most_splits_(
            static_cast<int64_t>(std::clamp(std::floor(data_->train.size() / settings.number("leaf-size")),
                                            1.0, std::exp2(settings.number("depth")))) -
            1),
        leaf_size_(settings.whole("leaf-size")),
        entropy_(by_entropy(settings)),
        prune_(settings.number("prune")) {
    grow_to(0);
  }

  [[nodiscard]] int64_t epoch_limit() const override { return most_splits_; }
  void advance(const Steps& /*steps*/) override { grow_to(splits_ + 1); }

  void exchange(Archive& archive) override {
    double wanted = splits_;
    double complete = grown_.complete ? 1 : 0;
    std::vector<Array> saved{grown_.cells};
    archive.numbers({{"splits", &wanted}, {"complete", &complete}});
    archive.shared("tree", saved);
    Archive::require(saved.size() == 1);
    if (saved[0] != grown_.cells && saved[0]->size() >= grown_.cells->size()) {
      Archive::require(Tree(*saved[0], grown_.width).sound(data_->train.features.cols));
      GrownTree restored(saved[0], grown_.width, complete == 1);
      Archive::require(restored.tree().size() % 2 == 1 && std::ranges::count(restored.parents, -1) == 0);
      grown_ = std::move(restored);
      tallies_.clear();
    }
    Archive::require(wanted >= 0 && wanted <= grown_.splits());
    splits_ = static_cast<int>(wanted);
  }

  [[nodiscard]] bool converged() const override { return grown_.complete && splits_ == grown_.splits(); }
  [[nodiscard]] ModelPtr model() const override { return tree(); }

  [[nodiscard]] Score score(const Rows& rows) const override {
    SplitTallies& tallies = tallies_.try_emplace(&rows, data_, rows, grown_).first->second;
    return score_of(tallies.after(splits_), rows, data_->classifies());
  }

  [[nodiscard]] StepRecord last_step() const override {
    StepRecord record{Tr::tr("leaves: %1").arg(grouped(splits_ + 1))};
    Explanation result{
        {Tr::tr("Each step tries every threshold of every feature in every leaf, and makes the "
                "split that leaves the rows least mixed.")},
        {},
        {}};
    if (splits_ > 0) {
      const auto fitted = tree();
      const int left = 2 * splits_ - 1;
      const int parent = grown_.parent_of(left);
      const NodeSplit split = grown_.tree().split(parent);
      const double fall = split.gain * impurity_unit(*data_, entropy_);
      result.lines << (data_->classifies()
                           ? (entropy_ ? Tr::tr("This split lowers the mean entropy by %1 bits.")
                                       : Tr::tr("This split lowers the mean Gini impurity by %1."))
                           : Tr::tr("This split lowers the mean squared error by %1."))
                          .arg(brief(fall / data_->train.size()));
      result.grids.push_back(DecisionTree::node_grid());
      result.grids[0].rows = {fitted->describe(Tr::tr("before"), parent),
                              fitted->describe(split_text(*data_, split), left),
                              fitted->describe(split_text(*data_, split, false), left + 1)};
      if (data_->classifies()) {
        result.grids[0].header << fitted->impurity_name();
        for (int i = 0; const int node : {parent, left, left + 1})
          result.grids[0].rows[i++] << brief(fitted->impurity(node) + 0.0);
      }
      record.overlays.emplace_back(cut_of(grown_.tree(), grown_.parents, parent, data_->train.features.cols));
    }
    record.candidates = [fitted = tree(), node = splits_ > 0 ? grown_.parent_of(2 * splits_ - 1) : 0,
                         leaf_size = leaf_size_, entropy = entropy_] {
      return candidate_cuts(fitted->data(), fitted->tree(0), node, leaf_size, entropy);
    };
    if (prune_ > 0)
      result.lines
          << Tr::tr(
                 "The whole tree was grown first. Only the branches that gain more than %1 a leaf are kept.")
                 .arg(brief(prune_));
    // On a large table the candidates would cost more than the step, so they are left to their own view.
    const bool listed = splits_ > 0 && 1.0 * data_->train.size() * data_->train.features.cols <= 2e5;
    record.explain = [result, listed, candidates = record.candidates] {
      Explanation whole = result;
      if (listed) whole.grids.push_back(grid_of(candidates()));
      return whole;
    };
    return record;
  }

 private:
  void grow_to(int splits) {
    if (grown_.cells->empty() || (splits > grown_.splits() && !grown_.complete)) {
      const int ahead = splits == 0 ? 0 : static_cast<int>(std::bit_ceil(static_cast<unsigned>(splits)));
      const bool prunes = prune_ > 0 && splits > 0;
      while ((prunes || growth_.splits() < ahead) && growth_.split_next()) {
      }
      const double cost = prune_ * data_->train.size() / impurity_unit(*data_, entropy_);
      grown_ = {std::make_shared<const Vector>(prunes ? growth_.tree().pruned(cost) : growth_.cells()),
                grown_.width, growth_.complete()};
      tallies_.clear();
    }
    splits_ = std::min(splits, grown_.splits());
  }

  [[nodiscard]] std::shared_ptr<const DecisionTree> tree() const {
    return std::make_shared<DecisionTree>(data_, grown_.tree().after(splits_), entropy_);
  }

  DatasetPtr data_;
  TreeGrowth growth_;
  GrownTree grown_;
  int64_t most_splits_;
  int leaf_size_;
  bool entropy_;
  double prune_;
  int splits_ = 0;
  mutable std::map<const Rows*, SplitTallies> tallies_;
};

void declare_tree(Settings& settings, const Dataset& data) {
  // Deep enough to part the rows evenly, and then the classes.
  const auto bits = [](unsigned count) { return static_cast<int>(std::bit_width(count)); };
  const int deep = bits(data.train.size()) + (data.classifies() ? 2 * bits(data.classes - 1) - 1 : 2);
  settings.add(depth_parameter(is_small(data) ? (data.classifies() ? 8 : 4) : deep, kMostDepth));
  settings.add(leaf_size_parameter(1, data));
  if (data.classifies())
    settings.add_choice(
        {.name = "criterion",
         .label = Tr::tr("Impurity"),
         .help = Tr::tr("How the mix of classes in a node is measured. Entropy gives the information gain."),
         .choices = {"gini", "entropy"},
         .rare = true});
  const double impurity =
      data.classifies() || !std::isnormal(data.train.target_variance) ? 0.5 : data.train.target_variance;
  settings.add({.name = "prune",
                .label = Tr::tr("Pruning α"),
                .help = Tr::tr("What a leaf costs. A branch is cut off unless it lowers the mean impurity by "
                               "more than this for each leaf that it adds."),
                .role = Role::Complexity,
                .slider = {impurity / 1e5, impurity / 2},
                .logarithmic = true,
                .flexibility = -1});
  settings.add(slack_parameter());
  add_categories(settings);
}

}  // namespace

Algorithm tree_algorithm() {
  return {.name = "tree",
          .title = Tr::tr("Decision tree"),
          .help = Tr::tr("Asks whether one feature is above a threshold, then asks again on each side. Every "
                         "question cuts a box in two, and a box predicts from the training rows inside it. A "
                         "deep tree can give each row a box of its own, noise included."),
          .scale_free = true,
          .main_parameter = "depth",
          .epoch_name = Tr::tr("split"),
          .declare = declare_tree,
          .start = start_trainer<TreeTrainer>,
          .estimator = tree_estimator};
}

}  // namespace sx
