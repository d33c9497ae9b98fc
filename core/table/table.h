// Typed columns and the notes on how they were read. A row's index is its stable id.
#pragma once
#include <cstdint>

#include "core/math/matrix.h"
#include "core/notes/note.h"

namespace sx {

inline constexpr qint64 kMostBytes = qint64{1} << 31;
inline constexpr int kMostRows = 10'000'000;
inline constexpr int kMostColumns = 5'000;

enum class Kind : uint8_t { Number, Category, Text };

struct Column {
  QString name;
  Kind kind = Kind::Number;
  Vector values;         // numbers, or indices into `levels`; NaN where missing
  QStringList levels;    // a category's are sorted by code point
  bool named = true;     // false where the file gave no name
  QString missing_word;  // for text: the first word, such as NA, that was taken as missing
  char decimal = 0;      // for numbers: the decimal mark, where the cells settle it
  bool grouped = false;  // whether the other mark, in a cell like 1,250, groups thousands

  [[nodiscard]] bool numeric() const { return kind == Kind::Number; }
  [[nodiscard]] int missing() const;
  // A value as it would be written in a file; empty where missing.
  [[nodiscard]] QString label(double value) const;
};

struct Table {
  std::vector<Column> columns;  // names are distinct
  Notes notes;
  bool has_header = true;
  std::vector<bool> erased;  // by the user's edits; empty where none is

  [[nodiscard]] int rows() const { return columns.empty() ? 0 : length(columns[0].values); }
  [[nodiscard]] bool is_erased(int row) const { return !erased.empty() && erased[row]; }
  // The column with this name, else with this number from 1; −1 if there is none.
  [[nodiscard]] int find(const QString& name) const;
  [[nodiscard]] QStringList names() const;
};
using TablePtr = std::shared_ptr<const Table>;

}  // namespace sx
