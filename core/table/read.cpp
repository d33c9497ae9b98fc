#include "core/table/read.h"

#include <QFile>
#include <QFileInfo>
#include <QSet>

#include "core/math/job.h"
#include "core/math/random.h"
#include "core/notes/reading.h"
#include "core/table/decode.h"
#include "core/table/sentinels.h"
#include "core/table/typing.h"

namespace sx {
namespace {

// A column that proves to hold labels, some of them numbers, is scanned again for their spelling.
void rescan_labels(Scan& scan, std::vector<Accept> used, const Layout& layout,
                   const std::vector<ReadOptions>& options, std::optional<int> most_rows) {
  for (std::vector<Accept> accept = used;; used = accept) {
    for (int j = 0; j < layout.width; ++j) {
      accept[j] = layout.nominal[j] && scan.columns[j].evidence.numbers() > 0
                      ? Accept::Nothing
                      : suitable_accept(scan.columns[j], used[j], options[j]);
    }
    if (accept == used) return;
    scan = scan_body(layout, accept, most_rows);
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

void require_named_columns(const Table& table, const ReadOptions& options) {
  for (const QString& item : options.missing_in) {
    if (!table.names().contains(item.section('=', 0, -2)))
      throw UsageError(say::kBadMissingIn, item, listed(table.names()));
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
  if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
    throw Error(say::kCannotOpen, path, file.errorString());
  // Copied, not mapped, since another program may cut the file short meanwhile. A pipe tells no size.
  constexpr qint64 kBlock = 1 << 22;
  const qint64 size = file.size();
  QByteArray bytes;
  bytes.reserve(size + kBlock);
  use_large_pages(bytes.data(), size);
  for (qint64 got = 1; got > 0;) {
    check_cancelled();
    const qint64 held = bytes.size();
    if (held > kMostBytes) throw Error(say::kFileTooLarge);
    bytes.resize(held + kBlock);
    got = file.read(bytes.data() + held, kBlock);
    if (got < 0) throw Error(say::kCannotOpen, path, file.errorString());
    bytes.resize(held + got);
  }
  if (bytes.size() < size) throw Error(say::kChangedWhileRead, path);
  use(bytes);
}

QStringList ReadOptions::missing_for(const QString& column) const {
  QStringList values = missing;
  for (const QString& item : missing_in) {
    if (item.section('=', 0, -2) == column) values << item.section('=', -1);
  }
  return values;
}

Table read_table(QByteArrayView bytes, const ReadOptions& options, std::optional<int> most_rows) {
  const Decoded decoded = decode(bytes, options.encoding);
  Layout layout = find_layout(decoded.text, options);
  std::vector<Accept> accept;
  accept.reserve(layout.width);
  for (const bool nominal : layout.nominal)
    accept.push_back(nominal ? Accept::Nothing : Accept::NumbersWithUnits);
  Scan scan = scan_body(layout, accept, most_rows);

  Table table{.notes = layout.notes, .has_header = layout.has_header};
  append(table.notes, scan.irregularities.notes());
  const std::vector<int> kept = kept_columns(layout, scan);
  QStringList names;
  for (const int j : kept) names << normal_label(layout.names[j]).simplified();
  if (length(kept) < layout.width) table.notes.emplace_back(say::kEmptyColumns, layout.width - length(kept));
  add_columns(table, names);
  if (!options.schema) require_named_columns(table, options);

  const auto matches =
      options.schema ? options.schema->match(table) : std::vector<Schema::Match>(kept.size());
  std::vector<ReadOptions> own(layout.width);
  for (int i = 0; i < length(kept); ++i) {
    const Column* known = matches[i].column;
    own[kept[i]] = {.missing = options.missing_for(known != nullptr ? known->name : table.columns[i].name),
                    .keep = options.keep};
    if (known == nullptr || known->numeric() || !matches[i].needed) continue;
    layout.nominal[kept[i]] = true;
    own[kept[i]].keep += known->levels;
  }
  rescan_labels(scan, accept, layout, own, most_rows);
  std::vector<TypedFrom> raw;
  raw.reserve(kept.size());
  for (int i = 0; i < length(kept); ++i)
    raw.push_back({std::move(scan.columns[kept[i]]), own[kept[i]], matches[i]});
  type_columns(table, raw, layout.dialect.separator, options);
  if (!options.schema) append(table.notes, note_sentinels(table.columns));
  return table;
}

void read_cells(QByteArrayView bytes, const ReadOptions& options,
                const std::function<void(std::span<const std::string_view>)>& row) {
  const Decoded decoded = decode(bytes, options.encoding);
  const Layout layout = find_layout(decoded.text, options);
  const std::vector<int> kept =
      layout.names.contains(QString())
          ? kept_columns(layout, scan_body(layout, std::vector(layout.width, Accept::Numbers), {}))
          : indices(layout.width);
  std::vector<std::string_view> cells(kept.size());
  RowReader reader(layout, layout.body, layout.first_line);
  while (const Record* record = reader.next()) {
    std::ranges::transform(kept, cells.begin(), [&](int j) { return record->cells[j]; });
    row(cells);
  }
}

bool options_may_help(const Note& error) {
  const std::array codes{&say::kBinaryFile, &say::kWrongEncoding,  &say::kUnknownEncoding, &say::kNoRows,
                         &say::kOpenQuote,  &say::kShortSpacedRow, &say::kAmbiguousNumber, &say::kLongRow};
  return std::ranges::find(codes, error.code) != codes.end();
}

void treat_as_missing(Table& table, const ReadOptions& options) {
  require_named_columns(table, options);
  for (Column& column : table.columns) blank_values(column, options.missing_for(column.name));
  std::erase_if(table.notes, [](const Note& note) { return note.is(say::kSentinel); });
  append(table.notes, note_sentinels(table.columns));
}

}  // namespace sx
