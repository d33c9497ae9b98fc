#include "core/models/trees/tree_model.h"

#include "core/math/job.h"
#include "core/models/shapley.h"

namespace sx {

TreeModel::TreeModel(const DatasetPtr& data, Blend blend, std::vector<Array> trees)
    : Model(data, !data->classifies() ? Loss::Squared : (blend == Blend::Average ? Loss::Brier : Loss::Log)),
      blend_(blend),
      outputs_(outputs_for(*data)),
      trees_(std::move(trees)),
      target_(target_scale(*data)),
      base_(outputs_) {
  const Vector& priors = class_priors(*data);
  for (int k = 0; data->classifies() && k < outputs_; ++k) {
    const double share = priors[outputs_ == 1 ? 1 : k];
    if (blend == Blend::Sum) base_[k] = std::log(share / (outputs_ == 1 ? priors[0] : 1));
    if (blend == Blend::Average && trees_.empty()) base_[k] = share;
  }
}

void TreeModel::blank(OutBlock sums) const {
  for (int k = 0; k < outputs_; ++k) std::fill_n(sums.col(k), sums.rows, blend_ == Blend::Sum ? base_[k] : 0);
}

void TreeModel::add_trees(int first, Block features, OutBlock sums) const {
  for (int t = first; t < size(); ++t) {
    check_cancelled();
    tree(t).add_to(features, columns_of(t, sums));
  }
}

OutBlock TreeModel::sums_in(const Prediction& out, int rows) const {
  return score_block(out, rows, link_for(data()));
}

void TreeModel::finish(const Prediction& out, int rows) const {
  const OutBlock sums = sums_in(out, rows);
  for (int k = 0; blend_ == Blend::Average && k < outputs_; ++k) {
    std::transform(
        sums.col(k), sums.col(k) + rows, sums.col(k),
        [base = base_[k], count = std::max(1.0, 1.0 * size())](double v) { return base + v / count; });
  }
  if (classes() == 0) return restore_units(target_, out.value(), rows);
  if (blend_ != Blend::Average) return finish_scores(out, rows, link_for(data()));
  const OutBlock support = out.support().slice(0, rows);
  for (int i = 0; outputs_ == 1 && i < rows; ++i) support(i, 0) = 1 - (support(i, 1) = support(i, 0));
  kernel::leader(support, out.value(), out.lead());
}

Prediction TreeModel::finished(Block sums) const {
  const Prediction out(sums.rows, classes());
  for (int k = 0; k < outputs_; ++k) std::copy_n(sums.col(k), sums.rows, sums_in(out, sums.rows).col(k));
  finish(out, sums.rows);
  return out;
}

void TreeModel::predict(Block features, const Prediction& out) const {
  blank(sums_in(out, features.rows));
  add_trees(0, features, sums_in(out, features.rows));
  finish(out, features.rows);
}

// Tree by tree over a few lines at a time, which keeps both the tree and the sums in cache.
void TreeModel::predict_band(const Sheet& sheet, const Band& band) const {
  constexpr int kLines = 8;
  const int width = band.value.rows;
  std::vector<Prediction> lines;
  for (int j = 0; j < std::min(kLines, band.value.cols); ++j) lines.emplace_back(width, classes());
  for (int top = 0; top < band.value.cols; top += kLines) {
    std::vector<std::pair<Vector, OutBlock>> starts;
    for (int j = 0; j < std::min(kLines, band.value.cols - top); ++j)
      blank(starts.emplace_back(sheet.at(0, band.top + top + j), sums_in(lines[j], width)).second);
    for (int t = 0; t < size(); ++t) {
      check_cancelled();
      for (const auto& [start, sums] : starts) tree(t).add_along(start, sheet.across, columns_of(t, sums));
    }
    for (int j = 0; j < length(starts); ++j) {
      finish(lines[j], width);
      std::copy_n(lines[j].value(), width, band.value.col(top + j));
      std::copy_n(lines[j].lead(), width, band.lead.col(top + j));
    }
  }
}

// Each feature's share of the gain of all splits.
Vector TreeModel::importances() const {
  Vector gains(data().train.features.cols);
  for (int t = 0; t < size(); ++t) {
    const Tree one = tree(t);
    for (int node = 0, count = one.size(); node < count; ++node) {
      if (one.left(node) != 0) gains[one.split(node).feature] += one.split(node).gain;
    }
  }
  const double total = std::accumulate(gains.begin(), gains.end(), 0.0);
  for (double& gain : gains) gain = total > 0 ? gain / total : 0;
  return gains;
}

Matrix TreeModel::contributions(Block features, int output, const std::vector<int>& player_of,
                                int players) const {
  const Matrix out(features.rows, players + 1);
  const bool adds = blend_ != Blend::Average;
  const bool in_turn = blend_ == Blend::Sum;
  std::fill_n(out.col(players), out.rows, target_.offset + base_[output]);
  for (int t = in_turn ? output : 0; t < size(); t += in_turn ? outputs_ : 1)
    add_tree_contributions(tree(t), in_turn ? 0 : output, target_.scale / (adds ? 1 : size()), features,
                           player_of, out);
  return out;
}

Explanation TreeModel::explain(const Vector& features) const {
  const Prediction said = predict_one(*this, features);
  const int output = outputs_ > 1 ? static_cast<int>(*said.value()) : 0;
  const bool adds = blend_ != Blend::Average;
  const bool in_turn = blend_ == Blend::Sum;
  const QString name = classes() > 0 ? data().labels[outputs_ > 1 ? output : 1].name : data().target_name();
  const QString heading = adds ? Tr::tr("adds") : (classes() > 0 ? Tr::tr("share of “%1”").arg(name) : name);
  Grid grid{{Tr::tr("tree"), Tr::tr("last question"), Tr::tr("rows in the leaf"), heading}, {}};
  double total = 0;
  int count = 0;
  for (int t = in_turn ? output : 0; t < size(); t += in_turn ? outputs_ : 1, ++count) {
    const Tree one = tree(t);
    const std::vector<int> path = one.path(features);
    const int parent = path[std::max(0, length(path) - 2)];
    const double value = one.values(path.back())[in_turn ? 0 : output] * target_.scale;
    total += value;
    if (count >= kExplainedRows) continue;
    grid.rows.push_back(
        {QString::number(count + 1),
         path.size() > 1 ? split_text(data(), one.split(parent), one.left(parent) == path.back()) : QString(),
         grouped(one.rows(path.back())), brief(value + (adds ? 0 : target_.offset))});
  }
  const QString start = brief(target_.offset + base_[output]);
  QString line = Tr::tr("Trees: %1. On average they say %2.")
                     .arg(grouped(count), brief(target_.offset + base_[output] + total / std::max(1, count)));
  if (adds) {
    line =
        classes() > 0
            ? Tr::tr("The score for “%1” starts at %2, and the trees add %3.").arg(name, start, brief(total))
            : Tr::tr("The prediction starts at the mean, %1, and the trees add %2.").arg(start, brief(total));
  }
  return {{line}, {grid}, {}};
}

QString test_text(const Dataset& data, const NodeSplit& split, bool left) {
  const Feature& feature = data.encoding.features[split.feature];
  if (feature.level >= 0)
    return (left ? "≠ " : "= ") + data.encoding.inputs[feature.input].label(feature.level);
  const double value = feature.scale.invert(split.threshold);
  const double span = feature_summaries(data)[split.feature].range.size() * feature.scale.scale;
  if (const Input& input = data.encoding.inputs[feature.input]; input.part != DatePart::None)
    return (left ? "≤ " : "> ") + input.label(value);
  return (left ? "≤ " : "> ") + brief(std::abs(value) < 2e-9 * span ? 0 : value);  // not the slack
}

QString split_text(const Dataset& data, const NodeSplit& split, bool left) {
  return data.encoding.inputs[data.encoding.features[split.feature].input].name + ' ' +
         test_text(data, split, left);
}

}  // namespace sx
