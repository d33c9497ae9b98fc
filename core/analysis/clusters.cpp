#include "core/analysis/clusters.h"

#include "core/math/job.h"
#include "core/math/random.h"
#include "core/models/unsupervised/silhouette.h"
#include "core/training/run.h"

namespace sx {
namespace {

constexpr int kMostTraits = 4;
constexpr double kClearEffect = 0.35;
constexpr int kTypicalRows = 3;

std::vector<Trait> traits_of(const Dataset& data, const Vector& mean) {
  const std::vector<Summary>& all = feature_summaries(data);
  const auto effect = [&](int f) {
    return all[f].deviation > 0 ? (mean[f] - all[f].mean) / all[f].deviation : 0;
  };
  std::vector<int> order = indices(length(mean));
  std::ranges::stable_sort(order, std::greater{}, [&](int f) { return std::abs(effect(f)); });
  std::vector<Trait> traits;
  std::vector<int> inputs;
  for (const int f : order) {
    const Feature& feature = data.encoding.features[f];
    // A category is described by the level that the cluster has, not by those that it lacks.
    if (length(traits) == kMostTraits || (feature.level >= 0 && effect(f) <= 0) ||
        index_in(inputs, feature.input) < length(traits))
      continue;
    const auto text = [&](double scaled) {
      const Input& input = data.encoding.inputs[feature.input];
      const double value = feature.scale.invert(scaled);
      if (feature.level >= 0) return percent(value);
      if (input.part != DatePart::None)
        return input.part == DatePart::Moment && all[f].deviation * feature.scale.scale > 10
                   ? position_text(DatePart::Day, value)
                   : input.label(value);
      const double rounded = std::abs(value) < 1e-9 * all[f].deviation * feature.scale.scale ? 0 : value;
      return std::abs(value) >= 1000 && std::abs(value) < 1e12
                 ? QString::number(std::llround(value)).replace('-', u'−')
                 : brief(rounded, 3);
    };
    traits.push_back({f, effect(f), text(mean[f]), text(all[f].mean)});
  }
  return traits;
}

QString words_for(const Dataset& data, const std::vector<Trait>& traits) {
  QStringList parts;
  for (const Trait& trait : traits) {
    const Feature& feature = data.encoding.features[trait.feature];
    const Input& input = data.encoding.inputs[feature.input];
    if (std::abs(trait.effect) < kClearEffect) continue;
    const bool dated = input.part != DatePart::None;
    const QString pattern =
        feature.level >= 0
            ? Tr::tr("often %1 (%2, overall %3)")
            : (trait.effect > 0
                   ? (dated ? Tr::tr("late %1 (%2, overall %3)") : Tr::tr("high %1 (%2, overall %3)"))
                   : (dated ? Tr::tr("early %1 (%2, overall %3)") : Tr::tr("low %1 (%2, overall %3)")));
    parts << pattern.arg(feature.name.left(60), trait.own, trait.overall);
  }
  if (parts.empty()) return Tr::tr("Its means are close to those of all the rows.");
  const QString words = parts.join(Tr::tr("; "));
  return Tr::tr("%1.").arg(words[0].toUpper() + words.mid(1));
}

std::vector<ClusterProfile> profile(const Dataset& data, const Clustering& clustering) {
  const std::vector<int> sizes = clustering.sizes();
  std::vector<int> chosen = indices(clustering.count);
  std::ranges::stable_sort(chosen, std::greater{}, [&](int c) { return sizes[c]; });
  chosen.resize(std::min(length(chosen), kMostClasses));
  std::ranges::sort(chosen);
  chosen.push_back(kNoise);
  std::vector<int> slots(clustering.count - kUnreached, -1);
  for (int slot = 0; const int cluster : chosen) slots[cluster - kUnreached] = slot++;
  std::vector<std::vector<int>> members(chosen.size());
  for (int row = 0; const int cluster : clustering.of_row) {
    if (const int slot = slots[cluster - kUnreached]; slot >= 0) members[slot].push_back(row);
    ++row;
  }

  std::vector<ClusterProfile> profiles(chosen.size());
  parallel_for(length(chosen), [&](int slot) {
    const std::vector<int>& rows = members[slot];
    ClusterProfile& own = profiles[slot] = {chosen[slot], length(rows)};
    if (rows.empty()) return;
    const Matrix x = gather_rows(data.train.features, rows);
    for (int f = 0; f < x.cols; ++f) own.mean.push_back(kernel::sum(x.col(f), x.rows) / x.rows);
    own.traits = traits_of(data, own.mean);
    own.words = words_for(data, own.traits);
    const Matrix gaps(x.rows, 1);
    kernel::squared_gaps(x, own.mean.data(), gaps);
    while (length(own.typical) < std::min(kTypicalRows, x.rows)) {
      const int nearest = kernel::position_of_least(gaps.data, x.rows);
      own.typical.push_back(data.train.ids[rows[nearest]]);
      gaps(nearest, 0) = kInfinity;
    }
  });
  std::erase_if(profiles, [](const ClusterProfile& own) { return own.rows == 0; });
  return profiles;
}

}  // namespace

const std::vector<ClusterProfile>& profiles_of(const UnsupervisedModel& model) {
  return model.cached([&] {
    return model.clustering() != nullptr ? profile(model.data(), *model.clustering())
                                         : std::vector<ClusterProfile>{};
  });
}

QString heading_of(const ClusterProfile& profile, const Dataset& data) {
  const QString name = cluster_name(profile.cluster);
  return (profile.rows == 1 ? Tr::tr("%1: %2 row (%3)") : Tr::tr("%1: %2 rows (%3)"))
      .arg(name[0].toUpper() + name.mid(1), grouped(profile.rows),
           percent(1.0 * profile.rows / data.train.size()));
}

LabelMatch match_of(const UnsupervisedModel& model) {
  const KnownLabels& known = known_labels(model.data());
  LabelMatch match;
  if (known.labels.empty() || model.clustering() == nullptr) return match;
  Vector labelled(known.labels.size());
  for (int row = 0; const int cluster : model.clustering()->of_row) {
    if (const int label = known.of_row[row++]; label >= 0 && cluster != kUnreached) {
      ++match.counts.try_emplace(cluster, labelled.size()).first->second[label];
      ++labelled[label];
    }
  }
  // Pairs of rows that share a cluster, a label, or both.
  const auto pairs = [](double rows) { return rows * (rows - 1) / 2; };
  double both = 0;
  double clustered = 0;
  double alike = 0;
  for (const auto& [cluster, counts] : match.counts) {
    for (const int count : counts) both += pairs(count);
    clustered += pairs(std::reduce(counts.begin(), counts.end()));
  }
  for (const double count : labelled) alike += pairs(count);
  const double expected = clustered * alike / pairs(std::reduce(labelled.begin(), labelled.end()));
  const double most = (clustered + alike) / 2;
  if (std::ranges::count(model.clustering()->of_row, kUnreached) == 0)
    match.agreement = most == expected ? 1 : (both - expected) / (most - expected);
  return match;
}

ClusterSweep sweep_clusters(const Plan& plan, const QString& parameter, const Vector& values, int most_rows,
                            const std::function<void(const ClusterSweep&)>& found) {
  DatasetPtr data = plan.data;
  if (data->train.size() > most_rows) {
    std::vector<int> ids = scattered_sample(data->train.size(), most_rows);
    for (int& id : ids) id = data->train.ids[id];
    data = std::make_shared<Dataset>(*data, data->rows_of(*data->table, ids));
  }
  Options options = plan.settings.given();
  for (const QString& moot : plan.settings.at(parameter).resets) options.erase(moot);
  ClusterSweep sweep{.rows = data->train.size()};
  double best = -kInfinity;
  for (int done = 0; const double value : values) {
    report_progress(1.0 * done++ / length(values));
    if (plan.settings.at(parameter).counts_rows && value > sweep.rows) continue;
    const QuietScope quiet;
    options[parameter] = exact(value);
    const ModelPtr fitted = fit(replan(plan, data, options));
    const UnsupervisedModel& model = *as_unsupervised(*fitted);
    const ClusterFit& own = sweep.fits.emplace_back(
        ClusterFit{value, model.criterion(), model.clustering() != nullptr ? model.clustering()->count : 0,
                   silhouettes_of(model).mean, model.collapsed() ? kNaN : model.bic()});
    sweep.by_bic = !std::isnan(model.bic());
    if (const double merit = sweep.by_bic ? -own.bic : own.silhouette; merit > best)
      std::tie(best, sweep.best) = std::pair(merit, length(sweep.fits) - 1);
    if (found) found(sweep);
  }
  return sweep;
}

Table table_with_outputs(const UnsupervisedModel& model) {
  const Dataset& data = model.data();
  Table table = *data.table;
  for (Column& column : model.outputs(data.train.features)) {
    const Vector own = std::exchange(column.values, Vector(table.rows(), kNaN));
    for (int i = 0; i < length(own); ++i) column.values[data.train.ids[i]] = own[i];
    while (table.names().contains(column.name)) column.name += '_';
    table.columns.push_back(std::move(column));
  }
  return table;
}

}  // namespace sx
