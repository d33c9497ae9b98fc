#include "core/training/giveaways.h"

#include <QRegularExpression>

#include <map>

#include "core/math/job.h"
#include "core/notes/preparing.h"
#include "core/notes/training.h"
#include "core/training/run.h"

namespace sx {
namespace {

constexpr int kLeastRows = 30;
constexpr int kSampledRows = 3000;
constexpr int kGlancedRows = 64;  // on which most columns are cleared

// A skill is 1 less the errors as a share of a constant answer's.
constexpr double kReproduces = 0.98;     // for classes
constexpr double kFollowsRanks = 0.999;  // for amounts
constexpr double kNear = 0.85;
constexpr double kNearAmounts = 0.95;

using Pairs = std::vector<std::pair<double, double>>;  // a column's value and the target, in order

Pairs pairs_of(const Dataset& data, int column, std::span<const int> rows) {
  Pairs pairs;
  for (const int row : rows) {
    const double value = data.table->columns[column].values[row];
    pairs.emplace_back(std::isnan(value) ? -kInfinity : value,
                       data.table->columns[data.roles.target].values[row]);
  }
  std::ranges::stable_sort(pairs, {}, &Pairs::value_type::first);
  return pairs;
}

// Where each row is given the class of the one before it, a stray row makes two errors.
double class_skill(const Pairs& pairs, bool numeric) {
  std::map<double, int> counts;
  double changes = 0;
  for (int i = 0; i < length(pairs); ++i) {
    ++counts[pairs[i].second];
    const bool same_value = i > 0 && pairs[i].first == pairs[i - 1].first;
    const bool alone = !same_value && (i + 1 == length(pairs) || pairs[i].first != pairs[i + 1].first);
    if (i > 0 && (same_value || numeric) && pairs[i].second != pairs[i - 1].second) ++changes;
    if (alone && !numeric) ++changes;
  }
  double expected = length(pairs);
  for (const auto& [label, count] : counts) expected -= 1.0 * count * count / length(pairs);
  return expected > 0 ? 1 - std::max(0.0, changes - (numeric ? length(counts) - 1 : 0)) / expected : 1;
}

// Spearman's correlation squared, which a logarithm or any other rising function of the target keeps at 1.
double rank_skill(Pairs pairs) {
  const auto rank = [&](double Pairs::value_type::* side) {
    std::ranges::sort(pairs, {}, side);
    for (int first = 0, end = 0; first < length(pairs); first = end) {
      while (end < length(pairs) && pairs[end].*side == pairs[first].*side) ++end;
      for (int i = first; i < end; ++i) pairs[i].*side = (first + end - length(pairs)) / 2.0;
    }
  };
  std::erase_if(pairs, [](const auto& pair) { return std::isinf(pair.first); });
  rank(&Pairs::value_type::first);
  rank(&Pairs::value_type::second);
  double both = 0, own = 0, target = 0;
  for (const auto& [x, y] : pairs) {
    both += x * y;
    own += x * x;
    target += y * y;
  }
  return length(pairs) >= kLeastRows / 2 && own * target > 0 ? both * both / (own * target) : 0;
}

double skill_of(const Dataset& data, int column, std::span<const int> rows) {
  const Kind kind = data.table->columns[column].kind;
  if (data.classifies())
    return class_skill(pairs_of(data, column, rows), data.table->columns[column].numeric());
  return kind == Kind::Number ? rank_skill(pairs_of(data, column, rows)) : 0;
}

// A measurement that parts the classes is what a textbook's table is made of. A flag is not, nor an amount
// that is blank or the same for a whole class, nor one among many measurements that say far less.
bool is_suspect(const Dataset& data, int column, std::span<const int> rows) {
  const Column& own = data.table->columns[column];
  // Much rises steadily with time. A date that only one class has is another matter.
  static const QRegularExpression temporal(
      R"(^(t|time|date|day|week|month|quarter|year|period|age|hour|epoch|step)s?$)",
      QRegularExpression::CaseInsensitiveOption);
  if (own.kind == Kind::Date || (own.numeric() && own.name.contains(temporal)))
    return data.classifies() && own.missing() > 0;
  if (length(data.roles.features) > 4 && length(rows) >= 100) return true;
  if (!data.classifies()) return length(data.roles.features) > 1 && length(rows) >= 50;
  std::map<double, int> counts;
  for (const auto& [value, label] : pairs_of(data, column, rows)) ++counts[value];
  return !own.numeric() || length(counts) <= data.classes + 1 ||
         std::ranges::any_of(counts, [&](const auto& entry) { return 4 * entry.second > length(rows); });
}

// Looks for two to four columns that add up to the target; of two, one may be taken away instead.
class SumSearch {
 public:
  SumSearch(const Dataset& data, const std::vector<int>& rows) : data_(data), rows_(rows) {
    for (const int j : data.roles.features)
      if (data.table->columns[j].kind == Kind::Number) numbers_.push_back(j);
    const auto target = [&](int row) {
      const auto gaps = std::ranges::count_if(numbers_, [&](int j) { return std::isnan(value(j, row)); });
      return std::pair(-gaps, std::abs(value(data.roles.target, row)));
    };
    probe_ = *std::ranges::max_element(std::span(rows).first(std::min(length(rows), 100)), {}, target);
    tolerance_ = data.classifies() ? 1e-6 : 1e-3 * std::sqrt(data.train.target_variance);
  }

  bool find() {
    const int most =
        length(numbers_) <= 60 ? 4 : (length(numbers_) <= 200 ? 3 : (length(numbers_) <= 1000 ? 2 : 0));
    for (int size = 2; size <= most && size < length(data_.roles.features); ++size)
      if (extend(0, size, value(data_.roles.target, probe_))) return true;
    return false;
  }

