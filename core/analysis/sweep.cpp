#include "core/analysis/sweep.h"

#include "core/math/job.h"
#include "core/notes/training.h"
#include "core/training/run.h"

namespace sx {
namespace {

// The training rows in blocks that the split keeps together, up to about `most_rows`.
std::vector<std::vector<int>> training_blocks(const Plan& plan, int least, int most_rows) {
  const Dataset& data = *plan.data;
  auto blocks =
      blocks_under(data.rule, *data.table, data.train.ids, Random(plan.settings.seed, Stream::Folds));
  int kept = 0;
  for (int rows = 0; kept < length(blocks) && (rows < most_rows || kept < least); ++kept)
    rows += length(blocks[kept]);
  blocks.resize(kept);
  return blocks;
}

void sort_rows(std::vector<Partition>& folds) {
  for (Partition& fold : folds) {
    std::ranges::sort(fold.train);
    std::ranges::sort(fold.test);
  }
}

// Each fold is judged by the rows that follow its own.
std::vector<Partition> folds_in_time(const Plan& plan, int count, int most_rows) {
  std::vector<std::vector<int>> blocks = training_blocks(plan, count + 1, most_rows);
  if (length(blocks) <= count) throw Error(say::kTooFewForFolds, count, length(blocks));
  std::ranges::reverse(blocks);
  const auto cut = [&](int part) { return std::ssize(blocks) * part / (count + 1); };
  std::vector<Partition> folds(count);
  for (int f = 0; f < count; ++f) {
    for (int b = 0; b < cut(f + 2); ++b)
      std::ranges::copy(blocks[b], std::back_inserter(b < cut(f + 1) ? folds[f].train : folds[f].test));
  }
  sort_rows(folds);
  return folds;
}

// Each group goes to the fold that has the fewest rows.
std::vector<Partition> folds_of_groups(const Plan& plan, int count, int most_rows) {
  const std::vector<std::vector<int>> groups = training_blocks(plan, count, most_rows);
  if (length(groups) < count) throw Error(say::kTooFewGroups, count, length(groups));
  std::vector<Partition> folds(count);
  for (const std::vector<int>& group : groups) {
    const Partition* own =
        &*std::ranges::min_element(folds, {}, [](const Partition& fold) { return fold.test.size(); });
    for (Partition& fold : folds)
      std::ranges::copy(group, std::back_inserter(&fold == own ? fold.test : fold.train));
  }
  sort_rows(folds);
  return folds;
}

// Dealt out class by class, so that each fold has its share of each.
std::vector<Partition> random_folds(const Plan& plan, int count, int most_rows) {
  const Dataset& data = *plan.data;
  std::vector<int> rows = data.train.ids;
  Random(plan.settings.seed, Stream::Folds).shuffle(rows);
  rows.resize(std::min(length(rows), most_rows));
  if (length(rows) < count) throw Error(say::kTooFewForFolds, count, length(rows));
  std::vector<int> fold_of(data.table->rows(), -1);
  int dealt = 0;
  for (const std::vector<int>& stratum : strata_of(*data.table, data.roles, rows)) {
    for (const int row : stratum) fold_of[row] = dealt++ % count;
  }
  std::vector<Partition> folds(count);
  for (int f = 0; f < count; ++f) {
    for (const int row : data.train.ids) {
      if (fold_of[row] >= 0) (fold_of[row] == f ? folds[f].test : folds[f].train).push_back(row);
    }
  }
  return folds;
}

DatasetPtr prepare_again(const Plan& plan, const Partition& rows, int degree) {
  Preparation preparation = plan.data->preparation;
  if (degree > 0) preparation.terms.clear();
  if (degree > 0) preparation.degree = degree;
  return std::make_shared<Dataset>(plan.data->table, plan.data->roles, rows, preparation,
                                   plan.algorithm.linear);
}

}  // namespace

std::vector<Partition> make_folds(const Plan& plan, int count, int most_rows) {
  const Dataset& data = *plan.data;
  const auto deal =
      data.rule.ordered() ? folds_in_time : (data.rule.by == SplitBy::Group ? folds_of_groups : random_folds);
  std::vector<Partition> folds = deal(plan, count, most_rows);
  for (int f = 0; f < count; ++f) {
    folds[f].rule = data.rule;
    folds[f].validation = hold_out(folds[f].train, *data.table, data.roles, data.preparation.validation,
                                   data.rule, Random(plan.settings.seed, Stream::Validation, f + 1));
  }
  return folds;
}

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

Sweep sweep(const Plan& plan, const QString& parameter, const Vector& wanted, int folds, int most_rows) {
  const std::vector<Partition> partitions = make_folds(plan, folds, most_rows);
  Vector values = wanted;
  // The first fold has the fewest training rows.
  const bool counts_rows = parameter != kDegree && plan.settings.at(parameter).counts_rows;
  while (counts_rows && values.size() > 1 && values.back() > length(partitions[0].train)) values.pop_back();
  std::vector<std::vector<Score>> scores(folds, std::vector<Score>(values.size()));
  const bool one_pass = plan.algorithm.family != nullptr && parameter == plan.algorithm.main_parameter;
  const bool classifies = plan.data->classifies();
  std::atomic<int> done{0};
  const auto run_fold = [&](int f) {
    const Plan base =
        vary(plan, parameter, parameter == kDegree ? values.front() : values.back(), &partitions[f]);
    if (one_pass) scores[f] = plan.algorithm.family(base.data, base.settings, values, base.data->test, false);
    parallel_for(one_pass ? 0 : length(values), [&](int v) {
      {
        const QuietScope quiet;
        const ModelPtr model = fit(vary(base, parameter, values[v]));
        scores[f][v] = score_of(model->tally(model->data().test), model->data().test, classifies);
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

  Sweep result{parameter, folds, {}, 0};
  const auto merit = [&](const SweepPoint& p) {
    return std::pair(classifies ? std::round(p.mean * 1e9) : 0, -p.loss);
  };
  for (int v = 0; v < length(values); ++v) {
    Vector measured;
    double loss = 0;
    for (const std::vector<Score>& fold : scores) {
      measured.push_back(classifies ? fold[v].value : fold[v].loss);
      loss += fold[v].loss / folds;
    }
    const Summary summary = summarize(measured);
    result.points.push_back({values[v], summary.count == folds ? summary.mean : kNaN, summary.deviation,
                             std::isfinite(loss) ? loss : kInfinity});
    if (merit(result.points[v]) > merit(result.points[result.best])) result.best = v;
  }
  return result;
}

}  // namespace sx
