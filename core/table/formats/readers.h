// The catalog of formats. Each reader turns its bytes into delimited text, which is then typed in one way.
#pragma once
#include "core/table/decode.h"
#include "core/table/options.h"

namespace sx {

// What a format with a header of its own says of a column.
struct Declared {
  QString name;
  std::optional<Kind> kind;  // Text stands for any labels, which may prove a category
  QStringList levels;
};

struct TableText : Decoded {
  char separator = 0;              // set where a reader wrote the text, whose points are then decimal ones
  std::vector<Declared> declared;  // if any, every line of the text is a row
  qint64 first_line = 1;
  QStringList sheets;  // of a workbook, or the tables of an archive
  int sheet = 0;
  Notes notes;

  static TableText written(QByteArray commas);
};

// Throws Error, also for a known format that is not read.
TableText table_text(QByteArrayView bytes, const ReadOptions& options);
// Of the files that are read, without their dots.
QStringList table_extensions();
// The sheet that is named, or numbered from 1. Throws UsageError.
int sheet_named(const QString& wanted, const QStringList& sheets);
// Quoted where the splitter would otherwise read something else.
void append_cell(QByteArray& text, std::string_view cell);
// Throws Error where a reader's text would be past the limits.
void require_room(double bytes);

}  // namespace sx
