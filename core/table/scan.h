// One parallel pass over the body, which stores each cell as a number or as an index into its column's words.
#pragma once
#include "core/table/number.h"
#include "core/table/rows.h"

namespace sx {

// Which cells of a column count as numbers.
enum class Accept : uint8_t { NumbersWithUnits, Numbers, Nothing };

struct Word {
  QString text;
  RowTally tally;
};

// What a column's cells, or some of them, were like.
struct Evidence {
  std::array<int, kForms> counts{};
  std::array<Word, 2> doubtful;  // the first cell like 1.250, and the first like 1,250
  QStringList affixes;           // the first few distinct ones
  int with_unit = 0;

  [[nodiscard]] int count(NumberForm form) const { return counts[static_cast<int>(form)]; }
  [[nodiscard]] int numbers() const;
  void add(const Evidence& later);
};

struct RawColumn {
  Vector values;  // NaN where empty
  std::vector<NumberForm> forms;
  std::vector<Word> words;  // trimmed and normalised, in order of appearance
  Evidence evidence;
};

struct Scan {
  std::vector<RawColumn> columns;
  Irregularities irregularities;
};

Scan scan_body(const Layout& layout, const std::vector<Accept>& accept, std::optional<int> most_rows);

// The form in which names and labels are compared.
QString normal_label(const QString& text);

}  // namespace sx