  std::vector<std::pair<int, int>> terms;  // a column and its sign

 private:
  [[nodiscard]] double value(int column, int row) const { return data_.table->columns[column].values[row]; }

  [[nodiscard]] bool holds() const {
    int misses = 0, gaps = 0;
    for (const int row : rows_) {
      double rest = value(data_.roles.target, row);
      for (const auto& [column, sign] : terms) rest -= sign * value(column, row);
      gaps += std::isnan(rest) ? 1 : 0;
      if (std::abs(rest) > tolerance_ && 100 * ++misses > length(rows_)) return false;
    }
    return 2 * gaps < length(rows_);
  }

  bool extend(int first, int size, double rest) {
    if (length(terms) == size) return std::abs(rest) <= tolerance_ && holds();
    for (int i = first; i < length(numbers_); ++i) {
      for (int sign = 1; sign >= (size == 2 ? -1 : 1); sign -= 2) {
        terms.emplace_back(numbers_[i], sign);
        if (extend(i + 1, size, rest - sign * value(numbers_[i], probe_))) return true;
        terms.pop_back();
      }
    }
    return false;
  }

  const Dataset& data_;
  const std::vector<int>& rows_;
  std::vector<int> numbers_;
  int probe_ = 0;
  double tolerance_ = 0;
};

// Whether a straight or a local model of these columns does nearly as well, on a third of the rows.
bool come_near(const Dataset& data, const std::vector<int>& columns, const std::vector<int>& rows) {
  const double near = data.classifies() ? kNear : kNearAmounts;
  if (columns.empty() || std::ranges::any_of(columns, [&](int j) { return skill_of(data, j, rows) >= near; }))
    return true;
  Partition parts;
  for (int i = 0; i < std::min(length(rows), 1'000'000 / length(columns)); ++i)
    (i % 3 == 0 ? parts.test : parts.train).push_back(rows[i]);
  const QuietScope quiet;
  for (const Algorithm& algorithm : {algorithm_named(default_model(data.roles.task)), knn_algorithm()}) {
    const auto rest =
        std::make_shared<Dataset>(data.table, Roles{data.roles.target, data.roles.task, columns}, parts,
                                  Preparation{}, algorithm.linear);
    const double score =
        score_of(fit({algorithm, rest, resolve_settings(algorithm, *rest, {}, 0)})->tally(rest->test),
                 rest->test, data.classifies())
            .value;
    const double chance = data.classifies() ? std::ranges::max(class_priors(*rest)) : 0;
    if (score - chance >= near * (1 - chance)) return true;
  }
  return false;
}

Giveaways find_giveaways(const Dataset& data) {
  if (!data.has_target() || data.train.size() < kLeastRows || data.classes == 1 ||
      data.train.size() < 5 * data.classes || length(data.roles.features) < 2)
    return {};
  std::vector<int> rows = even_sample(data.train.size(), kSampledRows);
  for (int& row : rows) row = data.train.ids[row];
  Random(0).shuffle(rows);
  const std::vector<int>& features = data.roles.features;
  std::vector<char> guilty(features.size());
  parallel_for(length(features), [&](int f) {
    const bool numeric = data.table->columns[features[f]].numeric();
    if (numeric &&
        skill_of(data, features[f], std::span(rows).first(std::min(length(rows), kGlancedRows))) < 0.6)
      return;
    guilty[f] = static_cast<char>(skill_of(data, features[f], rows) >=
                                      (data.classifies() ? kReproduces : kFollowsRanks) &&
                                  is_suspect(data, features[f], rows));
  });
  Giveaways found;
  const auto name = [&](int column) { return data.table->columns[column].name; };
  for (int f = 0; f < length(features); ++f) {
    if (guilty[f] == 0) continue;
    found.columns << name(features[f]);
    found.notes.emplace_back(say::kGiveaway, name(features[f]), data.target_name());
  }
  if (SumSearch sum(data, rows);
      data.table->columns[data.roles.target].numeric() && data.classes != 2 && sum.find()) {
    std::ranges::stable_sort(sum.terms, std::greater{}, &std::pair<int, int>::second);
    QString formula;
    for (const auto& [column, sign] : sum.terms) {
      formula += (sign < 0 ? " − " : (formula.isEmpty() ? "" : " + ")) + ("“" + name(column) + "”");
      found.columns << name(column);
    }
    found.notes.emplace_back(say::kGiveawaySum, formula, data.target_name());
  }
  found.columns.removeDuplicates();
  std::vector<int> others = features;
  std::erase_if(others, [&](int column) { return found.columns.contains(name(column)); });
  if (found.columns.empty() || come_near(data, others, rows)) return {};
  QStringList kept;
  for (const int column : others) kept << name(column);
  for (Note& note : found.notes) note.remedy = {{"features", join_list(kept)}};
  return found;
}

// A feature that repeats the known label would make any clusters agree with it.
Dataset predicting_label(const Dataset& data) {
  std::vector<int> rows;
  for (const int i : even_sample(data.train.size(), kSampledRows)) {
    if (known_labels(data).of_row[i] >= 0) rows.push_back(data.train.ids[i]);
  }
  if (length(rows) < kLeastRows) throw Error(say::kNoTrainingRows);
  return {data.table, {data.roles.known, Task::Classify, data.roles.features}, {rows}, {}, false};
}

}  // namespace

const Giveaways& giveaways_in(const Dataset& data) {
  return data.cached([&] {
    try {
      return data.roles.known >= 0 ? find_giveaways(predicting_label(data)) : find_giveaways(data);
    } catch (const Error&) {
      return Giveaways{};  // a sample that cannot be trained on gives no verdict
    }
  });
}

}  // namespace sx
