#include "core/features/encoding.h"

#include <QHash>

#include <cmath>

#include "core/math/job.h"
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

FittedInput fit_category(const Column& column, const std::vector<int>& rows, Scaling scaling,
                         bool drop_commonest) {
  const int gap = length(column.levels);
  std::vector<int> counts(gap + 1);
  for (const int row : rows)
    ++counts[std::isnan(column.values[row]) ? gap : static_cast<int>(column.values[row])];
  const auto commonest = std::ranges::max_element(counts) - counts.begin();
  FittedInput fitted{{.name = column.name, .categorical = true}, {}};
  for (int level = 0; level <= gap; ++level) {
    if (counts[level] == 0) continue;
    const int index = length(fitted.input.levels);
    if (index > kMostTerms) throw Error(say::kTooManyTerms, kMostTerms);
    fitted.input.levels << column.levels.value(level);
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
  if (!categorical) return brief(coordinate);
  const QString level = levels.value(std::lround(coordinate), "?");
  return level.isEmpty() ? QStringLiteral("(missing)") : level;
}

CoordinateReader::CoordinateReader(const Input& input, const Column& column)
    : input_(&input), column_(&column) {
  if (!input.categorical) return;
  QHash<QString, int> known;
  for (int i = 0; i < length(input.levels); ++i) known[input.levels[i]] = i;
  for (const QString& level : column.levels) level_of_.push_back(known.value(level, -1));
  level_of_.push_back(known.value(QString(), -1));
}

Encoding Encoding::fit(const Table& table, const std::vector<int>& columns, const std::vector<int>& rows,
                       Scaling scaling, Scaling of_indicators, bool drop_commonest, double rounding) {
  std::vector<FittedInput> fitted(columns.size());
  parallel_for(length(columns), [&](int j) {
    const Column& column = table.columns[columns[j]];
    fitted[j] = column.numeric() ? fit_number(column, rows, scaling, rounding)
                                 : fit_category(column, rows, of_indicators, drop_commonest);
  });
  Encoding encoding;
  for (int j = 0; j < length(fitted); ++j) {
    fitted[j].input.column = columns[j];
    encoding.add(fitted[j].input, fitted[j].features);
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
  QStringList encoded;
  for (int j = 0; const Input& input : inputs) {
    const int count = gaps[j++];
    if (input.categorical) encoded << input.name;
    if (input.levels.contains(QString())) notes.emplace_back(say::kMissingLevel, input.name, count);
    if (!input.categorical && count > 0)
      notes.emplace_back(say::kFilledGaps, input.name, input.typical, count);
  }
  if (!encoded.empty()) notes.emplace_back(say::kEncoded, listed(encoded));
  return notes;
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
      const QString label =
          std::isnan(column.values[row]) ? QStringLiteral("(missing)") : column.label(column.values[row]);
      if (!labels.contains(label)) labels << label;
    }
    if (!labels.empty()) found.emplace_back(say::kUnseenCategory, inputs[j].name, listed(labels));
  }
  return found;
}

}  // namespace sx
