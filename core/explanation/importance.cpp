#include "core/explanation/importance.h"

#include "core/explanation/columns.h"
#include "core/math/job.h"

namespace sx {
namespace {

constexpr int kShuffles = 5;

// Shuffles the features in place, and puts them back.
void measure(Importance& importance, const Model& model, const Rows& rows, const Matrix& work, Metric metric,
             double own) {
  std::vector<int> features;
  for (const int place : importance.columns)
    std::ranges::copy(features_of_column(model.data(), place), std::back_inserter(features));
  std::vector<int> order = indices(rows.size());
  Vector losses;
  for (int shuffle = 0; shuffle < kShuffles; ++shuffle) {
    Random(shuffle, Stream::Shuffle, importance.columns[0]).shuffle(order);
    for (const int f : features)
      std::ranges::transform(order, work.col(f), [from = rows.features.col(f)](int i) { return from[i]; });
    losses.push_back(sense_of(metric) * (own - metric_of(metric, predict_for(metric, model, work),
                                                         rows.targets(), sought_class(model.data()))));
  }
  for (const int f : features) std::copy_n(rows.features.col(f), rows.size(), work.col(f));
  const Summary summary = summarize(losses);
  importance.mean = summary.mean;
  importance.deviation = summary.deviation;
}

}  // namespace

std::vector<Importance> Importances::ranked() const {
  std::vector<Importance> all = columns;
  for (const Importance& group : groups) {
    std::erase_if(
        all, [&](const Importance& one) { return std::ranges::count(group.columns, one.columns[0]) > 0; });
    all.push_back(group);
  }
  std::ranges::stable_sort(all, std::greater{}, &Importance::mean);
  return all;
}

Importances importances_of(const Model& model, Metric metric, double effort) {
  const Dataset& data = model.data();
  const int columns = length(data.roles.features);
  const Rows rows = data.held_out().sample(
      static_cast<int>(std::clamp(effort / (model.cost() + 500) / columns / kShuffles, 100.0, 50'000.0)));
  // These rows may hold one class alone, or one value.
  if (std::isnan(metric_of(metric, model, rows))) metric = data.classifies() ? Metric::LogLoss : Metric::Rmse;
  Importances result{metric, rows.size()};
  std::vector<Importance*> all;
  for (int place = 0; place < columns; ++place) result.columns.push_back({{place}});
  for (const std::vector<int>& group : near_duplicates(data)) result.groups.push_back({group});
  for (std::vector<Importance>* some : {&result.columns, &result.groups})
    for (Importance& importance : *some) all.push_back(&importance);
  const double own = metric_of(metric, model, rows);
  const int tasks = std::min(length(all), 4 * thread_count());
  parallel_for_with_progress(tasks, [&](int task) {
    const QuietScope quiet;
    const Matrix work = gather_rows(rows.features, indices(rows.size()));
    for (int i = task; i < length(all); i += tasks) measure(*all[i], model, rows, work, metric, own);
  });
  return result;
}

QString name_of(const Importance& importance, const Dataset& data) {
  QStringList names;
  for (const int place : importance.columns) names << data.table->columns[data.roles.features[place]].name;
  return names.join(" + ");
}

}  // namespace sx
