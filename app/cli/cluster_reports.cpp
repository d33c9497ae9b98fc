#include "app/cli/cluster_reports.h"

#include "app/cli/terminal.h"
#include "core/analysis/clusters.h"
#include "core/math/random.h"
#include "core/models/unsupervised/silhouette.h"
#include "core/notes/training.h"

namespace sx {
namespace {

constexpr int kMostListed = 20;

QString by_feature(const Dataset& data, const Vector& values) {
  Members members;
  for (int f = 0; f < length(values); ++f)
    members.emplace_back(data.encoding.features[f].name, json(values[f]));
  return object(members);
}

void add_components(const Dataset& data, const Components& components, Members& members, QString& text) {
  QStringList entries;
  std::vector<QStringList> rows{{"component"}, {"share"}};
  const int listed = std::min(2 * kMostListed, data.train.features.cols);
  for (int f = 0; f < listed; ++f) rows.push_back({data.encoding.features[f].name});
  for (int c = 0; c < length(components.directions); ++c) {
    entries << object(
        {{"share", json(components.shares[c])}, {"loadings", by_feature(data, components.directions[c])}});
    rows[0] << QString::number(c + 1);
    rows[1] << percent(components.shares[c]);
    for (int f = 0; f < listed; ++f) rows[f + 2] << QString::number(components.directions[c][f], 'f', 4);
  }
  members.emplace_back("components", '[' + entries.join(",\n  ") + ']');
  text += columns_text(rows);
  if (listed < data.train.features.cols) text += "--json or --weights-csv gives every feature's loadings\n";
}

// About the clusters' own means, whatever the model.
double inertia_of(const Dataset& data, const Clustering& clustering) {
  const std::vector<int> sizes = clustering.sizes();
  double inertia = 0;
  for (int f = 0; f < data.train.features.cols; ++f) {
    const double* values = data.train.features.col(f);
    Vector sums(sizes.size());
    for (int row = 0; const int cluster : clustering.of_row)
      sums[std::max(0, cluster)] += (cluster >= 0 ? 1 : 0) * values[row++];
    for (int row = 0; const int cluster : clustering.of_row) {
      const double value = values[row++];
      if (cluster >= 0) inertia += std::pow(value - sums[cluster] / sizes[cluster], 2);
    }
  }
  return inertia;
}

void add_profiles(const UnsupervisedModel& model, Members& members, QString& text) {
  const Dataset& data = model.data();
  QStringList entries;
  for (const ClusterProfile& own : profiles_of(model)) {
    if (own.cluster == kNoise || length(entries) < kMostListed)
      text += printable(heading_of(own, data) + ". " + own.words) + '\n';
    if (own.cluster == kNoise) continue;
    Vector centre = own.mean;
    for (int f = 0; f < length(centre); ++f) centre[f] = data.encoding.features[f].scale.invert(centre[f]);
    entries << object({{"cluster", json(own.cluster + 1)},
                       {"rows", json(own.rows)},
                       {"description", json(own.words)},
                       {"centre", by_feature(data, centre)}});
  }
  if (const int more = model.clustering()->count - kMostListed; more > 0)
    text += QString("and %1 more clusters\n").arg(grouped(more));
  members.emplace_back("clusters", '[' + entries.join(",\n  ") + ']');
}

}  // namespace

void add_findings(const UnsupervisedModel& model, Members& members, QString& text) {
  const Dataset& data = model.data();
  const Criterion criterion = model.criterion();
  Members train{{criterion.name, json(criterion.value)}};
  QString line = criterion.title.toLower() + ' ' + criterion.text(criterion.value);
  const auto add = [&](const QString& name, double value) {
    train.emplace_back(name, json(value));
    if (!std::isnan(value)) line += ", " + name + ' ' + brief(value, 6);
  };
  if (model.components() != nullptr) add_components(data, *model.components(), members, text);
  if (const Clustering* clustering = model.clustering()) {
    add_profiles(model, members, text);
    if (criterion.name != "inertia")
      add("inertia", clustering->count > 0 ? inertia_of(data, *clustering) : kNaN);
    if (!std::isnan(model.bic())) add("bic", model.bic());
    const Silhouettes& silhouettes = silhouettes_of(model);
    add("silhouette", silhouettes.mean);
    if (silhouettes.sampled) line += QString(" (on %1 rows)").arg(grouped(length(silhouettes.rows)));
    train.insert(train.end(),
                 {{"silhouette_rows", json(length(silhouettes.rows))},
                  {"clusters", json(clustering->count)},
                  {"noise", json(static_cast<qint64>(std::ranges::count(clustering->of_row, kNoise)))}});
    if (data.roles.known >= 0) add("adjusted_rand", match_of(model).agreement);
  }
  members.emplace_back("train", object(train));
  text += line + '\n';
}

Report cluster_sweep_report(const Plan& plan, const QString& parameter, const Vector& values) {
  const ClusterSweep sweep = sweep_clusters(plan, parameter, values, kMostRows);
  if (sweep.fits.empty()) throw Error(say::kClustersAboveRows, values[0], sweep.rows);
  const QString criterion = sweep.fits[0].criterion.name;
  const bool likely = sweep.by_bic;
  QStringList points;
  std::vector<QStringList> rows{{parameter, "found", criterion, "silhouette", likely ? "bic" : ""}};
  for (const ClusterFit& fit : sweep.fits) {
    Members own{{"value", json(fit.value)},
                {"clusters", json(fit.clusters)},
                {criterion, json(fit.criterion.value)},
                {"silhouette", json(fit.silhouette)}};
    if (likely) own.emplace_back("bic", json(fit.bic));
    points << object(own);
    rows.push_back({exact(fit.value), grouped(fit.clusters), brief(fit.criterion.value, 6),
                    brief(fit.silhouette), likely ? brief(fit.bic, 6) : ""});
  }
  const double best = sweep.best >= 0 ? sweep.fits[sweep.best].value : kNaN;
  const QString measure = likely ? "bic" : "silhouette";
  return {
      document({{"model", json(plan.algorithm.name)},
                {"parameter", json(parameter)},
                {"measure", json(measure)},
                {"best", json(best)},
                {"points", '[' + points.join(",\n  ") + ']'}}),
      columns_text(rows) +
          (sweep.best >= 0 ? QString("best %1: %2 = %3\n").arg(measure, parameter, exact(best)) : QString())};
}

}  // namespace sx
