#include "core/features/encoding.h"

#include <QHash>

#include <cmath>

#include "core/math/job.h"
#include "core/math/random.h"
#include "core/notes/preparing.h"

namespace sx {
namespace {

struct FittedInput {
  Input input;
  std::vector<Feature> features;
};

FittedInput fit_number(const Column& column, const std::vector<int>& rows, Scaling scaling, double rounding) {
  Vector values(rows.size());
  std::ranges::transform(rows, values.begin(), [&](int row) { return column.values[row]; });
  const double middle = median(values);
  std::ranges::replace_if(values, [](double v) { return std::isnan(v); }, middle);
  const Summary summary = summarize(values);
  if (std::max(-summary.range.low, summary.range.high) > (scaling == Scaling::None ? 1e100 : 4e307)) {
    throw Error(scaling == Scaling::None ? say::kUnscaledTooLarge : say::kTargetTooLarge, column.name);
  }
  const bool rounded = summary.range.size() > 0 && within_rounding(summary.range, rounding);
  return {{.name = column.name, .typical = middle, .constant = rounded},
          {{.scale = Scale::fit(rounded ? Summary{1, middle, 0, {middle, middle}} : summary, scaling, 0)}}};
}

// Of a category with hundreds of levels, marks all but the commonest to be pooled.
std::vector<bool> rare_levels(const std::vector<int>& counts, int most) {
  constexpr int kLeastRows = 3;
  std::vector<int> order = indices(length(counts) - 1);
  std::ranges::stable_sort(order, std::greater{}, [&](int level) { return counts[level]; });
  std::vector<bool> rare(counts.size());
  for (int place = 0; place < length(order); ++place)
    rare[order[place]] = place >= most || counts[order[place]] < kLeastRows;
  return rare;
}

bool pools(const Column& column) {
  return column.kind == Kind::Category && length(column.levels) > kMostPlainLevels;
}

FittedInput fit_category(const Column& column, DatePart part, const std::vector<int>& rows, Scaling scaling,
                         bool drop_commonest, int most_pooled) {
  QStringList levels = (is_cycle(part) ? cycle_levels(part) : column.levels) + QStringList{QString()};
  std::vector<int> counts(levels.size());
  for (const int row : rows) {
    const double value = column.values[row];
    ++counts[std::isnan(value) ? length(levels) - 1
                               : (is_cycle(part) ? level_in(part, value) : static_cast<int>(value))];
  }
  if (pools(column)) {
    const std::vector<bool> rare = rare_levels(counts, most_pooled);
    counts.push_back(0);
    levels << QStringLiteral("(other)");
    for (int level = 0; level < length(rare); ++level)
      counts.back() += rare[level] ? std::exchange(counts[level], 0) : 0;
  }
  const auto commonest = std::ranges::max_element(counts) - counts.begin();
  FittedInput fitted{{.name = column.name, .categorical = true}, {}};
  for (int level = 0; level < length(levels); ++level) {
    if (counts[level] == 0) continue;
    const int index = length(fitted.input.levels);
    if (index > kMostTerms) throw Error(say::kTooManyTerms, kMostTerms);
    fitted.input.levels << levels[level];
    if (pools(column) && level == length(levels) - 1) fitted.input.pooled = index;
    if (level == commonest) fitted.input.typical = index;
    if (level == commonest && drop_commonest && counts[level] < length(rows)) continue;
    const double share = static_cast<double>(counts[level]) / length(rows);
    const Summary summary{length(rows), share, std::sqrt(share * (1 - share)), {std::floor(share), 1}};
    fitted.features.push_back({.level = index, .scale = Scale::fit(summary, scaling)});
  }
  return fitted;
}

}  // namespace

Scale Scale::fit(const Summary& summary, Scaling scaling, double rounding) {
  if (scaling == Scaling::None) return {};
  const bool standard = scaling == Scaling::Standard;
  const double spread = standard ? summary.deviation : summary.range.size();
  return {standard ? summary.mean : summary.range.low,
          spread > 0 && !within_rounding(summary.range, rounding) ? spread : 1};
}

QString Input::label(double coordinate) const {
  if (!categorical) return part == DatePart::None ? brief(coordinate) : position_text(part, coordinate);
  const QString level = levels.value(std::lround(coordinate), "?");
  return level.isEmpty() ? QStringLiteral("(missing)") : level;
}

CoordinateReader::CoordinateReader(const Input& input, const Column& column)
    : input_(&input), column_(&column) {
  if (!input.categorical) return;
  QHash<QString, int> known;
  for (int i = 0; i < length(input.levels); ++i) known[input.levels[i]] = i;
  for (const QString& level : is_cycle(input.part) ? cycle_levels(input.part) : column.levels)
    level_of_.push_back(known.value(level, level.isEmpty() ? -1 : input.pooled));
  level_of_.push_back(known.value(QString(), -1));
}

Encoding Encoding::fit(const Table& table, const std::vector<int>& columns, const std::vector<int>& rows,
                       Scaling scaling, Scaling of_indicators, bool drop_commonest, double rounding) {
  // The indicators of all pooled categories together stay within the limit on terms and about 300 MB.
  const auto pooling = std::ranges::count_if(columns, [&](int j) { return pools(table.columns[j]); });
  const auto most_pooled = static_cast<int>(std::clamp<qint64>(
      std::min(2'500, 40'000'000 / std::max(1, table.rows())) / std::max<qint64>(1, pooling), 10, 400));
  std::vector<std::vector<FittedInput>> fitted(columns.size());
  parallel_for(length(columns), [&](int j) {
    const Column& column = table.columns[columns[j]];
    for (const DatePart part : column.kind == Kind::Date ? parts_of(column) : std::vector{DatePart::None}) {
      Input& input = fitted[j]
                         .emplace_back(column.numeric() && !is_cycle(part)
                                           ? fit_number(column, rows, scaling, rounding)
                                           : fit_category(column, part, rows, of_indicators, drop_commonest,
                                                          most_pooled))
                         .input;
      input.name = part_name(column.name, part);
      input.column = columns[j];
      input.part = part;
    }
  });
  Encoding encoding;
  for (const std::vector<FittedInput>& inputs : fitted) {
    for (const FittedInput& one : inputs) encoding.add(one.input, one.features);
  }
  if (length(encoding.features) > kMostTerms) throw Error(say::kTooManyTerms, kMostTerms);
  return encoding;
}

void Encoding::add(Input input, std::vector<Feature> own) {
  input.first_feature = length(features);
  input.feature_count = length(own);
  for (Feature& feature : own) {
    feature.name = input.categorical ? input.name + '=' + input.label(feature.level) : input.name;
    feature.input = length(inputs);
    features.push_back(feature);
  }
  inputs.push_back(std::move(input));
}

Notes Encoding::notes_on(const Table& table) const {
  std::vector<int> gaps(inputs.size());
  parallel_for(length(inputs), [&](int j) { gaps[j] = table.columns[inputs[j].column].missing(); });
  Notes notes;
  QStringList encoded, positions, cycles;
  for (int j = 0; const Input& input : inputs) {
    const int count = gaps[j++];
    if (is_cycle(input.part)) {
      cycles << input.name;
      continue;
    }
    if (input.categorical) encoded << input.name;
    if (input.pooled >= 0)
      notes.emplace_back(say::kPooled, input.name, table.columns[input.column].levels.size(),
                         input.levels.size() - 1);
    if (input.part != DatePart::None) positions << input.name;
    if (input.levels.contains(QString())) notes.emplace_back(say::kMissingLevel, input.name, count);
    if (!input.categorical && count > 0)
      notes.emplace_back(say::kFilledGaps, input.name,
                         input.part == DatePart::None ? brief(input.typical, 6) : input.label(input.typical),
                         count);
  }
  if (!positions.empty()) notes.emplace_back(say::kDateParts, listed(positions));
  if (!cycles.empty()) notes.emplace_back(say::kDateCycles, listed(cycles));
  if (!encoded.empty()) notes.emplace_back(say::kEncoded, listed(encoded));
  return notes;
}

std::vector<int> Encoding::columns() const {
  std::vector<int> own;
  for (const Input& input : inputs) own.push_back(input.column);
  return own;
}

Vector Encoding::typical() const {
  Vector coordinates;
  for (const Input& input : inputs) coordinates.push_back(input.typical);
  return coordinates;
}

Vector Encoding::encode(const Vector& coordinates) const {
  Vector scaled;
  for (const Feature& feature : features) scaled.push_back(feature.of(coordinates[feature.input]));
  return scaled;
}

Vector Encoding::decode(const Vector& scaled) const {
  // With no indicator set, a category is at the level that has none, or else unseen.
  Vector coordinates;
  for (const Input& input : inputs)
    coordinates.push_back(input.feature_count < length(input.levels) ? input.typical : -1);
  for (int f = 0; f < length(features); ++f) {
    const double value = features[f].scale.invert(scaled[f]);
    if (features[f].level < 0 || value > 0.5)
      coordinates[features[f].input] = features[f].level < 0 ? value : features[f].level;
  }
  return coordinates;
}

Matrix Encoding::encode(const Table& table, const std::vector<int>& columns,
                        const std::vector<int>& rows) const {
  const Matrix scaled(length(rows), length(features));
  parallel_for(length(inputs), [&](int j) {
    const Input& input = inputs[j];
    // The coordinates wait in the input's first column, which is filled last.
    double* coordinates = scaled.col(input.first_feature);
    const CoordinateReader coordinate(input, table.columns[columns[j]]);
    for (int i = 0; i < scaled.rows; ++i) coordinates[i] = coordinate(rows[i]);
    for (int f = input.first_feature + input.feature_count - 1; f >= input.first_feature; --f) {
      const Scale scale = features[f].scale;
      const double level = features[f].level;
      if (level < 0) {
        std::transform(coordinates, coordinates + scaled.rows, coordinates,
                       [scale](double v) { return scale.apply(v); });
      } else {
        std::transform(
            coordinates, coordinates + scaled.rows, scaled.col(f),
            [level, on = scale.apply(1), off = scale.apply(0)](double v) { return v == level ? on : off; });
      }
    }
  });
  return scaled;
}

Notes Encoding::unseen(const Table& table, const std::vector<int>& columns,
                       const std::vector<int>& rows) const {
  Notes found;
  for (int j = 0; j < length(inputs); ++j) {
    if (!inputs[j].categorical) continue;
    const Column& column = table.columns[columns[j]];
    const CoordinateReader coordinate(inputs[j], column);
    QStringList labels;
    for (const int row : rows) {
      if (coordinate(row) >= 0 || length(labels) >= 100) continue;
      const double value = column.values[row];
      const DatePart part = inputs[j].part;
      const QString label = std::isnan(value) ? QStringLiteral("(missing)")
                                              : (is_cycle(part) ? cycle_levels(part)[level_in(part, value)]
                                                                : column.label(value));
      if (!labels.contains(label)) labels << label;
    }
    if (!labels.empty()) found.emplace_back(say::kUnseenCategory, inputs[j].name, listed(labels));
  }
  return found;
}

}  // namespace sx
