#include "core/models/unsupervised/unsupervised.h"

#include "core/math/job.h"

namespace sx {

QString Criterion::text(double of) const {
  if (share) return percent(of);
  return std::abs(of) >= 1e4 && std::abs(of) < 1e12 ? grouped(std::llround(of)).replace('-', u'−')
                                                    : brief(of);
}

std::vector<int> Clustering::sizes() const {
  std::vector<int> sizes(count);
  for (const int cluster : of_row) {
    if (cluster >= 0) ++sizes[cluster];
  }
  return sizes;
}

std::vector<int> Dendrogram::rows_under(int node) const {
  std::vector<int> found;
  for (std::vector<int> waiting{node}; !waiting.empty();) {
    const int next = waiting.back();
    waiting.pop_back();
    if (next < rows()) found.push_back(next);
    if (next >= rows())
      waiting.insert(waiting.end(), {merges[next - rows()].smaller, merges[next - rows()].larger});
  }
  return found;
}

ClusterModel::ClusterModel(DatasetPtr data, int count)
    : UnsupervisedModel(std::move(data), std::min(count, kMostClasses) + 1), count_(count) {
  for (int c = 0; c + 1 < classes(); ++c) labels_.push_back({QString::number(c + 1), 1.0 * c, c});
  labels_.push_back({Tr::tr("noise"), kNoise, kNoise});
}

void ClusterModel::predict(Block features, const Prediction& out) const {
  assign(features, out);
  for (double& value : std::span(out.value(), features.rows)) {
    if (value < 0 || value >= kMostClasses)
      value = value < 0 ? classes() - 1 : std::fmod(value, kMostClasses);
  }
}

void ClusterModel::assign_all(Block features,
                              const std::function<void(int, int, const Prediction&)>& use) const {
  parallel_blocks(features.rows, features.rows > 50'000 ? 32 * kBlockRows : kBlockRows,
                  [&](int start, int rows) {
                    const Prediction out(kBlockRows, classes());
                    for (int first = start; first < start + rows; first += kBlockRows) {
                      const int count = std::min(kBlockRows, start + rows - first);
                      assign(features.slice(first, count), out);
                      use(first, count, out);
                    }
                  });
}

std::vector<Column> ClusterModel::outputs(Block features) const {
  std::vector<Column> columns{{"cluster", Kind::Category, Vector(features.rows)}};
  for (int c = 0; c < count_; ++c) {
    columns[0].levels << QString::number(c + 1);
    if (soft()) columns.push_back({QString("p(%1)").arg(c + 1), Kind::Number, Vector(features.rows)});
  }
  columns[0].levels << "noise";
  const auto level = [this](double cluster) {
    return cluster >= 0 ? cluster : (cluster == kNoise ? count_ : kNaN);
  };
  if (features.data == data().train.features.data && !soft()) {
    std::transform(clustering()->of_row.begin(), clustering()->of_row.begin() + features.rows,
                   columns[0].values.begin(), level);
    return columns;
  }
  assign_all(features, [&](int first, int count, const Prediction& said) {
    std::transform(said.value(), said.value() + count, &columns[0].values[first], level);
    for (int c = 1; c < length(columns); ++c)
      std::copy_n(said.support().col(c - 1), count, &columns[c].values[first]);
  });
  return columns;
}

const Clustering* ClusterModel::clustering() const {
  return &cached([this] { return cluster_rows(); });
}

Clustering ClusterModel::cluster_rows() const {
  const Rows& rows = data().train;
  const size_t softened = soft() ? rows.size() : 0;
  Clustering found{count_,
                   std::vector<int>(rows.size()),
                   {},
                   std::vector<uint8_t>(softened),
                   std::vector<float>(softened)};
  assign_all(rows.features, [&](int first, int count, const Prediction& said) {
    std::transform(said.value(), said.value() + count, &found.of_row[first],
                   [](double v) { return static_cast<int>(v); });
    const Block support = said.support();
    for (int i = 0; i < count && softened > 0; ++i) {
      const int own = found.of_row[first + i];
      int rival = count_;  // the noise, which has no support
      for (int c = 0; c < count_; ++c) rival = c != own && support(i, c) > support(i, rival) ? c : rival;
      found.rival[first + i] = static_cast<uint8_t>(rival);
      found.doubt[first + i] = static_cast<float>(support(i, rival) / (support(i, rival) + support(i, own)));
    }
  });
  return found;
}

QString cluster_name(int cluster) {
  if (cluster == kUnreached) return Tr::tr("in no cluster yet");
  return cluster == kNoise ? Tr::tr("noise") : Tr::tr("cluster %1").arg(cluster + 1);
}

QString row_title(const Dataset& data, int row) {
  const QString name = row_name(data, row);
  return name[0].isDigit() ? Tr::tr("row %1").arg(name) : name;
}

const NeighbourIndex& training_index(const Dataset& data) {
  return data.cached([&] { return NeighbourIndex(data.train.features, Norm::Euclidean); });
}

const Scatter& feature_scatter(const Dataset& data) {
  return data.cached([&] { return scatter_of(data.train.features); });
}

double total_of(const Scatter& scatter) {
  double total = 0;
  for (int f = 0; f < scatter.size; ++f) total += scatter(f, f);
  return total;
}

}  // namespace sx
