#include "core/table/read.h"

#include <QFile>
#include <QFileInfo>
#include <QSet>

#include "core/math/job.h"
#include "core/notes/reading.h"
#include "core/table/decode.h"
#include "core/table/sentinels.h"
#include "core/table/typing.h"

namespace sx {
namespace {

// Smaller files are copied, so that another program may rewrite them meanwhile.
constexpr qint64 kMapAbove = qint64{1} << 24;

// A column that proves to hold labels, some of them numbers, is scanned again for their spelling.
Scan scan_until_settled(const Layout& layout, const ReadOptions& options, std::optional<int> most_rows) {
  std::vector<Accept> accept;
  accept.reserve(layout.width);
  for (const bool nominal : layout.nominal)
    accept.push_back(nominal ? Accept::Nothing : Accept::NumbersWithUnits);
  while (true) {
    Scan scan = scan_body(layout, accept, most_rows);
    const std::vector<Accept> used = accept;
    for (int j = 0; j < layout.width; ++j) accept[j] = suitable_accept(scan.columns[j], used[j], options);
    if (accept == used) return scan;
  }
}

// All but those with neither a name nor a cell.
std::vector<int> kept_columns(const Layout& layout, const Scan& scan) {
  std::vector<int> kept;
  for (int j = 0; j < layout.width; ++j) {
    const RawColumn& column = scan.columns[j];
    const bool has_word =
        std::ranges::any_of(column.words, [](const Word& word) { return !word.text.isEmpty(); });
    if (!layout.names[j].isEmpty() || column.evidence.numbers() > 0 || has_word) kept.push_back(j);
  }
  if (kept.empty()) throw Error(say::kNoRows);
  if (length(kept) > kMostColumns) throw Error(say::kTooManyColumns, length(kept), kMostColumns);
  return kept;
}

void add_columns(Table& table, const QStringList& names) {
  const QSet<QString> given(names.begin(), names.end());
  QSet<QString> taken;
  for (const QString& name : names) {
    const int number = length(table.columns) + 1;
    const QString stem = name.isEmpty() ? QString("x%1").arg(number) : name;
    QString unique = stem;
    for (int copy = 2; taken.contains(unique) || (unique != name && given.contains(unique)); ++copy)
      unique = stem + '_' + QString::number(copy);
    if (!name.isEmpty() && unique != name) table.notes.emplace_back(say::kRenamed, number, name, unique);
    taken.insert(unique);
    table.columns.push_back({.name = unique, .named = !name.isEmpty()});
  }
}

void append(Notes& notes, const Notes& more) { notes.insert(notes.end(), more.begin(), more.end()); }

}  // namespace

void with_file(const QString& path, const std::function<void(QByteArrayView)>& use) {
  const QFileInfo info(path);
  if (!info.exists()) throw Error(say::kNoSuchFile, path);
  if (info.isDir()) throw Error(say::kIsFolder, path);
  if (info.size() > kMostBytes) throw Error(say::kFileTooLarge);
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) throw Error(say::kCannotOpen, path, file.errorString());
  const qint64 size = file.size();
  if (const uchar* mapped = size > kMapAbove ? file.map(0, size) : nullptr) {
    use(QByteArrayView(mapped, size));
    return;
  }
  QByteArray bytes;  // a pipe tells no size, so the limit is checked as it is read
  for (QByteArray block; !(block = file.read(1 << 20)).isEmpty(); bytes += block) {
    check_cancelled();
    if (bytes.size() + block.size() > kMostBytes) throw Error(say::kFileTooLarge);
  }
  if (file.error() != QFile::NoError) throw Error(say::kCannotOpen, path, file.errorString());
  use(bytes);
}

Table read_table(QByteArrayView bytes, const ReadOptions& options, std::optional<int> most_rows) {
  const Decoded decoded = decode(bytes, options.encoding);
  const Layout layout = find_layout(decoded.text, options);
  Scan scan = scan_until_settled(layout, options, most_rows);

  Table table{.notes = layout.notes, .has_header = layout.has_header};
  append(table.notes, scan.irregularities.notes());
  QStringList names;
  std::vector<RawColumn> raw;
  for (const int j : kept_columns(layout, scan)) {
    names << normal_label(layout.names[j]).simplified();
    raw.push_back(std::move(scan.columns[j]));
  }
  if (length(raw) < layout.width) table.notes.emplace_back(say::kEmptyColumns, layout.width - length(raw));
  add_columns(table, names);
  type_columns(table, raw, layout.dialect.separator, options);
  append(table.notes, note_sentinels(table.columns));
  return table;
}

void read_cells(QByteArrayView bytes, const ReadOptions& options,
                const std::function<void(const QStringList&)>& row) {
  const Decoded decoded = decode(bytes, options.encoding);
  const Layout layout = find_layout(decoded.text, options);
  const std::vector<int> kept =
      kept_columns(layout, scan_body(layout, std::vector(layout.width, Accept::Numbers), {}));
  RowReader reader(layout, layout.body, layout.first_line);
  while (const Record* record = reader.next()) {
    QStringList cells;
    for (const int j : kept) cells << to_text(record->cells[j]);
    row(cells);
  }
}

bool options_may_help(const Note& error) {
  const std::array codes{&say::kBinaryFile, &say::kWrongEncoding,  &say::kUnknownEncoding, &say::kNoRows,
                         &say::kOpenQuote,  &say::kShortSpacedRow, &say::kAmbiguousNumber, &say::kLongRow};
  return std::ranges::find(codes, error.code) != codes.end();
}

void treat_as_missing(Table& table, const QStringList& values) {
  for (Column& column : table.columns) blank_values(column, values);
  std::erase_if(table.notes, [](const Note& note) { return note.is(say::kSentinel); });
  append(table.notes, note_sentinels(table.columns));
}

}  // namespace sx
