// Scanned cells to typed columns: numbers or labels, which words are gaps, and which mark is the decimal one.
#pragma once
#include "core/table/scan.h"

namespace sx {

// What the column should have been scanned with, given what `used` found.
Accept suitable_accept(const RawColumn& column, Accept used, const ReadOptions& options);

struct TypedFrom : RawColumn {
  ReadOptions options;  // the words that are missing or kept in this column
  Schema::Match match;
  std::optional<Kind> kind;  // where the user, the file or training says
  Accept accept = Accept::Nothing;
  std::optional<RawColumn> as_words;  // too, where its numbers may be codes

  [[nodiscard]] bool is_gap(const Word& word) const;
};

// Fills in the columns of `table`, which are named already, and adds to its notes. With `exact_points`, a
// point is never a mark of thousands.
void type_columns(Table& table, std::vector<TypedFrom>& raw, char separator, bool exact_points,
                  const ReadOptions& common);
// Of a column that is typed already. Throws Error where its cells do not suit.
void change_kind(Column& column, Kind kind, const ReadOptions& options, Notes& notes);

}  // namespace sx
