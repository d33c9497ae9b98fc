#include "core/analysis/failures.h"

#include <map>

#include "core/analysis/clusters.h"

namespace sx {
namespace {

constexpr int kRanges = 6;
constexpr int kMostSubgroups = 30;

std::vector<Subgroup> parted(const Column& column, const std::vector<int>& ids) {
  Vector values;
  for (const int id : ids) values.push_back(column.values[id]);
  Vector edges;  // the upper end of each range but the last
  const bool ranged = column.numeric() && distinct_values(values, 2 * kRanges).size() > size_t{2} * kRanges;
  if (ranged) {
    for (int i = 1; i < kRanges; ++i) edges.push_back(1.0 * i / kRanges);
    edges = distinct_values(quantiles(values, edges), kRanges);
  }
  std::map<double, std::pair<Subgroup, Range>> groups;
  for (int i = 0; i < length(values); ++i) {
    const double value = values[i];
    auto& [group, range] =
        groups
            .try_emplace(std::isnan(value) ? kInfinity : (ranged ? rank_among(edges, value) : value),
                         Subgroup{}, Range{value, value})
            .first->second;
    group.rows.push_back(i);
    range = {std::min(range.low, value), std::max(range.high, value)};
  }
  // Four digits, and more where the ranges are narrow beside their size.
  const Range whole = summarize(values).range;
  const int digits = ranged && whole.size() > 0
                         ? static_cast<int>(std::clamp(
                               3 + std::log10(std::abs(whole.at(0.5)) / whole.size()) + 0.5, 4.0, 12.0))
                         : 4;
  const auto text = [&](double value) {
    if (ranged && column.kind == Kind::Number) return brief(value, digits);
    return column.label(ranged && whole.size() > 10 * kRanges ? std::floor(value)
                                                              : value);  // a day without its hour
  };
  std::vector<Subgroup> result;
  for (auto& [key, found] : groups) {
    auto& [group, range] = found;
    group.name =
        range.size() > 0 ? Tr::tr("%1 to %2").arg(text(range.low), text(range.high)) : text(range.low);
    if (std::isnan(range.low)) group.name = Tr::tr("(missing)");
    result.push_back(std::move(group));
  }
  if (length(result) <= kMostSubgroups) return result;
  std::ranges::stable_sort(result, std::greater{}, [](const Subgroup& group) { return group.rows.size(); });
  Subgroup rest{Tr::tr("(other)")};
  for (const Subgroup& group : std::span(result).subspan(kMostSubgroups - 1))
    rest.rows.insert(rest.rows.end(), group.rows.begin(), group.rows.end());
  std::ranges::sort(rest.rows);
  result.resize(kMostSubgroups);
  result.back() = rest;
  return result;
}

}  // namespace

double error_of(const Judgement& judged, int index) {
  const Block support = judged.predicted.support();
  const double actual = judged.actual[index];
  if (support.cols == 0) return actual - judged.predicted.value()[index];
  return actual < support.cols ? 1 - support(index, static_cast<int>(actual)) : 1;
}

std::vector<int> worst_rows(const Judgement& judged, int most) {
  std::vector<int> rows = indices(length(judged.actual));
  std::erase_if(rows, [&](int i) { return judged.predicted.value()[i] == judged.actual[i]; });
  const auto size = [&](int i) {
    return std::pair(std::isnan(error_of(judged, i)) ? 0 : -std::abs(error_of(judged, i)), i);
  };
  std::ranges::partial_sort(rows, rows.begin() + std::min(most, length(rows)), {}, size);
  rows.resize(std::min(most, length(rows)));
  return rows;
}

Table table_with_predictions(const Assessment& assessment) {
  if (const UnsupervisedModel* model = as_unsupervised(*assessment.model)) return table_with_outputs(*model);
  const Dataset& data = assessment.model->data();
  Table table = *data.table;
  const Vector blank(table.rows(), kNaN);
  Column prediction{"prediction", data.classifies() ? Kind::Category : Kind::Number, blank,
                    data.label_names()};
  Column probability{"probability", Kind::Number, blank};
  Column error{"error", Kind::Number, blank};
  Column part{"part", Kind::Category, blank, {"train", "validation", "test"}};
  const Judgement validated = judge(*assessment.model, data.validation);
  for (int p = 0; const Judgement* judged : {&assessment.train, &validated, &assessment.test}) {
    for (int i = 0; const int row : data.parts()[p]->ids) {
      const double said = prediction.values[row] = judged->predicted.value()[i];
      if (data.classifies()) probability.values[row] = judged->predicted.support()(i, static_cast<int>(said));
      error.values[row] = error_of(*judged, i++);
      part.values[row] = p;
    }
    ++p;
  }
  for (Column* column : {&prediction, &probability, &error, &part}) {
    if (column == &probability && !data.classifies()) continue;
    while (table.names().contains(column->name)) column->name += '_';
    table.columns.push_back(std::move(*column));
  }
  return table;
}

std::vector<Subgroup> subgroups_of(const Assessment& assessment, int column, Metric metric) {
  const Dataset& data = assessment.model->data();
  const Judgement& judged = assessment.held_out();
  std::vector<Subgroup> groups = parted(data.table->columns[column], data.held_out().ids);
  const int classes = judged.predicted.support().cols;
  for (Subgroup& group : groups) {
    const Prediction said(length(group.rows), classes);
    Vector y;
    for (int i = 0; const int row : group.rows) {
      y.push_back(judged.actual[row]);
      said.value()[i] = judged.predicted.value()[row];
      for (int c = 0; c < classes; ++c) said.support()(i, c) = judged.predicted.support()(row, c);
      ++i;
    }
    group.value = metric_of(metric, said, y, judged.sought);
  }
  return groups;
}

}  // namespace sx
