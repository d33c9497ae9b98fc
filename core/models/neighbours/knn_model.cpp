#include "core/models/neighbours/knn_model.h"

#include "core/math/job.h"

namespace sx {
namespace {

const NeighbourIndex& index_of(const Dataset& data, const QString& name) {
  const Norm metric = name == "manhattan" ? Norm::Manhattan : Norm::Euclidean;
  return data.cached([&] { return NeighbourIndex(data.train.features, metric); }, static_cast<int>(metric));
}

const Vector& targets_by_site(const Dataset& data, const NeighbourIndex& index) {
  return data.cached(
      [&] {
        Vector targets(index.site_count());
        for (int site = 0; site < length(targets); ++site) {
          const double y = data.train.y()[index.rows_at(site)[0]];
          targets[site] =
              std::ranges::all_of(index.rows_at(site), [&](int row) { return data.train.y()[row] == y; })
                  ? y
                  : kNaN;
        }
        return targets;
      },
      static_cast<int>(index.metric()));
}

}  // namespace

Ballot::Ballot(const Dataset& data, const NeighbourIndex& index, bool by_distance)
    : data_(&data), index_(&index), by_distance_(by_distance), votes_(std::max(1, data.classes)) {}

void Ballot::clear() {
  std::ranges::fill(votes_, 0);
  total_ = 0;
  on_a_row_ = false;
}

void Ballot::add(const Neighbour& neighbour) {
  double weight = 1;
  if (by_distance_ && neighbour.gap == 0) on_a_row_ = true;
  if (by_distance_ && neighbour.gap > 0) weight = on_a_row_ ? 0 : 1 / index_->distance(neighbour.gap);
  const double y = data_->train.y()[neighbour.index];
  votes_[data_->classifies() ? static_cast<int>(y) : 0] += data_->classifies() ? weight : weight * y;
  total_ += weight;
}

void Ballot::write(const Prediction& out, int row) const {
  if (!data_->classifies()) {
    out.value()[row] = votes_[0] / total_;
    return;
  }
  std::tie(out.value()[row], out.lead()[row]) = decide(votes_, data_->class_weights);
  const double mass = std::inner_product(votes_.begin(), votes_.end(), data_->class_weights.begin(), 0.0);
  for (int c = 0; c < length(votes_); ++c) out.support()(row, c) = votes_[c] * data_->class_weights[c] / mass;
}

void Ballot::write(std::span<const Neighbour> neighbours, const Prediction& out, int row) {
  clear();
  for (const Neighbour& neighbour : neighbours) add(neighbour);
  write(out, row);
}

std::pair<double, double> decide(const Vector& votes, const Vector& class_weights) {
  int winner = 0;
  double top = 0;
  double second = 0;
  double mass = 0;
  for (int c = 0; c < length(votes); ++c) {
    const double vote = votes[c] * class_weights[c];
    winner = vote > top ? c : winner;
    second = std::max(second, std::min(top, vote));
    top = std::max(top, vote);
    mass += vote;
  }
  return {winner, (top - second) / mass};
}

KnnModel::KnnModel(const DatasetPtr& data, const Settings& settings)
    : Model(data, data->classifies() ? Loss::Brier : Loss::Squared),
      index(index_of(*data, settings.choice("metric"))),
      site_targets(targets_by_site(*data, index)),
      k(settings.whole("k")),
      by_distance(settings.choice("weights") == "distance") {}

std::vector<std::vector<Neighbour>> KnnModel::find(Block points, int count, int excluded) const {
  auto found = index.nearest(points, std::min(count + (excluded >= 0 ? 1 : 0), data().train.size()));
  for (int i = 0; excluded >= 0 && i < points.rows; ++i) {
    std::vector<Neighbour>& own = found[i];
    if (length(own) > 1) std::erase_if(own, [&](const Neighbour& n) { return n.index == excluded + i; });
    own.resize(std::min(count, length(own)));
  }
  return found;
}

void KnnModel::predict(Block features, const Prediction& out) const {
  Ballot votes = ballot();
  for (int i = 0; const std::vector<Neighbour>& neighbours : index.nearest(features, k))
    votes.write(neighbours, out, i++);
}

bool KnnModel::shares_work_on(const Sheet& sheet) const {
  return index.narrow() && (index.metric() == Norm::Manhattan || sheet.square());
}

Explanation KnnModel::explain(const Vector& features) const {
  const Rows& train = data().train;
  const std::vector<Neighbour> neighbours = find(Matrix::of_row(features), k)[0];
  const int shown = length(features) <= 4 ? length(features) : 0;  // a few of many would explain nothing
  Grid grid{{Tr::tr("rank"), Tr::tr("row")}, {}};
  for (int f = 0; f < shown; ++f) grid.header << "Δ " + data().encoding.features[f].name;
  grid.header << Tr::tr("distance") << Tr::tr("vote");
  Links links{features, {}};
  Ballot votes = ballot();
  for (const Neighbour& neighbour : neighbours) {
    votes.add(neighbour);
    links.rows.push_back(train.ids[neighbour.index]);
    if (length(grid.rows) == kExplainedRows) continue;
    QStringList& cells = grid.rows.emplace_back(
        QStringList{QString::number(links.rows.size()), QString::number(links.rows.back() + 1)});
    for (int f = 0; f < shown; ++f) cells << brief(train.features(neighbour.index, f) - features[f], 3);
    cells << brief(index.distance(neighbour.gap)) << data().target_label(train.y()[neighbour.index]);
  }
  const Prediction result(1, classes());
  votes.write(result, 0);
  QStringList counts;
  for (int c = 0; c < classes(); ++c) {
    if (votes.votes()[c] > 0)
      counts << Tr::tr("%1 for “%2”")
                    .arg(brief(votes.votes()[c] * data().class_weights[c], 3), data().labels[c].name);
  }
  const QString said = data().target_label(*result.value());
  return {{classes() > 0 ? Tr::tr("Votes: %1. “%2” wins.").arg(listed(counts), said)
                         : Tr::tr("The neighbours average %1.").arg(said)},
          {grid},
          {links}};
}

}  // namespace sx
