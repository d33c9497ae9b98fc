#include "core/explanation/columns.h"

#include <map>

#include "core/math/job.h"
#include "core/math/solve.h"

namespace sx {
namespace {

constexpr double kAlike = 0.9;
constexpr double kMostInflation = 30;  // of a weight's variance by the other terms

struct ColumnSample {
  Vector values;           // standardised where they are numbers
  std::vector<int> codes;  // where they are few
  int distinct = 0;
  bool numeric = false;
};

ColumnSample sample_of(const Dataset& data, int place, const std::vector<int>& rows) {
  const int input = first_input_of(data, place);
  ColumnSample sample{.numeric = !data.encoding.inputs[input].categorical};
  const CoordinateReader coordinate = data.reader(input);
  for (const int row : rows) sample.values.push_back(coordinate(data.train.ids[row]));
  if (const Vector few = distinct_values(sample.values, 50); length(few) <= std::min(50, length(rows) / 10)) {
    for (const double value : sample.values) sample.codes.push_back(rank_among(few, value));
    sample.distinct = length(few);
  }
  const Scale scale = Scale::fit(summarize(sample.values), Scaling::Standard);
  for (double& value : sample.values) value = scale.apply(value);
  return sample;
}

// The share of the errors in guessing `b` that knowing `a` saves.
double predictability(const ColumnSample& a, const ColumnSample& b) {
  std::vector<std::vector<int>> counts(a.distinct + 1, std::vector<int>(b.distinct));
  for (int i = 0; i < length(a.codes); ++i) {
    ++counts[a.codes[i]][b.codes[i]];
    ++counts.back()[b.codes[i]];
  }
  const int blind = std::ranges::max(counts.back());
  int right = -blind;
  for (const std::vector<int>& row : counts) right += std::ranges::max(row);
  return (right - blind) / std::max(1.0, 1.0 * length(a.codes) - blind);
}

bool are_alike(const ColumnSample& a, const ColumnSample& b) {
  if (a.numeric && b.numeric) return std::abs(dot(a.values, b.values)) >= kAlike * length(a.values);
  return a.distinct > 1 && b.distinct > 1 && predictability(a, b) >= kAlike && predictability(b, a) >= kAlike;
}

// Joins the groups whose first columns are a sum and its parts, which no two of them show alone. Given all
// the other columns, such ones are almost fixed, and almost perfectly correlated.
void join_sums(std::vector<std::vector<int>>& groups, const std::vector<ColumnSample>& samples) {
  std::vector<int> numeric = indices(length(groups));
  std::erase_if(numeric, [&](int g) { return !samples[groups[g][0]].numeric; });
  const int size = length(numeric);
  const int rows = length(samples[0].values);
  if (size < 3 || rows < 5 * size) return;
  Vector correlations;
  for (const int a : numeric) {
    for (const int b : numeric)
      correlations.push_back(a == b ? 1
                                    : dot(samples[groups[a][0]].values, samples[groups[b][0]].values) / rows);
  }
  if (!all_finite(correlations)) return;
  const Spectrum spectrum = spectrum_of(correlations, size);
  const auto inverse = [&](int a, int b) {
    double sum = 0;
    for (int k = 0; k < length(spectrum.values); ++k)
      sum += spectrum.vectors[k][a] * spectrum.vectors[k][b] / std::max(spectrum.values[k], 1e-6);
    return sum;
  };
  std::vector<int> fixed = indices(size);
  std::erase_if(fixed, [&](int a) { return inverse(a, a) < 200; });
  for (const int a : fixed) {
    for (const int b : fixed) {
      std::vector<int>& first = groups[numeric[a]];
      if (b > a && !first.empty() &&
          std::abs(inverse(a, b)) > kAlike * std::sqrt(inverse(a, a) * inverse(b, b)))
        std::ranges::copy(std::exchange(groups[numeric[b]], {}), std::back_inserter(first));
    }
  }
}

// The diagonal of the inverse of the terms' correlations.
Vector inflations(const Dataset& data, double penalty) {
  const Scatter& scatter = data.scatter();
  const int size = data.terms.size();
  const auto spread = [&](int t) { return std::sqrt(std::max(scatter(t, t) + penalty, 1e-300)); };
  Vector correlations(static_cast<size_t>(size) * size);
  for (int a = 0; a < size; ++a) {
    for (int b = 0; b < size; ++b)
      correlations[a * size + b] = a == b ? 1 : scatter(a, b) / spread(a) / spread(b);
  }
  Vector result(size);
  if (!all_finite(correlations)) return result;
  const Spectrum spectrum = spectrum_of(correlations, size);
  for (int k = 0; k < length(spectrum.values); ++k) {
    for (int t = 0; t < size; ++t)
      result[t] += std::pow(spectrum.vectors[k][t], 2) / std::max(spectrum.values[k], 1e-9);
  }
  return result;
}

}  // namespace

std::vector<int> column_of_each_feature(const Dataset& data) {
  std::vector<int> places;
  int place = 0;
  for (const Feature& feature : data.encoding.features) {
    while (data.roles.features[place] != data.encoding.inputs[feature.input].column) ++place;
    places.push_back(place);
  }
  return places;
}

std::vector<int> features_of_column(const Dataset& data, int place) {
  std::vector<int> features;
  for (const Input& input : data.encoding.inputs) {
    for (int f = 0; input.column == data.roles.features[place] && f < input.feature_count; ++f)
      features.push_back(input.first_feature + f);
  }
  return features;
}

int first_input_of(const Dataset& data, int place) {
  const std::vector<Input>& inputs = data.encoding.inputs;
  return static_cast<int>(std::ranges::find(inputs, data.roles.features[place], &Input::column) -
                          inputs.begin());
}

const std::vector<std::vector<int>>& near_duplicates(const Dataset& data) {
  return data.cached([&] {
    std::vector<std::vector<int>> groups;
    const int columns = length(data.roles.features);
    if (columns > 300 || data.train.size() < 20) return groups;
    const std::vector<int> rows = even_sample(data.train.size(), 2000);
    std::vector<ColumnSample> samples(columns);
    parallel_for(columns, [&](int place) { samples[place] = sample_of(data, place, rows); });
    for (int place = 0; place < columns; ++place) {
      check_cancelled();
      const auto own = std::ranges::find_if(groups, [&](const std::vector<int>& group) {
        return are_alike(samples[group[0]], samples[place]);
      });
      (own == groups.end() ? groups.emplace_back() : *own).push_back(place);
    }
    join_sums(groups, samples);
    std::erase_if(groups, [](const std::vector<int>& group) { return group.size() < 2; });
    return groups;
  });
}

// Powers of one feature are alike by design, and nobody reads their weights one by one.
std::vector<bool> undetermined_terms(const Dataset& data, double penalty) {
  std::vector<bool> undetermined(data.terms.size());
  if (data.terms.degree() > 1 || data.terms.size() < 2 || data.terms.size() > 800) return undetermined;
  // The penalty counts by its power of two, so that a dragged slider finds most results ready.
  const int power = penalty > 0 ? std::ilogb(penalty) : -2000;
  const Vector& inflation = data.cached([&] { return inflations(data, std::ldexp(1, power)); }, power);
  for (int t = 0; t < length(inflation); ++t) undetermined[t] = inflation[t] > kMostInflation;
  return undetermined;
}

}  // namespace sx
