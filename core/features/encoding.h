// From a table's columns to scaled features: gaps filled, categories encoded, all fitted on training rows.
#pragma once
#include "core/features/date_parts.h"
#include "core/math/statistics.h"
#include "core/table/table.h"

namespace sx {

inline constexpr int kMostTerms = 5'000;

enum class Scaling : uint8_t { Standard, MinMax, None };

// scaled = (raw − offset) / scale
struct Scale {
  double offset = 0;
  double scale = 1;

  // A spread within `rounding` of the values' size is not scaled up.
  static Scale fit(const Summary& summary, Scaling scaling, double rounding = kRounding);
  [[nodiscard]] double apply(double raw) const { return (raw - offset) / scale; }
  [[nodiscard]] double invert(double scaled) const { return scaled * scale + offset; }
};

// A column, or one part of a date, as the model takes it. Its coordinate is the number itself, or an index
// into `levels`.
struct Input {
  QString name;
  int column = 0;
  bool categorical = false;
  QStringList levels;     // those with training rows; an empty one stands for a gap
  double typical = 0;     // the median, or the commonest level
  bool constant = false;  // but for rounding, so every row is read as the typical value
  int first_feature = 0;
  int feature_count = 0;
  DatePart part = DatePart::None;
  int pooled = -1;  // the level that stands for all rare and unseen ones

  [[nodiscard]] QString label(double coordinate) const;
};

struct Feature {
  QString name;
  int input = 0;
  int level = -1;  // for an indicator
  Scale scale;

  [[nodiscard]] double of(double coordinate) const {
    return scale.apply(level < 0 ? coordinate : static_cast<double>(coordinate == level));
  }
};

// Reads an input's coordinates from a column of any table. An unseen category is −1.
class CoordinateReader {
 public:
  CoordinateReader(const Input& input, const Column& column);
  double operator()(int row) const {
    const double value = column_->values[row];
    if (!input_->categorical) return std::isnan(value) || input_->constant ? input_->typical : value;
    if (std::isnan(value)) return level_of_.back();
    return level(value);
  }
  // For a value of the column that is not missing.
  [[nodiscard]] int level(double value) const {
    return level_of_[is_cycle(input_->part) ? level_in(input_->part, value) : static_cast<int>(value)];
  }

 private:
  const Input* input_;
  const Column* column_;
  std::vector<int> level_of_;  // by the column's level, and last for a gap
};

struct Encoding {
  std::vector<Input> inputs;
  std::vector<Feature> features;

  // `drop_commonest` leaves each category's commonest level to the intercept.
  static Encoding fit(const Table& table, const std::vector<int>& columns, const std::vector<int>& rows,
                      Scaling scaling, Scaling of_indicators, bool drop_commonest, double rounding);
  // Names and numbers the input's features.
  void add(Input input, std::vector<Feature> own);
  [[nodiscard]] Notes notes_on(const Table& table) const;

  [[nodiscard]] std::vector<int> columns() const;  // of each input
  [[nodiscard]] Vector typical() const;
  [[nodiscard]] Vector encode(const Vector& coordinates) const;
  [[nodiscard]] Vector decode(const Vector& scaled) const;
  // `columns` holds the table's column for each input.
  [[nodiscard]] Matrix encode(const Table& table, const std::vector<int>& columns,
                              const std::vector<int>& rows) const;
  [[nodiscard]] Notes unseen(const Table& table, const std::vector<int>& columns,
                             const std::vector<int>& rows) const;
};

}  // namespace sx
