// The filled cells of one sheet, each spelled as a clean text file would have it.
#pragma once
#include <QByteArray>
#include <QString>

#include <string>
#include <string_view>
#include <vector>

namespace sx {

// What a cell's number format makes of its number.
struct NumberStyle {
  enum class Shows : uint8_t { Number, Date, Time, Truth, Percent };
  Shows shows = Shows::Number;
  int digits = 0;  // to which a code is padded with zeros

  // By Excel's number for a format, and its pattern where the workbook defines one.
  static NumberStyle of(int id, const QString& pattern);
};

// Rows and columns count from 0.
struct CellRange {
  int top = 0, left = 0, bottom = 0;
};

class Worksheet {
 public:
  // All throw Error past the limits.
  void set(int row, int column, std::string_view text);
  void set_number(int row, int column, double value, NumberStyle style = {});
  // A value that is merged over several rows holds for each of them.
  void merge(const CellRange& range) { merged_.push_back(range); }

  void add(const Worksheet& part);

  [[nodiscard]] bool empty() const { return cells_.empty(); }
  // How many columns hold numbers or repeating labels, as a table's do and a page of notes' do not.
  [[nodiscard]] int tabular_columns() const;
  // With commas, a line for each row, and without the empty columns on the left.
  QByteArray text(bool pad_blank_rows);

  bool from_1904 = false;  // the day that dates count from, instead of 1900
  int uncomputed = 0;      // formulas that were saved without their values

 private:
  struct Filled {
    int row, column;
    uint32_t start, size;  // in texts_
  };
  void fill_merged();
  [[nodiscard]] std::string_view text_of(const Filled& cell) const {
    return std::string_view(texts_).substr(cell.start, cell.size);
  }

  std::vector<Filled> cells_;
  std::string texts_;
  std::vector<CellRange> merged_;
};

}  // namespace sx
