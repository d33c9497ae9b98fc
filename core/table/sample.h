// The first records of a text, and the separator that splits them best.
#pragma once
#include <QStringList>

#include "core/table/number.h"
#include "core/table/splitter.h"

namespace sx {

struct SampleRow {
  QStringList cells;            // trimmed
  std::vector<Number> numbers;  // the reading of each cell
  std::string_view source;
  qint64 line = 0;
  int filled = 0;  // cells that are not empty
  int extent = 0;  // cells up to the last filled one
  bool open_quote = false;
  char mark = 0;  // that begins a comment

  [[nodiscard]] int size() const { return static_cast<int>(cells.size()); }
};

struct TextSample {
  Dialect dialect;
  std::vector<SampleRow> rows;      // without comments and rows of bare separators
  std::vector<SampleRow> comments;  // without their marks
  int width = 0;                    // the commonest number of cells
};

TextSample take_sample(std::string_view text, Dialect dialect, qint64 first_line);

// With the separator under which rows agree most in width and most cells are numbers.
TextSample take_best_sample(std::string_view text, qint64 first_line);

}  // namespace sx
