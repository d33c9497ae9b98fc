// The rows of a table's body: each record is checked, then padded to the table's width or skipped.
#pragma once
#include "core/table/layout.h"

namespace sx {

// How often something happened, and where first.
struct RowTally {
  qint64 count = 0;
  qint64 line = 0;

  void add(RowTally later) {
    if (count == 0) line = later.line;
    count += later.count;
  }
};

struct Irregularities {
  RowTally blank;
  RowTally skipped;
  RowTally short_rows;

  void add(const Irregularities& later);
  [[nodiscard]] Notes notes() const;
};

// "Total" and its like.
bool is_total(const QString& cell);

class RowReader {
 public:
  // `part` is whole lines of the layout's body.
  RowReader(const Layout& layout, std::string_view part, qint64 first_line);

  // Null at the end.
  const Record* next();
  [[nodiscard]] const Irregularities& irregularities() const { return seen_; }

 private:
  [[nodiscard]] bool is_comment() const;
  [[nodiscard]] bool is_aside() const;
  void fit_width();

  const Layout& layout_;
  Splitter splitter_;
  Record record_;
  Irregularities seen_;
  unsigned records_ = 0;
};

}  // namespace sx
