// Short ways to read a text and to ask what came of it.
#pragma once
#include <gmock/gmock.h>

#include "core/notes/formats.h"
#include "core/notes/reading.h"
#include "core/table/read.h"
#include "tests/reference.h"

namespace sx {

inline Table read_text(std::string_view text, const ReadOptions& options = {}) {
  return read_table(QByteArrayView(text.data(), std::ssize(text)), options);
}

// Empty where the text is read.
inline Note refusal_of(std::string_view text, const ReadOptions& options = {}) {
  try {
    read_text(text, options);
  } catch (const Error& error) {
    return error.note();
  }
  return {};
}

inline Note note_in(const Table& table, const Code& code) {
  const auto found = std::ranges::find(table.notes, &code, &Note::code);
  return found == table.notes.end() ? Note() : *found;
}

// As "name,name|cell,cell|cell,cell".
inline std::string spelled(const Table& table) {
  QStringList lines{table.names().join(',')};
  for (int i = 0; i < table.rows(); ++i) {
    QStringList cells;
    for (const Column& column : table.columns) cells << column.label(column.values[i]);
    lines << cells.join(',');
  }
  return lines.join('|').toStdString();
}

inline void PrintTo(const Note& note, std::ostream* out) { *out << note.text().toStdString(); }

}  // namespace sx
