#include "core/features/dataset.h"

#include <bit>

#include "core/math/job.h"
#include "core/notes/preparing.h"
#include "core/notes/project.h"

namespace sx {
namespace {

std::vector<uint64_t> row_hashes(const Dataset& data, const Rows& rows) {
  std::vector<uint64_t> hashes(rows.size());
  parallel_blocks(rows.size(), 4 * kBlockRows, [&](int first, int count) {
    const auto take = [&](const auto& value) {
      for (int i = first; i < first + count; ++i)
        hashes[i] = scramble(hashes[i] ^ std::bit_cast<uint64_t>(value(i) + 0.0)) | 1;
    };
    take([y = rows.y()](int i) { return y[i]; });
    for (int j = 0; j < length(data.encoding.inputs); ++j)
      take([&, coordinate = data.reader(j)](int i) { return coordinate(rows.ids[i]); });
  });
  return hashes;
}

// Only rows that are in some part already can be used at all.
void repartition(Partition& partition, const QByteArray& split, int rows) {
  const std::array parts{&partition.train, &partition.validation, &partition.test};
  std::vector<bool> usable(rows);
  for (std::vector<int>* part : parts) {
    for (const int row : *part) usable[row] = true;
    part->clear();
  }
  if (split.size() != rows) throw Error(say::kDamagedProject);
  for (int row = 0; row < rows; ++row) {
    const auto part = static_cast<uint8_t>(split[row]);
    if (part > parts.size() || (part > 0 && !usable[row])) throw Error(say::kDamagedProject);
    if (part > 0) parts[part - 1]->push_back(row);
  }
}

Label label_among(const Column& column, const Vector& values, int index) {
  return {column.label(values[index]), values[index],
          column.numeric() ? index : static_cast<int>(values[index])};
}

double skewness_of(const Vector& values) {
  const Summary summary = summarize(values);
  double cubes = 0;
  for (const double value : values) cubes += std::pow((value - summary.mean) / summary.deviation, 3);
  return cubes / summary.count;
}

}  // namespace

Rows Rows::sample(int most) const {
  if (size() <= most) return *this;
  const std::vector<int> picks = even_sample(size(), most);
  Rows some{{}, gather_rows(features, picks), {}, gather_rows(target, picks)};
  some.terms = terms.data == features.data ? some.features : gather_rows(terms, picks);
  for (const int pick : picks) some.ids.push_back(ids[pick]);
  if (target_variance > 0) some.target_variance = std::pow(summarize(some.targets()).deviation, 2);
  return some;
}

Dataset::Dataset(TablePtr source, Roles assigned, Partition partition, const Preparation& chosen, bool linear,
                 const FittedPtr& saved)
    : table(std::move(source)), roles(std::move(assigned)), preparation(chosen), rule(partition.rule) {
  if (roles.features.empty())
    throw Error(has_target() ? Note(say::kNoFeatures, target_name()) : Note(say::kNothingToCluster));
  if (chosen.log_target && classifies()) throw UsageError(say::kLogOfClasses, target_name());
  notes = roles.notes;
  notes.insert(notes.end(), partition.notes.begin(), partition.notes.end());
  if (saved) repartition(partition, saved->split, table->rows());
  if (classifies()) find_classes(partition);

  if (saved) {
    take_up(saved, linear);
  } else {
    encoding = Encoding::fit(*table, roles.features, partition.train, chosen.scaling,
                             linear || chosen.always_scale_indicators ? chosen.scaling : Scaling::None,
                             linear, chosen.rounding);
    terms = Terms::of(linear && !chosen.terms.empty() ? parse_monomials(encoding, chosen.terms)
                                                      : monomials_up_to(encoding, linear ? chosen.degree : 1),
                      length(encoding.features));
  }
  std::ranges::copy(encoding.notes_on(*table), std::back_inserter(notes));
  std::ranges::copy(encoding.unseen(*table, encoding.columns(), partition.test), std::back_inserter(notes));
  const int width = length(encoding.features);
  const double bytes = 8.0 * table->rows() * (width + (terms.identity ? 0 : terms.size()));
  if (!fits_in_memory(bytes)) throw Error(say::kTooMuchMemory, brief(bytes / 1e9, 3));

  train.ids = std::move(partition.train);
  train.features = features_of(train.ids);
  train.terms = !saved && chosen.scale_terms && chosen.scaling != Scaling::None
                    ? terms.expand_and_standardise(train.features, chosen.rounding)
                    : terms.expand(train.features);
  for (int t = 0; chosen.scaling == Scaling::None && !terms.identity && t < terms.size(); ++t) {
    if (!std::all_of(train.terms.col(t), train.terms.col(t) + train.size(),
                     [](double v) { return std::abs(v) < 1e120; })) {
      throw Error(say::kUnscaledTooLarge, term_label(t));
    }
  }
  read_target(*table, train);
  test = rows_of(*table, std::move(partition.test));
  validation = rows_of(*table, std::move(partition.validation));
}

Dataset::Dataset(const Dataset& base, Rows resample)
    : table(base.table),
      roles(base.roles),
      preparation(base.preparation),
      encoding(base.encoding),
      terms(base.terms),
      train(std::move(resample)),
      labels(base.labels),
      classes(base.classes),
      class_weights(base.class_weights),
      rule(base.rule) {}

void Dataset::take_up(const FittedPtr& saved, bool linear) {
  const auto suits = [this](const Input& input) {
    const Column& column = table->columns[input.column];
    return (input.part != DatePart::None) == (column.kind == Kind::Date) &&
           input.categorical == (!column.numeric() || is_cycle(input.part));
  };
  std::vector<int> columns = saved->encoding.columns();
  columns.erase(std::ranges::unique(columns).begin(), columns.end());
  if (columns != roles.features || !std::ranges::all_of(saved->encoding.inputs, suits) ||
      saved->classes != label_names().first(classes) || !(linear || saved->terms.identity))
    throw Error(say::kDamagedProject);
  encoding = saved->encoding;
  terms = saved->terms;
  class_weights = saved->class_weights;
  saved_ = saved;
}

const Dataset& Dataset::as_fitted() const {
  if (!preparation.log_target) return *this;
  return *cached([this] {
    const auto logged = [](Rows rows) {
      const Matrix logarithms(rows.size(), 1);
      std::transform(rows.y(), rows.y() + rows.size(), logarithms.data, [](double y) { return std::log(y); });
      rows.target = logarithms;
      rows.target_variance = std::pow(summarize({rows.y(), rows.ids.size()}).deviation, 2);
      return rows;
    };
    auto copy = std::make_unique<Dataset>(*this, logged(train));
    copy->test = logged(test);
    copy->validation = logged(validation);
    copy->preparation.log_target = false;
    copy->logarithms_ = true;
    return copy;
  });
}

const FittedPtr& Dataset::fitted() const {
  if (saved_) return saved_;
  return cached([this] {
    Fitted result{QByteArray(table->rows(), 0), encoding, terms, label_names().first(classes), class_weights};
    char* split = result.split.data();
    for (char part = 1; const Rows* rows : parts()) {
      for (const int row : rows->ids) split[row] = part;
      ++part;
    }
    return FittedPtr(std::make_shared<Fitted>(std::move(result)));
  });
}

void Dataset::find_classes(const Partition& partition) {
  const Column& column = table->columns[roles.target];
  const Vector values = distinct_values(column.values, kMostClasses);
  const auto strata = strata_of(*table, roles, partition.train);
  const auto tested = strata_of(*table, roles, partition.test);
  const auto label = [&](int i) { return label_among(column, values, i); };
  for (int i = 0; i < length(values); ++i) {
    if (strata[i].empty()) continue;
    labels.push_back(label(i));
    class_weights.push_back(length(strata[i]));
  }
  classes = length(labels);
  for (double& weight : class_weights)
    weight = preparation.balanced ? length(partition.train) / (weight * classes) : 1;
  QStringList unseen;
  for (int i = 0; i < length(values); ++i) {
    if (!strata[i].empty()) continue;
    labels.push_back(label(i));
    if (!tested[i].empty()) unseen << labels.back().name;
  }
  if (!unseen.empty()) notes.emplace_back(say::kUnseenClass, listed(unseen));
}

void Dataset::read_target(const Table& from, Rows& rows) const {
  rows.target = Matrix(rows.size(), 1);
  if (!has_target()) return;
  const Vector& values = from.columns[roles.target].values;
  for (int i = 0; i < rows.size(); ++i) {
    const double value = values[rows.ids[i]];
    double y = classifies() ? 0 : value;
    for (int c = 1; c < length(labels); ++c) y += labels[c].value == value ? c : 0;
    if (preparation.log_target && !(y > 0))
      throw Error(say::kNoLogarithm, target_name(), value, rows.ids[i] + 1);
    if (std::abs(y) > 1e140) throw Error(say::kTargetTooLarge, target_name());
    rows.target(i, 0) = y;
  }
  if (!classifies()) rows.target_variance = std::pow(summarize({rows.y(), rows.ids.size()}).deviation, 2);
}

Rows Dataset::rows_of(const Table& from, std::vector<int> ids) const {
  Rows rows{std::move(ids)};
  rows.features = encoding.encode(from, encoding.columns(), rows.ids);
  rows.terms = terms.expand(rows.features);
  read_target(from, rows);
  return rows;
}

std::pair<const Rows*, int> Dataset::locate(int row) const {
  for (const Rows* rows : parts()) {
    const auto found = std::ranges::lower_bound(rows->ids, row);
    if (found != rows->ids.end() && *found == row) return {rows, static_cast<int>(found - rows->ids.begin())};
  }
  return {};
}

QStringList Dataset::input_names() const {
  QStringList names;
  for (const Input& input : encoding.inputs) names << input.name;
  return names;
}

QStringList Dataset::feature_columns() const {
  QStringList names;
  for (const int column : roles.features) names << table->columns[column].name;
  return names;
}

QStringList Dataset::label_names() const {
  QStringList names;
  for (const Label& label : labels) names << label.name;
  return names;
}

CoordinateReader Dataset::reader(int input) const {
  return {encoding.inputs[input], table->columns[encoding.inputs[input].column]};
}

Vector Dataset::coordinates(int row) const {
  Vector result(encoding.inputs.size());
  for (int j = 0; j < length(result); ++j) result[j] = reader(j)(row);
  return result;
}

const Scatter& Dataset::scatter() const {
  return cached([this] { return scatter_of(train.terms, train.y()); });
}

const std::vector<Summary>& feature_summaries(const Dataset& data) {
  return data.cached([&] { return summarize_columns(data.train.features); });
}

const KnownLabels& known_labels(const Dataset& data) {
  return data.cached([&] {
    if (data.roles.known < 0) return KnownLabels{};
    const Column& column = data.table->columns[data.roles.known];
    const Vector values = distinct_values(column.values, kMostClasses);
    KnownLabels known{column.name};
    for (int i = 0; i < length(values); ++i) known.labels.push_back(label_among(column, values, i));
    for (const int row : data.train.ids) {
      const int rank = rank_among(values, column.values[row]);
      known.of_row.push_back(rank < length(values) && values[rank] == column.values[row] ? rank : -1);
    }
    return known;
  });
}

QString row_name(const Dataset& data, int row) {
  const std::vector<Column>& columns = data.table->columns;
  const auto names = std::ranges::find_if(columns, [&](const Column& column) {
    return !column.numeric() && 10 * length(column.levels) >= 9 * data.table->rows();
  });
  const QString name =
      names == columns.end() ? QString() : names->label(names->values[row]).left(40).simplified();
  return name.isEmpty() ? QString::number(row + 1) : name;
}

Note repeated_rows(const Dataset& data) {
  if (data.test.size() == 0) return {};
  std::vector<uint64_t> seen(std::bit_ceil(2 * data.train.ids.size() + 1));
  const auto slot = [&](uint64_t hash) -> uint64_t& {
    size_t i = hash >> 8;
    while (seen[i & (seen.size() - 1)] != 0 && seen[i & (seen.size() - 1)] != hash) ++i;
    return seen[i & (seen.size() - 1)];
  };
  for (const uint64_t hash : row_hashes(data, data.train)) slot(hash) = hash;
  const auto count =
      std::ranges::count_if(row_hashes(data, data.test), [&](uint64_t hash) { return slot(hash) != 0; });
  return count > 0 ? Note(say::kRepeatedRows, count, data.test.size()) : Note();
}

Note skewed_target(const Dataset& data) {
  if (!data.regresses()) return {};
  const Vector& all = data.table->columns[data.roles.target].values;
  if (data.preparation.log_target || data.train.size() < 30 ||
      data.cached([&] { return std::ranges::any_of(all, [](double y) { return y <= 0; }); }))
    return {};
  Vector values;
  for (const int i : even_sample(data.train.size(), 5000)) values.push_back(data.train.y()[i]);
  const double skew = skewness_of(values);
  for (double& value : values) value = std::log(value);
  if (!(skew > 1.2 && std::abs(skewness_of(values)) < skew / 2)) return {};
  return Note(say::kSkewedTarget, data.target_name()).with({{"log-target", "yes"}});
}

}  // namespace sx
