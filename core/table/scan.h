// One parallel pass over the body, which stores each cell as a number or as an index into its column's words.
#pragma once
#include "core/table/number.h"
#include "core/table/rows.h"

namespace sx {

// Which cells of a column are stored as numbers. Dates have the day first unless they
// show otherwise, and of a Skipped column
// nothing is stored.
enum class Accept : uint8_t { NumbersWithUnits, Numbers, Dates, DatesMonthFirst, Nothing, Skipped };

inline bool takes_dates(Accept accept) {
  return accept == Accept::Dates || accept == Accept::DatesMonthFirst;
}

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
  // Of dates that were stored: some could be read in two ways, some only with the day or the month first.
  bool either_order = false, day_first = false, month_first = false;
  // Signs of codes:
  int padded = 0;          // the most digits of a whole number that is led by a zero
  bool vast = false;       // a whole number with more digits than a double holds
  bool respelled = false;  // 3.10 or 1E1, which as numbers would be written otherwise

  [[nodiscard]] int count(NumberForm form) const { return counts[static_cast<int>(form)]; }
  [[nodiscard]] int numbers() const;
  [[nodiscard]] std::optional<DateOrder> order() const {
    if (day_first == month_first) return {};
    return day_first ? DateOrder::DayFirst : DateOrder::MonthFirst;
  }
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
