// Typed columns and the notes on how they were read. A row's index is its stable id.
#pragma once
#include <cstdint>
#include <map>

#include "core/math/matrix.h"
#include "core/notes/note.h"
#include "core/table/dates.h"

namespace sx {

inline constexpr qint64 kMostBytes = qint64{1} << 31;
inline constexpr int kMostRows = 10'000'000;
inline constexpr int kMostColumns = 5'000;

// Labels past this many are a category only if they repeat, and then the rare ones are pooled.
inline constexpr int kMostPlainLevels = 100;

enum class Kind : uint8_t { Number, Category, Text, Date };
QStringList kind_names();  // as the command line spells them, in that order

// What a column of dates has settled, by which another file's are read.
struct DateStyle {
  std::optional<DateOrder> order;
  std::optional<int> zone;   // to which its times are brought: that of the first, in minutes east of UTC
  bool clock_alone = false;  // times of day, without dates
};

struct Column {
  QString name;
  Kind kind = Kind::Number;
  Vector values;         // numbers, days from 1970, or indices into `levels`; NaN where missing
  QStringList levels;    // a category's are sorted by value, or else by code point
  bool named = true;     // false where the file gave no name
  QString missing_word;  // for text: the first word, such as NA, that was taken as missing
  char decimal = 0;      // for numbers: the decimal mark, where the cells settle it
  bool grouped = false;  // whether the other mark, in a cell like 1,250, groups thousands

  DateStyle dates;
  std::map<double, QString> spellings;  // of a few numbers that may be codes, such as 3.10

  [[nodiscard]] bool numeric() const { return kind == Kind::Number || kind == Kind::Date; }
  [[nodiscard]] int missing() const;
  // A value as it would be written in a file; empty where missing.
  [[nodiscard]] QString label(double value) const;
};

struct Table {
  std::vector<Column> columns;  // names are distinct
  Notes notes;
  bool has_header = true;
  QStringList sheets;  // of its file, and which of them it is
  int sheet = 0;
  std::vector<bool> erased;  // by the user's edits; empty where none is

  [[nodiscard]] int rows() const { return columns.empty() ? 0 : length(columns[0].values); }
  [[nodiscard]] bool is_erased(int row) const { return !erased.empty() && erased[row]; }
  // The column with this name, else with this number from 1; −1 if there is none.
  [[nodiscard]] int find(const QString& name) const;
  [[nodiscard]] QStringList names() const;
};
using TablePtr = std::shared_ptr<const Table>;

}  // namespace sx
