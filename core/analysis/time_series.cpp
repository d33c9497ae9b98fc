#include "core/analysis/time_series.h"

#include "core/analysis/folds.h"
#include "core/notes/diagnosis.h"
#include "core/training/run.h"

namespace sx {
namespace {

// Neighbours in time differ by clearly less than any two rows do.
bool follows_time(const Dataset& data, int column) {
  const Vector& times = data.table->columns[column].values;
  std::vector<int> order = even_sample(data.train.size(), 50'000);
  std::erase_if(order, [&](int i) { return std::isnan(times[data.train.ids[i]]); });
  if (length(order) < 20) return false;
  const auto roughness = [&] {
    double sum = 0;
    for (int i = 1; i < length(order); ++i) {
      const double step = std::abs(data.train.y()[order[i]] - data.train.y()[order[i - 1]]);
      sum += data.classifies() ? std::min(step, 1.0) : step;
    }
    return sum;
  };
  Random(0).shuffle(order);
  const double at_random = roughness();
  std::ranges::stable_sort(order, {}, [&](int i) { return times[data.train.ids[i]]; });
  return roughness() < 0.8 * at_random;
}

// A log or a panel, whose dates stand in order, or in a few runs of it.
bool is_in_order(const Vector& times) {
  int rises = 0, falls = 0;
  for (int i = 1; i < length(times); ++i) {
    rises += times[i] > times[i - 1] ? 1 : 0;
    falls += times[i] < times[i - 1] ? 1 : 0;
  }
  return std::max(rises, falls) >= 10 * std::max(1, std::min(rises, falls));
}

}  // namespace

bool is_split_across_time(const Setup& setup) {
  const Dataset& data = setup.data();
  if (data.rule.by != SplitBy::Random || data.test.size() == 0) return false;
  return data.cached([&] {
    const int column = time_column(*data.table);
    return column >= 0 && column != data.roles.target &&
           10 * data.table->columns[column].missing() < data.table->rows() &&
           (is_in_order(data.table->columns[column].values) || follows_time(data, column));
  });
}

double score_in_time(const Setup& setup, const Plan& plan) {
  const Dataset& data = *plan.data;
  const Experiment& experiment = setup.experiment;
  try {
    const Partition rows =
        partition_rows(*data.table, *data.table, data.roles, {experiment.split.test, SplitBy::Time},
                       data.preparation.validation, experiment.seed);
    const Plan earlier = on_rows(plan, rows);
    return metric_of(plan.metric(), *fit(earlier), earlier.data->test);
  } catch (const Error&) {
    return kNaN;  // the earlier rows may hold one class alone
  }
}

Note flattered_by_time(Metric metric, double at_random, double in_time) {
  if (!(sense_of(metric) > 0 ? at_random - in_time > 0.03 : in_time > 1.15 * at_random)) return {};
  const auto text = [&](double score) {
    return (is_share(metric) ? QString() : metric_title(metric) + ' ') + metric_text(metric, score);
  };
  return Note(say::kFlatteredByTime, text(at_random), text(in_time)).with({{"split", "time"}});
}

}  // namespace sx
