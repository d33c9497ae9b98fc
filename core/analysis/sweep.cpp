#include "core/analysis/sweep.h"

#include "core/math/job.h"
#include "core/notes/training.h"
#include "core/training/run.h"

namespace sx {
namespace {

constexpr int kScoredRows = 2000;  // of a fold's own training rows

struct FoldScore {
  double value = kNaN, loss = kNaN, train = kNaN;
};
using FoldScores = std::vector<std::vector<FoldScore>>;  // by fold, then by value

// R² on a small fold is mostly that fold's own spread.
Metric swept_metric(const Plan& plan) { return plan.metric() == Metric::R2 ? Metric::Mse : plan.metric(); }
bool is_tallied(Metric metric) { return metric == Metric::Accuracy || metric == Metric::Mse; }
double tallied(Metric metric, Score score) { return metric == Metric::Mse ? score.loss : score.value; }

FoldScore fold_score(const Plan& plan, Metric metric, bool with_train) {
  const ModelPtr model = fit(plan);
  const Dataset& data = model->data();
  const double train = with_train ? metric_of(metric, *model, data.train.sample(kScoredRows)) : kNaN;
  if (!is_tallied(metric)) return {metric_of(metric, *model, data.test), 0, train};
  const Score score = score_of(model->tally(data.test), data.test, data.classifies());
  return {tallied(metric, score), score.loss, train};
}

// The loss decides between equal accuracies.
std::pair<double, double> merit_of(const SweepPoint& point, Metric metric) {
  if (std::isnan(point.mean)) return {-kInfinity, 0};
  return {is_share(metric) ? std::round(point.mean * 1e9) : sense_of(metric) * point.mean, -point.loss};
}

Sweep summary_of(const QString& parameter, const Vector& values, const FoldScores& scores, Metric metric) {
  Sweep result{parameter, length(scores), {}, 0, metric};
  for (int v = 0; v < length(values); ++v) {
    Vector measured;
    double loss = 0, train = 0;
    for (const std::vector<FoldScore>& fold : scores) {
      measured.push_back(fold[v].value);
      loss += fold[v].loss / result.folds;
      train += fold[v].train / result.folds;
    }
    // A fold that lacks a class has no AUC, for any value alike.
    const Summary summary = summarize(measured);
    const bool whole = summary.count == result.folds || (summary.count > 0 && !is_tallied(metric));
    result.points.push_back({values[v], whole ? summary.mean : kNaN, summary.deviation,
                             std::isfinite(loss) ? loss : kInfinity, train});
    if (merit_of(result.points[v], metric) > merit_of(result.points[result.best], metric)) result.best = v;
  }
  return result;
}

DatasetPtr prepare_again(const Plan& plan, const Partition& rows, int degree) {
  Preparation preparation = plan.data->preparation;
  if (degree > 0) preparation.terms.clear();
  if (degree > 0) preparation.degree = degree;
  return std::make_shared<Dataset>(plan.data->table, plan.data->roles, rows, preparation,
                                   plan.algorithm.linear);
}

}  // namespace

std::vector<Parameter> sweepable(const Plan& plan) {
  std::vector<Parameter> all;
  if (plan.algorithm.linear) {
    const double most = highest_degree(plan.data->encoding, plan.data->classifies() ? 10 : 15);
    all.push_back(
        {.name = kDegree,
         .label = Tr::tr("Degree"),
         .help = Tr::tr("Products of the features up to this power become terms, so the fit can bend."),
         .role = Role::Complexity,
         .default_value = 1,
         .valid = {1, 15},
         .slider = {1, most},
         .whole = true,
         .flexibility = 1,
         .value = static_cast<double>(plan.data->terms.degree())});
  }
  std::ranges::copy_if(plan.settings.table, std::back_inserter(all),
                       [](const Parameter& p) { return p.choices.empty() && p.shown; });
  return all;
}

std::vector<Parameter> tunable(const Plan& plan, bool flexible_only) {
  std::vector<Parameter> offered = sweepable(plan);
  std::erase_if(offered, [=](const Parameter& p) {
    return (flexible_only && p.flexibility == 0) || p.slider.size() <= 0;
  });
  std::ranges::stable_partition(offered, [](const Parameter& p) { return p.flexibility != 0; });
  std::ranges::stable_partition(offered, [&](const Parameter& p) {
    return p.name == plan.algorithm.main_parameter && p.flexibility != 0;
  });
  return offered;
}

std::optional<Parameter> main_parameter(const Plan& plan) {
  const std::vector<Parameter> all = sweepable(plan);
  const auto found = std::ranges::find(all, plan.algorithm.main_parameter, &Parameter::name);
  if (all.empty()) return {};
  return found != all.end() ? *found : all[0];
}

Vector values_across(const Parameter& parameter, int count) {
  const Range& range = parameter.slider;
  const bool every = parameter.whole && range.size() < 2 * count;
  if (every) count = static_cast<int>(range.size()) + 1;
  Vector values;
  for (int i = 0; i < count; ++i) {
    const double share = count > 1 ? i / (count - 1.0) : 0;
    double value = parameter.logarithmic && !every && range.low > 0
                       ? range.low * std::pow(range.high / range.low, share)
                       : range.at(share);
    value = parameter.whole ? std::round(value)
                            : QString::number(value, 'g', i == 0 || i == count - 1 ? 6 : 3).toDouble();
    if (values.empty() || value > values.back()) values.push_back(value);
  }
  return values;
}

std::pair<QString, Vector> parse_sweep(const Plan& plan, const QString& text) {
  const std::vector<Parameter> all = sweepable(plan);
  const auto found = std::ranges::find(all, text.section('=', 0, 0), &Parameter::name);
  if (found == all.end()) throw UsageError(say::kBadRange, text);
  Parameter parameter = *found;
  const QString spelled = text.section('=', 1);
  Vector values;
  if (const QStringList ends = spelled.split(".."); ends.size() == 2) {
    parameter.slider = {parameter.parse(ends[0]), parameter.parse(ends[1])};
    if (parameter.slider.size() < 0) throw UsageError(say::kBadRange, text);
    values = values_across(parameter, parameter.whole && parameter.slider.size() < 500 ? 250 : 21);
  } else {
    for (const QString& item : split_list(spelled)) values.push_back(parameter.parse(item));
    values = spelled.isEmpty() ? values_across(parameter, 21) : distinct_values(values, length(values));
  }
  if (values.empty()) throw UsageError(say::kBadRange, text);
  return {parameter.name, values};
}

Plan vary(const Plan& plan, const QString& parameter, double value, const Partition* rows) {
  Options options = plan.settings.given();
  const bool degree = parameter == kDegree;
  if (!degree) options[parameter] = exact(value);
  if (!degree && rows == nullptr) return replan(plan, plan.data, options);
  return replan(plan,
                prepare_again(plan, rows != nullptr ? *rows : plan.data->partition(),
                              degree ? static_cast<int>(value) : 0),
                options);
}

Sweep sweep(const Plan& plan, const QString& parameter, const Vector& wanted, int folds, int most_rows,
            bool with_train) {
  const std::vector<Partition> partitions = make_folds(plan, folds, most_rows);
  Vector values = wanted;
  // The first fold has the fewest training rows.
  const bool counts_rows = parameter != kDegree && plan.settings.at(parameter).counts_rows;
  while (counts_rows && values.size() > 1 && values.back() > length(partitions[0].train)) values.pop_back();
  const Metric metric = swept_metric(plan);
  FoldScores scores(folds, std::vector<FoldScore>(values.size()));
  const bool one_pass = plan.algorithm.family != nullptr && parameter == plan.algorithm.main_parameter &&
                        is_tallied(metric) && !plan.judging.threshold;
  std::atomic<int> done{0};
  const auto run_fold = [&](int f) {
    const Plan base =
        vary(plan, parameter, parameter == kDegree ? values.front() : values.back(), &partitions[f]);
    const Rows own = with_train ? base.data->train.sample(kScoredRows) : Rows{};
    if (one_pass) {
      const auto tested = plan.algorithm.family(base.data, base.settings, values, base.data->test, false);
      const auto trained = with_train ? plan.algorithm.family(base.data, base.settings, values, own, false)
                                      : std::vector<Score>(values.size());
      for (int v = 0; v < length(values); ++v)
        scores[f][v] = {tallied(metric, tested[v]), tested[v].loss, tallied(metric, trained[v])};
    }
    parallel_for(one_pass ? 0 : length(values), [&](int v) {
      {
        const QuietScope quiet;
        scores[f][v] = fold_score(vary(base, parameter, values[v]), metric, with_train);
      }
      report_progress(static_cast<double>(++done) / (folds * length(values)));
    });
  };
  // Large folds go one at a time, to hold one prepared copy of the table and not one for each core.
  if (length(partitions.back().train) < 100'000) {
    parallel_for(folds, run_fold);
  } else {
    for (int f = 0; f < folds; ++f) run_fold(f);
  }
  return summary_of(parameter, values, scores, metric);
}

std::vector<Sweep> sweep_pair(const Plan& plan, const std::pair<QString, Vector>& first,
                              const std::pair<QString, Vector>& second, int folds, int most_rows,
                              const std::function<void(const std::vector<Sweep>&)>& found) {
  std::vector<Sweep> sweeps;
  for (const double value : second.second) {
    {
      const QuietScope quiet;
      Plan fixed = vary(plan, second.first, value);
      fixed.judging.metric = plan.metric();
      sweeps.push_back(sweep(fixed, first.first, first.second, folds, most_rows));
    }
    report_progress(static_cast<double>(length(sweeps)) / length(second.second));
    if (found) found(sweeps);
  }
  return sweeps;
}

int best_of(const std::vector<Sweep>& sweeps) {
  const auto best = std::ranges::max_element(
      sweeps, {}, [](const Sweep& one) { return merit_of(one.points[one.best], one.metric); });
  return static_cast<int>(best - sweeps.begin());
}

Sweep learning_curve(const Plan& plan, int folds, int most_rows) {
  const std::vector<Partition> partitions = make_folds(plan, folds, most_rows);
  const int all = length(partitions[0].train);
  const Parameter* neighbours = plan.settings.find(plan.algorithm.main_parameter);
  const int least = std::max(
      {8, 3 * plan.data->classes,
       neighbours != nullptr && neighbours->counts_rows ? 2 * static_cast<int>(neighbours->value) : 0});
  Vector sizes;
  for (const double share : {1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 4.0, 1 / 2.0, 3 / 4.0, 1.0})
    if (share * all >= least || share == 1) sizes.push_back(std::round(share * all));
  // Defaults follow the size of the table, but the question is about this very model.
  Options settled;
  for (const Parameter& parameter : tunable(plan, true))
    if (parameter.name != kDegree && !parameter.counts_rows) settled[parameter.name] = parameter.text();
  settled.merge(Options(plan.settings.given()));
  const Plan fixed = replan(plan, plan.data, settled);
  const Metric metric = swept_metric(plan);
  FoldScores scores(folds, std::vector<FoldScore>(sizes.size()));
  parallel_for_with_progress(folds * length(sizes), [&](int task) {
    const QuietScope quiet;
    const int f = task % folds, size = task / folds;
    scores[f][size] =
        fold_score(on_rows(fixed, thinned(partitions[f], plan, static_cast<int>(sizes[size]))), metric, true);
  });
  return summary_of("rows", sizes, scores, metric);
}

bool still_learning(const Sweep& curve) {
  const SweepPoint& last = curve.points.back();
  const SweepPoint& half = curve.points[std::max(0, length(curve.points) - 3)];
  const double noticeable = curve.metric > Metric::R2 ? 0.02 * last.mean : 0.003;
  // More rows can at best close the gap to the training score.
  const double gained = sense_of(curve.metric) * (last.mean - half.mean);
  const double gap = sense_of(curve.metric) * (last.train - last.mean);
  return std::fmin(gained, gap) > std::max(noticeable, last.deviation / std::sqrt(curve.folds) / 2);
}

}  // namespace sx
